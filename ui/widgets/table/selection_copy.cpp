#include "ui/widgets/table/selection_copy.h"

#include "core/base/wording.h"
#include "core/browse/excerpt.h"
#include "ui/models/row_window_model.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

#include <set>

namespace interfile {
namespace {

constexpr qint64 mostCopiedCells = 200'000;

/// The rows and the fields that a selection touches, as they are viewed.
struct Crossing {
    std::vector<std::int64_t> rows;
    std::vector<std::size_t> fields;
};

/// Empty if it has too many cells.
std::optional<Crossing> crossingOf(std::vector<CellRun> selection, const RowWindowModel& model) {
    std::set<std::size_t> fields;
    for (const CellRun& run : selection)
        fields.insert(run.field);
    Crossing cells;
    std::ranges::copy_if(model.view().layout, std::back_inserter(cells.fields),
                         [&](std::size_t field) { return fields.contains(field); });
    std::ranges::sort(selection, {}, &CellRun::firstRow);
    for (std::int64_t row = 0; const CellRun& run : selection) {
        const std::int64_t lastRow = std::min<std::int64_t>(run.lastRow, model.viewedRows() - 1);
        for (row = std::max(row, run.firstRow); row <= lastRow; ++row) {
            cells.rows.push_back(row);
            if (std::ssize(cells.rows) * std::ssize(cells.fields) > mostCopiedCells)
                return {};
        }
    }
    return cells;
}

} // namespace

void SelectionCopy::start(const RowWindowModel& rows, const std::vector<CellRun>& selection) {
    std::optional<Crossing> cells = crossingOf(selection, rows);
    if (!cells) {
        emit failed(tr("Nothing was copied. Select at most %1 cells.").arg(grouped(mostCopiedCells)));
        return;
    }
    if (rows.hasMoreRows() && std::ranges::count(selection, CellRun::toTheEnd, &CellRun::lastRow) > 0) {
        emit failed(tr("Nothing was copied, since more rows are still to come."));
        return;
    }
    if (cells->rows.empty())
        return;
    copying_.start([index = rows.rowIndex(), cells = std::move(*cells)](
                       const Context& context) { return excerptOf(*index, cells.rows, cells.fields, context.stop); },
                   [this](const Outcome<Excerpt>& outcome) {
                       if (const auto* failure = std::get_if<Failure>(&outcome)) {
                           emit failed(failure->messages().front().located());
                       } else if (const auto* excerpt = std::get_if<Excerpt>(&outcome)) {
                           auto* contents = new QMimeData;
                           contents->setText(excerpt->text);
                           contents->setHtml(excerpt->html);
                           QApplication::clipboard()->setMimeData(contents);
                       }
                   });
}

} // namespace interfile
