#include "ui/widgets/common/plot_look.h"

#include <qcustomplot.h>

namespace interfile {

void applyThemeTo(QCustomPlot* plot, const QFont& font) {
    plot->setBackground(QApplication::palette().base());
    for (QCPAxis* axis : {plot->xAxis, plot->yAxis, plot->yAxis2}) {
        axis->setTickLabelFont(font);
        axis->setLabelFont(font);
        axis->setTickLabelColor(colour(Colour::Muted));
        axis->setLabelColor(colour(Colour::Muted));
        axis->setTickPen(colour(Colour::Muted));
    }
}

bool changesLook(const QEvent& event) {
    return event.type() == QEvent::PaletteChange || event.type() == QEvent::StyleChange ||
           event.type() == QEvent::FontChange;
}

QColor translucent(Colour meaning, int alpha) {
    QColor result = colour(meaning);
    result.setAlpha(alpha);
    return result;
}

} // namespace interfile
