#include "ui/widgets/common/figure_table.h"

#include "core/base/wording.h"
#include "core/table/formula_text.h"
#include "ui/widgets/common/amounts.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace interfile {
namespace {

class FigureModel final : public QAbstractTableModel {
public:
    FigureModel(Figures figures, QObject* parent) : QAbstractTableModel(parent), figures_(std::move(figures)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(figures_.lines.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(figures_.headings.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Figures::Line& line = figures_.lines.at(static_cast<std::size_t>(index.row()));
        return cellData(line, index.column(), role);
    }

    /// The rows' headers are not shown. They give a screen reader each figure's label.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical)
            return role == Qt::DisplayRole && section >= 0 && section < rowCount({}) ? data(index(section, 0), role)
                                                                                     : QVariant();
        const bool isTitle = section == 0;
        return cellData({figures_.headings, isTitle, isTitle ? figures_.colourOfTitle : Colour::Muted}, section, role);
    }

private:
    static QVariant cellData(const Figures::Line& line, int column, int role) {
        switch (role) {
        case Qt::DisplayRole:
            return withVisibleControls(line.cells.value(column));
        case Qt::ToolTipRole:
            return column == 0 ? plainToolTip(line.cells.value(column)) : QVariant();
        case Qt::TextAlignmentRole:
            return static_cast<int>((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        case Qt::ForegroundRole:
            return colour(line.meaning);
        case Qt::FontRole: {
            QFont font;
            font.setWeight(line.isTotal ? QFont::DemiBold : QFont::Normal);
            return font;
        }
        default:
            return {};
        }
    }

    Figures figures_;
};

/// A label may be the name of a file or a field, which must stay text in a spreadsheet.
QString asPastedText(const QString& text) {
    return text.startsWith('"') || isLiveFormula(text.toStdString()) ? '\'' + text : text;
}

} // namespace

Figures figuresOf(const Statement& statement) {
    Figures all{QStringList{statement.title} + statement.columns};
    for (const auto& [label, figures, isTotal] : statement.lines) {
        QStringList cells{label};
        for (std::size_t column = 0; column < figures.size(); ++column) {
            const Decimal model = statement.lines.front().figures[column].value_or(Decimal());
            cells << (figures[column] ? amountInWords(*figures[column], model) : "–");
        }
        all.lines.push_back({cells, isTotal});
    }
    return all;
}

FigureTable::FigureTable(const char* name, Figures figures, QWidget* parent) : QTableView(parent) {
    constexpr int widestColumnInCharacters = 52;
    setObjectName(name);
    setAccessibleName(figures.headings.front());
    setLook(this, Look::Figures);
    QTableView::setModel(new FigureModel(std::move(figures), this));
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 1);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setMaximumSectionSize(widestColumnInCharacters * fontMetrics().averageCharWidth());
    horizontalHeader()->setFixedHeight(fontMetrics().height() + 3);
    ensurePolished();
    resizeColumnsToContents();
}

QSize FigureTable::sizeHint() const {
    constexpr int gapToNext = 14;
    return {horizontalHeader()->length() + gapToNext, horizontalHeader()->maximumHeight() + verticalHeader()->length()};
}

bool FigureTable::event(QEvent* event) {
    // Otherwise the window's Copy takes the keys, for the grid.
    if (const auto* keys = dynamic_cast<QKeyEvent*>(event);
        keys && event->type() == QEvent::ShortcutOverride && keys->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void FigureTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTableView::keyPressEvent(event);
}

void FigureTable::focusOutEvent(QFocusEvent* event) {
    clearSelection();
    QTableView::focusOutEvent(event);
}

void FigureTable::copy() const {
    const bool takesAll = selectedIndexes().size() < 2;
    const QItemSelectionRange range =
        takesAll ? QItemSelectionRange(model()->index(0, 0),
                                       model()->index(model()->rowCount() - 1, model()->columnCount() - 1))
                 : selectionModel()->selection().front();
    QString text;
    for (int row = takesAll ? -1 : range.top(); row <= range.bottom(); ++row) {
        for (int column = range.left(); column <= range.right(); ++column) {
            const QVariant cell =
                row < 0 ? model()->headerData(column, Qt::Horizontal) : model()->index(row, column).data();
            text += asPastedText(cell.toString()) + (column < range.right() ? '\t' : '\n');
        }
    }
    QApplication::clipboard()->setText(text);
}

} // namespace interfile
