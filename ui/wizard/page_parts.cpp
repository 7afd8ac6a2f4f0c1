#include "ui/wizard/page_parts.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/message_view.h"

#include <QPushButton>

namespace interfile {
namespace {

using Verdict = FieldPair::Verdict;

QString summaryOf(const Comparison& comparison, const Step& step) {
    QStringList parts;
    const auto mention = [&](Verdict verdict, const QString& one, const QString& many) {
        if (const auto count = std::ranges::count(comparison, verdict, &FieldPair::verdict); count > 0)
            parts << counted(count, one, many);
    };
    mention(Verdict::Conflict, QObject::tr("%1 pair differs"), QObject::tr("%1 pairs differ"));
    mention(Verdict::Unsettled, QObject::tr("%1 field without a partner"), QObject::tr("%1 fields without a partner"));
    if (!parts.isEmpty())
        return QObject::tr("Before the run you need to choose: %1").arg(parts.join(", "));
    if (step.matches() && !step.traits().pairsFields())
        return QObject::tr("Only the keys have to fit. Each table keeps its other fields as they are.");
    mention(Verdict::Same, QObject::tr("%1 pair agrees"), QObject::tr("%1 pairs agree"));
    mention(Verdict::Note, QObject::tr("%1 pair has a note"), QObject::tr("%1 pairs have a note"));
    mention(Verdict::Kept, QObject::tr("%1 field without a partner is kept"),
            QObject::tr("%1 fields without a partner are kept"));
    mention(Verdict::LeftOut, QObject::tr("%1 field is left out"), QObject::tr("%1 fields are left out"));
    return QObject::tr("The structures fit: %1").arg(parts.join(", "));
}

} // namespace

bool isUnderWay(const JobDocument& document) {
    return document.isPreparing() ||
           std::ranges::any_of(bothSides, [&](Side side) { return document.openingState(side) == WorkState::Running; });
}

std::vector<Message> tableErrors(const JobDocument& document) {
    for (const Failure* failure : {document.openingFailure(Side::Primary), document.openingFailure(Side::Secondary),
                                   document.preparingFailure()}) {
        if (failure)
            return failure->messages();
    }
    return {};
}

QPushButton* createButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

MessageView* createErrorView(JobDocument* document, const char* name) {
    auto* view = new MessageView;
    view->setObjectName(name);
    view->setWide(true);
    QObject::connect(view, &MessageView::fixChosen, document, &JobDocument::applyFix);
    return view;
}

QString captionOf(const JobDocument& document, Side side) {
    const SharedTable table = document.opened(side);
    const QString name = table ? withVisibleControls(table->info.place.table) : QObject::tr("not open");
    return QObject::tr("%1 · %2").arg(document.step().titleOf(side), name);
}

StructureSummary::StructureSummary(const JobDocument* document, QWidget* parent)
    : StatusLine(parent), document_(document) {
    setObjectName("summary");
    connect(document, &JobDocument::planChanged, this, &StructureSummary::refresh);
    refresh();
}

void StructureSummary::refresh() {
    const Plan* plan = document_->plan();
    if (isUnderWay(*document_))
        setStatus(Tone::Waiting, QObject::tr("Preparing the tables…"));
    else if (!plan || plan->comparison.empty())
        setStatus(Tone::Error, QObject::tr("The structures cannot be compared until this is fixed:"));
    else
        setStatus(std::ranges::any_of(plan->comparison, &FieldPair::stopsRun) ? Tone::Error : Tone::Ok,
                  summaryOf(plan->comparison, document_->step()));
}

} // namespace interfile
