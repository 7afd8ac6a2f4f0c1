#include "core/formats/xlsx/workbook_file.h"

#include "core/base/wording.h"
#include "core/formats/grid/header.h"
#include "core/formats/grid/header_finder.h"
#include "core/formats/xlsx/sheet_top.h"

namespace interfile::xlsx {
namespace {

/// Where on its sheet a table's rows are.
struct Area {
    std::int64_t firstLine = 0;
    std::size_t firstColumn = 0;
    std::size_t columns = 0;

    bool hasColumn(std::size_t column) const { return column >= firstColumn && column - firstColumn < columns; }
};

/// The row's cells from column A, as one line of CSV.
std::string textOf(const SheetRow& row) {
    std::vector<std::string> cells(row.columns.empty() ? 1 : row.columns.back() + 1);
    for (std::size_t cell = 0; cell < row.columns.size(); ++cell)
        cells[row.columns[cell]] = row.texts[cell];
    const Bytes text = rowTextOf(cells);
    return {text.data(), text.size() - 1};
}

class SheetRows final : public Source<RowBatch> {
public:
    SheetRows(const Workbook& workbook, const Sheet& sheet, Area area, const ReadRequest& request)
        : workbook_(workbook), reader_(workbook, sheet, request.stop), area_(area), request_(request),
          nextLine_(area.firstLine) {}

    bool read(RowBatch& batch) override {
        if (hasEnded_)
            return false;
        batch.reset(area_.columns, workbook_.file.place());
        std::size_t badBytes = 0;
        while (!hasEnded_ && (batch.size() + badBytes == 0 || batch.footprint() + badBytes < request_.batchBytes)) {
            const SheetRow* row = reader_.next();
            hasEnded_ = row == nullptr;
            if (hasEnded_)
                workbook_.strings->verify(request_.stop);
            else if (row->line >= nextLine_ && !add(*row, batch))
                badBytes += sizeof(BadRow) + batch.findings.badRows.back().text.size();
        }
        const auto work = static_cast<std::int64_t>(reader_.shareRead() * static_cast<double>(workbook_.file.size()));
        batch.findings.work = work - std::exchange(reportedWork_, work);
        return true;
    }

private:
    /// Returns false for a bad row.
    bool add(const SheetRow& row, RowBatch& batch) {
        batch.findings.emptyLines += row.line - std::exchange(nextLine_, row.line + 1);
        if (const QString fault = faultOf(row); !fault.isEmpty()) {
            batch.findings.badRows.push_back({{batch.origin().at(row.line), fault}, textOf(row)});
            return false;
        }
        std::size_t column = area_.firstColumn;
        for (std::size_t cell = 0; cell < row.columns.size(); ++cell) {
            if (!area_.hasColumn(row.columns[cell]))
                continue;
            while (column++ < row.columns[cell])
                batch.addCell({});
            batch.addCell(row.texts[cell]);
        }
        batch.endRow(row.line);
        return true;
    }

    QString faultOf(const SheetRow& row) const {
        if (row.columnWithoutResult) {
            return QObject::tr("The formula in cell %1 has no stored result. Open the workbook in a spreadsheet and "
                               "save it, so that its formulas are worked out.")
                .arg(cellName(*row.columnWithoutResult, row.line));
        }
        for (std::size_t cell = 0; cell < row.columns.size(); ++cell) {
            if (!area_.hasColumn(row.columns[cell]) && !trimmed(row.texts[cell]).empty()) {
                return QObject::tr("Cell %1 holds %2, outside the table's columns. Give its column a name in the "
                                   "header, or clear it.")
                    .arg(cellName(row.columns[cell], row.line), quoted(toQString(row.texts[cell])));
            }
        }
        return {};
    }

    const Workbook& workbook_;
    SheetReader reader_;
    Area area_;
    ReadRequest request_;
    std::int64_t nextLine_;
    std::int64_t reportedWork_ = 0;
    bool hasEnded_ = false;
};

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
        : workbook_(readWorkbook(file, stop)), sheet_(chooseSheet(workbook_, options.sheet)) {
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
        return std::make_unique<SheetRows>(workbook_, sheet_, area_, request);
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

} // namespace interfile::xlsx
