#pragma once

#include "core/base/buffer.h"

#include <QtEndian>
#include <vector>

namespace interfile {

/// Enough for the number of any row, or the second of any date. Short keys sort faster.
inline constexpr std::size_t sortableSize = 5;

/// Appends a number from 0 in bytes that sort as it does.
[[gnu::always_inline]] inline void appendSortable(Bytes& out, std::int64_t number) {
    qToBigEndian(static_cast<quint64>(number) << (64 - 8 * sortableSize), out.extend(sortableSize));
}

/// `bytes` lie in a Buffer.
inline std::int64_t sortableAt(std::string_view bytes) {
    return static_cast<std::int64_t>(qFromBigEndian<quint64>(bytes.data()) >> (64 - 8 * sortableSize));
}

/// Numbers from 0, at a bit each.
class NumberSet {
public:
    void insert(std::int64_t number) {
        const auto index = static_cast<std::size_t>(number);
        if (index / 64 >= words_.size())
            words_.resize(index / 64 + 1);
        words_[index / 64] |= std::uint64_t{1} << index % 64;
    }

    bool contains(std::int64_t number) const {
        const auto index = static_cast<std::size_t>(number);
        return index / 64 < words_.size() && (words_[index / 64] >> index % 64 & 1) != 0;
    }

private:
    std::vector<std::uint64_t> words_;
};

} // namespace interfile
