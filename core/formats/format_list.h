#pragma once

#include "core/formats/fixed/layout.h"
#include "core/formats/server/server.h"
#include "core/table/output_spec.h"
#include "core/table/table.h"

namespace interfile {

/// All that the rest of Interfile knows of one kind of file.
struct FileFormat {
    /// What the files of one table are opened with. The layout is empty if the options name none.
    struct Opening {
        ReadOptions options;
        fixed::Layout layout;
        std::stop_token stop;
    };

    /// An ending that chooses the format for a result. File dialogs offer those with a name.
    struct Output {
        QString ending;
        QString name;
    };

    /// Each of its files starts with one of these. A format without any is text, and may be compressed with gzip.
    std::vector<std::string_view> signatures;
    bool needsLayout = false;
    /// Of the files that a folder takes and a dialog shows.
    QStringList endings;
    std::unique_ptr<const TableFile> (*open)(const InputFile&, const Opening&) = nullptr;
    /// Only a workbook has this.
    QStringList (*sheetsWithCells)(const InputFile&, const std::stop_token&) = nullptr;
    std::vector<Output> outputs;
    std::unique_ptr<TableWriter> (*openWriter)(const OutputSpec&, ByteSink&, const Fields&, const Dialect& primary,
                                               const Context&) = nullptr;
    /// Whether it stores numbers and dates as such, so that their formats must be settled before it is written.
    bool keepsTypes = false;

    bool isText() const { return signatures.empty(); }
};

/// The first is that of a result whose name chooses none.
const std::vector<FileFormat>& fileFormats();

const Server& serverFor(const ServerAddress& address);

} // namespace interfile
