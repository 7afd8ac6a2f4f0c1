#pragma once

// A workbook spells a character that XML cannot hold as _xHHHH_, and the underscore of such a text as _x005F_.

#include "core/base/buffer.h"
#include "core/base/limits.h"

#include <string>

namespace interfile::xlsx {

/// Appends `text` as a workbook spells it, with references for the marks of XML.
void appendAsXml(Bytes& out, std::string_view text);

/// Whether a workbook's cell is long enough for `text`.
bool fitsInCell(std::string_view text);

/// Gathers the text of a cell or a shared string from the elements in it: a value, plain text, or runs of rich text.
/// Phonetic runs are left out.
class CellText {
public:
    void clear();

    void open(std::string_view element);
    void close(std::string_view element);
    /// Keeps little more than the longest row can hold, so that the caller can refuse the rest in bounded memory.
    void add(std::string_view text);

    bool isTooLong() const { return text_.size() > maxRowBytes; }
    std::size_t size() const { return text_.size(); }
    /// Lasts until the next change.
    std::string_view finish();

private:
    std::string text_;
    bool inText_ = false;
    bool inPhoneticRun_ = false;
};

} // namespace interfile::xlsx
