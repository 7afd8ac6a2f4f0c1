#include "core/pipeline/result_writer.h"

namespace interfile {

void ResultWriter::write(std::string_view rows) {
    if (!plan_.selection.empty())
        rows = withChosenFields(rows);
    if (!tally_.sums().empty())
        tally_.addRows(rows, plan_.fields.size());
    writers_.write(rows);
}

std::string_view ResultWriter::withChosenFields(std::string_view rows) {
    chosen_.resize(0);
    while (!rows.empty()) {
        cells_.take(rows, plan_.fieldsBeforeSelection.size());
        cells_.appendTo(chosen_, plan_.selection);
        chosen_.back() = '\n';
    }
    return viewOf(chosen_);
}

} // namespace interfile
