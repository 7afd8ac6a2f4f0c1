#include "core/structure/pairing.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/structure/judging.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

using PairedBy = FieldPair::PairedBy;

/// A layout gives names without a header.
bool lacksNames(const TableInfo& table) {
    return !table.dialect.hasHeader && table.dialect.format != Dialect::Format::FixedWidth;
}

class Pairing {
public:
    Pairing(const TableInfo& primary, const TableInfo& secondary)
        : tables_{&primary, &secondary}, indexes_{FieldIndex(primary.fields), FieldIndex(secondary.fields)},
          lines_(primary.fields.size()), uses_(secondary.fields.size(), Use::Free) {
        for (std::size_t position = 0; position < lines_.size(); ++position)
            lines_[position].field.primary = position;
    }

    void pairAsMapped(const NamedPair& names) {
        const std::size_t secondary = require(Side::Secondary, names.secondary);
        if (uses_[secondary] != Use::Free)
            throw mappedTwice(Side::Secondary, names.secondary);
        if (names.primary.isEmpty()) {
            uses_[secondary] = Use::KeptApart;
            return;
        }
        const std::size_t primary = require(Side::Primary, names.primary);
        if (lines_[primary].field.secondary)
            throw mappedTwice(Side::Primary, names.primary);
        pair(primary, secondary, PairedBy::Map);
    }

    void pairIfFree(const NamedPair& names, PairedBy reason) {
        const auto primary = indexes_.primary.find(names.primary);
        const auto secondary = indexes_.secondary.find(names.secondary);
        if (primary && secondary && !lines_[*primary].field.secondary && uses_[*secondary] == Use::Free)
            pair(*primary, *secondary, reason);
    }

    /// The first of the primary's leftovers with the first of the secondary's, and so on.
    void pairLeftoversInOrder() {
        auto free = std::ranges::find(uses_, Use::Free);
        for (std::size_t position = 0; position < lines_.size() && free != uses_.end(); ++position) {
            if (lines_[position].field.secondary)
                continue;
            pair(position, static_cast<std::size_t>(free - uses_.begin()), PairedBy::Position);
            free = std::find(free, uses_.end(), Use::Free);
        }
    }

    /// All or none: once one leftover is out of place, the positions of the others say nothing.
    void pairLeftoversInPlace() {
        if (lines_.size() != uses_.size())
            return;
        std::vector<std::size_t> leftovers;
        for (std::size_t position = 0; position < lines_.size(); ++position) {
            if (lines_[position].field.secondary)
                continue;
            if (uses_[position] != Use::Free ||
                !agreeInType(tables_.primary->fields[position], tables_.secondary->fields[position]))
                return;
            leftovers.push_back(position);
        }
        for (const std::size_t position : leftovers)
            pair(position, position, PairedBy::Position);
    }

    /// Whatever their names and types. A map can only agree with that.
    void pairStrictly() {
        for (std::size_t position = 0; position < std::min(lines_.size(), uses_.size()); ++position) {
            if (lines_[position].field.secondary == position)
                continue;
            if (lines_[position].field.secondary || uses_[position] != Use::Free)
                throw mappedAgainstPosition();
            pair(position, position, PairedBy::Position);
        }
    }

    /// A key that the map names too is still a key.
    void markAsKey(const NamedPair& names) {
        const auto primary = indexes_.primary.find(names.primary);
        const auto secondary = indexes_.secondary.find(names.secondary);
        if (primary && secondary && lines_[*primary].field.secondary == secondary)
            lines_[*primary].pairedBy = PairedBy::Key;
    }

    Comparison finish() && {
        for (std::size_t position = 0; position < uses_.size(); ++position) {
            if (uses_[position] != Use::Paired)
                lines_.push_back({.field = {std::nullopt, position}});
        }
        return std::move(lines_);
    }

private:
    enum class Use { Free, Paired, KeptApart };

    void pair(std::size_t primary, std::size_t secondary, PairedBy reason) {
        lines_[primary].field.secondary = secondary;
        lines_[primary].pairedBy = reason;
        uses_[secondary] = Use::Paired;
    }

    std::size_t require(Side side, const QString& name) const {
        if (const auto position = indexes_[side].find(name))
            return *position;
        throw Failure(Failure::Kind::Request, unknownFieldMessage(name, tables_[side]->fields, tables_[side]->place));
    }

    Failure mappedTwice(Side side, const QString& name) const {
        return {Failure::Kind::Request,
                Message{tables_[side]->place,
                        QObject::tr("%1 is paired twice. A field has one partner at most.").arg(quoted(name))}};
    }

    static Failure mappedAgainstPosition() {
        return {Failure::Kind::Request,
                Message{.text = QObject::tr("The job requires identical structures, where fields pair by position, and "
                                            "it also pairs them by name. Choose one of the two.")}};
    }

    PerSide<const TableInfo*> tables_;
    PerSide<FieldIndex> indexes_;
    Comparison lines_;
    /// Of each of the secondary's fields.
    std::vector<Use> uses_;
};

} // namespace

Comparison pairFields(const TableInfo& primary, const TableInfo& secondary, const StructureRules& rules,
                      const std::vector<NamedPair>& keys, Purpose purpose) {
    Pairing pairing(primary, secondary);
    if (purpose != Purpose::Matching) {
        for (const NamedPair& names : rules.map)
            pairing.pairAsMapped(names);
    }
    if (purpose == Purpose::Stacking && rules.strict) {
        pairing.pairStrictly();
        return std::move(pairing).finish();
    }
    for (const NamedPair& names : keys) {
        pairing.pairIfFree(names, PairedBy::Key);
        if (purpose == Purpose::Carrying || purpose == Purpose::Comparing)
            pairing.markAsKey(names);
    }
    if (purpose == Purpose::Carrying ? !rules.listsPairs() : purpose != Purpose::Matching) {
        for (const Field& field : primary.fields)
            pairing.pairIfFree({field.name, field.name}, PairedBy::Name);
    }
    if (purpose == Purpose::Stacking && rules.kept == KeptFields::Position)
        pairing.pairLeftoversInOrder();
    if (purpose == Purpose::Stacking && rules.kept == KeptFields::Unspecified &&
        (lacksNames(primary) || lacksNames(secondary)))
        pairing.pairLeftoversInPlace();
    return std::move(pairing).finish();
}

PerSide<std::vector<std::size_t>> leftoversOf(const Comparison& comparison, bool orPairedByPosition) {
    PerSide<std::vector<std::size_t>> positions;
    for (const FieldPair& pair : comparison) {
        const bool isLeft =
            pair.pairedBy == PairedBy::Nothing || (orPairedByPosition && pair.pairedBy == PairedBy::Position);
        if (!isLeft)
            continue;
        for (const Side side : bothSides) {
            if (pair.field[side])
                positions[side].push_back(*pair.field[side]);
        }
    }
    return positions;
}

} // namespace interfile
