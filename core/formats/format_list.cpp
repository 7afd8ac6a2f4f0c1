#include "core/formats/format_list.h"

#include "core/formats/csv/csv_writer.h"
#include "core/formats/csv/delimited_file.h"
#include "core/formats/fixed/fixed_width_file.h"
#include "core/formats/html/web_page.h"
#include "core/formats/ods/ods_workbook.h"
#include "core/formats/sheet/open_workbooks.h"
#include "core/formats/sheet/workbook_file.h"
#include "core/formats/sql/sql_server.h"
#include "core/formats/trino/trino_server.h"
#include "core/formats/xls/xls_workbook.h"
#include "core/formats/xlsx/workbook_writer.h"
#include "core/formats/xlsx/xlsx_workbook.h"
#include "core/formats/xml2003/xml_workbook.h"

namespace interfile {

std::unique_ptr<const TableFile> FileFormat::open(const InputFile& file, const Opening& how) const {
    if (isText())
        return openText(file, how);
    return openWorkbookFile(file, workbookIn(file, how.options.encoding, how.context), how.options, how.context.stop);
}

Workbook FileFormat::workbookIn(const InputFile& file, const QString& encoding, Context context) const {
    const auto workbooks = shareWorkbooks(context);
    return workbooks->open(readWorkbook, file, encoding, context);
}

const std::vector<FileFormat>& fileFormats() {
    static const std::vector<FileFormat> formats{
        {.endings = {".csv", ".tsv", ".tab", ".psv", ".txt", ".dat"},
         .openText = [](auto& file, auto& how) { return csv::openDelimitedFile(file, how.options, how.context.stop); },
         .outputs = {{".csv", QObject::tr("CSV")},
                     {".tsv", QObject::tr("Tab-separated")},
                     {".csv.gz", QObject::tr("Compressed CSV")},
                     {".tsv.gz"},
                     {".gz"}},
         .openWriter = csv::openDelimitedWriter},
        {.needsLayout = true,
         .endings = {".prn"},
         .openText =
             [](auto& file, auto& how) {
                 return fixed::openFixedWidthFile(file, how.layout, how.options, how.context.stop);
             }},
        {.recognizes = xls::recognizes, .isBinary = true, .endings = {".xls"}, .readWorkbook = xls::readWorkbook},
        {.recognizes = ods::recognizes, .isBinary = true, .endings = {".ods"}, .readWorkbook = ods::readWorkbook},
        {.recognizes = ods::recognizesFlat, .looseEndings = {".fods"}, .readWorkbook = ods::readFlatWorkbook},
        {.recognizes = xml2003::recognizes, .looseEndings = {".xml"}, .readWorkbook = xml2003::readWorkbook},
        {.recognizes = html::recognizes, .looseEndings = {".htm", ".html"}, .readWorkbook = html::readWorkbook},
        {.recognizes = xlsx::recognizes,
         .isBinary = true,
         // A folder takes the last so as to refuse it, since passing over one would lose its rows.
         .endings = {".xlsx", ".xlsm", ".xlsb"},
         .readWorkbook = xlsx::readWorkbook,
         .outputs = {{".xlsx", QObject::tr("Excel workbook")}},
         .openWriter = [](auto&, auto& sink, auto& fields, auto&,
                          auto& context) { return xlsx::openWorkbookWriter(sink, fields, context); },
         .keepsTypes = true},
    };
    return formats;
}

const Server& serverFor(const ServerAddress& address) {
    return address.kind == ServerKind::Trino ? trino::server() : sql::server();
}

} // namespace interfile
