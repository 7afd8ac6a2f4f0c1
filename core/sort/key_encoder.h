#pragma once

#include "core/sort/text_form.h"
#include "core/table/row_batch.h"

#include <QtEndian>

namespace interfile {

/// Turns a row's key into bytes whose order is the key's order. Nothing else defines order or equality.
///
/// Each part ends in a way that no longer value of it can continue, so parts are simply joined, a descending part is
/// its bytes inverted, and no key is the start of another. One thread uses an encoder at a time.
class KeyEncoder {
public:
    /// What becomes of a row whose number or date cannot be read.
    enum class Misfits {
        Condemn,      ///< It moves to the batch's bad rows.
        FollowValues, ///< The part is greater than any value, as text is in a spreadsheet. For viewing only.
    };

    explicit KeyEncoder(const Key& key, Misfits misfits = Misfits::Condemn);

    /// Replaces `keys` with one for each row that stays in the batch.
    void encode(RowBatch& rows, StringColumn& keys);

    /// The key that is blank in every part.
    std::string_view blankKey() const { return viewOf(blankKey_); }

    /// How many of `keys` are blank in every part.
    std::int64_t countBlanks(const StringColumn& keys) const;

    /// The row's key cells, for people.
    QStringList cellsOf(const RowBatch& rows, std::size_t row) const;

private:
    struct Part {
        KeyField source;
        TextForm textForm;
    };

    /// The commonest key, in a loop of its own: gives empty `keys` those of the first rows, for as long as they are
    /// plain text.
    void encodePlainText(const RowBatch& rows, StringColumn& keys) const;
    /// False if the cell condemns its row.
    bool appendPart(Part& part, std::string_view cell, Bytes& out) const;

    Misfits misfits_;
    std::vector<Part> parts_;
    Bytes blankKey_;
    Bytes scratch_;
};

/// Appends the bytes of a part that is this number.
void appendNumberKey(const Decimal& number, Bytes& out);

/// The length of the part that `key` starts with, which was encoded with `options`.
std::size_t encodedPartLength(const KeyOptions& options, std::string_view key);

/// Less than, equal to or greater than zero, for two keys from encoders with the same options. Both must lie in
/// Buffers.
inline int compareKeys(std::string_view left, std::string_view right) {
    const std::size_t size = std::min(left.size(), right.size());
    for (std::size_t at = 0; at < size; at += sizeof(quint64)) {
        const std::size_t unusedBits = size - at < sizeof(quint64) ? 8 * (at + sizeof(quint64) - size) : 0;
        const quint64 leftWord = qFromBigEndian<quint64>(left.data() + at) >> unusedBits;
        const quint64 rightWord = qFromBigEndian<quint64>(right.data() + at) >> unusedBits;
        if (leftWord != rightWord)
            return leftWord < rightWord ? -1 : 1;
    }
    return 0;
}

} // namespace interfile
