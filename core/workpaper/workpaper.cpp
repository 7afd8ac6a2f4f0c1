#include "core/workpaper/workpaper.h"

#include "core/base/wording.h"
#include "core/formats/xlsx/table_sheet.h"
#include "core/report/report.h"
#include "core/workpaper/kept_fields.h"
#include "core/workpaper/summary_sheet.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace interfile {
namespace {

using workpaper::ContentsLine;
using workpaper::LegendLine;

constexpr xlsx::CellLook changedLook{.isBold = true, .fill = 0xfff2b3, .lines = xlsx::CellLook::Lines::Around};
constexpr xlsx::CellLook addedLook{.isItalic = true, .fill = 0xdff0e0};

/// Gives changed cells and added rows their looks, and reads the marks as the rows go by.
class ChangeLooks {
public:
    ChangeLooks(std::shared_ptr<const ChangeMarks> marks, std::int64_t firstAdded)
        : marks_(std::move(marks)), firstAdded_(firstAdded) {}

    xlsx::CellLook operator()(std::int64_t row, std::size_t field) {
        constexpr std::int64_t rowsAtOnce = 256;
        if (row >= firstAdded_)
            return addedLook;
        if (row >= endOfRead_) {
            changed_.clear();
            for (const ChangeMarks::Mark& mark : marks_->inRows(row, rowsAtOnce))
                changed_.emplace_back(mark.row, mark.field);
            std::ranges::sort(changed_);
            endOfRead_ = row + rowsAtOnce;
        }
        return std::ranges::binary_search(changed_, std::pair(row, field)) ? changedLook : xlsx::CellLook();
    }

private:
    std::shared_ptr<const ChangeMarks> marks_;
    std::int64_t firstAdded_;
    std::int64_t endOfRead_ = 0;
    std::vector<std::pair<std::int64_t, std::size_t>> changed_;
};

QString adviceWithoutWorkpaper() {
    return QObject::tr("Write the result as CSV, with a report in place of the workpaper.");
}

bool hasMarks(const Summary& summary) {
    return summary.changes && summary.marks && summary.changes->changed + summary.changes->added > 0;
}

std::vector<LegendLine> legendOf(const Summary& summary) {
    if (!hasMarks(summary))
        return {};
    return {{changedLook, QObject::tr("Changed cell"),
             QObject::tr("In the result, a cell that changed is yellow, bold and boxed.")},
            {addedLook, QObject::tr("Added row"),
             QObject::tr("In the result, the rows that were added come last, and are in italics.")}};
}

std::vector<TableOfRun> tablesOfRun(const JobSummary& summary) {
    std::vector<TableOfRun> tables{{summary.steps.size() - 1, {}, summary.last().rowsWritten}};
    for (std::size_t step = 0; step < summary.steps.size(); ++step) {
        for (const auto& [list, listed] : summary.steps[step].lists) {
            if (kindOf(list, summary.steps[step].step).isShown)
                tables.push_back({step, list, listed.rows});
        }
    }
    return tables;
}

/// One table of the run, and its sheet if it gets one.
struct Part {
    ContentsLine line;
    SharedTable table;
    std::optional<xlsx::TableSheet> sheet;
    xlsx::TableSheet::Looks looks;
};

Part partOfResult(const Summary& last) {
    if (!last.result)
        throw rowsStayOnCluster();
    return {.line = {QObject::tr("Result"), true, last.rowsWritten, last.step.operation->wording().outcome + '.'},
            .table = last.result,
            .looks = hasMarks(last) ? ChangeLooks(last.marks, last.rowsWritten - last.changes->added)
                                    : xlsx::TableSheet::Looks()};
}

ListKind listOf(const JobSummary& summary, const TableOfRun& which) {
    return kindOf(*which.list, summary.steps[which.step].step);
}

/// Without the tables' names, if a sheet cannot have them in its own.
QString titleOfSheet(const JobSummary& summary, const TableOfRun& which) {
    static const QRegularExpression allowed(R"(\A(?!.*_x[[:xdigit:]]{4}_)[^\[\]:*?/\\]+(?<!')\z)");
    // In UTF-16, as Excel counts.
    constexpr qsizetype longest = 31;
    Step step = summary.steps[which.step].step;
    const auto title = [&] {
        const ListKind kind = kindOf(*which.list, step);
        return summary.steps.size() > 1 ? kind.titleInStep(which.step) : kind.title;
    };
    if (title().size() > longest || !allowed.match(title()).hasMatch())
        step.names = {};
    return title();
}

Part partOfList(const JobSummary& summary, const TableOfRun& which) {
    const ListKind kind = listOf(summary, which);
    const auto& [rows, table, isWhole, path, marks] = summary.steps[which.step].lists.at(kind.list);
    ContentsLine line{titleOfSheet(summary, which), false, rows, kind.meaning};
    if (kind.keyedSide)
        line.meaning =
            Message{{.table = summary.steps[which.step].infos[*kind.keyedSide].place.table}, kind.meaning}.located();
    if (rows >= sheetRows && !path.isEmpty()) {
        line.meaning +=
            ' ' + QObject::tr("They are too many for a sheet, and are in the file %1.").arg(QFileInfo(path).fileName());
    } else if (!table) {
        line.meaning +=
            ' ' +
            QObject::tr("They have no sheet, since they were not read: an index or segments made that unnecessary.");
    } else {
        line.hasSheet = rows > 0 || !kind.isIncidental;
    }
    return {.line = line,
            .table = table,
            .looks = marks && rows > 0 ? ChangeLooks(marks, rows) : xlsx::TableSheet::Looks()};
}

class Workpaper {
public:
    Workpaper(const JobSummary& summary, const Context& context) : summary_(summary), context_(context) {
        const std::vector<TableOfRun> tables = tablesOfRun(summary);
        for (const TableOfRun& which : tables) {
            const Part& part =
                parts_.emplace_back(which.list ? partOfList(summary, which) : partOfResult(summary.last()));
            context_.progress->workExpected += part.line.hasSheet ? (1 + costOfWriting) * part.table->info.size : 0;
        }
        for (std::size_t index = 0; index < parts_.size(); ++index) {
            if (parts_[index].line.hasSheet)
                examine(parts_[index], tables[index]);
        }
    }

    const std::vector<Message>& notes() const { return notes_; }

    void writeTo(ByteSink& sink) {
        const auto tables = std::ranges::count_if(parts_, [](const Part& part) { return part.sheet.has_value(); });
        xlsx::DraftWorkbook workbook(sink, 1 + static_cast<std::size_t>(tables), context_);
        writeSummary(workbook);
        for (Part& part : parts_) {
            if (!part.sheet)
                continue;
            xlsx::DraftSheet& draft = part.sheet->start(
                workbook, part.line.title,
                part.looks ? QObject::tr("Bold and boxed: changed cell. Italics: added row.") : QString());
            readRows(*part.table, costOfWriting,
                     [&](std::string_view rows) { part.sheet->write(draft, rows, part.looks); });
        }
        workbook.finish();
    }

private:
    /// As against looking at the same rows.
    static constexpr std::int64_t costOfWriting = 8;

    void readRows(const Table& table, std::int64_t cost, const std::function<void(std::string_view)>& take) const {
        TableReader reader(table, {context_.resources.batchBytes(), context_.stop});
        for (RowBatch batch; reader.read(batch);) {
            take(viewOf(batch.storage.text));
            context_.progress->advance(cost * batch.findings.work, batch.size());
        }
    }

    void examine(Part& part, const TableOfRun& which) {
        Fields fields = settledFieldsOf(*part.table, hasLateValues(summary_.steps), context_);
        std::vector<Message> notes = makeTextOfDoubts(fields);
        xlsx::TableSheet& sheet = part.sheet.emplace(
            fields, which.list ? listOf(summary_, which).content : QObject::tr("the result"), adviceWithoutWorkpaper());
        if (const Summary& step = summary_.steps[which.step]; which.list == List::Changes)
            sheet.typeCellsByName(step.step.key.size(), certainFieldsOf(step));
        sheet.see({});
        readRows(*part.table, 1, [&](std::string_view rows) { sheet.see(rows); });
        std::ranges::copy(sheet.notes(), std::back_inserter(notes));
        for (Message& note : notes) {
            note.place.table = QObject::tr("Sheet %1").arg(part.line.title);
            notes_.push_back(note);
        }
    }

    void writeSummary(xlsx::DraftWorkbook& draft) const {
        JobSummary noted = summary_;
        std::ranges::copy_if(notes_, std::back_inserter(noted.steps.back().notes),
                             [&](const Message& note) { return std::ranges::count(summary_.last().notes, note) == 0; });
        std::vector<ContentsLine> contents;
        for (const Part& part : parts_) {
            if (part.line.hasSheet || part.line.rows > 0)
                contents.push_back(part.line);
        }
        workpaper::writeSummarySheet(draft, describeRun(noted, report::Form::Workpaper), contents,
                                     legendOf(summary_.last()));
    }

    const JobSummary& summary_;
    const Context& context_;
    std::vector<Part> parts_;
    std::vector<Message> notes_;
};

} // namespace

Failure rowsStayOnCluster() {
    return wrongCall(QObject::tr("A workpaper holds the rows, and this job leaves them on the cluster."),
                     {{Fix::Action::RunLocally}});
}

Message tooLongForSheet(const ListKind* list) {
    if (list == nullptr)
        return {.text = xlsx::tooManyRows(QObject::tr("the result")) + ' ' + adviceWithoutWorkpaper()};
    const ListKind& kind = *list;
    Message message{.text = xlsx::tooManyRows(kind.content) + ' ' +
                            QObject::tr("Write %1 as CSV instead.").arg(kind.content)};
    if (!kind.option.isEmpty())
        message.text += ' ' + QObject::tr("With --%1 FILE.csv, the workpaper names that file.").arg(kind.option);
    return message;
}

std::optional<TableOfRun> firstTooLongForSheet(const JobSummary& summary) {
    for (const TableOfRun& table : tablesOfRun(summary)) {
        const auto* listed = table.list ? &summary.steps[table.step].lists.at(*table.list) : nullptr;
        const bool needsSheet = listed == nullptr || (listed->table && listed->path.isEmpty());
        if (needsSheet && table.rows >= sheetRows)
            return table;
    }
    return std::nullopt;
}

std::vector<Message> writeWorkpaper(const JobSummary& summary, ByteSink& sink, const Context& context) {
    if (const auto table = firstTooLongForSheet(summary)) {
        const auto list = table->list ? std::optional(listOf(summary, *table)) : std::nullopt;
        throw Failure(Failure::Kind::Data, tooLongForSheet(list ? &*list : nullptr));
    }
    context.progress->phase = Phase::Writing;
    Workpaper workpaper(summary, context);
    workpaper.writeTo(sink);
    return workpaper.notes();
}

} // namespace interfile
