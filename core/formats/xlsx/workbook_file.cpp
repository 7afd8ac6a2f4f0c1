#include "core/formats/xlsx/workbook_file.h"

#include "core/base/wording.h"
#include "core/formats/grid/header.h"
#include "core/formats/grid/header_finder.h"
#include "core/formats/xlsx/sheet_rows.h"
#include "core/formats/xlsx/sheet_top.h"

namespace interfile::xlsx {
namespace {

/// Adds the workbook's sheets to `text`, with a fix for each but the one `inUse`.
Message offeringSheets(const Workbook& workbook, const QString& text, const QString& inUse = {}) {
    constexpr std::size_t mostOffered = 100;
    Message message{workbook.file.place(), text};
    QStringList names;
    for (const Sheet& sheet : std::span(workbook.sheets).first(std::min(workbook.sheets.size(), mostOffered))) {
        names << (sheet.isVisible ? quoted(sheet.name) : QObject::tr("%1 (hidden)").arg(quoted(sheet.name)));
        if (sheet.name != inUse)
            message.fixes.push_back({Fix::Action::ChooseSheet, {}, sheet.name});
    }
    if (!message.fixes.empty())
        message.text += QObject::tr(" The workbook has %1.").arg(names.join(", "));
    return message;
}

const Sheet& chooseSheet(const Workbook& workbook, const QString& name) {
    const std::vector<Sheet>& sheets = workbook.sheets;
    auto found = name.isEmpty() ? std::ranges::find_if(sheets, &Sheet::isVisible)
                                : std::ranges::find(sheets, name, &Sheet::name);
    if (found == sheets.end()) {
        found = std::ranges::find_if(sheets, [&](const Sheet& sheet) {
            return sheet.name.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) == 0;
        });
    }
    if (found == sheets.end()) {
        throw Failure(Failure::Kind::Request,
                      offeringSheets(workbook, name.isEmpty()
                                                   ? QObject::tr("No visible sheet has cells.")
                                                   : QObject::tr("There is no sheet %1.").arg(quoted(name))));
    }
    return *found;
}

class WorkbookFile final : public TableFile {
public:
    WorkbookFile(const InputFile& file, const ReadOptions& options, const std::stop_token& stop)
        : workbook_(readWorkbook(file, stop)), sheet_(chooseSheet(workbook_, options.sheet)),
          merged_(workbook_, sheet_), answers_(options.answers) {
        info_ = {.place = file.place(),
                 .size = file.size(),
                 .dialect = {.format = Dialect::Format::Workbook,
                             .sheet = {sheet_.name, !options.sheet.isEmpty()},
                             .hasHeader = options.hasHeader}};
        std::ranges::transform(workbook_.sheets, std::back_inserter(info_.sheets), &Sheet::name);
        SheetReader reader(workbook_, sheet_, stop);
        const SheetTop top(reader, options.skip.value_or(0));
        if (top.isEmpty()) {
            const QString text = options.skip > 0 ? QObject::tr("The sheet %1 is empty below the skipped lines.")
                                                  : QObject::tr("The sheet %1 is empty.");
            throw Failure(Failure::Kind::Data, offeringSheets(workbook_, text.arg(quoted(sheet_.name)), sheet_.name));
        }
        if (options.sheet.isEmpty())
            noteOtherSheets();
        settleHeader(top, passTitles(top.compacted(), options, info_), options);
    }

    const TableInfo& info() const override { return info_; }
    std::int64_t skippedLines() const override { return skippedLines_; }
    std::int64_t leadingEmptyLines() const override { return leadingEmptyLines_; }
    void verifyUnchanged() const override { workbook_.file.verifyUnchanged(); }

    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override {
        return std::make_unique<SheetRows>(workbook_, sheet_, merged_, area_, answers_, request);
    }

private:
    void noteOtherSheets() {
        const auto isOther = [this](const Sheet& sheet) { return sheet.isVisible && &sheet != &sheet_; };
        const auto other = std::ranges::find_if(workbook_.sheets, isOther);
        if (other == workbook_.sheets.end())
            return;
        info_.notes.push_back(
            {info_.place,
             QObject::tr("Only the sheet %1 was read, the first of %2 visible ones.")
                 .arg(quoted(sheet_.name), grouped(std::ranges::count_if(workbook_.sheets, isOther) + 1)),
             {{Fix::Action::ChooseSheet, {}, other->name}}});
    }

    void settleHeader(const SheetTop& top, std::size_t titles, const ReadOptions& options) {
        const std::vector<TopRow> rows = top.tableFrom(titles);
        const std::size_t taken = readHeader(rows, options, info_);
        const std::int64_t line = rows.front().line;
        area_ = {taken > 0 ? rows[taken - 1].line + 1 : line, top.firstColumn(titles), info_.fields.size()};
        skippedLines_ = options.skip.value_or(0) + static_cast<std::int64_t>(titles);
        leadingEmptyLines_ = line - 1 - skippedLines_;
        info_.dialect.skip = {options.skip.value_or(line - 1), options.skip.has_value()};
    }

    Workbook workbook_;
    const Sheet& sheet_;
    MergedRanges merged_;
    Answers answers_;
    TableInfo info_;
    Area area_;
    std::int64_t skippedLines_ = 0;
    std::int64_t leadingEmptyLines_ = 0;
};

} // namespace

std::unique_ptr<const TableFile> openWorkbookFile(const InputFile& file, const ReadOptions& options,
                                                  const std::stop_token& stop) {
    return std::make_unique<WorkbookFile>(file, options, stop);
}

QStringList sheetsWithCells(const InputFile& file, const std::stop_token& stop) {
    const Workbook workbook = readWorkbook(file, stop);
    QStringList names;
    for (const Sheet& sheet : workbook.sheets) {
        if (sheet.isVisible && SheetReader(workbook, sheet, stop).next() != nullptr)
            names << sheet.name;
    }
    return names;
}

} // namespace interfile::xlsx
