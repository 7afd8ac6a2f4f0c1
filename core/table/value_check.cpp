#include "core/table/value_check.h"

namespace interfile {
namespace {

using CheckedFields = std::vector<std::pair<std::size_t, Field>>;

class ValueCheck final : public RowStage {
public:
    ValueCheck(CheckedFields fields, bool passesMarks) : fields_(std::move(fields)), passesMarks_(passesMarks) {}

    void apply(RowBatch& rows) override {
        std::vector<std::size_t> badRows;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (const auto& [position, field] : fields_) {
                if (fitsFormat(rows.cell(row, position, scratch_), field.format)) [[likely]]
                    continue;
                if (passesMarks_ && std::ranges::none_of(rows.stored(row, position), isDigit))
                    continue;
                rows.condemn(row, field.refusalOf(field.format.type, rows.cellString(row, position)));
                badRows.push_back(row);
                break;
            }
        }
        rows.remove(badRows);
    }

private:
    CheckedFields fields_;
    bool passesMarks_;
    Bytes scratch_;
};

} // namespace

bool fitsFormat(std::string_view cell, const ValueFormat& format) {
    if (format.type == FieldType::Number && readNumber(cell, format.number))
        return true;
    if (format.type == FieldType::Date && format.date.read(cell))
        return true;
    return format.type == FieldType::Text || isBlank(cell);
}

SharedTable withCheckedValues(const SharedTable& table, const std::vector<std::size_t>& positions, bool passesMarks) {
    if (positions.empty())
        return table;
    CheckedFields fields;
    for (const std::size_t position : positions)
        fields.emplace_back(position, table->info.fields[position]);
    auto checked = std::make_shared<Table>(*table);
    checked->stages.emplace_back([fields, passesMarks] { return std::make_unique<ValueCheck>(fields, passesMarks); });
    return checked;
}

} // namespace interfile
