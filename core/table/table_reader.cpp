#include "core/table/table_reader.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/total_dispute.h"
#include "core/table/type_guess.h"

#include <QtEndian>

namespace interfile {
namespace {

Message cutOffQuestion(const RowBatch& batch, std::int64_t line) {
    const auto lines = batch.storage.lines.span();
    const auto row = static_cast<std::size_t>(std::ranges::lower_bound(lines, line) - lines.begin());
    return question(batch.origin().at(line),
                    QObject::tr("The file ends in the middle of this row, so it may have been cut off. Export it "
                                "again, unless the row is complete."),
                    {answering(Answer::FillShortRows)},
                    row < batch.size() ? std::vector{batch.quoted(row)} : std::vector<QuotedRow>());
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
    case RowBatch::Oddity::EndsItsPage:
        return QObject::tr("The page stops before its proper end, so the export may have been cut off after this row.");
    }
    return {};
}

/// Whether a cell that lies in a Buffer is up to eight digits, without a leading zero. It has no branch on their count,
/// which would be mispredicted.
bool isShortWholeNumber(std::string_view cell) {
    constexpr quint64 everyByte = 0x0101010101010101;
    const quint64 values = qFromLittleEndian<quint64>(cell.data()) ^ '0' * everyByte;
    const quint64 aboveNine = (values | (values + 0x76 * everyByte)) & 0x80 * everyByte;
    return cell.size() - 1 < 8 && aboveNine << 8 * (8 - cell.size()) == 0 && (cell.front() != '0' || cell.size() == 1);
}

} // namespace

TableReader::TableReader(const Table& table, ReadRequest request) : table_(table), request_(std::move(request)) {
    counts_.changedValues.resize(table.info.conversions.size());
    for (const auto& makeStage : table.stages)
        stages_.push_back(makeStage());
    for (std::size_t field = 0; field < table.info.fields.size(); ++field) {
        if (table.info.fields[field].sample.isOpen)
            openFields_.push_back(field);
    }
}

bool TableReader::read(RowBatch& batch) {
    while (rows_ || nextFile_ < table_.files.size()) {
        throwIfStopped(request_.stop);
        const bool startsFile = !rows_;
        if (startsFile)
            rows_ = table_.files[nextFile_++]->rows(request_);
        if (rows_->read(batch)) {
            batch.findings.startsFile = startsFile;
            account(batch);
            for (const auto& stage : stages_)
                stage->apply(batch);
            accountForStages(batch.findings);
            watchOpenFields(batch);
            if (table_.files.size() > 1)
                batch.findings.bookmark.reset();
            return true;
        }
        finishFile();
    }
    return false;
}

void TableReader::account(RowBatch& batch) {
    using enum RowBatch::Oddity;
    RowBatch::Findings& findings = batch.findings;
    counts_.read += batch.goodAndBadRows();
    counts_.emptyLines += findings.emptyLines;
    counts_.skipped += findings.skipped;
    for (const auto& [line, oddity, cells] : findings.oddRows) {
        const std::int64_t alike =
            ++oddities_.try_emplace(oddity == CutOff ? TooFewCells : oddity, OddityCount{line}).first->second.count;
        counts_.hasShortRows |= oddity == TooFewCells || oddity == CutOff;
        counts_.fullSheets += oddity == FillsItsSheet ? 1 : 0;
        counts_.unfinishedPages += oddity == EndsItsPage ? 1 : 0;
        if (oddity == CutOff && alike == 1 && !table_.info.answers.has(Answer::FillShortRows))
            findings.questions.push_back(cutOffQuestion(batch, line));
    }
    std::ranges::copy(findings.notes, std::back_inserter(notes_));
    judgeTotals(findings);
}

void TableReader::judgeTotals(RowBatch::Findings& findings) {
    if (findings.totalRows.empty())
        return;
    for (TotalRow& row : findings.totalRows)
        row.dispute = disputeIn(row, request_.summedFields);
    const auto open =
        std::ranges::find_if(findings.totalRows, [](const TotalRow& row) { return row.dispute && !row.isAnswered; });
    if (open != findings.totalRows.end())
        findings.questions.push_back(disputeQuestion(*open));
    else
        std::ranges::move(notesOnTotals(findings.totalRows), std::back_inserter(notes_));
    std::ranges::copy(findings.totalRows, std::back_inserter(counts_.totalRows));
}

void TableReader::watchOpenFields(const RowBatch& batch) {
    for (const std::size_t position : openFields_) {
        const Field& field = table_.info.fields[position];
        const bool hasWholeNumbers = field.format.type == FieldType::Number && field.sample.isWhole;
        for (std::size_t row = 0; row < batch.size() && !counts_.hasLateValues; ++row) {
            const std::string_view cell = batch.stored(row, position);
            if (!(hasWholeNumbers && isShortWholeNumber(cell)) && mayChangeType(field, cell))
                counts_.hasLateValues = true;
        }
    }
}

void TableReader::accountForStages(const RowBatch::Findings& findings) {
    counts_.outOfScope += findings.outOfScope;
    for (std::size_t conversion = 0; conversion < findings.changedValues.size(); ++conversion)
        counts_.changedValues.at(conversion) += findings.changedValues[conversion];
}

void TableReader::finishFile() {
    const TableFile& file = *table_.files[nextFile_ - 1];
    counts_.readByFile[file.info().place.table] = counts_.read - readInEarlierFiles_;
    readInEarlierFiles_ = counts_.read;
    counts_.skipped += file.skippedLines();
    counts_.emptyLines += file.leadingEmptyLines();
    for (const auto& [oddity, found] : std::exchange(oddities_, {}))
        notes_.push_back({file.info().place.at(found.firstLine), oddityInWords(oddity, found.count)});
    rows_.reset();
}

void stopAtQuestions(const RowBatch& batch) {
    if (!batch.findings.questions.empty())
        throw Failure(Failure::Kind::Data, batch.findings.questions.front());
}

} // namespace interfile
