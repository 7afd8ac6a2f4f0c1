#include "core/operations/reconcile/item_reading.h"

#include "core/operations/reconcile/item.h"
#include "core/plan/plan.h"

namespace interfile {
namespace {

Key fieldAsKey(const NamedPair& names, const KeyOptions& options, const TableInfo& table, Side side) {
    return names[side].isEmpty() ? Key() : resolveKey({{names, options}}, table);
}

/// Encodes one field of a batch as a key, for equality alone.
class Texts {
public:
    explicit Texts(const Key& key) : isUsed_(!key.empty()), encoder_(key, KeyEncoder::Misfits::FollowValues) {}

    void read(RowBatch& rows) {
        if (isUsed_)
            encoder_.encode(rows, keys_);
    }
    /// Empty for a blank.
    std::string_view operator[](std::size_t row) const {
        return !isUsed_ || keys_[row] == encoder_.blankKey() ? std::string_view() : keys_[row];
    }

private:
    bool isUsed_;
    KeyEncoder encoder_;
    StringColumn keys_;
};

class ItemReader {
public:
    ItemReader(const ItemFields& fields, std::string blankKey)
        : fields_(fields), blankKey_(std::move(blankKey)), references_(fields.reference), groups_(fields.group) {}

    void operator()(RowBatch& rows, StringColumn& keys) {
        references_.read(rows);
        groups_.read(rows);
        items_.clear();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            Item item{.key = keys[row], .reference = references_[row], .group = groups_[row]};
            item.head.isSecondary = fields_.side == Side::Secondary;
            item.head.mayMatch = readValues(rows, row, item) && (blankKey_.empty() || item.key != blankKey_);
            item.appendTo(items_.bytes);
            items_.endString();
        }
        std::swap(keys, items_);
    }

private:
    /// False if one is blank. Rows with other misfits were bad.
    bool readValues(const RowBatch& rows, std::size_t row, Item& item) {
        const KeyField& amount = fields_.amount.front();
        const auto number = readNumber(rows.cell(row, amount.position, scratch_), amount.field.format.number);
        if (number)
            item.setAmount(fields_.reversesSign ? negated(number->value) : number->value);
        if (!number || fields_.date.empty())
            return number.has_value();
        const KeyField& day = fields_.date.front();
        const auto date = day.field.format.date.read(rows.cell(row, day.position, scratch_));
        item.head.moment = date ? date->seconds() : 0;
        return date.has_value();
    }

    ItemFields fields_;
    std::string blankKey_;
    Texts references_;
    Texts groups_;
    StringColumn items_;
    Bytes scratch_;
};

} // namespace

ItemFields::ItemFields(const Reconcile& settings, const TableInfo& table, Side side)
    : side(side), reversesSign(settings.opposite && side == Side::Secondary),
      amount(fieldAsKey(settings.amount, {KeyOptions::Comparison::Number}, table, side)),
      date(fieldAsKey(settings.date, {KeyOptions::Comparison::Date}, table, side)),
      reference(fieldAsKey(settings.reference.field, settings.reference.options, table, side)),
      group(fieldAsKey(settings.group, {}, table, side)) {}

Rekeying itemsOfRows(const ItemFields& fields, std::string blankKey) {
    return ItemReader(fields, std::move(blankKey));
}

} // namespace interfile
