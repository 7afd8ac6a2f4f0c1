#pragma once

#include "core/combine/change_marks.h"
#include "core/combine/matching.h"
#include "core/combine/row_cells.h"
#include "core/combine/row_output.h"
#include "core/combine/tally.h"

namespace interfile {

/// What an update writes. The secondary's positions are those in its rows as they are matched.
struct UpdateShape {
    struct CarriedField {
        PerSide<std::size_t> position;
        SetRule rule = SetRule::Overwrite;
        /// The primary's, as a stored cell.
        Bytes name;
        /// If given, a number or a date that is only written in another way is no change.
        std::optional<PerSide<ValueFormat>> formats;
    };

    /// In the primary's order.
    std::vector<CarriedField> carried;
    /// The primary's key fields, by which a change is listed.
    Sources key;
    /// The fields of a row that is added.
    Sources added;
    /// Whether those are all that a secondary row holds, in its order, so that it is laid out as the primary's are.
    bool addsWholeRow = false;
};

/// Writes the primary's rows with their partners' values, and then the secondary's that are new.
class UpdatedRows final : public MatchSink {
public:
    /// Where changed cells are told; either may be null.
    struct Records {
        RowOutput* list = nullptr;
        ChangeMarks* marks = nullptr;
    };

    /// All must outlive this. `totals` are fields of the result.
    UpdatedRows(const UpdateShape& shape, RowOutput& output, Records records, const Tally::SummedFields& totals)
        : shape_(shape), output_(output), records_(records), beforeChange_(totals), afterChange_(totals) {}

    void pair(std::string_view primary, std::string_view secondary, bool isFirstPartner) override;
    void primaryAlone(std::string_view row) override { output_.add(row); }
    void settleSecondary(std::string_view row, Fate fate) override;

    /// The rows in which a cell changed.
    const Tally& beforeChange() const { return beforeChange_; }
    const Tally& afterChange() const { return afterChange_; }
    /// For each of the carried fields.
    const std::vector<std::int64_t>& changedCells() const { return changedCells_; }

private:
    void recordChange(const UpdateShape::CarriedField& field, std::string_view from, std::string_view to);

    const UpdateShape& shape_;
    RowOutput& output_;
    Records records_;
    Tally beforeChange_;
    Tally afterChange_;
    std::vector<std::int64_t> changedCells_ = std::vector<std::int64_t>(shape_.carried.size());
    PerSide<RowCells> cells_;
    Bytes scratch_;
};

} // namespace interfile
