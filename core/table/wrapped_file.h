#pragma once

#include "core/table/table.h"

namespace interfile {

/// A file that is another in all but its rows.
class WrappedFile : public TableFile {
public:
    explicit WrappedFile(std::shared_ptr<const TableFile> original) : original_(std::move(original)) {}

    const TableInfo& info() const override { return original_->info(); }
    std::vector<FieldDeclaration> declarations() const override { return original_->declarations(); }
    std::int64_t skippedLines() const override { return original_->skippedLines(); }
    std::int64_t leadingEmptyLines() const override { return original_->leadingEmptyLines(); }
    void verifyUnchanged() const override { original_->verifyUnchanged(); }

protected:
    const TableFile& original() const { return *original_; }

private:
    std::shared_ptr<const TableFile> original_;
};

/// `file`, whose batches each go through a stage that `makeStage` makes for their reader.
std::unique_ptr<const TableFile> withStage(std::shared_ptr<const TableFile> file,
                                           std::function<std::unique_ptr<RowStage>()> makeStage);

/// Gives each row the fields at `positions`.
std::unique_ptr<RowStage> reorderingStage(std::vector<std::size_t> positions);

} // namespace interfile
