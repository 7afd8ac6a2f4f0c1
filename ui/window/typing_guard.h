#pragma once

#include <QObject>

class QMainWindow;

namespace interfile {

/// An editor hands its text to the job when it loses the focus. A shortcut, the toolbar and closing the window take no
/// focus, so this has the editor hand it over before any of them acts.
class TypingGuard : public QObject {
    Q_OBJECT

public:
    /// The window has its toolbars already.
    explicit TypingGuard(QMainWindow* window);

    void finishTyping();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMainWindow* window_;
};

} // namespace interfile
