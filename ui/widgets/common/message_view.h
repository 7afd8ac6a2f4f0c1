#pragma once

#include "core/base/message.h"

#include <QFrame>

namespace interfile {

enum class Severity { Note, Error };

/// Notes or errors as plain text, each with its fixes as buttons and its row one click away. Hidden while it has none.
/// A question among them is marked as one, for a dialog that hides the window's own place for questions.
class MessageView : public QFrame {
    Q_OBJECT

public:
    explicit MessageView(QWidget* parent = nullptr);

    void showMessages(std::vector<Message> messages, Severity severity);
    void clear();
    /// For a wide view that is short of height: later messages are set close, with their buttons beside the text if
    /// those are few.
    void setWide(bool isWide);

    const std::vector<Message>& messages() const { return messages_; }

signals:
    /// A receiver may clear the view or give it other messages.
    void fixChosen(const interfile::Fix& fix, const interfile::Place& place);
    /// The place has a side and a line.
    void placeChosen(const interfile::Place& place);

private:
    QWidget* createEntry(const Message& message);
    void addButtons(const Message& message, QLayout* row);

    std::vector<Message> messages_;
    Severity severity_ = Severity::Note;
    bool isWide_ = false;
};

} // namespace interfile
