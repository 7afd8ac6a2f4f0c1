#include "core/operations/reconcile/item_reading.h"

#include "core/base/wording.h"
#include "core/operations/reconcile/item.h"
#include "core/plan/plan.h"

namespace interfile {
namespace {

Key fieldAsKey(const NamedPair& names, const KeyOptions& options, const TableInfo& table, Side side) {
    return names[side].isEmpty() ? Key() : resolveKey({{names, options}}, table);
}

/// Banks write zeros where a row has no cheque number.
bool isPlaceholder(std::string_view reference) {
    return trimmed(reference).find_first_not_of('0') == std::string_view::npos;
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
        return !isUsed_ || compareKeys(keys_[row], encoder_.blankKey()) == 0 ? std::string_view() : keys_[row];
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
        std::vector<std::size_t> badRows;
        Item item{{.isSecondary = fields_.side == Side::Secondary}};
        for (std::size_t row = 0; row < rows.size(); ++row) {
            item.key = keys[row];
            item.reference = references_[row];
            if (!item.reference.empty() && isPlaceholder(rows.cell(row, fields_.reference.front().position, scratch_)))
                item.reference = {};
            item.group = groups_[row];
            item.head.mayMatch = blankKey_.empty() || item.key != blankKey_;
            readAmount(rows, row, item);
            if (!readDate(rows, row, item)) [[unlikely]] {
                badRows.push_back(row);
                continue;
            }
            item.appendTo(items_.bytes);
            items_.endString();
        }
        std::swap(keys, items_);
        rows.remove(badRows);
        std::ranges::sort(rows.findings.badRows, {}, [](const BadRow& row) { return row.reason.place.line; });
    }

private:
    /// It is a control total, and so is a number or blank.
    void readAmount(const RowBatch& rows, std::size_t row, Item& item) {
        const KeyField& amount = fields_.amount.front();
        const auto number = readNumber(rows.cell(row, amount.position, scratch_), amount.field.format.number);
        item.setAmount(!number ? Decimal() : fields_.reversesSign ? negated(number->value) : number->value);
        item.head.mayMatch &= number.has_value();
    }

    /// False if it condemns the row.
    bool readDate(RowBatch& rows, std::size_t row, Item& item) {
        if (fields_.date.empty())
            return true;
        const KeyField& day = fields_.date.front();
        const std::string_view cell = rows.cell(row, day.position, scratch_);
        if (const auto date = day.field.format.date.read(cell)) [[likely]] {
            item.head.moment = date->seconds();
            return true;
        }
        item.head.mayMatch = false;
        if (isBlank(cell))
            return true;
        rows.condemn(row, day.field.refusalOf(FieldType::Date, toQString(cell)));
        return false;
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
