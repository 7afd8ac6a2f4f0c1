#pragma once

#include "core/combine/row_output.h"

namespace interfile {

using TableWriters = std::vector<TableWriter*>;

/// Gives the same rows to several writers, which must outlive it.
class SharedWriter final : public TableWriter {
public:
    explicit SharedWriter(TableWriters writers) : writers_(std::move(writers)) {}

    void write(std::string_view rows) override {
        for (TableWriter* writer : writers_)
            writer->write(rows);
    }

    void finish() override {
        for (TableWriter* writer : writers_)
            writer->finish();
    }

private:
    TableWriters writers_;
};

/// A list that is written while an operation runs.
struct ListOutput {
    ListOutput(TableWriters writers, const Resources& resources)
        : writer(std::move(writers)), rows(writer, resources) {}

    SharedWriter writer;
    RowOutput rows;
};

} // namespace interfile
