#pragma once

#include "core/base/side.h"

#include <QColor>
#include <QIcon>

class QLabel;
class QWidget;

namespace interfile {

enum class Theme { System, Light, Dark, HighContrast };

/// Sets the application's style and palette. Widgets that paint with `colour` get a palette change event.
void applyTheme(Theme theme);

/// What a colour stands for. All but KeyTint and Border can be read as text on the window's background.
enum class Colour { Text, Muted, Accent, OnAccent, Primary, Secondary, Ok, Note, Error, KeyTint, Border };

/// In the present theme. Ask when painting, and do not keep the answer.
QColor colour(Colour meaning);

constexpr Colour colourOf(Side side) {
    return side == Side::Primary ? Colour::Primary : Colour::Secondary;
}

/// The line drawing resources/icons/`name`.svg. It follows the theme, and is sharp at any scale.
QIcon icon(const QString& name, Colour tint = Colour::Text);
QIcon applicationIcon();

/// Gives a label a text colour that follows the theme.
void setTextColour(QWidget* widget, Colour meaning);

/// The looks that resources/theme.qss offers beyond a widget's usual one.
enum class Look {
    Usual,
    MainButton,  ///< A QPushButton for the step that comes next.
    Link,        ///< A QPushButton that reads as text, and leads to another page.
    Card,        ///< A QFrame that holds what belongs together.
    Figures,     ///< A QTableView that reads as part of a page.
    Title,       ///< A QLabel at the top of a page.
    Heading,     ///< A QLabel above a group of controls.
    NoteBox,     ///< A QFrame around a note.
    HintBox,     ///< A QFrame around advice.
    QuestionBox, ///< A QFrame around a question.
    ErrorBox,    ///< A QFrame around an error.
    DropTarget,  ///< A QFrame that takes files.
    DropHovered, ///< The same, with a file over it.
};

void setLook(QWidget* widget, Look look);

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, Colour meaning = Colour::Text, Look look = Look::Usual);

/// A tooltip that shows `text` as it is.
QString plainToolTip(const QString& text);
/// A text for a button or a menu of `widget` that shows `text` as it is, without its middle if it is wider than `room`.
QString plainButtonText(const QWidget& widget, const QString& text, int room);

} // namespace interfile
