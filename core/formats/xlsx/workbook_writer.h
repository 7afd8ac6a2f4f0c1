#pragma once

#include "core/io/context.h"
#include "core/table/field.h"
#include "core/table/table_writer.h"

namespace interfile::xlsx {

/// Writes one sheet, in constant memory. `sink` gets nothing before `finish`, and must outlive the writer. `write`
/// throws a Failure for a table that a sheet cannot hold whole, and a question for a field whose format is in doubt.
std::unique_ptr<TableWriter> openWorkbookWriter(ByteSink& sink, const Fields& fields, const Context& context);

} // namespace interfile::xlsx
