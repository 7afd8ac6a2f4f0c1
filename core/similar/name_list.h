#pragma once

#include "core/base/side.h"
#include "core/io/record_file.h"
#include "core/similar/name.h"

namespace interfile::similar {

/// One of the different names of a table.
struct ListedName {
    struct Head {
        /// By which the caller knows it.
        std::int64_t tag = 0;
        /// Only names of one group are compared.
        std::uint32_t group = 0;
        Side side = Side::Primary;
        /// Of the secondary: whether the primary has exactly this name too.
        bool isTaken = false;
    };

    Head head;
    Name words;
    /// Its place in its list.
    std::int64_t place = 0;
};

/// The names of both tables, within a share of the budget.
class NameList {
public:
    explicit NameList(const Context& context) : records_(context.resources.sortMemory() / 16, context) {}

    void add(const ListedName::Head& head, const Name& words);

    const PerSide<std::int64_t>& counts() const { return counts_; }
    /// In bytes. One pass over the names is so much work.
    std::int64_t size() const { return records_.end(); }

    /// Visits them in their order, and tells the context's progress. Throws Cancelled.
    void forEach(const Context& context, const std::function<void(ListedName&)>& visit) const;

    /// The list must outlive it.
    class Reader {
    public:
        explicit Reader(const NameList& list) : records_(list.records_) {}

        void read(std::int64_t place, ListedName& name);
        std::int64_t next() const { return records_.next(); }

    private:
        RecordFile::Reader records_;
    };

private:
    RecordFile records_;
    PerSide<std::int64_t> counts_;
    Bytes record_;
};

} // namespace interfile::similar
