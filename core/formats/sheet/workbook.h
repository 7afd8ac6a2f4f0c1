#pragma once

#include "core/base/failure.h"
#include "core/formats/sheet/sheet_row.h"
#include "core/io/input_file.h"
#include "core/table/table.h"

namespace interfile {

/// Cells that are merged over several rows. The value is that of the cell in `column` on `firstLine`.
struct MergedRange {
    std::int64_t firstLine = 0;
    std::int64_t lastLine = 0;
    std::size_t column = 0;
};

/// A sheet's rows, as a stream. It leaves out those that are blank.
class SheetReader : public Interface {
public:
    /// Lasts until the next call. Null at the end. Throws Failure or Cancelled.
    virtual const SheetRow* next() = 0;
    /// From 0 to 1.
    virtual double shareRead() const = 0;
};

/// A sheet of a workbook, or a table of a web page. This is all that such a format gives. Threads may share it.
class Sheet : public Interface {
public:
    /// The reader must not outlive this. Throws Failure or Cancelled.
    virtual std::unique_ptr<SheetReader> read(const std::stop_token& stop) const = 0;
    /// In any order. Throws Failure or Cancelled.
    virtual std::vector<MergedRange> mergedDown(const std::stop_token& stop) const = 0;

    QString name;
    bool isVisible = true;
    Dialect::Format format = Dialect::Format::Workbook;
};

struct Workbook {
    /// Those that hold cells, and not charts. The first visible one is read unless another is chosen.
    std::vector<std::shared_ptr<const Sheet>> sheets;
    /// In which its text is read, unless that is always Unicode.
    QString encoding;
    /// Of a page: the name of the first sheet together with those that seem to go on with it. If there are such, a
    /// sheet of this name has the rows of them all. Otherwise it stands for the first, so that one choice suits every
    /// month's page.
    QString nameOfWhole;
};

/// `encoding` is the user's choice, or empty. Throws Failure or Cancelled.
using WorkbookReader = Workbook (*)(const InputFile& file, const QString& encoding, const Context& context);

/// For a workbook that breaks the rules of its format.
Failure damagedWorkbook(const Place& place, const QString& detail);
Failure encryptedWorkbook(const Place& place);

} // namespace interfile
