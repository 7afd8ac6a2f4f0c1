#pragma once

#include "core/io/record_file.h"

namespace interfile {

/// The encoded keys that some of the primary's rows are matched by, in place of their own.
class KeyAliases {
public:
    explicit KeyAliases(const Context& context) : records_(context.resources.sortMemory() / 16, context) {}

    /// In the order of `key`.
    void add(std::string_view key, std::string_view alias);
    bool isEmpty() const { return count_ == 0; }

    /// For one thread. The aliases must outlive it.
    class Finder {
    public:
        explicit Finder(const KeyAliases& aliases) : aliases_(aliases), records_(aliases.records_) {}

        /// It lies in a Buffer, until the next call.
        std::optional<std::string_view> aliasOf(std::string_view key);

    private:
        const KeyAliases& aliases_;
        RecordFile::Reader records_;
    };

private:
    /// One key in so many is in the index.
    static constexpr std::size_t stride = 16;

    struct Entry {
        std::string key;
        std::int64_t place = 0;
    };

    RecordFile records_;
    std::vector<Entry> index_;
    std::size_t count_ = 0;
    Bytes record_;
};

/// Null where no row has one.
using SharedAliases = std::shared_ptr<const KeyAliases>;

} // namespace interfile
