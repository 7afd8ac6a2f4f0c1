#include "ui/widgets/common/message_view.h"

#include "core/base/wording.h"
#include "core/job/fix_wording.h"
#include "ui/widgets/common/icon_label.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/wrapping_row.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <span>

namespace interfile {
namespace {

constexpr int widestButtonText = 230;
/// Widgets for a message about each of thousands of fields would stall the window.
constexpr std::size_t mostEntries = 50;

QPushButton* createButton(const QString& text) {
    auto* button = new QPushButton;
    button->setText(plainButtonText(*button, text, widestButtonText));
    button->setAccessibleName(text);
    button->setAutoDefault(false);
    if (button->text() != QString(text).replace('&', "&&"))
        button->setToolTip(plainToolTip(text));
    return button;
}

bool pointsAtRow(const Place& place) {
    return place.side && place.line > 0;
}

/// A table's name keeps its case.
QString asSentence(const Message& message) {
    const QString text = message.located();
    return message.place.table.isEmpty() && text != message.text ? text.left(1).toUpper() + text.mid(1) : text;
}

Look lookOfMessages(const std::vector<Message>& messages, Severity severity) {
    if (std::ranges::all_of(messages, &Message::isQuestion))
        return Look::QuestionBox;
    return severity == Severity::Error ? Look::ErrorBox : Look::NoteBox;
}

QWidget* createMark(const Message& message, Severity severity) {
    const auto mark = [](const QIcon& picture, const QString& name) {
        auto* label = new IconLabel(picture, 16);
        label->setAccessibleName(name);
        return label;
    };
    if (message.isQuestion)
        return mark(icon("question", Colour::Accent), MessageView::tr("Question"));
    return severity == Severity::Error ? mark(icon("error", Colour::Error), MessageView::tr("Error"))
                                       : mark(icon("note", Colour::Note), MessageView::tr("Note"));
}

} // namespace

MessageView::MessageView(QWidget* parent) : QFrame(parent) {
    setLayout(new QVBoxLayout);
    setWide(false);
    hide();
}

void MessageView::showMessages(std::vector<Message> messages, Severity severity) {
    if (messages == messages_ && severity == severity_)
        return;
    messages_ = std::move(messages);
    severity_ = severity;

    // One of the old buttons may be in the middle of its click.
    for (QWidget* entry : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        entry->setParent(nullptr);
        entry->deleteLater();
    }
    for (const Message& message : std::span(messages_).first(std::min(messages_.size(), mostEntries)))
        layout()->addWidget(createEntry(message));
    if (messages_.size() > mostEntries)
        layout()->addWidget(plainLabel(tr("And %1 more.").arg(messages_.size() - mostEntries), Colour::Muted));
    for (QWidget* entry : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        entry->show();
    setLook(this, lookOfMessages(messages_, severity));
    setVisible(!messages_.empty());
}

void MessageView::setWide(bool isWide) {
    isWide_ = isWide;
    const int gap = isWide ? 3 : 7;
    layout()->setContentsMargins(8, gap, 8, gap);
    layout()->setSpacing(gap);
    setStyleSheet(isWide ? "QPushButton { padding: 1px 8px; }" : "");
}

void MessageView::clear() {
    showMessages({}, severity_);
}

QWidget* MessageView::createEntry(const Message& message) {
    QLabel* text = plainLabel(asSentence(message));
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word in the user's data must not widen the panel.
    text->setMinimumWidth(1);

    auto* entry = new QWidget;
    auto* grid = new QGridLayout(entry);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->setColumnStretch(1, 1);
    const std::size_t buttons = message.fixes.size() + (pointsAtRow(message.place) ? 1 : 0);
    const bool areBeside = isWide_ && buttons <= 2;
    grid->addWidget(createMark(message, severity_), 0, 0, areBeside ? Qt::AlignVCenter : Qt::AlignTop);
    grid->addWidget(text, 0, 1);
    if (buttons > 0) {
        QLayout* row = areBeside ? static_cast<QLayout*>(new QHBoxLayout) : new WrappingRow;
        grid->addLayout(row, areBeside ? 0 : 1, areBeside ? 2 : 1);
        addButtons(message, row);
    }
    return entry;
}

void MessageView::addButtons(const Message& message, QLayout* row) {
    const Place place = message.place;
    for (const Fix& fix : message.fixes) {
        QPushButton* button = createButton(fixInWords(fix, place.side));
        connect(button, &QPushButton::clicked, this, [this, fix, place] { emit fixChosen(fix, place); });
        row->addWidget(button);
    }
    if (pointsAtRow(place)) {
        QPushButton* button = createButton(tr("Show line %1").arg(place.line));
        connect(button, &QPushButton::clicked, this, [this, place] { emit placeChosen(place); });
        row->addWidget(button);
    }
}

} // namespace interfile
