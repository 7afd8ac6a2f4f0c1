#include "core/formats/open_writer.h"

#include "core/formats/csv/csv_writer.h"
#include "core/formats/csv/formula_watch.h"
#include "core/formats/xlsx/workbook_writer.h"
#include "core/io/file_system.h"
#include "core/io/gzip.h"
#include "core/table/field_names.h"

#include <QFileInfo>

namespace interfile {
namespace {

csv::Style styleFor(const OutputSpec& spec, const Dialect& primary) {
    csv::Style style;
    if (spec.dialect == OutputDialect::Primary)
        style = {primary.delimiter.value, primary.lineEnd, {primary.encoding.value, primary.hasByteOrderMark}};
    if (spec.dialect == OutputDialect::Excel)
        style = {.lineEnd = "\r\n", .encoding = {.hasMark = true}, .guardsFormulas = true};
    if (spec.path.endsWith(".tsv", Qt::CaseInsensitive) || spec.path.endsWith(".tsv.gz", Qt::CaseInsensitive))
        style.delimiter = '\t';
    return style;
}

/// A CSV writer together with the compression that it writes into.
class CompressedWriter final : public TableWriter {
public:
    CompressedWriter(ByteSink& sink, const QStringList& names, const csv::Style& style)
        : compressed_(sink), writer_(compressed_, names, style) {}

    void write(std::string_view rows) override { writer_.write(rows); }

    void finish() override {
        writer_.finish();
        compressed_.finish();
    }

private:
    GzipSink compressed_;
    csv::CsvWriter writer_;
};

} // namespace

bool namesWorkbook(const QString& path) {
    return path.endsWith(".xlsx", Qt::CaseInsensitive);
}

std::unique_ptr<TableWriter> openWriter(const OutputSpec& spec, ByteSink& sink, const Fields& fields,
                                        const Dialect& primary, const Context& context) {
    if (namesWorkbook(spec.path))
        return xlsx::openWorkbookWriter(sink, fields, context);
    const QStringList names = namesOf(fields);
    std::unique_ptr<TableWriter> writer;
    if (spec.path.endsWith(".gz", Qt::CaseInsensitive))
        writer = std::make_unique<CompressedWriter>(sink, names, styleFor(spec, primary));
    else
        writer = std::make_unique<csv::CsvWriter>(sink, names, styleFor(spec, primary));
    if (spec.dialect || spec.path == standardStream)
        return writer;
    return csv::askingAboutFormulas(std::move(writer), names, QFileInfo(spec.path).fileName());
}

} // namespace interfile
