#include "ui/widgets/table/selection_line.h"

#include "core/base/wording.h"
#include "ui/widgets/common/amounts.h"
#include "ui/widgets/table/table_view.h"

#include <QApplication>

namespace interfile {
namespace {

/// With the places of the sum, and up to two more where it needs them.
QString meanInWords(Decimal total, std::int64_t count) {
    const auto mean = quotient(total, {count});
    if (!mean)
        return {};
    const int places = std::max(total.scale, 0) + 2;
    const Decimal shown = mean->scale > places ? rounded(*mean, places).value_or(*mean) : *mean;
    const auto again = product(shown, {count});
    const bool isExact = again && compare(*again, total) == 0; // NOLINT(modernize-use-nullptr)
    return (isExact ? SelectionLine::tr("Mean %1") : SelectionLine::tr("Mean ≈ %1")).arg(amountInWords(shown, total));
}

} // namespace

QString selectionInWords(const SelectionFigures& figures) {
    QStringList words{
        counted(figures.cells, SelectionLine::tr("%1 filled cell"), SelectionLine::tr("%1 filled cells"))};
    if (figures.sum && figures.numbers < figures.cells)
        words << counted(figures.numbers, SelectionLine::tr("%1 number"), SelectionLine::tr("%1 numbers"));
    if (figures.sum)
        words << SelectionLine::tr("Sum %1").arg(amountInWords(*figures.sum))
              << meanInWords(*figures.sum, figures.numbers);
    if (!figures.whyNoSum.isEmpty())
        words << SelectionLine::tr("No sum, since %1").arg(figures.whyNoSum);
    else if (figures.misfits > 0)
        words << counted(figures.misfits, SelectionLine::tr("%1 cell is not a number"),
                         SelectionLine::tr("%1 cells are not numbers"));
    if (figures.badRows > 0)
        words << counted(figures.badRows, SelectionLine::tr("%1 bad row left out"),
                         SelectionLine::tr("%1 bad rows left out"));
    words.removeAll(QString());
    return words.join("  ·  ");
}

SelectionLine::SelectionLine(QWidget* parent) : QLabel(parent) {
    setObjectName("selectionLine");
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setContentsMargins(0, 0, 12, 0);
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    showText({});
    soon_.setSingleShot(true);
    soon_.callOnTimeout(this, &SelectionLine::recount);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) { follow(focus); });
}

void SelectionLine::follow(QWidget* focus) {
    while (focus && !qobject_cast<TableView*>(focus))
        focus = focus->isWindow() ? nullptr : focus->parentWidget();
    if (!focus || focus == view_ || focus->window() != window())
        return;
    if (view_) {
        view_->removeEventFilter(this);
        disconnect(view_, nullptr, this, nullptr);
    }
    view_ = qobject_cast<TableView*>(focus);
    view_->installEventFilter(this);
    connect(view_, &TableView::selectionChanged, this, &SelectionLine::forget);
    connect(view_, &QObject::destroyed, this, &SelectionLine::forget);
    forget();
}

bool SelectionLine::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        forget();
    return QLabel::eventFilter(watched, event);
}

/// Figures never stand beside another selection than their own.
void SelectionLine::forget() {
    summing_.abandon();
    showText({});
    soon_.start(0);
}

/// While its size stays as it is, a new text does not lay out the whole window again.
void SelectionLine::showText(const QString& text) {
    constexpr int usualCharacters = 72;
    setText(text);
    setFixedSize(sizeHint().expandedTo({usualCharacters * fontMetrics().averageCharWidth(), fontMetrics().height()}));
}

void SelectionLine::recount() {
    if (!view_ || !view_->isVisible() || view_->rows().awaitsView())
        return;
    std::vector<CellRun> cells = view_->selectedCells();
    if (cells.empty() || (cells.size() == 1 && cells.front().firstRow == cells.front().lastRow))
        return;
    showText(tr("Counting…"));
    summing_.start([index = view_->rows().rowIndex(), cells = std::move(cells)](
                       const Context& context) { return figuresOf(*index, cells, context.stop); },
                   [this](const Outcome<SelectionFigures>& outcome) {
                       if (const auto* figures = std::get_if<SelectionFigures>(&outcome))
                           showText(selectionInWords(*figures));
                       else if (const auto* failure = std::get_if<Failure>(&outcome))
                           showText(tr("No sum. %1").arg(failure->messages().front().text));
                   });
}

} // namespace interfile
