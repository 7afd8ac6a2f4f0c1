#include "ui/widgets/common/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace interfile {
namespace {

/// The build draws each icon large, as a stencil: a pixel's red, green and blue are its shares of `currentColor`,
/// `var(--primary)` and `var(--secondary)`.
QImage stencilOf(const QString& name) {
    static QHash<QString, QImage> stencils;
    if (!stencils.contains(name))
        stencils[name] = QImage(":/icons/" + name + ".png").convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return stencils[name];
}

QImage tinted(QImage stencil, const std::array<QRgb, 3>& inks) {
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(stencil.bits()), stencil.sizeInBytes() / sizeof(QRgb))) {
        const auto mixed = [&](int (*part)(QRgb)) {
            const int sum = qRed(pixel) * part(inks[0]) + qGreen(pixel) * part(inks[1]) + qBlue(pixel) * part(inks[2]);
            return std::min(sum / 255, qAlpha(pixel));
        };
        pixel = qRgba(mixed(qRed), mixed(qGreen), mixed(qBlue), qAlpha(pixel));
    }
    return stencil;
}

/// Draws at the size that is asked for, in the theme's colours.
class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QImage stencil, Colour tint) : stencil_(std::move(stencil)), tint_(tint) {}

    QIconEngine* clone() const override { return new TintedIcon(stencil_, tint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink =
            mode == QIcon::Disabled ? QApplication::palette().color(QPalette::Disabled, QPalette::Text) : colour(tint_);
        const qreal ratio = painter->device()->devicePixelRatio();
        QImage image = tinted(stencil_.scaled(rect.size() * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation),
                              {ink.rgb(), colour(Colour::Primary).rgb(), colour(Colour::Secondary).rgb()});
        image.setDevicePixelRatio(ratio);
        const QSizeF spare = QSizeF(rect.size()) - image.deviceIndependentSize();
        painter->drawImage(QPointF(rect.topLeft()) + QPointF(spare.width(), spare.height()) / 2, image);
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
    QImage stencil_;
    Colour tint_;
};

} // namespace

QIcon icon(const QString& name, Colour tint) {
    const QImage stencil = stencilOf(name);
    if (stencil.isNull()) {
        qWarning("There is no icon named %s.", qPrintable(name));
        return {};
    }
    return QIcon(new TintedIcon(stencil, tint));
}

QIcon applicationIcon() {
    return QIcon(":/icons/app.png");
}

} // namespace interfile
