#include "ui/widgets/job/structure_status.h"

#include "core/base/wording.h"
#include "ui/document/open_questions.h"
#include "ui/document/readiness.h"
#include "ui/widgets/common/status_line.h"

#include <QGridLayout>
#include <QPushButton>

namespace interfile {
namespace {

using Tone = StatusLine::Tone;

std::pair<Tone, QString> verdictOn(const Comparison& comparison, const Step& step) {
    const auto open = std::ranges::count_if(comparison, &FieldPair::stopsRun);
    const auto fields = std::ssize(comparison);
    // Beside a merge, it is usual for a field to have no partner.
    const auto different = step.matches()
                               ? std::ranges::count(comparison, FieldPair::Verdict::Note, &FieldPair::verdict)
                               : fields - std::ranges::count(comparison, FieldPair::Verdict::Same, &FieldPair::verdict);
    if (fields == 0)
        return {Tone::Error, StructureStatus::tr("The fields cannot be paired")};
    if (open > 0)
        return {Tone::Error, counted(open, StructureStatus::tr("%1 field needs your choice"),
                                     StructureStatus::tr("%1 fields need your choice"))};
    if (const auto inOrder = std::ranges::count(comparison, FieldPair::PairedBy::Position, &FieldPair::pairedBy);
        inOrder > 0 && step.structure.kept == KeptFields::Position)
        return {Tone::Note, counted(inOrder, StructureStatus::tr("%1 field is paired by its position"),
                                    StructureStatus::tr("%1 fields are paired in their order"))};
    if (different > 0)
        return {Tone::Note, counted(different, StructureStatus::tr("%1 field has a note"),
                                    StructureStatus::tr("%1 fields have a note"))};
    if (step.matches())
        return {Tone::Ok, StructureStatus::tr("The fields fit together")};
    return {Tone::Ok, counted(fields, StructureStatus::tr("%1 field, which matches"),
                              StructureStatus::tr("All %1 fields match"))};
}

std::pair<Tone, QString> statusOf(const JobDocument& document) {
    if (const Plan* plan = document.plan())
        return verdictOn(plan->comparison, document.step());
    if (document.isPreparing())
        return {Tone::Waiting, StructureStatus::tr("Preparing the tables…")};
    const Failure* failure = document.preparingFailure();
    if (!failure)
        return {Tone::Waiting, StructureStatus::tr("Open both tables to compare their fields")};
    if (asksQuestion(failure))
        return {Tone::Waiting, StructureStatus::tr("The fields are compared once you have answered")};
    if (document.prepared().harmonized.primary)
        return {Tone::Error, StructureStatus::tr("The scope has an error")};
    if (hasDrifted(document.findings()))
        return {Tone::Error, counted(std::ssize(failure->messages()), StructureStatus::tr("%1 field has changed"),
                                     StructureStatus::tr("%1 fields have changed"))};
    return {Tone::Error, StructureStatus::tr("A conversion has an error")};
}

/// Such fields are often the same ones under other names, which a rule for keeping them would leave apart.
bool hasLeftoversOnBothSides(const Plan* plan) {
    return plan && std::ranges::all_of(bothSides, [plan](Side side) {
               return std::ranges::any_of(plan->comparison, [side](const FieldPair& line) {
                   return line.verdict == FieldPair::Verdict::Unsettled && line.field[side];
               });
           });
}

} // namespace

StructureStatus::StructureStatus(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), status_(new StatusLine), compare_(new QPushButton(tr("Compare…"))),
      problems_(new MessageView) {
    compare_->setObjectName("compareStructures");
    compare_->setAccessibleName(tr("Compare structures"));
    problems_->setObjectName("structureProblems");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(status_, 0, 0);
    layout->addWidget(compare_, 0, 1);
    layout->addWidget(problems_, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);

    connect(compare_, &QPushButton::clicked, this, &StructureStatus::wizardRequested);
    connect(problems_, &MessageView::fixChosen, document, &JobDocument::applyFix);
    connect(document, &JobDocument::planChanged, this, &StructureStatus::showPlan);
    showPlan();
}

void StructureStatus::showPlan() {
    compare_->setEnabled(document_->opened(Side::Primary) && document_->opened(Side::Secondary));
    const auto [tone, text] = statusOf(*document_);
    status_->setStatus(tone, text);
    // One at a time: a fix often settles the others too, and the wizard lists them all.
    const Failure* failure = document_->preparingFailure();
    std::vector<Message> problems =
        failure ? withoutQuestions(failure->messages()) : problemsAbout(*document_, Problem::Topic::Structure);
    const bool needsWizard = hasLeftoversOnBothSides(document_->plan());
    problems.resize(std::min<std::size_t>(problems.size(), 1));
    setLook(compare_, needsWizard && !document_->step().key.empty() ? Look::MainButton : Look::Usual);
    problems_->showMessages(std::move(problems), Severity::Error);
}

} // namespace interfile
