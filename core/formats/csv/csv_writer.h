#pragma once

#include "core/io/context.h"
#include "core/table/output_spec.h"
#include "core/table/table.h"
#include "core/table/table_writer.h"

namespace interfile::csv {

/// Compresses, and separates by tabs, where the name says so. `sink` must outlive the writer.
std::unique_ptr<TableWriter> openDelimitedWriter(const OutputSpec& spec, ByteSink& sink, const Fields& fields,
                                                 const Dialect& primary, const Context& context);

} // namespace interfile::csv
