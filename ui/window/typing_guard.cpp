#include "ui/window/typing_guard.h"

#include <QKeyEvent>
#include <QMainWindow>
#include <QToolBar>
#include <QToolButton>

namespace interfile {
namespace {

/// Only the keys that an editor leaves to the window's shortcuts come as far as the window.
bool goesToShortcuts(const QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& press = static_cast<const QKeyEvent&>(event);
    const bool isLetter = press.key() >= Qt::Key_A && press.key() <= Qt::Key_Z;
    const bool isFunctionKey = press.key() >= Qt::Key_F1 && press.key() <= Qt::Key_F35;
    return isFunctionKey || (isLetter && press.modifiers().testFlag(Qt::ControlModifier));
}

} // namespace

TypingGuard::TypingGuard(QMainWindow* window) : QObject(window), window_(window) {
    window->installEventFilter(this);
    for (const QToolBar* bar : window->findChildren<QToolBar*>()) {
        for (const QToolButton* button : bar->findChildren<QToolButton*>())
            connect(button, &QToolButton::pressed, this, &TypingGuard::finishTyping);
    }
}

bool TypingGuard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close || goesToShortcuts(*event))
        finishTyping();
    return false;
}

void TypingGuard::finishTyping() {
    QWidget* editor = window_->focusWidget();
    if (!editor || !editor->hasFocus() || !editor->testAttribute(Qt::WA_InputMethodEnabled))
        return;
    editor->clearFocus();
    editor->setFocus();
}

} // namespace interfile
