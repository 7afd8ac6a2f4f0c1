#include "core/job/edits.h"
#include "core/structure/key_suggestion.h"

namespace interfile {

bool hasLoneTable(const Job& job) {
    const Step& step = job.steps.front();
    return job.steps.size() == 1 && step.sides().size() == 2 && !step.matches() && step.key.empty() &&
           !step.tables.primary.path.isEmpty() && step.tables.secondary.path.isEmpty();
}

bool canSummarize(const Job& job, std::size_t index, SummarySource source) {
    return index + 1 == job.steps.size() && (source == SummarySource::Result || job.steps[index].sides().size() == 1 ||
                                             job.steps[index].tables.secondary.path.isEmpty());
}

std::size_t summarizeBy(Job& job, std::size_t index, const Field& field, SummarySource source,
                        const AnyOperation& summarize) {
    if (source == SummarySource::Result || job.steps.at(index).gathers())
        addStep(job, summarize);
    else
        switchOperation(job.steps.at(index), summarize);
    job.steps.back().key = {{{field.name, field.name}, usualKeyOptions(field, field)}};
    return job.steps.size() - 1;
}

void chooseFields(Step& step, const QStringList& all, const std::vector<SelectedField>& kept) {
    for (QString& total : step.totals)
        total = step.nameBeforeSelection(total);
    QStringList dropped;
    auto next = kept.begin();
    for (const QString& name : all) {
        if (next != kept.end() && next->name == name && next->nameInResult() == name)
            ++next;
        else
            dropped << name;
    }
    const bool onlyDrops = next == kept.end();
    step.selected = onlyDrops ? std::vector<SelectedField>() : kept;
    step.dropped = onlyDrops ? dropped : QStringList();
    // A total whose name another field has taken must still mean its own.
    for (QString& total : step.totals) {
        if (step.nameBeforeSelection(total) != total)
            total = step.nameAfterSelection(total);
    }
}

} // namespace interfile
