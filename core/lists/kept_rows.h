#pragma once

#include "core/io/spool.h"
#include "core/table/table.h"
#include "core/table/table_writer.h"

namespace interfile {

/// Makes batches of row text, whose rows have the lines that they would have in a file below a header.
class BatchingWriter final : public TableWriter {
public:
    /// `info` must outlive it.
    BatchingWriter(const TableInfo& info, std::function<void(RowBatch&)> take) : info_(info), take_(std::move(take)) {}

    void write(std::string_view rows) override;
    void finish() override {}

private:
    const TableInfo& info_;
    std::function<void(RowBatch&)> take_;
    RowBatch batch_;
    std::int64_t line_ = 2;
};

/// Rows that a step has made, as the file of a table. They wait in a temporary file, which the first of them makes.
/// Once the last has been added, any thread may read them.
class KeptRows final : public TableFile {
public:
    explicit KeptRows(TableInfo info) : info_(std::move(info)) {}

    void add(const RowBatch& batch, const Context& context);
    std::int64_t rowCount() const { return rowCount_; }
    /// Of the rows as text.
    std::int64_t byteCount() const { return byteCount_; }

    const TableInfo& info() const override { return info_; }
    std::int64_t skippedLines() const override { return 0; }
    std::int64_t leadingEmptyLines() const override { return 0; }
    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override;
    void verifyUnchanged() const override {}

private:
    TableInfo info_;
    std::optional<Spool> spool_;
    std::int64_t rowCount_ = 0;
    std::int64_t byteCount_ = 0;
};

/// Keeps the rows that it is given as a table.
class KeepingWriter final : public TableWriter {
public:
    /// As soon as there are more rows than this, it throws `refusal`. Without one, it lets go of them all.
    struct Limit {
        std::int64_t rows = 0;
        std::optional<Message> refusal;
    };

    KeepingWriter(TableInfo info, std::optional<Limit> limit, Context context);

    void write(std::string_view rows) override;
    void finish() override {}
    /// Null past the limit.
    SharedTable table() const;

private:
    void keep(const RowBatch& batch);

    TableInfo info_;
    std::optional<Limit> limit_;
    Context context_;
    std::shared_ptr<KeptRows> kept_;
    BatchingWriter batches_;
};

} // namespace interfile
