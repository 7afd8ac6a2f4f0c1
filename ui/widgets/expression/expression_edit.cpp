#include "ui/widgets/expression/expression_edit.h"

#include "ui/widgets/common/theme.h"
#include "ui/widgets/expression/expression_context.h"
#include "ui/widgets/expression/expression_names.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QTreeView>

namespace interfile {
namespace {

constexpr int popupWidthInCharacters = 90;

ExpressionContext contextIn(const QPlainTextEdit& edit) {
    return contextAfter(edit.toPlainText().left(edit.textCursor().position()));
}

bool isReturn(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool asksForCompletions(const QKeyEvent& event) {
    return event.key() == Qt::Key_Space && event.modifiers() == Qt::ControlModifier;
}

} // namespace

ExpressionEdit::ExpressionEdit(ExpressionUse use, int lines, QWidget* parent)
    : QPlainTextEdit(parent), use_(use), names_(new ExpressionNames(this)), completer_(new QCompleter(names_, this)) {
    setTabChangesFocus(true);
    setFixedHeight(lines * fontMetrics().lineSpacing() + 2 * (qRound(document()->documentMargin()) + frameWidth()) + 2);

    auto* popup = new QTreeView;
    ExpressionNames::setUp(popup);
    completer_->setPopup(popup);
    completer_->setWidget(this);
    completer_->setCompletionRole(ExpressionNames::NameRole);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this, &ExpressionEdit::complete);
    connect(this, &QPlainTextEdit::textChanged, this, &ExpressionEdit::check);
}

void ExpressionEdit::setFields(const Fields& fields) {
    fields_ = fields;
    names_->setFields(fields);
    check();
}

void ExpressionEdit::setExpression(const QString& expression) {
    if (expression == this->expression())
        return;
    setPlainText(expression);
    moveCursor(QTextCursor::End);
}

void ExpressionEdit::insertName(const QModelIndex& entry) {
    insertPlainText(entry.data(ExpressionNames::SpellingRole).toString());
    setFocus();
}

std::vector<Message> ExpressionEdit::errorMessages(Side side) const {
    if (!error_)
        return {};
    return {{{.side = side}, tr("Character %1: %2").arg(error_->position + 1).arg(error_->text), error_->fixes}};
}

QString ExpressionEdit::help() const {
    return names_->helpOn(contextIn(*this).function);
}

void ExpressionEdit::keyPressEvent(QKeyEvent* event) {
    const bool isOffering = completer_->popup()->isVisible();
    if (isOffering && (isReturn(*event) || event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape)) {
        event->ignore(); // They are the completer's.
    } else if (isReturn(*event)) {
        emit editingFinished();
        emit returnPressed();
    } else if (asksForCompletions(*event)) {
        offerCompletions(true);
    } else {
        const int position = textCursor().position();
        QPlainTextEdit::keyPressEvent(event);
        const bool isTyping = !event->text().isEmpty() && event->text().front().isPrint();
        if (textCursor().position() != position && (isTyping || isOffering))
            offerCompletions(false);
    }
}

void ExpressionEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (!completer_->popup()->isVisible())
        emit editingFinished();
}

void ExpressionEdit::check() {
    const bool isCheckable = !fields_.empty() && !expression().isEmpty();
    error_ = isCheckable ? checkExpression(toPlainText(), fields_, use_) : std::nullopt;
    setAccessibleDescription(error_ ? error_->text : QString());
    markError();
    emit checked();
}

void ExpressionEdit::markError() {
    if (!error_) {
        setExtraSelections({});
        return;
    }
    // What is missing at the end is marked on the last character.
    const qsizetype size = toPlainText().size();
    const qsizetype start = std::min(error_->position, size - 1);
    QTextEdit::ExtraSelection mark{textCursor(), {}};
    mark.cursor.setPosition(static_cast<int>(start));
    mark.cursor.setPosition(static_cast<int>(std::clamp(start + error_->length, start + 1, size)),
                            QTextCursor::KeepAnchor);
    QColor tint = colour(Colour::Error);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(tint);
    tint.setAlpha(45);
    mark.format.setBackground(tint);
    setExtraSelections({mark});
}

void ExpressionEdit::offerCompletions(bool isAsked) {
    const ExpressionContext context = contextIn(*this);
    completer_->setCompletionPrefix(context.name);
    const QModelIndex first = completer_->completionModel()->index(0, 0);
    const bool isBegun = context.nameStart && *context.nameStart < textCursor().position();
    const bool isWhole = first.data(ExpressionNames::SpellingRole)
                             .toString()
                             .compare(toPlainText().mid(context.nameStart.value_or(0)), Qt::CaseInsensitive) == 0;
    if (!first.isValid() || !context.nameStart || (!isAsked && (!isBegun || isWhole))) {
        completer_->popup()->hide();
        return;
    }
    completer_->complete(
        {0, cursorRect().top(), fontMetrics().averageCharWidth() * popupWidthInCharacters, cursorRect().height() + 4});
    completer_->popup()->setCurrentIndex(first);
}

void ExpressionEdit::complete(const QModelIndex& entry) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(static_cast<int>(contextIn(*this).nameStart.value_or(cursor.position())),
                       QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    insertName(entry);
}

} // namespace interfile
