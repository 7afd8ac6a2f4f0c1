#include "ui/widgets/common/theme.h"

#include "core/base/wording.h"
#include "ui/widgets/common/system_contrast.h"

#include <QApplication>
#include <QLabel>
#include <QResource>
#include <QStyle>

namespace interfile {
namespace {

/// A colour, by the name that the style sheet has for it.
struct Swatch {
    /// In high contrast it is its own hue, or else the background's, with some percent of the text's colour.
    enum class From { Hue, Paper };

    const char* name;
    QRgb light;
    QRgb dark;
    From from;
    int inkPercent;
};

constexpr auto hue = Swatch::From::Hue;
constexpr auto paper = Swatch::From::Paper;

/// In the order of Colour.
constexpr std::array meanings{
    Swatch{"text", 0x1c2430, 0xe4e8ee, paper, 100},   Swatch{"muted", 0x5d6878, 0x9ba6b5, paper, 100},
    Swatch{"accent", 0x1f62d0, 0x6ea8ff, hue, 30},    Swatch{"on-accent", 0xffffff, 0x0d1726, paper, 0},
    Swatch{"primary", 0x1f62d0, 0x6ea8ff, hue, 30},   Swatch{"secondary", 0xa8500a, 0xf2a65a, hue, 30},
    Swatch{"ok", 0x17753f, 0x5fcb8a, hue, 30},        Swatch{"note", 0x866000, 0xe5c15a, hue, 30},
    Swatch{"error", 0xbe2a2a, 0xff8a85, hue, 30},     Swatch{"key-tint", 0xeaf2fe, 0x1f2c40, paper, 10},
    Swatch{"border", 0xd5dae2, 0x39414d, paper, 100},
};

constexpr Swatch window{"window", 0xf4f6f9, 0x20252d, paper, 0};
constexpr Swatch base{"base", 0xffffff, 0x181c22, paper, 0};
constexpr Swatch stripe{"stripe", 0xf9fafc, 0x1c2128, paper, 0};
constexpr Swatch button{"button", 0xffffff, 0x2c333d, paper, 0};
constexpr Swatch faint{"faint", 0x9aa3b0, 0x687280, paper, 62};
constexpr std::array surfaces{
    window,
    base,
    button,
    faint,
    Swatch{"hover", 0xe7ebf1, 0x363e4a, paper, 20},
    Swatch{"accent-hover", 0x174fab, 0x92beff, hue, 60},
    Swatch{"selection", 0xcfe1fc, 0x2d4a75, paper, 32},
    Swatch{"note-tint", 0xfdf6df, 0x35301e, paper, 0},
    Swatch{"error-tint", 0xfdeeed, 0x3b2428, paper, 0},
};

/// In the order of Look.
constexpr std::array looks{"",     "main", "link",     "card",  "figures", "title",       "heading",
                           "note", "hint", "question", "error", "drop",    "drop-hovered"};

struct Scheme {
    struct Contrast {
        QRgb paper;
        QRgb ink;
    };

    bool isDark = false;
    std::optional<Contrast> highContrast;
};

Scheme& presentScheme() {
    static Scheme scheme;
    return scheme;
}

Scheme schemeFor(Theme theme, const QPalette& system) {
    const QColor background = system.color(QPalette::Window);
    const QColor text = system.color(QPalette::WindowText);
    if (theme == Theme::HighContrast)
        return {true, {{0x000000, 0xffffff}}};
    if (theme != Theme::System)
        return {theme == Theme::Dark};
    Scheme scheme{background.lightness() < text.lightness()};
    if (systemHasHighContrast(system))
        scheme.highContrast = {background.rgb(), text.rgb()};
    return scheme;
}

QColor shade(const Swatch& swatch) {
    const auto& [isDark, contrast] = presentScheme();
    const QRgb own = isDark ? swatch.dark : swatch.light;
    if (!contrast)
        return own;
    const QRgb from = swatch.from == hue ? own : contrast->paper;
    const auto mixed = [&, ink = contrast->ink](int (*part)(QRgb)) {
        return part(from) + (part(ink) - part(from)) * swatch.inkPercent / 100;
    };
    return {mixed(qRed), mixed(qGreen), mixed(qBlue)};
}

const Swatch& swatchOf(Colour meaning) {
    return meanings.at(static_cast<std::size_t>(meaning));
}

QPalette presentPalette() {
    QPalette palette(shade(button), shade(window));
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const Swatch& swatch) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, shade(swatch));
    };
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}, swatchOf(Colour::Text));
    set({QPalette::Base, QPalette::ToolTipBase}, base);
    set({QPalette::AlternateBase}, stripe);
    set({QPalette::Highlight, QPalette::Link}, swatchOf(Colour::Accent));
    set({QPalette::HighlightedText}, swatchOf(Colour::OnAccent));
    set({QPalette::PlaceholderText}, swatchOf(Colour::Muted));
    set({QPalette::Mid}, swatchOf(Colour::Border));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, shade(faint));
    return palette;
}

QString presentStyleSheet() {
    QString sheet = QString::fromUtf8(QResource(":/theme.qss").uncompressedData());
    if (presentScheme().highContrast)
        sheet += QString::fromUtf8(QResource(":/contrast.qss").uncompressedData());
    const auto fillIn = [&](const Swatch& swatch) {
        sheet.replace(QString("var(%1)").arg(swatch.name), shade(swatch).name());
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
    presentScheme() = schemeFor(theme, QApplication::palette());
    QApplication::setPalette(presentPalette());
    qApp->setStyleSheet(presentStyleSheet());
}

QColor colour(Colour meaning) {
    return shade(swatchOf(meaning));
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
