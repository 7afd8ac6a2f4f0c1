#include "core/table/wrapped_file.h"

namespace interfile {
namespace {

class StagedRows final : public Source<RowBatch> {
public:
    StagedRows(std::unique_ptr<Source<RowBatch>> rows, std::unique_ptr<RowStage> stage)
        : rows_(std::move(rows)), stage_(std::move(stage)) {}

    bool read(RowBatch& batch) override {
        if (!rows_->read(batch))
            return false;
        stage_->apply(batch);
        return true;
    }

private:
    std::unique_ptr<Source<RowBatch>> rows_;
    std::unique_ptr<RowStage> stage_;
};

class StagedFile final : public WrappedFile {
public:
    StagedFile(std::shared_ptr<const TableFile> file, std::function<std::unique_ptr<RowStage>()> makeStage)
        : WrappedFile(std::move(file)), makeStage_(std::move(makeStage)) {}

    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override {
        return std::make_unique<StagedRows>(original().rows(request), makeStage_());
    }

private:
    std::function<std::unique_ptr<RowStage>()> makeStage_;
};

class ReorderingStage final : public RowStage {
public:
    explicit ReorderingStage(std::vector<std::size_t> positions) : positions_(std::move(positions)) {}

    void apply(RowBatch& rows) override { rows.reorder(positions_, reordered_); }

private:
    std::vector<std::size_t> positions_;
    RowBatch reordered_;
};

} // namespace

std::unique_ptr<const TableFile> withStage(std::shared_ptr<const TableFile> file,
                                           std::function<std::unique_ptr<RowStage>()> makeStage) {
    return std::make_unique<StagedFile>(std::move(file), std::move(makeStage));
}

std::unique_ptr<RowStage> reorderingStage(std::vector<std::size_t> positions) {
    return std::make_unique<ReorderingStage>(std::move(positions));
}

} // namespace interfile
