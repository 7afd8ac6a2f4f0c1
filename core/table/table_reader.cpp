#include "core/table/table_reader.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/odd_rows.h"

#include <ranges>

namespace interfile {
namespace {

std::int64_t goodAndBadRows(const RowBatch& batch) {
    return static_cast<std::int64_t>(batch.size() + batch.findings.badRows.size());
}

void dropLastRow(RowBatch& batch) {
    std::vector<BadRow>& badRows = batch.findings.badRows;
    const std::int64_t lastGoodLine = batch.size() > 0 ? batch.line(batch.size() - 1) : 0;
    if (!badRows.empty() && badRows.back().reason.place.line > lastGoodLine) {
        badRows.pop_back();
        return;
    }
    batch.truncate(batch.size() - 1);
    std::erase_if(batch.findings.oddRows, [=](const RowBatch::OddRow& row) { return row.line == lastGoodLine; });
}

QString oddityInWords(RowBatch::Oddity oddity, std::int64_t count) {
    switch (oddity) {
    case RowBatch::Oddity::TooFewCells:
    case RowBatch::Oddity::CutOff:
        return counted(count, QObject::tr("%1 row has too few cells, and was filled with blanks."),
                       QObject::tr("%1 rows have too few cells, and were filled with blanks. This is the first."));
    case RowBatch::Oddity::TextOutsideFields:
        return counted(
            count, QObject::tr("%1 row has text outside every field of the layout, which was not read."),
            QObject::tr("%1 rows have text outside every field of the layout, which was not read. This is the first."));
    case RowBatch::Oddity::Hidden:
        return counted(
            count, QObject::tr("%1 row is hidden or filtered out, and was read all the same."),
            QObject::tr("%1 rows are hidden or filtered out, and were read all the same. This is the first."));
    case RowBatch::Oddity::FilledDown:
        return counted(
            count, QObject::tr("%1 row has taken the value of a cell that is merged over it."),
            QObject::tr("%1 rows have taken the value of a cell that is merged over them. This is the first."));
    case RowBatch::Oddity::FillsItsSheet:
        return QObject::tr("The sheet is exactly full, so the export was probably cut off here.");
    }
    return {};
}

/// Makes `lastRows` the last few rows of itself followed by `batch`.
void keepLastRows(RowBatch& lastRows, const RowBatch& batch) {
    const std::size_t added = std::min(batch.size(), rowsExaminedForFooter);
    const std::size_t kept = std::min(lastRows.size(), rowsExaminedForFooter - added);
    RowBatch rows;
    rows.reset(batch.fieldCount(), batch.origin());
    for (std::size_t row = lastRows.size() - kept; row < lastRows.size(); ++row)
        rows.addRow(lastRows, row);
    for (std::size_t row = batch.size() - added; row < batch.size(); ++row)
        rows.addRow(batch, row);
    lastRows = std::move(rows);
}

} // namespace

TableReader::TableReader(const Table& table, ReadRequest request) : table_(table), request_(std::move(request)) {
    counts_.changedValues.resize(table.info.conversions.size());
    for (const auto& makeStage : table.stages)
        stages_.push_back(makeStage());
}

bool TableReader::read(RowBatch& batch) {
    while (rows_ || nextFile_ < table_.files.size()) {
        throwIfStopped(request_.stop);
        if (!rows_)
            rows_ = table_.files[nextFile_++]->rows(request_);
        if (table_.footer == 0 ? rows_->read(batch) : readBeforeFooter(batch)) {
            account(batch);
            for (const auto& stage : stages_)
                stage->apply(batch);
            accountForStages(batch.findings);
            if (table_.files.size() > 1)
                batch.findings.bookmark.reset();
            return true;
        }
        finishFile();
    }
    return false;
}

bool TableReader::readBeforeFooter(RowBatch& batch) {
    while (!footerDropped_ && (held_.empty() || heldRows_ - goodAndBadRows(held_.front()) < table_.footer)) {
        throwIfStopped(request_.stop);
        if (!rows_->read(batch)) {
            dropFooter();
            break;
        }
        heldRows_ += goodAndBadRows(batch);
        held_.push_back(std::move(batch));
        batch = {};
    }
    if (held_.empty())
        return false;
    batch = std::move(held_.front());
    held_.pop_front();
    heldRows_ -= goodAndBadRows(batch);
    return true;
}

void TableReader::dropFooter() {
    std::int64_t left = table_.footer;
    for (RowBatch& batch : held_ | std::views::reverse) {
        for (; left > 0 && goodAndBadRows(batch) > 0; --left)
            dropLastRow(batch);
    }
    counts_.skipped += table_.footer - left;
    footerDropped_ = true;
}

void TableReader::account(const RowBatch& batch) {
    counts_.read += goodAndBadRows(batch);
    counts_.emptyLines += batch.findings.emptyLines;
    for (const auto& [line, oddity, cells] : batch.findings.oddRows)
        ++oddities_.try_emplace(oddity, OddityCount{line}).first->second.count;
    std::ranges::copy(batch.findings.notes, std::back_inserter(notes_));
    if (table_.footer == 0 && table_.endsAsItsFiles && batch.size() > 0)
        keepLastRows(lastRows_, batch);
}

void TableReader::accountForStages(const RowBatch::Findings& findings) {
    counts_.outOfScope += findings.outOfScope;
    for (std::size_t conversion = 0; conversion < findings.changedValues.size(); ++conversion)
        counts_.changedValues.at(conversion) += findings.changedValues[conversion];
}

void TableReader::finishFile() {
    const TableFile& file = *table_.files[nextFile_ - 1];
    counts_.skipped += file.skippedLines();
    counts_.emptyLines += file.leadingEmptyLines();
    for (const auto& [oddity, found] : std::exchange(oddities_, {}))
        notes_.push_back({file.info().place.at(found.firstLine), oddityInWords(oddity, found.count)});
    if (const auto note = footerNote(lastRows_))
        notes_.push_back(*note);
    rows_.reset();
    lastRows_ = {};
    heldRows_ = 0;
    footerDropped_ = false;
}

} // namespace interfile
