#include "ui/wizard/harmonize_page.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/expression/conversion_dialog.h"
#include "ui/wizard/change_list.h"
#include "ui/wizard/page_parts.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace interfile {
namespace {

using Action = ChangeCard::Action;
using Standing = Change::Standing;

bool losesNothing(const Change& change) {
    return change.proposal.losesNothing && change.proposal.choices.empty();
}

bool hasUnsettledFields(const Plan* plan) {
    return plan && std::ranges::count(plan->comparison, FieldPair::Verdict::Unsettled, &FieldPair::verdict) > 0;
}

QHBoxLayout* createHeading(const QString& text) {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(plainLabel(text, Colour::Text, Look::Heading), 1);
    return row;
}

} // namespace

HarmonizePage::HarmonizePage(JobDocument* document, QWidget* parent)
    : QWizardPage(parent), document_(document), summary_(new StructureSummary(document)),
      errors_(createErrorView(document, "harmonizeErrors")), applyAll_(createButton("applyAll")),
      proposed_(createList("proposed")), applied_(createList("applied")) {
    const bool compares = document->step().sides().size() > 1;
    setTitle(compares ? tr("Step 2 of 3: Harmonize the values") : tr("Convert fields, or add new ones"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(20);
    layout->addWidget(summary_, 0, 0, 1, 2);
    layout->addWidget(errors_, 1, 0, 1, 2);
    QLayout* proposedHeading = createProposedHeading();
    layout->addLayout(proposedHeading, 2, 0);
    layout->addWidget(proposed_, 3, 0);
    layout->addLayout(createAppliedHeading(), 2, 1);
    layout->addWidget(applied_, 3, 1);
    layout->setRowStretch(3, 1);
    layout->setColumnStretch(0, compares ? 1 : 0);
    layout->setColumnStretch(1, 1);
    if (!compares) {
        // Fixes are proposed between two tables.
        layout->setHorizontalSpacing(0);
        for (QWidget* widget :
             std::initializer_list<QWidget*>{summary_, proposed_, proposedHeading->itemAt(0)->widget()})
            widget->hide();
    }
    connect(document, &JobDocument::planChanged, this, &HarmonizePage::refresh);
}

ChangeList* HarmonizePage::createList(const char* name) {
    auto* list = new ChangeList(document_, &trials_);
    list->setObjectName(name);
    connect(list, &ChangeList::grown, this, &HarmonizePage::showChanges);
    connect(list, &ChangeList::cardAdded, this, [this](ChangeCard* card) {
        connect(card, &ChangeCard::actionChosen, this, &HarmonizePage::act);
        connect(card, &ChangeCard::placeChosen, this, &HarmonizePage::placeChosen);
        connect(card, &ChangeCard::fixChosen, document_, &JobDocument::applyFix);
    });
    return list;
}

QLayout* HarmonizePage::createProposedHeading() {
    setLook(applyAll_, Look::MainButton);
    connect(applyAll_, &QPushButton::clicked, this, [this] { document_->applyFix({Fix::Action::Harmonize}, {}); });
    QHBoxLayout* row = createHeading(tr("Proposed fixes"));
    row->addWidget(applyAll_);
    return row;
}

QLayout* HarmonizePage::createAppliedHeading() {
    QPushButton* convert = createButton("convert", tr("Con&vert a field…"));
    QPushButton* compute = createButton("compute", tr("Add a fie&ld…"));
    connect(convert, &QPushButton::clicked, this,
            [this] { openEditor(document_->step().sides().back(), {.kind = Conversion::Kind::Convert}, {}); });
    connect(compute, &QPushButton::clicked, this,
            [this] { openEditor(Side::Primary, {.kind = Conversion::Kind::Compute}, {}); });
    QHBoxLayout* row = createHeading(tr("Applied, in this order"));
    row->addWidget(convert);
    row->addWidget(compute);
    return row;
}

void HarmonizePage::showEvent(QShowEvent* event) {
    QWizardPage::showEvent(event);
    refresh();
}

void HarmonizePage::refresh() {
    proposing_.abandon();
    if (!isVisible())
        return;
    proposingErrors_.clear();
    if (const PerSide<SharedTable> tables = document_->prepared().converted; tables.primary && tables.secondary) {
        proposing_.start(
            [tables, step = document_->step()](const Context& context) {
                return proposeFixes(tables, compareFor(step, tables.primary->info, tables.secondary->info), context);
            },
            [this](const Outcome<std::vector<Proposal>>& outcome) { finishProposing(outcome); });
    } else if (!isUnderWay(*document_)) {
        proposals_.clear();
    }
    showChanges();
}

void HarmonizePage::finishProposing(const Outcome<std::vector<Proposal>>& outcome) {
    proposals_.clear();
    if (const auto* proposals = std::get_if<std::vector<Proposal>>(&outcome))
        proposals_ = *proposals;
    if (const auto* failure = std::get_if<Failure>(&outcome))
        proposingErrors_ = failure->messages();
    showChanges();
}

void HarmonizePage::showChanges() {
    const Step& step = document_->step();
    std::vector<Message> errors = proposingErrors_.empty() ? tableErrors(*document_) : proposingErrors_;
    QString none = tr("There is nothing to propose: no paired fields differ in a way that a fix could remove.");
    if (proposing_.isRunning() || isUnderWay(*document_))
        none = tr("Looking at the values…");
    else if (!errors.empty())
        none = tr("Fixes are proposed once the error above is corrected.");
    else if (hasUnsettledFields(document_->plan()))
        none = tr("Fixes are proposed for paired fields. Go back, and decide on those without a partner.");
    else if (step.structure.harmonize || !step.conversions.primary.empty() || !step.conversions.secondary.empty())
        none = tr("There is nothing more to propose.");
    errors_->showMessages(std::move(errors), Severity::Error);
    proposed_->showChanges(proposedChanges(step, proposals_), none);
    applied_->showChanges(appliedChanges(step, proposals_),
                          tr("Nothing yet: every cell comes out as it went in. Your files are never changed."));

    const auto harmless = std::ranges::count_if(proposed_->changes(), losesNothing);
    applyAll_->setText(harmless == 1 ? tr("&Apply the fix that loses nothing")
                                     : tr("&Apply the %1 fixes that lose nothing").arg(harmless));
    applyAll_->setVisible(harmless > 0);

    std::vector<TrialRequest> requests = proposed_->trialRequests();
    std::ranges::copy(applied_->trialRequests(), std::back_inserter(requests));
    trials_.request(requests);
}

void HarmonizePage::act(Action action, const Change& change) {
    const bool isListed = change.standing == Standing::Listed;
    // Removing one harmonized change keeps the others, so they must be known.
    if (change.standing == Standing::Harmonized && (proposing_.isRunning() || isUnderWay(*document_)))
        return;
    switch (action) {
    case Action::Apply:
        document_->edit(change.proposal.title, [&](Step& step) { applyChange(step, change); });
        break;
    case Action::Edit:
        openEditor(change.side(), *change.proposal.conversion,
                   isListed ? std::optional(change.position) : std::nullopt);
        break;
    case Action::MoveUp:
    case Action::MoveDown:
        document_->edit(tr("Reorder Conversions"), [&](Step& step) {
            std::vector<Conversion>& listed = step.conversions[change.side()];
            std::swap(listed.at(change.position),
                      listed.at(action == Action::MoveUp ? change.position - 1 : change.position + 1));
        });
        break;
    case Action::Remove:
        document_->edit(tr("Remove Change to %1").arg(change.field()), [&](Step& step) {
            removeChange(step, change, applied_->changes(),
                         {document_->opened(Side::Primary), document_->opened(Side::Secondary)});
        });
        break;
    }
}

void HarmonizePage::openEditor(Side side, const Conversion& conversion, std::optional<std::size_t> position) {
    (new ConversionDialog(document_, side, conversion, position, this))->open();
}

} // namespace interfile
