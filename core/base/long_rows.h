#pragma once

// Batches keep their memory and go round, and dozens are under way at once. That would be hundreds of megabytes if each
// had once held a row of several. So a batch that is far above the usual size travels alone, and is not used again.

#include "core/base/limits.h"

namespace interfile {

/// `batchBytes` is the usual size of its text.
template <typename Batch>
bool isOversized(const Batch& batch, std::size_t batchBytes) {
    return batch.memory() > 16 * batchBytes + 256 * kibibyte;
}

/// For a batch that has been used up.
template <typename Batch>
void dropIfOversized(Batch& batch, std::size_t batchBytes) {
    if (isOversized(batch, batchBytes)) [[unlikely]]
        batch = {};
}

} // namespace interfile
