#include "core/index/picked_rows.h"

#include "core/index/index_file.h"

namespace interfile {
namespace {

class PickedRows final : public Source<RowBatch> {
public:
    PickedRows(const TableFile& file, std::span<const std::int64_t> lines, std::span<const Bookmark> bookmarks,
               ReadRequest request)
        : file_(file), lines_(lines), bookmarks_(bookmarks), request_(std::move(request)) {}

    bool read(RowBatch& batch) override {
        if (lines_.empty())
            return false;
        batch.reset(file_.info().fields.size(), file_.info().place);
        while (!lines_.empty() && batch.storage.text.size() < request_.batchBytes) {
            throwIfStopped(request_.stop);
            readTowards(lines_.front());
            pickInto(batch);
        }
        batch.findings.work = static_cast<std::int64_t>(batch.storage.text.size());
        return true;
    }

private:
    void readTowards(std::int64_t line) {
        const auto after = std::ranges::upper_bound(bookmarks_, line, {}, &Bookmark::line);
        if (after == bookmarks_.begin() || line < nextLine_)
            throw indexMisfit(file_.info().place);
        if (const Bookmark& nearest = *(after - 1); !rows_ || nearest.line > nextLine_) {
            rows_ = file_.rows({bytesBetweenBookmarks(file_), request_.stop, nearest});
            nextLine_ = nearest.line;
        }
        if (!rows_->read(around_))
            throw indexMisfit(file_.info().place);
        if (around_.size() > 0)
            nextLine_ = around_.line(around_.size() - 1) + 1;
    }

    void pickInto(RowBatch& batch) {
        for (const RowBatch::OddRow& odd : around_.findings.oddRows) {
            if (std::ranges::binary_search(lines_, odd.line))
                batch.findings.oddRows.push_back(odd);
        }
        for (std::size_t row = 0; row < around_.size() && !lines_.empty(); ++row) {
            if (around_.line(row) == lines_.front()) {
                batch.addRow(around_, row);
                lines_ = lines_.subspan(1);
            }
        }
    }

    const TableFile& file_;
    std::span<const std::int64_t> lines_;
    std::span<const Bookmark> bookmarks_;
    ReadRequest request_;
    std::unique_ptr<Source<RowBatch>> rows_;
    /// No row that `rows_` has yet to give is above this line.
    std::int64_t nextLine_ = 0;
    RowBatch around_;
};

class PickedFile final : public StandInFile {
public:
    PickedFile(Original original, std::vector<std::int64_t> lines, std::vector<Bookmark> bookmarks)
        : StandInFile(std::move(original)), lines_(std::move(lines)), bookmarks_(std::move(bookmarks)) {}

    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override {
        return std::make_unique<PickedRows>(original(), lines_, bookmarks_, request);
    }

private:
    std::vector<std::int64_t> lines_;
    std::vector<Bookmark> bookmarks_;
};

} // namespace

std::shared_ptr<const TableFile> pickRows(StandInFile::Original original, std::vector<std::int64_t> lines,
                                          std::vector<Bookmark> bookmarks) {
    return std::make_shared<PickedFile>(std::move(original), std::move(lines), std::move(bookmarks));
}

} // namespace interfile
