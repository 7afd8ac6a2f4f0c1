#pragma once

#include "tests/support/zip_archive.h"

namespace interfile::test {

/// A workbook written by hand, for what Interfile's own writer never produces. Each member is the XML inside the root
/// element of a part.
struct WorkbookParts {
    /// In `sheetData`. The sheet with the id `s1` comes first, then `s2`.
    QByteArrayList rowsOfSheets;
    QByteArray strings;
    QByteArray styles;
    QByteArray workbook = R"(<sheets><sheet name="One" r:id="s1"/></sheets>)";
    /// After the `sheetData` of each sheet.
    QByteArray belowRows;

    ZipEntries entries() const;
};

} // namespace interfile::test
