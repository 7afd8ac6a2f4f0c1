#include "ui/widgets/operations/reconcile_offer.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace interfile {
namespace {

QString proposalInWords(const ReconcileProposal& proposal, const Step& step) {
    const Reconcile& settings = proposal.settings;
    const auto both = [](const NamedPair& names) {
        return names.primary == names.secondary ? names.primary
                                                : ReconcileOffer::tr("%1 = %2").arg(names.primary, names.secondary);
    };
    NamedPair amounts = settings.amount;
    for (const Side side : bothSides) {
        if (const std::optional<SignedAmount>& pair = proposal.signedAmounts[side])
            amounts[side] = ReconcileOffer::tr("%1 less %2").arg(pair->positive.field, pair->negative.field);
    }
    QStringList lines{
        (settings.opposite ? ReconcileOffer::tr("Amount: %1, with opposite signs") : ReconcileOffer::tr("Amount: %1"))
            .arg(both(amounts))};
    if (!settings.date.primary.isEmpty())
        lines << ReconcileOffer::tr("Date: %1, %2").arg(both(settings.date), settings.days.inWords());
    if (const NamedPair& texts = proposal.textsWithReferences; !texts.primary.isEmpty())
        lines << ReconcileOffer::tr("Reference: the number in %1 and in %2").arg(texts.primary, texts.secondary);
    else if (!settings.reference.field.primary.isEmpty())
        lines << ReconcileOffer::tr("Reference: %1").arg(both(settings.reference.field));
    for (const Side side : bothSides) {
        if (!settings.group[side].isEmpty())
            lines << ReconcileOffer::tr("Batch: rows of %2 with the same %1 may match as one sum")
                         .arg(settings.group[side], step.inWords(side));
    }
    std::ranges::transform(lines, lines.begin(), withVisibleControls);
    return lines.join('\n');
}

} // namespace

ReconcileOffer::ReconcileOffer(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document),
      accept_(new QPushButton(icon("hint", Colour::OnAccent), tr("Use the suggested settings"))),
      explanation_(plainLabel({}, Colour::Muted)),
      proposals_(Priority::Awaited, proposeReconciliation, [this] { refresh(); }) {
    accept_->setObjectName("acceptProposal");
    setLook(accept_, Look::MainButton);
    explanation_->setObjectName("proposal");
    explanation_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(accept_);
    layout->addWidget(explanation_);
    connect(accept_, &QPushButton::clicked, this, [this] {
        document_->edit(tr("Use Suggested Settings"),
                        [proposal = *shown_.value()](Step& step) { proposal.adoptIn(step); });
    });
    connect(document, &JobDocument::findingsChanged, this, &ReconcileOffer::refresh);
    refresh();
}

void ReconcileOffer::refresh() {
    const Findings& found = document_->findings();
    const bool isWanted = found.step.traits().reconciles && found.step.lacksCriteria() && found.plan.value();
    shown_ = proposals_.only(isWanted ? std::optional(found.shown) : std::nullopt);
    const bool hasOffer = shown_.value() && !shown_.value()->settings.amount.primary.isEmpty();
    accept_->setVisible(hasOffer);
    if (hasOffer)
        explanation_->setText(proposalInWords(*shown_.value(), found.step));
    else if (!isWanted)
        explanation_->setText(tr("Amounts and dates are suggested when both tables are open."));
    else
        explanation_->setText(shown_.isPending() ? tr("Looking for the amounts…")
                                                 : tr("No field stands out as the amount."));
}

} // namespace interfile
