#pragma once

#include "core/formats/format_list.h"

namespace interfile {

const FileFormat& outputFormatOf(const QString& path);

/// Whether a table that is written to `path` becomes a workbook.
bool namesWorkbook(const QString& path);

/// A writer into `sink` of the format that `spec` asks for. `primary` is the dialect that it may ask to keep.
/// Whatever it refuses or asks about the table is thrown by `write`, so a rehearsal need not `finish`.
std::unique_ptr<TableWriter> openWriter(const OutputSpec& spec, ByteSink& sink, const Fields& fields,
                                        const Dialect& primary, const Context& context);

} // namespace interfile
