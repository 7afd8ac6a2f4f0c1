#pragma once

#include "core/table/output_spec.h"
#include "core/table/table.h"
#include "tests/support/scratch_folder.h"

namespace interfile::test {

/// The names of a table's fields, and then its rows.
using Grid = QList<QStringList>;

/// One way in which a table is saved: by one of Interfile's writers, or naively, as another program might.
struct TableForm {
    QString name;
    std::function<TableSpec(const Grid&, const ScratchFolder&)> save;
    /// The nearest cell that the form can hold.
    std::function<QString(QString)> fit = std::identity();
    /// What a cell that was saved reads as.
    std::function<QString(QString)> readBack = std::identity();
};

/// Between them they use every reader and every writer.
const std::vector<TableForm>& tableForms();

/// The file that Interfile writes, when it is given `rowsAtOnce` rows at a time.
QByteArray writtenAs(const Grid& grid, const OutputSpec& spec, const Dialect& primary = {}, qsizetype rowsAtOnce = 7);

} // namespace interfile::test
