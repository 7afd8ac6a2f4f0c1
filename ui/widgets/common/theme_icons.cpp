#include "ui/widgets/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace interfile {
namespace {

/// Draws an SVG at the size that is asked for, with the theme's colours in place of `currentColor`,
/// `var(--primary)` and `var(--secondary)`.
class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QByteArray drawing, Colour tint) : drawing_(std::move(drawing)), tint_(tint) {}

    QIconEngine* clone() const override { return new TintedIcon(drawing_, tint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink =
            mode == QIcon::Disabled ? QApplication::palette().color(QPalette::Disabled, QPalette::Text) : colour(tint_);
        QByteArray drawing = drawing_;
        drawing.replace("currentColor", ink.name().toLatin1());
        drawing.replace("var(--primary)", colour(Colour::Primary).name().toLatin1());
        drawing.replace("var(--secondary)", colour(Colour::Secondary).name().toLatin1());
        QSvgRenderer renderer(drawing);
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        if (result.isNull())
            return result;
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QByteArray drawing_;
    Colour tint_;
};

} // namespace

QIcon icon(const QString& name, Colour tint) {
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("There is no icon named %s.", qPrintable(name));
        return {};
    }
    return QIcon(new TintedIcon(file.readAll(), tint));
}

QIcon applicationIcon() {
    QIcon result;
    for (const int size : {16, 32, 64, 128, 256})
        result.addPixmap(icon("app").pixmap(size));
    return result;
}

} // namespace interfile
