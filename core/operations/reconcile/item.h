#pragma once

#include "core/base/buffer.h"
#include "core/base/side.h"
#include "core/table/date.h"
#include "core/table/number.h"

namespace interfile {

/// A row as the rules of a reconciliation see it, or a batch of rows. Its texts lie in a Buffer, and are encoded as
/// keys.
struct Item {
    struct Head {
        /// With the secondary's sign reversed, if the job says so.
        Int128 units = 0;
        /// In its table, from 0. A batch has its first row's.
        std::int64_t number = 0;
        /// In seconds, and 0 without dates.
        std::int64_t moment = 0;
        /// The hash of its label, where there are decisions. That of several rows is the sum of theirs.
        std::uint64_t mark = 0;
        std::int16_t scale = 0;
        bool isSecondary = false;
        /// Not so with a blank amount, date or key.
        bool mayMatch = false;
    };

    Head head;
    std::string_view key;
    /// These two are empty where they are blank.
    std::string_view reference;
    std::string_view group;

    Side side() const { return head.isSecondary ? Side::Secondary : Side::Primary; }
    Decimal amount() const { return {head.units, head.scale}; }
    void setAmount(Decimal amount) {
        head.units = amount.units;
        head.scale = static_cast<std::int16_t>(amount.scale);
    }
    std::int64_t day() const { return head.moment / secondsInDay; }

    /// Every item goes through a sort or two, so the usual one is short: three words, and its texts.
    [[gnu::always_inline]] void appendTo(Bytes& out) const {
        const auto low = static_cast<std::int64_t>(head.units);
        const bool isLong = low != head.units || head.mark != 0 || key.size() > 0xff || reference.size() > 0xff;
        const std::uint64_t flags = (head.isSecondary ? 1U : 0U) | (head.mayMatch ? 2U : 0U) | (isLong ? 4U : 0U);
        appendWord(out, static_cast<std::uint64_t>(low));
        appendWord(out, static_cast<std::uint64_t>(head.number) << 16 | static_cast<std::uint16_t>(head.scale));
        appendWord(out, static_cast<std::uint64_t>(head.moment) << 24 | flags << 16 | (key.size() & 0xff) << 8 |
                            (reference.size() & 0xff));
        if (isLong) [[unlikely]] {
            appendWord(out, static_cast<std::uint64_t>(head.units >> 64));
            appendWord(out, head.mark);
            appendWord(out, key.size() << 32 | reference.size());
        }
        appendFromBuffer(out, key);
        appendFromBuffer(out, reference);
        appendFromBuffer(out, group);
    }

    static Item in(std::string_view bytes) {
        Item item;
        item.read(bytes);
        return item;
    }

    /// Becomes what `appendTo` wrote.
    [[gnu::always_inline]] void read(std::string_view bytes) {
        const std::uint64_t low = takeWord(bytes);
        const std::uint64_t place = takeWord(bytes);
        const std::uint64_t time = takeWord(bytes);
        head.units = static_cast<std::int64_t>(low);
        head.number = static_cast<std::int64_t>(place >> 16);
        head.moment = static_cast<std::int64_t>(time >> 24);
        head.mark = 0;
        head.scale = static_cast<std::int16_t>(place);
        head.isSecondary = (time >> 16 & 1) != 0;
        head.mayMatch = (time >> 16 & 2) != 0;
        std::size_t keySize = time >> 8 & 0xff;
        std::size_t referenceSize = time & 0xff;
        if ((time >> 16 & 4) != 0) [[unlikely]] {
            head.units = Int128{static_cast<std::int64_t>(takeWord(bytes))} << 64 | low;
            head.mark = takeWord(bytes);
            const std::uint64_t sizes = takeWord(bytes);
            keySize = sizes >> 32;
            referenceSize = static_cast<std::uint32_t>(sizes);
        }
        key = {bytes.begin(), bytes.begin() + keySize};
        reference = {key.end(), referenceSize};
        group = {reference.end(), bytes.end()};
    }

private:
    [[gnu::always_inline]] static void appendWord(Bytes& out, std::uint64_t word) {
        std::memcpy(out.extend(sizeof word), &word, sizeof word);
    }
    [[gnu::always_inline]] static std::uint64_t takeWord(std::string_view& bytes) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), sizeof word);
        bytes.remove_prefix(sizeof word);
        return word;
    }
};

/// An item with texts of its own.
class HeldItem {
public:
    explicit HeldItem(const Item& item) {
        item.appendTo(bytes_);
        item_.read(viewOf(bytes_));
    }
    ~HeldItem() = default;
    HeldItem(const HeldItem&) = delete;
    HeldItem& operator=(const HeldItem&) = delete;
    HeldItem(HeldItem&&) = default;
    HeldItem& operator=(HeldItem&&) = default;

    const Item& operator*() const { return item_; }
    const Item* operator->() const { return &item_; }

private:
    Bytes bytes_;
    Item item_;
};

inline bool referencesDiffer(const Item& one, const Item& other) {
    return !one.reference.empty() && !other.reference.empty() && one.reference != other.reference;
}

} // namespace interfile
