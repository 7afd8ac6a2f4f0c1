#include "core/structure/comparison.h"

#include "core/structure/judging.h"
#include "core/structure/likely_pairs.h"
#include "core/structure/pairing.h"
#include "core/table/field_names.h"

#include <QHash>

namespace interfile {
namespace {

/// For the position of a field without a partner, a likely one.
using SimilarFields = PerSide<QHash<std::size_t, const Field*>>;

SimilarFields similarLeftovers(const Comparison& comparison, const PerSide<const Fields*>& fields) {
    SimilarFields similar;
    for (const auto& [field, score] : partnersByName(leftoversOf(comparison), *fields.primary, *fields.secondary)) {
        for (const Side side : bothSides)
            similar[side][field[side]] = &(*fields[otherSide(side)])[field[otherSide(side)]];
    }
    return similar;
}

} // namespace

QString keptFieldsName(KeptFields kept) {
    switch (kept) {
    case KeptFields::Unspecified:
        break;
    case KeptFields::Union:
        return "union";
    case KeptFields::Primary:
        return "primary";
    case KeptFields::Common:
        return "common";
    case KeptFields::Position:
        return "position";
    }
    return {};
}

std::optional<KeptFields> keptFieldsNamed(const QString& name) {
    for (const KeptFields kept : {KeptFields::Union, KeptFields::Primary, KeptFields::Common, KeptFields::Position}) {
        if (name == keptFieldsName(kept))
            return kept;
    }
    return std::nullopt;
}

void StructureRules::pair(const NamedPair& names) {
    std::erase_if(map, [&](const NamedPair& mapped) {
        return std::ranges::any_of(
            bothSides, [&](Side side) { return !names[side].isEmpty() && isSameName(mapped[side], names[side]); });
    });
    map.push_back(names);
}

bool StructureRules::listsPairs() const {
    return std::ranges::any_of(map, [](const NamedPair& names) { return !names.primary.isEmpty(); });
}

Comparison compareStructures(const TableInfo& primary, const TableInfo& secondary, const StructureRules& rules,
                             const std::vector<NamedPair>& keys, Purpose purpose, const PerSide<QString>& names) {
    Comparison comparison = pairFields(primary, secondary, rules, keys, purpose);

    const PerSide<const Fields*> fields{&primary.fields, &secondary.fields};
    const auto similar = purpose == Purpose::Matching ? SimilarFields() : similarLeftovers(comparison, fields);
    const Judge judge(rules, purpose, names);
    for (FieldPair& pair : comparison) {
        const Side side = pair.field.primary ? Side::Primary : Side::Secondary;
        const Field& field = (*fields[side])[*pair.field[side]];
        if (pair.field.primary && pair.field.secondary)
            judge.judgePair(pair, field, secondary.fields[*pair.field.secondary]);
        else
            judge.judgeLeftover(pair, side, field, similar[side].value(*pair.field[side]));
    }
    return comparison;
}

} // namespace interfile
