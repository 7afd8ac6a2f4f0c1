#pragma once

#include "core/pipeline/list_output.h"
#include "core/plan/plan.h"

namespace interfile {

/// Takes the rows that an operation makes, gives them the chosen fields, and sums them on their way to the writers.
class ResultWriter final : public TableWriter {
public:
    /// The plan and the writers must outlive this.
    ResultWriter(TableWriters writers, const Plan& plan)
        : plan_(plan), writers_(std::move(writers)), tally_(plan.resultTotals) {}

    void write(std::string_view rows) override;
    void finish() override { writers_.finish(); }

    const Tally::Sums& sums() const { return tally_.sums(); }

private:
    std::string_view withChosenFields(std::string_view rows);

    const Plan& plan_;
    SharedWriter writers_;
    Tally tally_;
    RowCells cells_;
    Bytes chosen_;
};

} // namespace interfile
