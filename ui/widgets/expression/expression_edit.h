#pragma once

#include "core/expression/language.h"

#include <QPlainTextEdit>

class QCompleter;

namespace interfile {

class ExpressionNames;

/// Takes an expression. It completes the names of fields and functions, and underlines the first error.
class ExpressionEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    /// It is `lines` high, and scrolls beyond that.
    ExpressionEdit(ExpressionUse use, int lines, QWidget* parent = nullptr);

    /// Those that the expression may read. Nothing is checked while there are none.
    void setFields(const Fields& fields);
    ExpressionNames* names() const { return names_; }

    /// Without outer spaces.
    QString expression() const { return toPlainText().trimmed(); }
    void setExpression(const QString& expression);
    /// Types an entry of `names`, in place of the selection.
    void insertName(const QModelIndex& entry);

    /// An empty expression has none.
    const std::optional<ExpressionError>& error() const { return error_; }
    /// With its position and its fixes; empty without an error.
    std::vector<Message> errorMessages(Side side) const;
    /// On the function whose arguments are being typed, if any.
    QString help() const;

signals:
    /// The expression or the fields have changed, and `error` is up to date.
    void checked();
    void returnPressed();
    /// The user has pressed Return, or moved on.
    void editingFinished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void check();
    void markError();
    void offerCompletions(bool isAsked);
    void complete(const QModelIndex& entry);

    ExpressionUse use_;
    Fields fields_;
    ExpressionNames* names_;
    QCompleter* completer_;
    std::optional<ExpressionError> error_;
};

} // namespace interfile
