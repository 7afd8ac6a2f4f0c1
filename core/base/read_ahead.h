#pragma once

#include "core/base/handoff.h"
#include "core/base/source.h"

#include <thread>

namespace interfile {

/// Pulls a source on a thread of its own, a few batches ahead of the reader. The source's exception reaches the reader
/// after the batches that came before it. The destructor waits for the source's current `read`, so stop a slow one
/// first.
template <typename Batch>
class ReadAhead final : public Source<Batch> {
public:
    ReadAhead(Source<Batch>& source, std::size_t batchBytes)
        : handoff_(batchBytes), thread_([this, &source] { pump(source); }) {}
    ~ReadAhead() override { handoff_.close(); }

    bool read(Batch& batch) override { return handoff_.take(batch); }

private:
    void pump(Source<Batch>& source) {
        try {
            Batch batch;
            while (source.read(batch) && handoff_.give(batch)) {
            }
            handoff_.close();
        } catch (...) {
            handoff_.close(std::current_exception());
        }
    }

    Handoff<Batch> handoff_;
    std::jthread thread_;
};

} // namespace interfile
