#include "core/formats/format_list.h"

#include "core/formats/csv/csv_writer.h"
#include "core/formats/csv/delimited_file.h"
#include "core/formats/fixed/fixed_width_file.h"
#include "core/formats/sql/sql_server.h"
#include "core/formats/trino/trino_server.h"
#include "core/formats/xlsx/workbook_file.h"
#include "core/formats/xlsx/workbook_writer.h"

namespace interfile {

const std::vector<FileFormat>& fileFormats() {
    static const std::vector<FileFormat> formats{
        {.endings = {".csv", ".tsv", ".tab", ".psv", ".txt", ".dat"},
         .open = [](auto& file, auto& how) { return csv::openDelimitedFile(file, how.options, how.stop); },
         .outputs = {{".csv", QObject::tr("CSV")},
                     {".tsv", QObject::tr("Tab-separated")},
                     {".csv.gz", QObject::tr("Compressed CSV")},
                     {".tsv.gz"},
                     {".gz"}},
         .openWriter = csv::openDelimitedWriter},
        {.needsLayout = true,
         .endings = {".prn"},
         .open = [](auto& file,
                    auto& how) { return fixed::openFixedWidthFile(file, how.layout, how.options, how.stop); }},
        {.signatures = {"PK\x03\x04", "PK\x05\x06"},
         // A folder takes the last three so as to refuse them, since passing over one would lose its rows.
         .endings = {".xlsx", ".xlsm", ".xls", ".xlsb", ".ods"},
         .open = [](auto& file, auto& how) { return xlsx::openWorkbookFile(file, how.options, how.stop); },
         .sheetsWithCells = xlsx::sheetsWithCells,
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
