#include "core/formats/sheet/workbook_file.h"

#include "core/base/wording.h"
#include "core/formats/grid/header.h"
#include "core/formats/grid/header_finder.h"
#include "core/formats/sheet/sheet_rows.h"
#include "core/formats/sheet/sheet_top.h"

namespace interfile {
namespace {

using SharedSheet = std::shared_ptr<const Sheet>;

/// Adds the workbook's sheets to `message`, with a fix for each but the one `inUse`.
Message offeringSheets(const Workbook& workbook, Message message, const QString& inUse = {}) {
    constexpr std::size_t mostOffered = 100;
    QStringList names;
    for (const SharedSheet& sheet : std::span(workbook.sheets).first(std::min(workbook.sheets.size(), mostOffered))) {
        names << (sheet->isVisible ? quoted(sheet->name) : QObject::tr("%1 (hidden)").arg(quoted(sheet->name)));
        if (sheet->name != inUse)
            message.fixes.push_back({Fix::Action::ChooseSheet, {}, sheet->name});
    }
    if (!message.fixes.empty())
        message.text += QObject::tr(" The file has %1.").arg(names.join(", "));
    return message;
}

SharedSheet chooseSheet(const Workbook& workbook, const QString& name, const Place& place) {
    const std::vector<SharedSheet>& sheets = workbook.sheets;
    if (sheets.empty())
        throw Failure(Failure::Kind::Data, {place, QObject::tr("The workbook has no sheet with cells.")});
    auto found = name.isEmpty() ? std::ranges::find_if(sheets, &Sheet::isVisible)
                                : std::ranges::find(sheets, name, &Sheet::name);
    if (found == sheets.end() && !name.isEmpty() && name == workbook.nameOfWhole)
        found = sheets.begin();
    if (found == sheets.end()) {
        found = std::ranges::find_if(sheets, [&](const SharedSheet& sheet) {
            return sheet->name.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) == 0;
        });
    }
    if (found == sheets.end()) {
        const QString text = name.isEmpty() ? QObject::tr("No visible sheet has cells.")
                                            : QObject::tr("There is no sheet %1.").arg(quoted(name));
        throw Failure(Failure::Kind::Request, offeringSheets(workbook, {place, text}));
    }
    return *found;
}

class WorkbookFile final : public TableFile {
public:
    WorkbookFile(const InputFile& file, const Workbook& workbook, const ReadOptions& options,
                 const std::stop_token& stop)
        : file_(file), sheet_(chooseSheet(workbook, options.sheet, file.place())), answers_(options.answers) {
        info_ = {.place = file.place(),
                 .size = file.size(),
                 .dialect = {.format = sheet_->format,
                             .sheet = {sheet_->name, !options.sheet.isEmpty()},
                             .hasHeader = options.hasHeader},
                 .encodingOfSheets = workbook.encoding};
        std::ranges::transform(workbook.sheets, std::back_inserter(info_.sheets), &Sheet::name);
        const SheetTop top(*sheet_->read(stop), options.skip.value_or(0));
        if (top.isEmpty()) {
            const QString text = options.skip > 0 ? QObject::tr("The sheet %1 is empty below the skipped lines.")
                                                  : QObject::tr("The sheet %1 is empty.");
            throw Failure(Failure::Kind::Data,
                          offeringSheets(workbook, {info_.place, text.arg(quoted(sheet_->name))}, sheet_->name));
        }
        if (options.sheet.isEmpty() && info_.dialect.isWebPage() && info_.sheets.contains(workbook.nameOfWhole))
            askAboutContinuing(workbook);
        else if (options.sheet.isEmpty())
            noteOtherSheets(workbook);
        settleHeader(top, passTitles(top.compacted(), options, info_), options);
    }

    const TableInfo& info() const override { return info_; }
    std::int64_t skippedLines() const override { return skippedLines_; }
    std::int64_t leadingEmptyLines() const override { return leadingEmptyLines_; }
    void verifyUnchanged() const override { file_.verifyUnchanged(); }

    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override {
        verifyUnchanged();
        return std::make_unique<SheetRows>(file_, *sheet_, area_, answers_, request);
    }

private:
    void noteOtherSheets(const Workbook& workbook) {
        const auto isOther = [this](const SharedSheet& sheet) { return sheet->isVisible && sheet != sheet_; };
        const auto other = std::ranges::find_if(workbook.sheets, isOther);
        if (other == workbook.sheets.end())
            return;
        const QString text = info_.dialect.isWebPage()
                                 ? QObject::tr("Only %1 was read, the largest of the page's %2 tables.")
                                 : QObject::tr("Only the sheet %1 was read, the first of %2 visible ones.");
        info_.notes.push_back(
            {info_.place,
             text.arg(quoted(sheet_->name), grouped(std::ranges::count_if(workbook.sheets, isOther) + 1)),
             {{Fix::Action::ChooseSheet, {}, (*other)->name}}});
    }

    void askAboutContinuing(const Workbook& workbook) {
        info_.questions.push_back(question(
            info_.place,
            QObject::tr("This page has several tables with the same columns. Are they parts of one table, or is only "
                        "the largest wanted?"),
            {{Fix::Action::ChooseSheet, {}, workbook.nameOfWhole}, {Fix::Action::ChooseSheet, {}, sheet_->name}}));
    }

    void settleHeader(const SheetTop& top, std::size_t titles, const ReadOptions& options) {
        const std::vector<TopRow> rows = top.tableFrom(titles);
        const std::size_t taken = readHeader(rows, options, info_);
        const std::int64_t line = rows.front().line;
        area_ = {taken > 0 ? rows[taken - 1].line + 1 : line, top.firstColumn(titles), info_.fields.size()};
        for (std::size_t row = 0; row + 1 < info_.header.size(); ++row)
            area_.upperNames << info_.header[row].cells;
        skippedLines_ = options.skip.value_or(0) + static_cast<std::int64_t>(titles);
        leadingEmptyLines_ = line - 1 - skippedLines_;
        info_.dialect.skip = {options.skip.value_or(line - 1), options.skip.has_value()};
    }

    InputFile file_;
    SharedSheet sheet_;
    Answers answers_;
    TableInfo info_;
    Area area_;
    std::int64_t skippedLines_ = 0;
    std::int64_t leadingEmptyLines_ = 0;
};

} // namespace

std::unique_ptr<const TableFile> openWorkbookFile(const InputFile& file, const Workbook& workbook,
                                                  const ReadOptions& options, const std::stop_token& stop) {
    return std::make_unique<WorkbookFile>(file, workbook, options, stop);
}

QStringList sheetsWithCells(const Workbook& workbook, const std::stop_token& stop) {
    QStringList names;
    for (const SharedSheet& sheet : workbook.sheets) {
        if (sheet->isVisible && sheet->name != workbook.nameOfWhole && sheet->read(stop)->next() != nullptr)
            names << sheet->name;
    }
    return names;
}

} // namespace interfile
