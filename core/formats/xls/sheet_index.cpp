#include "core/formats/xls/sheet_index.h"

#include <QObject>

namespace interfile::xls {
namespace {

class SheetIndexer {
public:
    SheetIndexer(const Globals& globals, SheetIndex& index)
        : globals_(globals), index_(index), records_(globals.file, globals.stream) {}

    void scan(std::int64_t position, const std::stop_token& stop) {
        records_.seek(position);
        if (!isStart(records_.next()))
            throw records_.damaged(QObject::tr("a sheet is missing"));
        // A chart within the sheet has copies of the cells that it shows.
        for (int depth = 1; depth > 0;) {
            throwIfStopped(stop);
            const RecordType type = records_.next();
            if (isStart(type) || type == RecordType::End) {
                endRun();
                depth += isStart(type) ? 1 : -1;
            } else if (depth == 1) {
                see(type);
            }
        }
    }

private:
    void see(RecordType type) {
        constexpr std::uint8_t hidden = 0x20;
        // The only record with the number 0 is that of the first version for the size of a sheet.
        constexpr std::size_t longestDimensions = 10;
        if (holdsCells(type))
            seeCells(type);
        else if (type == RecordType::Row && (littleEndianAt<std::uint8_t>(records_.rest(), 12) & hidden) != 0)
            index_.hiddenRows.insert(records_.take<std::uint16_t>());
        else if (type == RecordType::MergeCells)
            seeMerges();
        else if (type == RecordType::SharedFormula)
            seeSharedFormula();
        else if (type == RecordType::Uncalced)
            index_.asksForRecalculation = true;
        else if (type == RecordType::None && records_.rest().size() > longestDimensions)
            throw records_.damaged(QObject::tr("a part of it is blank"));
    }

    void seeCells(RecordType type) {
        const FormulaPlace before = std::exchange(lastCell_, takeCellHeader(records_, type, globals_.version).place);
        if (before.row == std::numeric_limits<std::uint16_t>::max() && lastCell_.row == 0 &&
            lastCell_.column <= before.column) {
            throw Failure(Failure::Kind::Data, {globals_.file.place(),
                                                QObject::tr("The program that wrote this file went on past the "
                                                            "65,536 rows that a sheet holds, and wrote over the first "
                                                            "ones. Export fewer rows at a time, or export as CSV.")});
        }
        if (!isInRun_ || index_.runs.back().row != lastCell_.row) {
            endRun();
            index_.runs.push_back({.start = static_cast<std::uint32_t>(records_.position()), .row = lastCell_.row});
            isInRun_ = true;
        }
        if (!isFormula(type))
            return;
        // A program that has worked out one formula has worked out the others that it wrote in the same way.
        const StoredFormula formula(records_, globals_.version);
        if (!formula.isZero() && formula.result != StoredFormula::Result::EmptyText) {
            index_.trustsEmptyTexts = true;
            index_.trustsZeros |= formula.asksForRecalculation || index_.asksForRecalculation;
        }
    }

    void endRun() {
        if (std::exchange(isInRun_, false))
            index_.runs.back().end = static_cast<std::uint32_t>(records_.position());
    }

    void seeMerges() {
        for (auto count = records_.take<std::uint16_t>(); count > 0 && records_.hasMore(); --count) {
            const MergedRange range{records_.take<std::uint16_t>() + 1, records_.take<std::uint16_t>() + 1,
                                    records_.take<std::uint16_t>()};
            records_.skip(sizeof(std::uint16_t));
            if (range.lastLine > range.firstLine)
                index_.merged.push_back(range);
        }
    }

    void seeSharedFormula() {
        records_.skip(8);
        const std::size_t length = records_.take<std::uint16_t>();
        index_.sharedFormulas[lastCell_] = records_.rest().substr(0, length);
    }

    const Globals& globals_;
    SheetIndex& index_;
    Records records_;
    FormulaPlace lastCell_;
    bool isInRun_ = false;
};

} // namespace

SheetIndex::SheetIndex(const Globals& globals, std::int64_t position, const std::stop_token& stop)
    : trustsZeros(globals.isFromCalc), trustsEmptyTexts(globals.isFromCalc || globals.isFromExcel) {
    SheetIndexer(globals, *this).scan(position, stop);
    std::ranges::stable_sort(runs, {}, &Run::row);
}

bool SheetIndex::isPlaceholder(const StoredFormula& formula) const {
    if (formula.result == StoredFormula::Result::EmptyText)
        return !trustsEmptyTexts;
    return formula.isZero() && !trustsZeros && (formula.asksForRecalculation || asksForRecalculation);
}

} // namespace interfile::xls
