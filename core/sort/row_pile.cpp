#include "core/sort/row_pile.h"

namespace interfile {

void RowPile::putAside() {
    offsets_.push_back(spool_->append(block_.keys.offsets, block_.keys.bytes, block_.rows.offsets, block_.rows.bytes));
    bytes_ += static_cast<std::int64_t>(block_.footprint());
    // Many piles are open at once, so none may keep the memory of a long row.
    if (block_.footprint() > 2 * blockBytes_)
        block_ = {};
    block_.clear();
}

void RowPile::close() {
    if (block_.size() > 0)
        putAside();
    block_ = {};
}

KeyedBatch RowPile::takeAll() && {
    if (offsets_.empty())
        return std::move(block_);
    KeyedBatch all;
    Reader reader(*this);
    for (KeyedBatch block; reader.read(block);)
        all.addAll(block);
    all.addAll(block_);
    return all;
}

bool RowPile::Reader::read(KeyedBatch& block) {
    if (offsets_.empty())
        return false;
    spool_->read(offsets_.front(), block.keys.offsets, block.keys.bytes, block.rows.offsets, block.rows.bytes);
    offsets_ = offsets_.subspan(1);
    return true;
}

} // namespace interfile
