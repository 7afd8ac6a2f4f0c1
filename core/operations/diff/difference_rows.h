#pragma once

#include "core/operations/diff/version_pairing.h"
#include "core/pipeline/pipeline.h"

namespace interfile {

/// Writes a diff's result and its lists, and keeps its accounts.
class DifferenceRows final : public VersionSink {
public:
    /// `pipeline` must outlive this.
    explicit DifferenceRows(Pipeline& pipeline);

    void pair(std::string_view primary, std::string_view secondary, Contrast contrast, RowContrast& details) override;
    void removed(std::string_view row) override;
    void added(std::string_view row) override;

    /// After the last row: completes the pipeline's summary.
    void conclude(const QStringList& ignored);

private:
    void writeChanged(RowContrast& details);
    void listSideBySide(RowContrast& details);
    void countPadding(std::size_t index, RowContrast& details);
    void listCells(RowContrast& details);
    std::vector<Message> notes() const;
    Statement bridge() const;

    Pipeline& pipeline_;
    const Plan& plan_;
    RowOutput& output_ = pipeline_.output();
    RowOutput* const sideBySide_ = pipeline_.list(List::Changed);
    RowOutput* const cellList_ = pipeline_.list(List::Changes);
    const PerSide<RowOutput*> aloneLists_{pipeline_.list(List::Removed), pipeline_.list(List::Added)};
    std::shared_ptr<ChangeMarks> marks_;
    std::shared_ptr<ChangeMarks> sideBySideMarks_;
    /// Of each compared field: its name as a stored cell, and its mark.
    std::vector<Bytes> names_;
    std::vector<std::string> fieldMarks_;
    Sources key_;
    /// Where the secondary has the primary's fields.
    Sources partners_;
    bool isLaidOutAlike_ = false;

    PerSide<Tally> unchanged_;
    PerSide<Tally> changed_;
    PerSide<Tally> alone_;
    /// For each compared field, the rows in which it changed, with its sums alone.
    std::vector<PerSide<Tally>> changedCells_;
    /// For each compared field, the changed cells that differ only in the spaces at their ends, by who has those.
    std::vector<PerSide<std::int64_t>> paddedCells_;
    std::int64_t respelledCells_ = 0;
    std::int64_t toleratedCells_ = 0;
    RowCells cells_;
    Bytes scratch_;
};

} // namespace interfile
