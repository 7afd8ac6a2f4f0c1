#include "core/formats/sheet/sheet_row.h"

namespace interfile {

void SheetRow::assign(const SheetRow& other) {
    line = other.line;
    columns = other.columns;
    texts.clear();
    texts.addAll(other.texts);
    areNumbers = other.areNumbers;
    sum = other.sum;
}

} // namespace interfile
