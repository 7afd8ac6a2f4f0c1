#include "ui/document/job_changes.h"

#include "core/base/wording.h"
#include "core/table/field_names.h"

#include <QObject>

namespace interfile {
namespace {

template <typename T>
void exchange(PerSide<T>& pair) {
    std::swap(pair.primary, pair.secondary);
}

bool isMapped(const Job& job, Side side, const QString& name) {
    return std::ranges::any_of(job.structure.map, [&](const NamedPair& pair) { return isSameName(pair[side], name); });
}

/// Totals and field rules name their fields as the primary does.
void renameAfterPartners(Job& job) {
    const auto rename = [&](QString& name) {
        const auto pair = std::ranges::find_if(job.structure.map,
                                               [&](const NamedPair& names) { return isSameName(names.primary, name); });
        if (pair != job.structure.map.end())
            name = pair->secondary;
    };
    std::ranges::for_each(job.totals, rename);
    std::ranges::for_each(job.match.fieldRules, rename, &MatchRules::FieldRule::field);
}

QStringList takeFieldsKeptApart(Job& job) {
    QStringList names;
    std::erase_if(job.structure.map, [&](const NamedPair& pair) {
        if (pair.primary.isEmpty())
            names << pair.secondary;
        return pair.primary.isEmpty();
    });
    return names;
}

Fields withComputedFields(const Job& job, Side side, const Table& opened) {
    Fields fields = opened.info.fields;
    for (const Conversion& conversion : job.conversions[side]) {
        if (conversion.kind == Conversion::Kind::Compute)
            fields.push_back({.name = conversion.field});
    }
    return fields;
}

/// Drops settings whose field a table lacks, and lists them.
class MissingFields {
public:
    explicit MissingFields(const Fields& fields) : index_(fields) {}

    bool lacks(const QString& name) const { return !name.isEmpty() && !index_.find(name); }

    /// `words` has a place for the field's name.
    template <typename List, typename FieldOf>
    void dropFrom(List& settings, const FieldOf& fieldOf, const QString& words) {
        const auto rest = std::ranges::remove_if(settings, [&](const auto& setting) {
            const QString name = std::invoke(fieldOf, setting);
            if (lacks(name))
                dropped_ << words.arg(quoted(name));
            return lacks(name);
        });
        settings.erase(rest.begin(), rest.end());
    }

    const QStringList& dropped() const { return dropped_; }

private:
    FieldIndex index_;
    QStringList dropped_;
};

} // namespace

QStringList OneSidedSettings::inWords() const {
    QStringList words;
    if (scope != Scope())
        words << QObject::tr("the scope");
    if (!keptApart.isEmpty())
        words << QObject::tr("the choice of fields without a partner");
    if (!fieldsToAdd.isEmpty())
        words << QObject::tr("the choice of fields to add");
    if (!segmentedBy.isEmpty())
        words << QObject::tr("the demand for segments");
    return words;
}

OneSidedSettings swapTables(Job& job, const OneSidedSettings& earlier) {
    OneSidedSettings left{.scope = std::exchange(job.scope, earlier.scope),
                          .keptApart = takeFieldsKeptApart(job),
                          .fieldsToAdd = std::exchange(job.match.keep, earlier.fieldsToAdd),
                          .segmentedBy = std::exchange(job.match.segmentedBy, earlier.segmentedBy)};
    renameAfterPartners(job);
    exchange(job.tables);
    exchange(job.expected);
    exchange(job.conversions);
    exchange(job.presort);
    exchange(job.unmatchedPaths);
    for (KeyPart& part : job.key)
        exchange(part.field);
    for (NamedPair& pair : job.structure.map)
        exchange(pair);
    for (const QString& name : earlier.keptApart) {
        if (!isMapped(job, Side::Secondary, name))
            job.structure.map.push_back({{}, name});
    }
    return left;
}

QStringList forgetMissingFields(Job& job, Side side, const PerSide<SharedTable>& opened) {
    const Fields fields = withComputedFields(job, side, *opened[side]);
    MissingFields missing(fields);
    const auto keyField = [side](const KeyPart& part) { return part.field[side]; };
    if (std::ranges::all_of(job.key, [&](const KeyPart& part) { return missing.lacks(keyField(part)); }))
        missing.dropFrom(job.key, keyField, QObject::tr("the key %1"));
    missing.dropFrom(job.conversions[side], &Conversion::field, QObject::tr("the conversion of %1"));
    missing.dropFrom(
        job.structure.map, [side](const NamedPair& names) { return names[side]; }, QObject::tr("the pairing of %1"));
    if (side == Side::Primary) {
        missing.dropFrom(job.match.fieldRules, &MatchRules::FieldRule::field, QObject::tr("the rule for %1"));
    } else {
        missing.dropFrom(job.match.keep, std::identity(), QObject::tr("the added field %1"));
        if (job.key.empty())
            job.match.segmentedBy.clear();
    }
    if (const Side other = otherSide(side); opened[other]) {
        const Fields otherFields = withComputedFields(job, other, *opened[other]);
        const FieldIndex others(otherFields);
        missing.dropFrom(
            job.totals, [&](const QString& name) { return others.find(name) ? QString() : name; },
            QObject::tr("the control total %1"));
    }
    return missing.dropped();
}

QStringList switchOperation(Job& job, Operation operation) {
    job.operation = operation;
    QStringList dropped;
    if (job.matches() && !std::exchange(job.sourceField, {}).isEmpty())
        dropped << QObject::tr("the source field");
    if (!job.matches() && std::exchange(job.unmatchedPaths, {}) != PerSide<QString>())
        dropped << QObject::tr("the list of unmatched rows");
    if (operation != Operation::Update && !std::exchange(job.changesPath, {}).isEmpty())
        dropped << QObject::tr("the list of changes");
    return dropped;
}

bool listsPairs(const Job& job) {
    return std::ranges::any_of(job.structure.map, [](const NamedPair& names) { return !names.primary.isEmpty(); });
}

void listPairsByName(Job& job, const PerSide<SharedTable>& opened) {
    const auto isFree = [&](Side side, const QString& name) {
        return !isMapped(job, side, name) &&
               std::ranges::none_of(job.key, [&](const KeyPart& part) { return isSameName(part.field[side], name); });
    };
    const Fields secondary = withComputedFields(job, Side::Secondary, *opened.secondary);
    const FieldIndex index(secondary);
    std::vector<NamedPair> byName;
    for (const Field& field : withComputedFields(job, Side::Primary, *opened.primary)) {
        const auto partner = index.find(field.name);
        if (partner && isFree(Side::Primary, field.name) && isFree(Side::Secondary, field.name))
            byName.push_back({field.name, secondary[*partner].name});
    }
    std::ranges::move(byName, std::back_inserter(job.structure.map));
}

} // namespace interfile
