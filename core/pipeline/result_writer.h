#pragma once

#include "core/plan/plan.h"
#include "core/table/table_writer.h"

namespace interfile {

/// Takes the rows that an operation makes, gives them the chosen fields, and sums them on their way to the writers.
class ResultWriter final : public TableWriter {
public:
    /// The plan and the writers must outlive this.
    ResultWriter(std::vector<TableWriter*> writers, const Plan& plan)
        : plan_(plan), writers_(std::move(writers)), tally_(plan.resultTotals) {}

    void write(std::string_view rows) override;
    void finish() override;

    const Tally::Sums& sums() const { return tally_.sums(); }

private:
    std::string_view withChosenFields(std::string_view rows);

    const Plan& plan_;
    std::vector<TableWriter*> writers_;
    Tally tally_;
    RowCells cells_;
    Bytes chosen_;
};

} // namespace interfile
