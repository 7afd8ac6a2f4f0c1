#pragma once

#include "core/formats/fixed/layout.h"
#include "core/formats/server/server.h"
#include "core/formats/sheet/file_start.h"
#include "core/formats/sheet/workbook.h"
#include "core/table/output_spec.h"
#include "core/table/table.h"

namespace interfile {

/// All that the rest of Interfile knows of one kind of file.
struct FileFormat {
    /// What the files of one table are opened with. The layout is empty if the options name none.
    struct Opening {
        ReadOptions options;
        fixed::Layout layout;
        Context context;
    };

    /// An ending that chooses the format for a result. File dialogs offer those with a name.
    struct Output {
        QString ending;
        QString name;
    };

    /// Plain text has none, and is what no other format recognizes.
    bool (*recognizes)(const FileStart&) = nullptr;
    /// If not, it may be compressed with gzip.
    bool isBinary = false;
    bool needsLayout = false;
    /// Of the files that a folder takes and a dialog shows.
    QStringList endings;
    /// Those that many files without a table have too, so that a folder looks inside.
    QStringList looseEndings;
    /// A format has one of these two.
    std::unique_ptr<const TableFile> (*openText)(const InputFile&, const Opening&) = nullptr;
    WorkbookReader readWorkbook = nullptr;
    std::vector<Output> outputs;
    std::unique_ptr<TableWriter> (*openWriter)(const OutputSpec&, ByteSink&, const Fields&, const Dialect& primary,
                                               const Context&) = nullptr;
    /// Whether it stores numbers and dates as such, so that their formats must be settled before it is written.
    bool keepsTypes = false;

    bool isText() const { return readWorkbook == nullptr; }
    /// Throws Failure or Cancelled.
    std::unique_ptr<const TableFile> open(const InputFile& file, const Opening& how) const;
    /// Of a format that is not text. Throws Failure or Cancelled.
    Workbook workbookIn(const InputFile& file, const QString& encoding, Context context) const;
};

/// The first that recognizes a file reads it. The very first is that of a result whose name chooses none.
const std::vector<FileFormat>& fileFormats();

const Server& serverFor(const ServerAddress& address);

} // namespace interfile
