#include "core/sort/order_check.h"

#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

/// Tries one way of ordering on a stream of rows.
class OrderTrial {
public:
    explicit OrderTrial(const Key& key) : encoder_(key) {}

    bool accepts(RowBatch& rows) {
        const std::size_t before = rows.size();
        encoder_.encode(rows, keys_);
        for (std::size_t row = 0; row < keys_.size(); ++row) {
            if (keys_[row] < last_)
                return false;
            last_ = keys_[row];
        }
        return rows.size() == before;
    }

private:
    KeyEncoder encoder_;
    StringColumn keys_;
    std::string last_;
};

bool firstRowsFollow(const Table& table, const Key& key, const std::stop_token& stop) {
    OrderTrial trial(key);
    TableReader reader(table, {64 * kibibyte, stop});
    for (RowBatch rows; std::cmp_less(reader.counts().read, sampleRows) && reader.read(rows);) {
        if (!trial.accepts(rows))
            return false;
    }
    return true;
}

QString quotedKey(const Key& key, const RowBatch& rows, std::size_t row) {
    QStringList cells;
    for (const KeyField& part : key)
        cells << quoted(rows.cellString(row, part.position));
    return cells.join(" / ");
}

} // namespace

OrderCheck::OrderCheck(const Table& table, Key key, std::size_t mostMessages, std::stop_token stop)
    : table_(table), key_(std::move(key)), mostMessages_(mostMessages), stop_(std::move(stop)),
      isInKey_(table.info.fields.size()) {
    for (const KeyField& part : key_)
        isInKey_[part.position] = true;
}

void OrderCheck::check(const RowBatch& rows, const StringColumn& keys) {
    if (rows.size() == 0)
        return;
    std::string_view above = viewOf(lastKey_);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (compareKeys(std::exchange(above, keys[row]), keys[row]) > 0) [[unlikely]]
            report(rows, row);
    }
    lastKey_.clear();
    lastKey_.append(above);
    lastRow_.reset(rows.fieldCount(), rows.origin());
    // The other cells may be long.
    for (std::size_t field = 0; field < rows.fieldCount(); ++field)
        lastRow_.addStoredCell(rows.stored(rows.size() - 1, field).substr(0, isInKey_[field] ? maxRowBytes : 0));
    lastRow_.endRow(rows.line(rows.size() - 1));
}

void OrderCheck::report(const RowBatch& rows, std::size_t row) {
    ++rowsOutOfOrder_;
    if (messages_.size() == mostMessages_)
        return;
    RowBatch pair;
    pair.reset(rows.fieldCount(), rows.origin());
    pair.addRow(row == 0 ? lastRow_ : rows, row == 0 ? 0 : row - 1);
    pair.addRow(rows, row);

    Message message{rows.origin().at(rows.line(row)), QObject::tr("The key %1 is out of order: it comes after %2.")
                                                          .arg(quotedKey(key_, pair, 1), quotedKey(key_, pair, 0))};
    if (messages_.empty()) {
        if (const auto fix = otherOrder(pair)) {
            message.text += QObject::tr(" The rows seem to follow the key option %1.").arg(quoted(fix->value));
            message.fixes.push_back(*fix);
        }
        message.fixes.push_back({Fix::Action::Presort});
    }
    messages_.push_back(message);
}

/// One more option on one part, under which both `pair` and the table's first rows are in order.
std::optional<Fix> OrderCheck::otherOrder(const RowBatch& pair) const {
    for (const char* word : {"number", "date", "desc", "nocase", "exact", "natural", "windows"}) {
        for (std::size_t part = 0; part < key_.size(); ++part) {
            Key other = key_;
            other[part].options = key_[part].options.with(word);
            if (RowBatch rows = pair; OrderTrial(other).accepts(rows) && firstRowsFollow(table_, other, stop_))
                return Fix{Fix::Action::AddKeyOption, key_[part].primaryName, word};
        }
    }
    return std::nullopt;
}

} // namespace interfile
