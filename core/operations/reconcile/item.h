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

    void appendTo(Bytes& out) const {
        const std::array sizes{static_cast<std::uint32_t>(key.size()), static_cast<std::uint32_t>(reference.size())};
        char* start = out.extend(headSize + sizeof sizes);
        std::memcpy(start, &head, headSize);
        std::memcpy(start + headSize, sizes.data(), sizeof sizes);
        for (const std::string_view text : {key, reference, group})
            appendFromBuffer(out, text);
    }

    /// Reads what `appendTo` wrote.
    static Item in(std::string_view bytes) {
        Item item;
        std::array<std::uint32_t, 2> sizes{};
        std::memcpy(static_cast<void*>(&item.head), bytes.data(), headSize);
        std::memcpy(sizes.data(), bytes.data() + headSize, sizeof sizes);
        bytes.remove_prefix(headSize + sizeof sizes);
        item.key = bytes.substr(0, sizes[0]);
        item.reference = bytes.substr(sizes[0], sizes[1]);
        item.group = bytes.substr(sizes[0] + sizes[1]);
        return item;
    }

private:
    static constexpr std::size_t headSize = offsetof(Head, mayMatch) + sizeof(bool);
};

/// An item with texts of its own.
class HeldItem {
public:
    explicit HeldItem(const Item& item) {
        item.appendTo(bytes_);
        item_ = Item::in(viewOf(bytes_));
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
