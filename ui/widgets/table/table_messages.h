#pragma once

#include "core/table/table.h"
#include "ui/widgets/common/message_view.h"

#include <QScrollArea>

namespace interfile {

/// A table's errors above its notes. It is as tall as they need, up to its maximum height.
class TableMessages : public QScrollArea {
    Q_OBJECT

public:
    explicit TableMessages(QWidget* parent = nullptr);

    void showMessages(const QString& table, std::vector<Message> errors, std::vector<Message> notes);
    bool isEmpty() const { return errors_->messages().empty() && notes_->messages().empty(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

signals:
    void fixChosen(const interfile::Fix& fix, const interfile::Place& place);
    void lineChosen(qint64 line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    MessageView* errors_;
    MessageView* notes_;
};

/// `messages`, with no way to a row from those whose line does not name one in `table`: it lies above the rows, or
/// several files have such a line, or the table is null.
std::vector<Message> pointingAtRowsOf(const Table* table, std::vector<Message> messages);

} // namespace interfile
