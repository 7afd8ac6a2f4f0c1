#include "ui/widgets/common/theme.h"

#include "core/base/wording.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QStyle>

namespace interfile {
namespace {

/// A colour, by the name that the style sheet has for it.
struct Swatch {
    const char* name;
    QRgb light;
    QRgb dark;
};

/// In the order of Colour.
constexpr std::array meanings{
    Swatch{"text", 0x1c2430, 0xe4e8ee},    Swatch{"muted", 0x5d6878, 0x9ba6b5},
    Swatch{"accent", 0x1f62d0, 0x6ea8ff},  Swatch{"on-accent", 0xffffff, 0x0d1726},
    Swatch{"primary", 0x1f62d0, 0x6ea8ff}, Swatch{"secondary", 0xa8500a, 0xf2a65a},
    Swatch{"ok", 0x17753f, 0x5fcb8a},      Swatch{"note", 0x866000, 0xe5c15a},
    Swatch{"error", 0xbe2a2a, 0xff8a85},   Swatch{"key-tint", 0xeaf2fe, 0x1f2c40},
    Swatch{"border", 0xd5dae2, 0x39414d},
};

constexpr Swatch window{"window", 0xf4f6f9, 0x20252d};
constexpr Swatch base{"base", 0xffffff, 0x181c22};
constexpr Swatch stripe{"stripe", 0xf9fafc, 0x1c2128};
constexpr Swatch button{"button", 0xffffff, 0x2c333d};
constexpr Swatch faint{"faint", 0x9aa3b0, 0x687280};
constexpr std::array surfaces{
    window,
    base,
    button,
    faint,
    Swatch{"hover", 0xe7ebf1, 0x363e4a},
    Swatch{"accent-hover", 0x174fab, 0x92beff},
    Swatch{"selection", 0xcfe1fc, 0x2d4a75},
    Swatch{"note-tint", 0xfdf6df, 0x35301e},
    Swatch{"error-tint", 0xfdeeed, 0x3b2428},
};

/// In the order of Look.
constexpr std::array looks{"",     "main", "link",     "card",  "title", "heading",
                           "note", "hint", "question", "error", "drop",  "drop-hovered"};

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor shade(const Swatch& swatch, bool dark) {
    return {dark ? swatch.dark : swatch.light};
}

const Swatch& swatchOf(Colour meaning) {
    return meanings.at(static_cast<std::size_t>(meaning));
}

QPalette paletteFor(bool dark) {
    QPalette palette(shade(button, dark), shade(window, dark));
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const Swatch& swatch) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, shade(swatch, dark));
    };
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}, swatchOf(Colour::Text));
    set({QPalette::Base, QPalette::ToolTipBase}, base);
    set({QPalette::AlternateBase}, stripe);
    set({QPalette::Highlight, QPalette::Link}, swatchOf(Colour::Accent));
    set({QPalette::HighlightedText}, swatchOf(Colour::OnAccent));
    set({QPalette::PlaceholderText}, swatchOf(Colour::Muted));
    set({QPalette::Mid}, swatchOf(Colour::Border));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, shade(faint, dark));
    return palette;
}

QString styleSheetFor(bool dark) {
    QFile file(":/theme.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const auto fillIn = [&](const Swatch& swatch) {
        sheet.replace(QString("var(%1)").arg(swatch.name), shade(swatch, dark).name());
    };
    for (const Swatch& swatch : meanings)
        sheet += QString("QLabel[colour=\"%1\"]:enabled { color: var(%1); }\n").arg(swatch.name);
    std::ranges::for_each(meanings, fillIn);
    std::ranges::for_each(surfaces, fillIn);
    const double points = QApplication::font().pointSizeF();
    return sheet.replace("var(title-size)", QString::number(qRound(points * 1.8)) + "pt");
}

void restyle(QWidget* widget, const char* property, const QString& value) {
    widget->setProperty(property, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace

void applyTheme(Theme theme) {
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    // A palette that sets no colour uncovers the system's.
    QApplication::setPalette({});
    const bool dark = theme == Theme::System ? isDark(QApplication::palette()) : theme == Theme::Dark;
    QApplication::setPalette(paletteFor(dark));
    qApp->setStyleSheet(styleSheetFor(dark));
}

QColor colour(Colour meaning) {
    return shade(swatchOf(meaning), isDark(QApplication::palette()));
}

void setTextColour(QWidget* widget, Colour meaning) {
    restyle(widget, "colour", swatchOf(meaning).name);
}

void setLook(QWidget* widget, Look look) {
    restyle(widget, "look", looks.at(static_cast<std::size_t>(look)));
}

QLabel* plainLabel(const QString& text, Colour meaning, Look look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTextColour(label, meaning);
    setLook(label, look);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainButtonText(const QWidget& widget, const QString& text, int room) {
    return widget.fontMetrics().elidedText(withVisibleControls(text), Qt::ElideMiddle, room).replace('&', "&&");
}

} // namespace interfile
