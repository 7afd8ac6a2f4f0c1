#pragma once

#include "core/base/string_column.h"
#include "core/formats/sheet/workbook_store.h"

#include <deque>

namespace interfile {

/// The texts that a workbook's cells refer to by number, within the memory of a store. Threads may read it at once,
/// while none adds to it.
class SharedTexts {
public:
    explicit SharedTexts(SharedStore store) : store_(std::move(store)) {}

    std::size_t size() const { return inBlocks_ + newest_.size(); }
    /// Throws Failure, and has then not added it.
    void add(std::string_view text);
    /// After the last `add`. Throws Failure.
    void finish();

    /// Finds a text in two small reads at most, whatever the order in which they are asked for. It remembers the pages
    /// that it has read, so texts that come in their order, or often, cost next to none.
    class Reader {
    public:
        /// `texts` must outlive it.
        explicit Reader(const SharedTexts& texts) : texts_(texts) {}

        /// `number` is less than their `size`. Throws Failure.
        void appendTo(Bytes& out, std::size_t number);

    private:
        struct Page {
            const KeptBytes* of = nullptr;
            std::size_t start = 0;
            Bytes bytes;
        };

        /// The result lies in a Buffer, until the next call.
        std::string_view read(const KeptBytes& block, std::size_t from, std::size_t count);

        const SharedTexts& texts_;
        std::vector<Page> pages_;
        Bytes scratch_;
    };

private:
    SharedStore store_;
    /// Each has the offsets of its texts from its own start, then that of its end, and then the texts.
    std::deque<KeptBytes> blocks_;
    /// Of the first text in each block.
    std::vector<std::size_t> firstNumbers_;
    std::size_t inBlocks_ = 0;
    StringColumn newest_;
};

} // namespace interfile
