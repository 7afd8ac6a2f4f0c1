#include "ui/document/default_totals.h"

#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "core/structure/amounts.h"
#include "core/structure/format_proposal.h"

namespace interfile {
namespace {

/// More would crowd the accounts.
constexpr qsizetype mostDefaultTotals = 6;

QStringList totalsOfAllSteps(const Job& job) {
    QStringList names;
    for (const Step& step : job.steps)
        names += step.totals;
    return names;
}

bool haveSameFields(const Step& left, const Step& right) {
    return left.tables == right.tables && left.morePaths == right.morePaths && left.fileOptions == right.fileOptions &&
           left.conversions == right.conversions && left.structure == right.structure &&
           left.runsLocally == right.runsLocally;
}

bool isInKey(const Step& step, const QString& name) {
    return std::ranges::any_of(step.key, [&](const KeyPart& part) { return isSameName(part.field.primary, name); });
}

QString nameInSecondary(const Findings& found, const QString& name) {
    const auto& [primary, secondary] = found.prepared.harmonized;
    for (const FieldPair& pair : found.plan.value() ? found.plan.value()->comparison : Comparison()) {
        if (pair.field.primary && pair.field.secondary &&
            isSameName(primary->info.fields[*pair.field.primary].name, name))
            return secondary->info.fields[*pair.field.secondary].name;
    }
    return name;
}

TotalTrial::Total locateTotal(const Findings& found, const QString& name) {
    TotalTrial::Total total{name};
    for (const Side side : found.step.sides()) {
        if (const SharedTable& table = found.prepared.harmonized[side])
            total.position[side] =
                FieldIndex(table->info.fields).find(side == Side::Primary ? name : nameInSecondary(found, name));
    }
    return total;
}

bool showsOnlyNumbers(const Field& field) {
    const bool mayBeNumbers =
        field.format.type == FieldType::Number || (field.format.type == FieldType::Text && !field.sample.hasValues);
    return mayBeNumbers && !field.sample.hasNonNumbers && field.openChoices(FieldType::Number).isEmpty();
}

bool firstRowsAllow(const Findings& found, const TotalTrial::Total& total) {
    PerSide<const Field*> fields{};
    for (const Side side : bothSides) {
        fields[side] =
            total.position[side] ? &found.prepared.harmonized[side]->info.fields[*total.position[side]] : nullptr;
        if (fields[side] && !showsOnlyNumbers(*fields[side]))
            return false;
    }
    if (found.step.traits().compares() && (fields.primary == nullptr) != (fields.secondary == nullptr))
        return false;
    // Any other pair in two formats has to be harmonized anyway.
    const bool mayMixFormats = found.step.structure.asIs || isInKey(found.step, total.name);
    return !mayMixFormats || !fields.primary || !fields.secondary || !formatsDiffer(*fields.primary, *fields.secondary);
}

} // namespace

/// What speaks against summing some fields. Every step sums a total that any step has, so each table has a say.
class DefaultTotals::Objections {
public:
    Objections(const QStringList& names, std::span<const Findings> findings, TotalTrials& trials) {
        for (const Findings& found : findings) {
            TotalTrial trial{found.prepared.harmonized};
            for (const QString& name : names) {
                const TotalTrial::Total total = locateTotal(found, name);
                // A cluster would have to read every value, and refuses some that are fine here.
                if (cluster::staysOnCluster(found.step) || !firstRowsAllow(found, total))
                    inFirstRows_ << name;
                else
                    trial.totals.push_back(total);
            }
            const Finding faults = trial.totals.empty() ? Finding<TotalFaults>() : trials.of(trial);
            arePending_ = arePending_ || faults.isPending();
            inLaterRows_.insert(faults.value() ? *faults.value() : TotalFaults());
        }
    }

    bool arePending() const { return arePending_; }
    bool concern(const QString& name) const { return inFirstRows_.contains(name) || inLaterRows_.contains(name); }

    /// None where the first rows show it, since the total then goes as its table appears.
    QStringList noticesOn(const QString& name) const {
        if (!inLaterRows_.contains(name))
            return {};
        return {QObject::tr("%1 cannot be summed as it is, so it has no control total. %2")
                    .arg(quoted(name), inLaterRows_[name].located())};
    }

private:
    bool arePending_ = false;
    QStringList inFirstRows_;
    TotalFaults inLaterRows_;
};

DefaultTotals DefaultTotals::none() {
    DefaultTotals totals;
    totals.isOn_ = false;
    return totals;
}

void DefaultTotals::follow(const Job& before, const Job& after) {
    const QStringList earlier = totalsOfAllSteps(before);
    const QStringList now = totalsOfAllSteps(after);
    for (const QString& name : earlier + now) {
        if (listsName(earlier, name) != listsName(now, name)) {
            decidedByUser_ << name;
            added_.removeIf(std::bind_front(isSameName, name));
        }
    }
    if (!std::ranges::equal(before.steps, after.steps, haveSameFields))
        takenBack_.clear();
}

void DefaultTotals::withdrawFrom(Step& step) {
    step.totals.removeIf([this](const QString& name) { return added_.removeAll(name) > 0; });
}

QStringList DefaultTotals::update(Job& job, std::span<const Findings> findings, TotalTrials& trials) {
    // Once a job is saved, a field that has changed shows as drift.
    if (std::ranges::any_of(job.steps, [](const Step& step) { return step.expected != decltype(step.expected)(); }))
        *this = none();
    if (!isOn_)
        return {};
    added_.removeIf([all = totalsOfAllSteps(job)](const QString& name) { return !all.contains(name); });
    std::vector<QStringList> candidates;
    QStringList names;
    for (const Findings& found : findings)
        names += candidates.emplace_back(candidatesOf(found));
    names.removeDuplicates();
    const Objections objections(names, findings, trials);
    areOnTrial_ = objections.arePending();
    const bool mayAdd = std::ranges::none_of(findings, &Findings::awaitsFiles);

    for (std::size_t index = 0; index < findings.size(); ++index) {
        if (!findings[index].prepared.harmonized.primary)
            continue;
        Step& step = job.steps[index];
        const QStringList before = step.totals;
        const QStringList notices = withdrawUnfit(step, candidates[index], objections);
        for (const QString& name : candidates[index]) {
            if (mayAdd && !objections.concern(name) && isOpenTo(name, job, findings[index])) {
                step.totals << name;
                added_ << name;
            }
        }
        if (step.totals != before)
            return notices;
    }
    return {};
}

/// A result's own amounts were summed where they came in, or else are looked up and so repeat.
QStringList DefaultTotals::candidatesOf(const Findings& found) const {
    const Step& step = found.step;
    const SharedTable& table = found.prepared.harmonized.primary;
    // A reconciliation sums its amounts by itself.
    if (!table || step.traits().reconciles)
        return {};
    const bool groups = step.traits().groups;
    const bool takesAll = groups || step.gathers() || !stepIn(step.tables.primary.path);
    QStringList names;
    for (const Field& field : table->info.fields) {
        const bool isOwn = takesAll || std::ranges::count(step.conversions.primary, field.name, &Conversion::field) > 0;
        if (isOwn && looksLikeAmount(field) && !(groups && isInKey(step, field.name)))
            names << field.name;
    }
    if (names.size() > mostDefaultTotals)
        std::ranges::stable_partition(names, isNamedAsAmount);
    names = names.mid(0, mostDefaultTotals);
    names.removeIf([&](const QString& name) {
        return listsName(decidedByUser_, name) || listsName(decidedByUser_, nameInSecondary(found, name));
    });
    return names;
}

QStringList DefaultTotals::withdrawUnfit(Step& step, const QStringList& candidates, const Objections& objections) {
    QStringList notices;
    for (const QString& name : QStringList(step.totals)) {
        if (!added_.contains(name) || (candidates.contains(name) && !objections.concern(name)))
            continue;
        step.totals.removeAll(name);
        added_.removeAll(name);
        if (objections.concern(name))
            takenBack_ << name;
        notices += objections.noticesOn(name);
    }
    return notices;
}

/// The step may have the total from another one, also under the name that a selection has given it.
bool DefaultTotals::isOpenTo(const QString& name, const Job& job, const Findings& found) const {
    return !listsName(takenBack_ + totalsOfAllSteps(job) + found.step.totals, name);
}

} // namespace interfile
