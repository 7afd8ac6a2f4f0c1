#include "core/formats/xlsx/draft_workbook.h"

#include "core/base/failure.h"
#include "core/formats/xlsx/cell_text.h"
#include "core/io/c_library.h"

#include <QDir>

#include <future>
#include <thread>
#include <xlsxwriter.h>

namespace interfile::xlsx {
namespace {

/// Any call of libxlsxwriter may print numbers, and would give them the decimal mark of the user's locale.
template <typename Call>
lxw_error inPlainLocale(const Call& call) {
    const PlainLocale plain;
    return call();
}

/// Unlike closing, freeing a workbook leaves the files of its rows open.
void discard(lxw_workbook* workbook) {
    for (const lxw_worksheet* sheet = STAILQ_FIRST(workbook->worksheets); sheet != nullptr;
         sheet = STAILQ_NEXT(sheet, list_pointers)) {
        if (sheet->optimize_tmpfile != nullptr)
            std::fclose(sheet->optimize_tmpfile);
    }
    lxw_workbook_free(workbook);
}

lxw_row_t rowNumber(std::size_t row) {
    return static_cast<lxw_row_t>(row);
}

lxw_col_t columnNumber(std::size_t column) {
    return static_cast<lxw_col_t>(column);
}

void giveFont(lxw_format* format, const CellLook& look) {
    format_set_font_size(format, look.size);
    if (look.isBold)
        format_set_bold(format);
    if (look.isItalic)
        format_set_italic(format);
    if (look.hasFixedFont)
        format_set_font_name(format, "Courier New");
    if (look.ink != 0)
        format_set_font_color(format, look.ink);
}

void giveFrame(lxw_format* format, const CellLook& look) {
    constexpr lxw_color_t faintLine = 0xdde1e8;
    if (look.fill != 0)
        format_set_bg_color(format, look.fill);
    if (look.lines == CellLook::Lines::Around)
        format_set_border(format, LXW_BORDER_THIN);
    if (look.lines == CellLook::Lines::Above)
        format_set_top(format, LXW_BORDER_THIN);
    if (look.lines == CellLook::Lines::Below) {
        format_set_bottom(format, LXW_BORDER_THIN);
        format_set_bottom_color(format, faintLine);
    }
}

void giveAlignment(lxw_format* format, const CellLook& look) {
    if (look.alignsRight)
        format_set_align(format, LXW_ALIGN_RIGHT);
    if (look.indent > 0)
        format_set_indent(format, look.indent);
    if (look.wraps) {
        format_set_text_wrap(format);
        format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    }
}

} // namespace

DraftWorkbook::DraftWorkbook(const Context& context)
    : folder_(context.resources.tempFolder.isEmpty() ? QDir::tempPath() : context.resources.tempFolder) {
    // libxlsxwriter would quietly use another folder in place of one that cannot be written to.
    context.createTemporary();
    QByteArray folder = folder_.toUtf8();
    parts_ = std::make_shared<Parts>(Parts{{lxw_tmpfile(folder.data()), std::fclose}, {nullptr, discard}});
    check(parts_->packed != nullptr);
    const std::string path = pathOfOpenFile(parts_->packed.get());
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data()};
    parts_->workbook.reset(workbook_new_opt(path.c_str(), &options));
    check(parts_->workbook != nullptr);
    // The first day of 1980, as in the archive, so that the same table gives the same bytes.
    lxw_doc_properties properties{.created = 315'532'800};
    workbook_set_properties(parts_->workbook.get(), &properties);
}

void DraftWorkbook::startSheet(const QString& name) {
    lxw_worksheet* sheet = workbook_add_worksheet(parts_->workbook.get(), name.toUtf8().constData());
    check(sheet != nullptr);
    sheets_.push_back(sheet);
}

void DraftWorkbook::setText(CellPlace place, std::string_view text, const CellLook& look) {
    const std::string spelled = escaped(text);
    lxw_format* format = formatFor(look);
    check(inPlainLocale([&] {
              return worksheet_write_string(sheets_.back(), rowNumber(place.row), columnNumber(place.column),
                                            spelled.c_str(), format);
          }) == LXW_NO_ERROR);
}

void DraftWorkbook::setNumber(CellPlace place, double number, const std::string& format, const CellLook& look) {
    lxw_format* shown = formatFor(look, format);
    check(inPlainLocale([&] {
              return worksheet_write_number(sheets_.back(), rowNumber(place.row), columnNumber(place.column), number,
                                            shown);
          }) == LXW_NO_ERROR);
}

void DraftWorkbook::setLink(CellPlace place, const QString& text, const QString& sheet, const CellLook& look) {
    const QByteArray target = ("internal:'" + QString(sheet).replace('\'', "''") + "'!A1").toUtf8();
    lxw_format* format = formatFor(look);
    check(inPlainLocale([&] {
              return worksheet_write_url(sheets_.back(), rowNumber(place.row), columnNumber(place.column),
                                         target.constData(), format);
          }) == LXW_NO_ERROR);
    setText(place, text.toStdString(), look);
}

void DraftWorkbook::merge(CellPlace first, std::size_t columns, const CellLook& look) {
    if (columns < 2)
        return;
    lxw_format* format = formatFor(look);
    check(inPlainLocale([&] {
              return worksheet_merge_range(sheets_.back(), rowNumber(first.row), columnNumber(first.column),
                                           rowNumber(first.row), columnNumber(first.column + columns - 1), "", format);
          }) == LXW_NO_ERROR);
}

void DraftWorkbook::setWidth(std::size_t column, double characters) {
    check(worksheet_set_column(sheets_.back(), columnNumber(column), columnNumber(column), characters, nullptr) ==
          LXW_NO_ERROR);
}

void DraftWorkbook::setHeight(std::size_t row, double points) {
    constexpr double highestRow = 409;
    check(inPlainLocale([&] {
              return worksheet_set_row(sheets_.back(), rowNumber(row), std::min(points, highestRow), nullptr);
          }) == LXW_NO_ERROR);
}

void DraftWorkbook::makeTable(std::size_t rows, std::size_t columns) {
    lxw_worksheet* sheet = sheets_.back();
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_repeat_rows(sheet, 0, 0);
    check(worksheet_autofilter(sheet, 0, 0, rowNumber(rows - 1), columnNumber(columns - 1)) == LXW_NO_ERROR);
    // A code such as 007 is text on purpose, and a spreadsheet would offer to make a number of it.
    worksheet_ignore_errors(sheet, LXW_IGNORE_NUMBER_STORED_AS_TEXT, "A1:XFD1048576");
}

void DraftWorkbook::hideGridLines() {
    worksheet_gridlines(sheets_.back(), LXW_HIDE_ALL_GRIDLINES);
}

void DraftWorkbook::setPages(bool isLandscape, std::size_t pagesAcross, const QString& remark) {
    lxw_worksheet* sheet = sheets_.back();
    if (isLandscape)
        worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, static_cast<std::uint16_t>(pagesAcross), 0);
    worksheet_set_margins(sheet, 0.6, 0.6, 0.6, 0.8);
    const QString foot = "&L&8&A&C&8" + remark + "&R&8" + QObject::tr("Page %1 of %2").arg("&P", "&N");
    worksheet_set_footer(sheet, foot.toUtf8().constData());
}

void DraftWorkbook::breakPages(std::span<const std::size_t> rows) {
    std::vector<lxw_row_t> breaks;
    std::ranges::transform(rows, std::back_inserter(breaks), rowNumber);
    // The list ends with a zero.
    breaks.push_back(0);
    if (!rows.empty())
        check(worksheet_set_h_pagebreaks(sheets_.back(), breaks.data()) == LXW_NO_ERROR);
}

void DraftWorkbook::verifyRowsAreStored() const {
    check(std::ferror(sheets_.back()->optimize_tmpfile) == 0);
}

void DraftWorkbook::packInto(ByteSink& sink, const std::stop_token& stop) {
    constexpr std::int64_t mostBytesOfPlainZip = 4'000'000'000;
    // libxlsxwriter copies the rows without a check, and then frees their space. While this holds on to that space, a
    // disk that the copy has filled stays full, and fails the next step, which is checked.
    std::vector<std::shared_ptr<void>> rows;
    std::int64_t bytes = 0;
    for (const lxw_worksheet* sheet : sheets_) {
        std::fflush(sheet->optimize_tmpfile);
        check(std::ferror(sheet->optimize_tmpfile) == 0);
        bytes += positionIn(sheet->optimize_tmpfile);
        rows.push_back(holdOpen(sheet->optimize_tmpfile));
    }
    parts_->workbook->options.use_zip64 = bytes > mostBytesOfPlainZip;

    // Packing cannot be interrupted, so a cancelled run leaves it behind to end by itself.
    std::packaged_task<lxw_error()> packing(
        [parts = parts_] { return inPlainLocale([&] { return workbook_close(parts->workbook.release()); }); });
    std::future<lxw_error> packed = packing.get_future();
    std::thread(std::move(packing)).detach();
    while (packed.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        throwIfStopped(stop);
    check(packed.get() == LXW_NO_ERROR);

    std::string buffer(mebibyte, '\0');
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), parts_->packed.get())) {
        throwIfStopped(stop);
        sink.write({buffer.data(), count});
    }
    check(std::ferror(parts_->packed.get()) == 0);
}

lxw_format* DraftWorkbook::formatFor(const CellLook& look, const std::string& code) {
    if (code.empty() && look == CellLook())
        return nullptr;
    lxw_format*& format = formats_[{look, code}];
    if (format == nullptr) {
        format = workbook_add_format(parts_->workbook.get());
        check(format != nullptr);
        if (!code.empty())
            format_set_num_format(format, code.c_str());
        giveFont(format, look);
        giveFrame(format, look);
        giveAlignment(format, look);
    }
    return format;
}

void DraftWorkbook::check(bool succeeded) const {
    if (!succeeded) {
        throw Failure(Failure::Kind::System,
                      {{},
                       QObject::tr("Cannot write the workbook's temporary files in the folder %1. They need about ten "
                                   "times the space of the table as CSV.")
                           .arg(folder_),
                       {{Fix::Action::ChooseTempFolder}}});
    }
}

} // namespace interfile::xlsx
