#include "ui/document/open_questions.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/operations/operation_panel.h"

#include <QCheckBox>
#include <ranges>

namespace interfile {

namespace {

/// A field that one file lacks and one that only it has are two questions, which one pairing answers.
std::vector<Message> obstaclesOf(const Findings& found) {
    if (found.differences().empty())
        return found.preparing.failure() ? withoutQuestions(found.preparing.failure()->messages())
                                         : std::vector<Message>();
    std::vector<Message> messages;
    for (const Message& difference : found.differences()) {
        const bool offersPair = !difference.fixes.empty() && difference.fixes.front().action == Fix::Action::PairFields;
        if (!offersPair || std::ranges::count(messages, difference.fixes, &Message::fixes) == 0)
            messages.push_back(difference);
    }
    // A rule for keeping fields answers for all of them, so it is offered once, after the likely pairs.
    const auto isRule = [](const Fix& fix) { return fix.action == Fix::Action::KeepFields; };
    for (bool isOffered = false; Message & message : std::views::reverse(messages)) {
        if (isOffered)
            std::erase_if(message.fixes, isRule);
        isOffered = isOffered || std::ranges::any_of(message.fixes, isRule);
    }
    return messages;
}

void addDifferences(OperationPanel* panel, JobDocument* document) {
    auto* view = new MessageView;
    view->setObjectName("fileDifferences");
    QObject::connect(view, &MessageView::fixChosen, document, &JobDocument::applyFix);
    panel->addRow({}, view, [document, view] {
        view->showMessages(obstaclesOf(document->findings()), Severity::Error);
        return !view->messages().empty();
    });
}

void addKeptFields(OperationPanel* panel, JobDocument* document) {
    const QString label = QObject::tr("Missing fields");
    // In the order of KeptFields.
    const QStringList rules{QObject::tr("Ask me"), QObject::tr("Keep all fields"),
                            QObject::tr("Keep the first table's fields"), QObject::tr("Keep only shared fields"),
                            QObject::tr("Pair them by position")};
    QComboBox* box = panel->createBox("keptOfFiles", label, rules, [](Step& step, int position) {
        step.structure.kept = static_cast<KeptFields>(position);
    });
    panel->addRow(label, box, [document, box] {
        box->setCurrentIndex(static_cast<int>(document->step().structure.kept));
        return true;
    });
}

void addHarmonizing(OperationPanel* panel, JobDocument* document) {
    const QString label = QObject::tr("Other formats");
    const QStringList rules{QObject::tr("Ask me"), QObject::tr("Rewrite in one format"),
                            QObject::tr("Keep the cells as they are")};
    QComboBox* box = panel->createBox("formatsOfFiles", label, rules, [](Step& step, int position) {
        step.structure.harmonize = position == 1;
        step.structure.asIs = position == 2;
    });
    box->setToolTip(QObject::tr("What happens where a file writes its numbers or dates differently"));
    panel->addRow(label, box, [document, box] {
        const StructureRules& chosen = document->step().structure;
        box->setCurrentIndex(chosen.harmonize ? 1 : chosen.asIs ? 2 : 0);
        return true;
    });
}

void addStrictness(OperationPanel* panel, JobDocument* document) {
    auto* box = new QCheckBox(QObject::tr("Require identical structures"));
    box->setObjectName("strictFiles");
    box->setToolTip(
        QObject::tr("Every file must have the same fields, in the same order and format. Every value is checked."));
    QObject::connect(box, &QCheckBox::clicked, document, [document](bool isOn) {
        document->edit(QObject::tr("Change Identical Structures"), [&](Step& step) { step.structure.strict = isOn; });
    });
    panel->addRow({}, box, [document, box] {
        box->setChecked(document->step().structure.strict);
        return true;
    });
}

} // namespace

OperationPanel* createAppendPanel(JobDocument* document) {
    auto* panel = new OperationPanel(document);
    addDifferences(panel, document);
    panel->addRareRows([&] {
        addKeptFields(panel, document);
        addHarmonizing(panel, document);
        addStrictness(panel, document);
    });
    return panel;
}

} // namespace interfile
