// Following an index row by row would cost a seek for each, and is not possible at all in a compressed file or a
// workbook. So the table is read once from front to back, and its rows are dealt onto piles by their ranks. Each pile
// is small enough to lay out in memory, where a row's rank is its place. No key is compared.

#include "core/index/placed_rows.h"

#include "core/combine/numbering.h"
#include "core/index/stand_in_file.h"
#include "core/sort/row_pile.h"
#include "core/table/table_reader.h"

#include <deque>

namespace interfile {
namespace {

/// The rows of a range of ranks. Their keys are their ranks and lines.
struct Pile {
    std::int64_t firstRank = 0;
    std::int64_t ranks = 0;
    std::size_t bytes = 0;
    bool isOnDisk = false;
    RowPile rows;
};

std::deque<Pile> pilesFor(const IndexRecord& index, std::size_t memory) {
    const std::size_t pileBytes = std::min(memory / 8, 4 * mebibyte);
    std::deque<Pile> piles;
    std::int64_t rank = 0;
    std::size_t bytes = 0;
    for (const IndexRecord::Stretch& stretch : index.stretches) {
        if (piles.empty() || piles.back().bytes >= pileBytes)
            piles.emplace_back().firstRank = rank;
        rank += stretch.rows;
        bytes += stretch.bytes;
        piles.back().ranks += stretch.rows;
        piles.back().bytes += stretch.bytes;
        // Buffers grow by doubling, and so may take twice their size.
        piles.back().isOnDisk = bytes > memory / 4;
    }
    return piles;
}

std::size_t blockBytesFor(std::size_t piles, std::size_t memory) {
    return std::min(memory / 8 / std::max<std::size_t>(piles, 1), 64 * kibibyte);
}

/// Gives first the findings of all batches, as they are met, and then the rows.
class PlacedRows final : public Source<RowBatch> {
public:
    PlacedRows(const Table& table, const Index& index, std::size_t memory, const Context& context,
               const ReadRequest& request)
        : fieldCount_(table.info.fields.size()), origin_(table.info.place), batchBytes_(request.batchBytes),
          reader_(table, request), places_(index), piles_(pilesFor(index.record, memory)) {
        for (Pile& pile : piles_) {
            if (!pile.isOnDisk)
                continue;
            if (!spool_)
                spool_.emplace(context);
            pile.rows = RowPile(*spool_, blockBytesFor(piles_.size(), memory));
        }
    }

    bool read(RowBatch& batch) override {
        if (isDealing_) {
            isDealing_ = reader_.read(batch);
            if (!isDealing_)
                batch.reset(fieldCount_, origin_);
            deal(batch);
            leaveOnlyFindings(batch);
            return true;
        }
        if (nextPlace_ == laidOut_.size() && !layOutNextPile())
            return false;
        batch.reset(fieldCount_, origin_);
        for (; nextPlace_ < laidOut_.size() && batch.storage.text.size() < batchBytes_; ++nextPlace_) {
            if (const std::uint32_t row = laidOut_[nextPlace_]; row != noRow)
                batch.addRow(pile_.rows[row], sortableAt(pile_.keys[row].substr(sortableSize)));
        }
        batch.findings.work = std::min(workLeft_, static_cast<std::int64_t>(batch.storage.text.size() / 2));
        workLeft_ -= batch.findings.work;
        return true;
    }

private:
    static constexpr std::uint32_t noRow = std::numeric_limits<std::uint32_t>::max();

    void deal(const RowBatch& rows) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const auto rank = places_.rankOf(rows.line(row));
            if (!rank || piles_.empty())
                throw indexMisfit(origin_);
            RowPile& pile = (std::ranges::upper_bound(piles_, *rank, {}, &Pile::firstRank) - 1)->rows;
            appendSortable(pile.nextKey(), *rank);
            appendSortable(pile.nextKey(), rows.line(row));
            appendFromBuffer(pile.nextRow(), rows.rowText(row));
            pile.endRow();
        }
    }

    /// Rows out of scope were read too, so blank ones stand for them until the reader has counted them.
    void leaveOnlyFindings(RowBatch& batch) {
        batch.truncate(0);
        for (std::int64_t row = 0; row < batch.findings.outOfScope; ++row)
            batch.endRow(0);

        batch.findings.bookmark.reset();
        batch.findings.work /= 2;
        workLeft_ += batch.findings.work;
    }

    bool layOutNextPile() {
        if (piles_.empty())
            return false;
        Pile& pile = piles_.front();
        // Frees the last pile before the next is read.
        pile_ = {};
        pile_ = std::move(pile.rows).takeAll();
        laidOut_.assign(static_cast<std::size_t>(pile.ranks), noRow);
        for (std::uint32_t row = 0; row < pile_.size(); ++row)
            laidOut_.at(static_cast<std::size_t>(sortableAt(pile_.keys[row]) - pile.firstRank)) = row;
        nextPlace_ = 0;
        piles_.pop_front();
        return true;
    }

    std::size_t fieldCount_;
    Place origin_;
    std::size_t batchBytes_;
    TableReader reader_;
    PlaceCursor places_;
    std::optional<Spool> spool_;
    std::deque<Pile> piles_;
    bool isDealing_ = true;
    std::int64_t workLeft_ = 0;
    KeyedBatch pile_;
    /// For each rank of the pile, its row.
    std::vector<std::uint32_t> laidOut_;
    std::size_t nextPlace_ = 0;
};

class DropRowsOutOfScope final : public RowStage {
public:
    void apply(RowBatch& rows) override {
        if (rows.findings.outOfScope > 0)
            rows.truncate(0);
    }
};

class PlacedFile final : public StandInFile {
public:
    PlacedFile(SharedTable table, Index index, std::size_t memory, Context context)
        : StandInFile(
              {table->files.front(), table->files.front()->skippedLines(), table->files.front()->leadingEmptyLines()}),
          table_(std::move(table)), index_(std::move(index)), memory_(memory), context_(std::move(context)) {}

    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override {
        return std::make_unique<PlacedRows>(*table_, index_, memory_, context_, request);
    }

private:
    SharedTable table_;
    Index index_;
    std::size_t memory_;
    Context context_;
};

} // namespace

SharedTable inIndexOrder(const SharedTable& table, Index index, std::size_t memory, const Context& context) {
    if (index.record.isInKeyOrder)
        return table;
    constexpr std::size_t fewPiles = 256;
    if (const std::size_t piles = pilesFor(index.record, memory).size();
        piles > fewPiles && blockBytesFor(piles, memory) < 16 * kibibyte)
        return nullptr;
    return std::make_shared<Table>(
        Table{.info = table->info,
              .files = {std::make_shared<PlacedFile>(table, std::move(index), memory, context)},
              .stages = {[] { return std::make_unique<DropRowsOutOfScope>(); }}});
}

} // namespace interfile
