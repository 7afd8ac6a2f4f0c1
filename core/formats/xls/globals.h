#pragma once

#include "core/formats/sheet/cell_format.h"
#include "core/formats/sheet/shared_texts.h"
#include "core/formats/xls/records.h"

#include <QStringDecoder>

namespace interfile::xls {

/// What the sheets of an old workbook have in common. Threads may share it.
struct Globals {
    struct SheetEntry {
        QString name;
        std::int64_t position = 0;
        bool isVisible = true;
    };

    /// Reads no sheet. Throws Failure or Cancelled.
    Globals(InputFile input, Stream content, QString chosenEncoding, const Context& context);

    const FormatCode& formatOfStyle(std::size_t style) const;

    InputFile file;
    Stream stream;
    /// Of the format: 8 for Excel 97 to 2003, 5 for Excel 5 and 95, and 2 to 4 for those before.
    int version = 0;
    /// Of text before version 8.
    QString encoding;
    DateSystem dateSystem = DateSystem::From1900;
    /// Whether it bears the mark of Excel, or of LibreOffice, which work out their formulas.
    bool isFromExcel = false;
    bool isFromCalc = false;
    /// Those that hold cells.
    std::vector<SheetEntry> sheets;
    /// By the number of a cell's style.
    std::vector<FormatCode> formats;
    SharedTexts sharedTexts;
};

/// Takes a workbook's texts from its records, as UTF-8.
class TextTaker {
public:
    explicit TextTaker(const Globals& globals) : globals_(globals) {}

    /// Throws a Failure that asks for an encoding, at `line`, if the text is not valid in its own.
    std::string take(Records& records, std::size_t length, std::int64_t line);

private:
    const Globals& globals_;
    std::optional<QStringDecoder> decoder_;
};

} // namespace interfile::xls
