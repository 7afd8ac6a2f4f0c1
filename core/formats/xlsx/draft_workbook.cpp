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

/// Unlike closing, freeing a workbook leaves the file of its rows open.
void discard(lxw_workbook* workbook) {
    if (const lxw_worksheet* sheet = STAILQ_FIRST(workbook->worksheets); sheet && sheet->optimize_tmpfile)
        std::fclose(sheet->optimize_tmpfile);
    lxw_workbook_free(workbook);
}

} // namespace

DraftWorkbook::DraftWorkbook(const Context& context)
    : folder_(context.resources.tempFolder.isEmpty() ? QDir::tempPath() : context.resources.tempFolder) {
    // libxlsxwriter would quietly use another folder in place of one that cannot be written to.
    context.createTemporary();
    QByteArray folder = QFile::encodeName(folder_);
    parts_ = std::make_shared<Parts>(Parts{{lxw_tmpfile(folder.data()), std::fclose}, {nullptr, discard}});
    check(parts_->packed != nullptr);
    const std::string path = pathOfOpenFile(parts_->packed.get());
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data()};
    parts_->workbook.reset(workbook_new_opt(path.c_str(), &options));
    lxw_workbook* workbook = parts_->workbook.get();
    sheet_ = workbook ? workbook_add_worksheet(workbook, nullptr) : nullptr;
    check(sheet_ != nullptr);

    // The first day of 1980, as in the archive, so that the same table gives the same bytes.
    lxw_doc_properties properties{.created = 315'532'800};
    workbook_set_properties(workbook, &properties);
    headerFormat_ = workbook_add_format(workbook);
    format_set_bold(headerFormat_);
    worksheet_freeze_panes(sheet_, 1, 0);
}

void DraftWorkbook::setText(std::size_t row, std::size_t column, std::string_view text) {
    const std::string spelled = escaped(text);
    check(inPlainLocale([&] {
              return worksheet_write_string(sheet_, static_cast<lxw_row_t>(row), static_cast<lxw_col_t>(column),
                                            spelled.c_str(), row == 0 ? headerFormat_ : nullptr);
          }) == LXW_NO_ERROR);
}

void DraftWorkbook::setValue(std::size_t row, std::size_t column, const ShownValue& value) {
    lxw_format* format = formatFor(value.format);
    check(inPlainLocale([&] {
              return worksheet_write_number(sheet_, static_cast<lxw_row_t>(row), static_cast<lxw_col_t>(column),
                                            value.number, format);
          }) == LXW_NO_ERROR);
}

void DraftWorkbook::setWidth(std::size_t column, std::size_t characters) {
    const auto index = static_cast<lxw_col_t>(column);
    check(worksheet_set_column(sheet_, index, index, static_cast<double>(characters), nullptr) == LXW_NO_ERROR);
}

void DraftWorkbook::verifyRowsAreStored() const {
    check(std::ferror(sheet_->optimize_tmpfile) == 0);
}

void DraftWorkbook::packInto(ByteSink& sink, const std::stop_token& stop) {
    constexpr long mostBytesOfPlainZip = 4'000'000'000;
    std::fflush(sheet_->optimize_tmpfile);
    verifyRowsAreStored();
    parts_->workbook->options.use_zip64 = std::ftell(sheet_->optimize_tmpfile) > mostBytesOfPlainZip;
    // libxlsxwriter copies the rows without a check, and then frees their space. While this holds on to that space, a
    // disk that the copy has filled stays full, and fails the next step, which is checked.
    const std::shared_ptr<void> rows = holdOpen(sheet_->optimize_tmpfile);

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

lxw_format* DraftWorkbook::formatFor(const std::string& code) {
    lxw_format*& format = formats_[code];
    if (format == nullptr) {
        format = workbook_add_format(parts_->workbook.get());
        format_set_num_format(format, code.c_str());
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
