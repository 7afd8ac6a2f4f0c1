#pragma once

#include "core/table/table_writer.h"

#include <QStringList>

#include <memory>

namespace interfile::csv {

/// `writer`, but that `write` throws a question at the first name or cell that `isLiveFormula`.
std::unique_ptr<TableWriter> askingAboutFormulas(std::unique_ptr<TableWriter> writer, const QStringList& names,
                                                 const QString& fileName);

} // namespace interfile::csv
