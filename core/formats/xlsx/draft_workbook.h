#pragma once

#include "core/formats/xlsx/output_column.h"
#include "core/io/context.h"

#include <cstdio>
#include <map>

// NOLINTBEGIN(readability-identifier-naming): the library's own names.
struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;
// NOLINTEND(readability-identifier-naming)

namespace interfile::xlsx {

/// A workbook of one sheet that libxlsxwriter builds in temporary files without names. Its first row is bold and
/// frozen. Cells are set in reading order, and count from 0. Every call throws a Failure if the temporary folder fails.
class DraftWorkbook {
public:
    explicit DraftWorkbook(const Context& context);

    /// Of text that `fitsInCell`.
    void setText(std::size_t row, std::size_t column, std::string_view text);
    void setValue(std::size_t row, std::size_t column, const ShownValue& value);
    void setWidth(std::size_t column, std::size_t characters);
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

    lxw_format* formatFor(const std::string& code);
    void check(bool succeeded) const;

    QString folder_;
    std::shared_ptr<Parts> parts_;
    lxw_worksheet* sheet_ = nullptr;
    lxw_format* headerFormat_ = nullptr;
    std::map<std::string, lxw_format*> formats_;
};

} // namespace interfile::xlsx
