#pragma once

#include <QMenu>
#include <QToolButton>

#include <functional>

namespace interfile {

/// A tool button whose menu is filled anew each time it opens.
class MenuButton : public QToolButton {
public:
    MenuButton(const QIcon& picture, const QString& text, const std::function<void(QMenu*)>& fill) {
        setIcon(picture);
        setText(text);
        setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        setPopupMode(InstantPopup);
        setMenu(new QMenu(this));
        connect(menu(), &QMenu::aboutToShow, this, [this, fill] {
            menu()->clear();
            fill(menu());
        });
    }
};

} // namespace interfile
