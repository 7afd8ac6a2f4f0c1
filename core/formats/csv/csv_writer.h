#pragma once

#include "core/base/buffer.h"
#include "core/io/text_stream.h"
#include "core/table/output_spec.h"
#include "core/table/table.h"
#include "core/table/table_writer.h"

#include <QStringList>

namespace interfile::csv {

/// The default is row text.
struct Style {
    char delimiter = ',';
    std::string lineEnd = "\n";
    Encoding encoding;
    /// Whether a cell that a spreadsheet would run as a formula gets an apostrophe before it.
    bool guardsFormulas = false;
};

class CsvWriter final : public TableWriter {
public:
    /// `sink` must outlive the writer.
    CsvWriter(ByteSink& sink, const QStringList& names, Style style);

    void write(std::string_view rows) override;
    void finish() override;

private:
    void restyle(std::string_view rows);
    void appendCell(std::string_view cell);
    void encode();

    ByteSink& sink_;
    Style style_;
    std::size_t fieldCount_;
    bool writesRowText_;
    std::optional<QStringEncoder> encoder_;
    /// Not yet in the sink. The header waits here for the first rows, so a run that fails early prints nothing.
    Bytes pending_;
    Bytes scratch_;
};

std::unique_ptr<TableWriter> openDelimitedWriter(const OutputSpec& spec, ByteSink& sink, const Fields& fields,
                                                 const Dialect& primary, const Context& context);

} // namespace interfile::csv
