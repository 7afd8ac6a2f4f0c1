#pragma once

#include "core/formats/xlsx/cell_styles.h"
#include "core/formats/xml/package_writer.h"

namespace interfile::xlsx {

/// Both from 0.
struct CellPlace {
    std::size_t row = 0;
    std::size_t column = 0;
};

/// What is known of a sheet before its cells.
struct SheetLayout {
    /// One that a sheet may have.
    QString name;
    /// Of every column that has cells, in characters.
    std::vector<double> widths;
    /// With the header, which is frozen, has filters, and is repeated on each printed page. 0 for a sheet that is no
    /// table, and so shows no grid.
    std::size_t tableRows = 0;
    bool isLandscape = false;
    std::size_t pagesAcross = 1;
    /// Each page has the sheet's name, this and its number at its foot. It is no user's text.
    QString remark;
};

/// The rows and columns of a table, as in `A1:H20`, with `mark` before each.
QString rangeOfTable(const SheetLayout& layout, const QString& mark = {});

/// A sheet on its way into a package. Its cells come row by row, and from left to right. No text becomes a formula.
/// Every call throws Failure or Cancelled.
class DraftSheet {
public:
    /// Writes the content of the root element to the present part of `package`, which must outlive this, as must
    /// `styles`.
    DraftSheet(SheetLayout layout, bool isSelected, PackageWriter& package, CellStyles& styles);

    /// Of text that `fitsInCell`. An empty one leaves a blank cell with that look.
    void setText(CellPlace place, std::string_view text, const CellLook& look = {});
    void setNumber(CellPlace place, double number, const std::string& format, const CellLook& look = {});
    /// `text`, which leads to the sheet of that name.
    void setLink(CellPlace place, const QString& text, const QString& sheet, const CellLook& look);
    /// Makes one cell of so many, after the first has been set.
    void merge(CellPlace first, std::size_t columns, const CellLook& look);
    /// Before any cell of a later row.
    void setHeight(std::size_t row, double points);
    /// A new page starts with this row.
    void breakPage(std::size_t row);

    void finish();

private:
    /// What the tags of a column's cells have in common.
    struct Column {
        /// Up to the number of the row.
        std::string start;
        /// Of its last cell, which the next is likely to share.
        CellLook look;
        std::string format;
        std::string styleAttribute;
    };

    void moveTo(std::size_t row);
    void endRow();
    /// Leaves the tag open.
    void startCell(CellPlace place, const std::string& format, const CellLook& look);

    SheetLayout layout_;
    PackageWriter& package_;
    CellStyles& styles_;
    std::vector<Column> columns_;
    QStringList merges_;
    QStringList links_;
    QStringList breaks_;

    std::size_t row_ = 0;
    std::string rowName_ = "1";
    std::string heightAttributes_;
    Bytes cells_;
};

/// As a formula names it.
QString quotedSheetName(QString name);

} // namespace interfile::xlsx
