#include "core/combine/update.h"

#include "core/table/decimal.h"

namespace interfile {
namespace {

bool isTaken(SetRule rule, std::string_view old, std::string_view offered) {
    return rule == SetRule::Overwrite || (rule == SetRule::UnlessBlank ? !isStoredBlank(offered) : isStoredBlank(old));
}

bool haveOneValue(const PerSide<ValueFormat>& formats, std::string_view old, std::string_view offered) {
    PerSide<Bytes> scratch;
    old = cellText(old, scratch.primary);
    offered = cellText(offered, scratch.secondary);
    if (formats.primary.type == FieldType::Date) {
        const auto one = formats.primary.date.read(old);
        const auto other = formats.secondary.date.read(offered);
        return one && other && one->ordinal() == other->ordinal() && one->nanosecond == other->nanosecond;
    }
    const auto one = readNumber(old, formats.primary.number);
    const auto other = readNumber(offered, formats.secondary.number);
    // A cell with a currency is text where it comes from, and may name another than the primary's.
    return one && other && !other->hasCurrency && std::is_eq(compare(one->value, other->value));
}

} // namespace

void UpdatedRows::pair(std::string_view primary, std::string_view secondary, bool /*isFirstPartner*/) {
    if (shape_.addsWholeRow && primary == secondary) {
        output_.add(primary);
        return;
    }
    cells_.primary.split(primary);
    cells_.secondary.split(secondary);
    bool isChanged = false;
    for (const UpdateShape::CarriedField& field : shape_.carried) {
        std::string_view& cell = cells_.primary[field.position.primary];
        const std::string_view offered = cells_.secondary[field.position.secondary];
        if (!areEqualInBuffers(cell, offered) && isTaken(field.rule, cell, offered) &&
            !(field.formats && haveOneValue(*field.formats, cell, offered))) {
            ++changedCells_[static_cast<std::size_t>(&field - shape_.carried.data())];
            if (records_.marks != nullptr || records_.list != nullptr)
                recordChange(field, cell, offered);
            cell = offered;
            isChanged = true;
        }
    }
    if (!isChanged) {
        output_.add(primary);
        return;
    }
    const std::size_t start = output_.text().size();
    cells_.primary.appendTo(output_.text());
    beforeChange_.add(primary);
    afterChange_.add(viewOf(output_.text()).substr(start));
    output_.endRow();
}

void UpdatedRows::recordChange(const UpdateShape::CarriedField& field, std::string_view from, std::string_view to) {
    if (records_.marks != nullptr)
        records_.marks->add(output_.rowCount(), field.position.primary, cellText(from, scratch_));
    if (records_.list == nullptr)
        return;

    cells_.primary.appendTo(records_.list->text(), shape_.key);
    for (const std::string_view cell : {viewOf(field.name), from, to})
        RowCells::appendCell(records_.list->text(), cell);
    records_.list->endRow();
}

void UpdatedRows::settleSecondary(std::string_view row, Fate fate) {
    if (fate != Fate::Unmatched)
        return;
    if (shape_.addsWholeRow) {
        output_.add(row);
        return;
    }
    cells_.secondary.split(row);
    cells_.secondary.appendTo(output_.text(), shape_.added);
    output_.endRow();
}

} // namespace interfile
