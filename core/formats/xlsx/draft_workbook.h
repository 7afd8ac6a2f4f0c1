#pragma once

#include "core/io/context.h"

#include <cstdio>
#include <map>

// NOLINTBEGIN(readability-identifier-naming): the library's own names.
struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;
// NOLINTEND(readability-identifier-naming)

namespace interfile::xlsx {

/// How a cell looks, apart from its number format.
struct CellLook {
    enum class Lines { None, Below, Above, Around };

    /// In points.
    int size = 11;
    bool isBold = false;
    bool isItalic = false;
    bool hasFixedFont = false;
    /// As 0xRRGGBB, or 0 for the usual one.
    std::uint32_t ink = 0;
    std::uint32_t fill = 0;
    Lines lines = Lines::None;
    bool alignsRight = false;
    /// In steps of about a character, from the side that it is aligned to.
    std::uint8_t indent = 0;
    /// It then starts at the top of its row.
    bool wraps = false;

    auto operator<=>(const CellLook&) const = default;
};

/// Both from 0.
struct CellPlace {
    std::size_t row = 0;
    std::size_t column = 0;
};

/// A workbook that libxlsxwriter builds in temporary files without names, one sheet after the other and row by row. No
/// text becomes a formula. Every call throws a Failure if the temporary folder fails.
class DraftWorkbook {
public:
    explicit DraftWorkbook(const Context& context);

    /// The calls below are about this sheet from now on. `name` is one that a sheet may have.
    void startSheet(const QString& name);

    /// Of text that `fitsInCell`. An empty one leaves a blank cell with that look.
    void setText(CellPlace place, std::string_view text, const CellLook& look = {});
    void setNumber(CellPlace place, double number, const std::string& format, const CellLook& look = {});
    /// `text`, which leads to the sheet of that name.
    void setLink(CellPlace place, const QString& text, const QString& sheet, const CellLook& look);
    /// Makes one cell of so many, before it is set.
    void merge(CellPlace first, std::size_t columns, const CellLook& look);
    void setWidth(std::size_t column, double characters);
    void setHeight(std::size_t row, double points);

    /// Freezes the first row, gives it filters, and repeats it on each printed page. `rows` includes it.
    void makeTable(std::size_t rows, std::size_t columns);
    void hideGridLines();
    /// Each page has the sheet's name, `remark` and its number at its foot. `remark` is no user's text.
    void setPages(bool isLandscape, std::size_t pagesAcross, const QString& remark = {});
    /// A new page starts with each of these rows, which ascend.
    void breakPages(std::span<const std::size_t> rows);

    void verifyRowsAreStored() const;
    /// Ends the draft, and writes the finished file. Also throws Cancelled.
    void packInto(ByteSink& sink, const std::stop_token& stop);

private:
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

    /// All that packing needs, which may outlive a cancelled draft.
    struct Parts {
        File packed;
        std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> workbook;
    };

    lxw_format* formatFor(const CellLook& look, const std::string& code = {});
    void check(bool succeeded) const;

    QString folder_;
    std::shared_ptr<Parts> parts_;
    std::vector<lxw_worksheet*> sheets_;
    std::map<std::pair<CellLook, std::string>, lxw_format*> formats_;
};

} // namespace interfile::xlsx
