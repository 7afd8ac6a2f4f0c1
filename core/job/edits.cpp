#include "core/job/edits.h"

#include "core/base/wording.h"
#include "core/table/field_names.h"
#include "core/table/option_text.h"

namespace interfile {
namespace {

template <typename T>
void exchange(PerSide<T>& pair) {
    std::swap(pair.primary, pair.secondary);
}

bool isMapped(const Step& step, Side side, const QString& name) {
    return std::ranges::any_of(step.structure.map, [&](const NamedPair& pair) { return isSameName(pair[side], name); });
}

/// The secondary becomes one of the gathered tables. Returns what is lost by that, in words.
QStringList gatherSides(Step& step) {
    QStringList dropped;
    if (step.tables.secondary.options != step.tables.primary.options)
        dropped << QObject::tr("the secondary's own way of reading");
    addTables(step, {std::exchange(step.tables.secondary, {}).path});
    step.expected = {};
    if (!std::exchange(step.conversions.secondary, {}).empty())
        dropped << QObject::tr("the secondary's conversions");
    return dropped;
}

/// The first of the gathered tables become the step's sides. Returns what is lost by that, in words.
QStringList spreadOverSides(Step& step) {
    QStringList dropped;
    step.expected = {};
    if (!std::exchange(step.fileOptions, {}).empty())
        dropped << QObject::tr("the options for single files");
    if (step.sides().size() == 2 && !step.morePaths.isEmpty())
        step.tables.secondary = {step.morePaths.takeFirst(), step.tables.primary.options};
    if (!std::exchange(step.morePaths, {}).isEmpty())
        dropped << QObject::tr("the other tables");
    return dropped;
}

/// Makes the operation anew from its options. `change` sees each value that names a field, and returns the name that
/// it is to have instead, or nothing to drop it.
void reviseOptions(AnyOperation& operation,
                   const std::function<QString(const Option&, const GivenOption&, const QString& field)>& change) {
    AnyOperation revised = *operation->withDefaults();
    for (const Option& option : operation.options()) {
        for (qsizetype index = 0; const GivenOption& given : option.value.given) {
            const QString field = option.fields ? option.fields->names.at(index++) : QString();
            const QString name = field.isEmpty() ? field : change(option, {option.name, given.value}, field);
            if (name.isEmpty() == field.isEmpty())
                revised.options().take({option.name, escapeName(name) + given.value.mid(escapeName(field).size())});
        }
    }
    operation = revised;
}

QString partnerOfPrimary(const Step& step, const QString& name) {
    const auto pair = std::ranges::find_if(step.structure.map,
                                           [&](const NamedPair& names) { return isSameName(names.primary, name); });
    return pair == step.structure.map.end() ? name : pair->secondary;
}

QStringList takeFieldsKeptApart(Step& step) {
    QStringList names;
    std::erase_if(step.structure.map, [&](const NamedPair& pair) {
        if (pair.primary.isEmpty())
            names << pair.secondary;
        return pair.primary.isEmpty();
    });
    return names;
}

Fields withComputedFields(const Step& step, Side side, const Table& opened) {
    Fields fields = opened.info.fields;
    for (const Conversion& conversion : step.conversions[side]) {
        if (conversion.kind == Conversion::Kind::Compute)
            fields.push_back({.name = conversion.field});
    }
    return fields;
}

/// Whether either of two operations has fields in its result that the other lacks, whatever the tables.
bool makesOwnFields(const Traits& one, const Traits& other) {
    return one.groups != other.groups || one.reconciles != other.reconciles || one.compares() != other.compares();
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

    /// Of those on `side`.
    void dropFrom(AnyOperation& operation, Side side) {
        reviseOptions(operation, [&](const Option& option, const GivenOption&, const QString& field) {
            if (option.fields->side != side || !lacks(field))
                return field;
            dropped_ << option.fields->one.arg(quoted(field));
            return QString();
        });
    }

    const QStringList& dropped() const { return dropped_; }

private:
    FieldIndex index_;
    QStringList dropped_;
};

void takeSharedOptions(AnyOperation& operation, AnyOperation& before) {
    const Options options = operation.options();
    for (const Option& option : before.options()) {
        const Option* same = options.find(option.name);
        if (same == nullptr || same->isGiven())
            continue;
        const QStringList& choices = same->value.choices;
        for (const GivenOption& given : option.value.given) {
            // Under one name, another kind of value is another setting.
            if (choices.isEmpty() ? same->value.placeholder == option.value.placeholder : choices.contains(given.value))
                same->take(given.value);
        }
    }
}

} // namespace

OneSidedSettings swapTables(Step& step, const OneSidedSettings& earlier) {
    OneSidedSettings left{std::exchange(step.scope, earlier.scope), takeFieldsKeptApart(step)};
    if (left.scope != Scope())
        left.inWords << QObject::tr("the scope");
    if (!left.keptApart.isEmpty())
        left.inWords << QObject::tr("the choice of fields without a partner");
    reviseOptions(step.operation, [&](const Option& option, const GivenOption& given, const QString& field) {
        if (option.fields->side == Side::Primary)
            return partnerOfPrimary(step, field);
        left.options.push_back(given);
        left.inWords << option.fields->all;
        return QString();
    });
    left.inWords.removeDuplicates();
    for (const GivenOption& given : earlier.options) {
        if (const Options options = step.operation.options(); options.find(given.name))
            options.take(given);
    }
    for (QString& total : step.totals)
        total = partnerOfPrimary(step, total);
    exchange(step.tables);
    exchange(step.names);
    step.operation->swapSides();
    for (Decision& decision : step.decisions)
        exchange(decision.rows);
    exchange(step.expected);
    exchange(step.conversions);
    exchange(step.presort);
    exchange(step.unmatchedPaths);
    for (KeyPart& part : step.key)
        exchange(part.field);
    for (NamedPair& pair : step.structure.map)
        exchange(pair);
    for (const QString& name : earlier.keptApart) {
        if (!isMapped(step, Side::Secondary, name))
            step.structure.map.push_back({{}, name});
    }
    return left;
}

QStringList forgetMissingFields(Step& step, Side side, const PerSide<SharedTable>& opened) {
    const Fields fields = withComputedFields(step, side, *opened[side]);
    MissingFields missing(fields);
    const auto keyField = [side](const KeyPart& part) { return part.field[side]; };
    if (std::ranges::all_of(step.key, [&](const KeyPart& part) { return missing.lacks(keyField(part)); }))
        missing.dropFrom(step.key, keyField, QObject::tr("the key %1"));
    missing.dropFrom(step.conversions[side], &Conversion::field, QObject::tr("the conversion of %1"));
    missing.dropFrom(
        step.structure.map, [side](const NamedPair& names) { return names[side]; }, QObject::tr("the pairing of %1"));
    missing.dropFrom(step.operation, side);
    if (const Side other = otherSide(side); opened[other]) {
        const Fields otherFields = withComputedFields(step, other, *opened[other]);
        const FieldIndex others(otherFields);
        missing.dropFrom(
            step.totals, [&](const QString& name) { return others.find(name) ? QString() : name; },
            QObject::tr("the control total %1"));
    }
    return missing.dropped();
}

bool forgetDecisions(Step& step) {
    const bool hadAny = !step.decisions.empty() || !step.decisionPaths.isEmpty() || step.acceptsLikely;
    step.decisions.clear();
    step.decisionPaths.clear();
    step.suggestionsPath.clear();
    step.acceptsLikely = step.reviewsNames = false;
    return hadAny;
}

QStringList switchOperation(Step& step, const AnyOperation& operation) {
    AnyOperation before = std::exchange(step.operation, operation);
    takeSharedOptions(step.operation, before);
    const Traits traits = step.traits();
    QStringList dropped;
    if (step.gathers() && !step.tables.secondary.path.isEmpty())
        dropped = gatherSides(step);
    else if (!step.gathers() && before->traits().tables == Traits::Tables::Any)
        dropped = spreadOverSides(step);
    // What tells rows apart is not what keeps accounts apart.
    if ((!traits.takesKey || traits.reconciles != before->traits().reconciles) && !std::exchange(step.key, {}).empty())
        dropped << QObject::tr("the key");
    if ((traits.matches() || traits.groups) && !std::exchange(step.sourceField, {}).isEmpty())
        dropped << QObject::tr("the field with the file's name");
    if (makesOwnFields(traits, before->traits()) && step.choosesFields()) {
        step.selected.clear();
        step.dropped.clear();
        dropped << QObject::tr("the choice of fields");
    }
    if (!traits.listsUnmatched() && std::exchange(step.unmatchedPaths, {}) != PerSide<QString>())
        dropped << QObject::tr("the list of unmatched rows");
    if (!traits.listsChanges() && !std::exchange(step.changesPath, {}).isEmpty())
        dropped << QObject::tr("the list of changes");
    if ((!traits.suggests() || traits.reconciles != before->traits().reconciles) && forgetDecisions(step))
        dropped << QObject::tr("the decisions");
    if (traits.tables != Traits::Tables::Two)
        step.names = {};
    return dropped;
}

void listPairsByName(Step& step, const PerSide<SharedTable>& opened) {
    const auto isFree = [&](Side side, const QString& name) {
        return !isMapped(step, side, name) &&
               std::ranges::none_of(step.key, [&](const KeyPart& part) { return isSameName(part.field[side], name); });
    };
    const Fields secondary = withComputedFields(step, Side::Secondary, *opened.secondary);
    const FieldIndex index(secondary);
    std::vector<NamedPair> byName;
    for (const Field& field : withComputedFields(step, Side::Primary, *opened.primary)) {
        const auto partner = index.find(field.name);
        if (partner && isFree(Side::Primary, field.name) && isFree(Side::Secondary, field.name))
            byName.push_back({field.name, secondary[*partner].name});
    }
    std::ranges::move(byName, std::back_inserter(step.structure.map));
}

} // namespace interfile
