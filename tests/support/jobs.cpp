#include "tests/support/jobs.h"

#include "core/job/fixes.h"

namespace interfile::test {

Job jobIn(const ScratchFolder& folder, const AnyOperation& operation, const QStringList& key) {
    Job job;
    Step& step = job.steps.emplace_back();
    step.operation = operation;
    step.tables.primary.path = folder.path("p.csv");
    if (step.sides().size() == 2)
        step.tables.secondary.path = folder.path("s.csv");
    for (const QString& part : key)
        step.key.push_back(parseKeyPart(part));
    step.output = {folder.path("out.csv"), OutputDialect::Standard};
    job.force = true;
    job.resources.tempFolder = folder.path();
    return job;
}

Step& onlyStep(Job& job) {
    return job.steps.front();
}

const Step& onlyStep(const Job& job) {
    return job.steps.front();
}

QString ending(const Outcome<JobSummary>& outcome) {
    const auto* failure = std::get_if<Failure>(&outcome);
    if (!failure)
        return std::holds_alternative<JobSummary>(outcome) ? "done" : "cancelled";
    QString text = failure->kind() == Failure::Kind::Request ? "request:"
                   : failure->kind() == Failure::Kind::Data  ? "data:"
                                                             : "system:";
    for (const Message& message : failure->messages())
        text += ' ' + message.located();
    return text;
}

void answerWhatIsAsked(Job& job, const PerSide<QStringList>& declarations) {
    for (Job before; std::exchange(before, job) != job;) {
        Job rehearsal = job;
        rehearsal.isDryRun = true;
        const auto outcome = runJob(rehearsal, {});
        const auto* failure = std::get_if<Failure>(&outcome);
        if (failure == nullptr || !failure->messages().front().isQuestion)
            return;
        const Message& question = failure->messages().front();
        const Side side = question.place.side.value_or(Side::Primary);
        for (const Fix& truth : {Fix{Fix::Action::CountHeaderRows, {}, "1"}, Fix{Fix::Action::DropFooter, {}, "0"}}) {
            if (std::ranges::count(question.fixes, truth) > 0)
                applyFix(job, truth, question.place);
        }
        for (const QString& text : declarations[side]) {
            const FieldDeclaration known = parseDeclaration(text);
            const auto asksForIt = [&](const Fix& fix) {
                return fix.action == Fix::Action::DeclareField && fix.field == known.name;
            };
            if (std::ranges::any_of(question.fixes, asksForIt))
                applyFix(job, {Fix::Action::DeclareField, known.name, spellType(known)}, question.place);
        }
    }
}

QByteArray shuffledTable(int rows) {
    constexpr qint64 stride = 7'654'321;
    constexpr qint64 prime = 99'999'989;
    QByteArray table = "id,memo\n";
    for (int row = 1; row <= rows; ++row)
        table += 'K' + QByteArray::number(row * stride % prime) + ",row " + QByteArray::number(row) + '\n';
    return table;
}

} // namespace interfile::test
