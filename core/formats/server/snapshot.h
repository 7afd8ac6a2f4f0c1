#pragma once

#include "core/formats/server/server.h"
#include "core/io/spool.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace interfile {

/// The rows of one query, fetched once on a thread of its own into a temporary file.
///
/// A run may pass over a table twice, and the window jumps about in it, while a server promises neither the same rows
/// nor the same order a second time. Fetching goes on, however slow the readers are, for as long as there is one.
class Snapshot {
public:
    /// Keeps the rows coming while it lives.
    class Demand {
    public:
        explicit Demand(Snapshot& snapshot) : snapshot_(snapshot) { snapshot_.addReaders(1); }
        ~Demand() { snapshot_.addReaders(-1); }
        Demand(const Demand&) = delete;
        Demand& operator=(const Demand&) = delete;

    private:
        Snapshot& snapshot_;
    };

    /// Starts the query. It outlasts the context's stop, and ends with this object.
    Snapshot(const Server& server, const ServerAddress& address, Place place, const Context& context);

    // The rest waits, and throws Failure or Cancelled. Any thread may call it.

    ServerCursor::Description description(const std::stop_token& stop);
    /// Reads the batch at `offset`, from 0, and returns the offset of the next; empty at the end. Needs a Demand.
    std::optional<std::int64_t> read(std::int64_t offset, RowBatch::Storage& rows, const std::stop_token& stop);

private:
    void addReaders(int count);
    void fetch(const Server& server, const ServerAddress& address, const Context& context);
    void store(ServerCursor& cursor, std::span<const ServerColumn> columns, const Context& context);
    void awaitReader(const std::stop_token& stop);
    template <typename Change>
    void publish(const Change& change);

    Place place_;
    Spool spool_;

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::optional<ServerCursor::Description> description_;
    std::int64_t storedEnd_ = 0;
    int readers_ = 0;
    bool hasEnded_ = false;
    std::exception_ptr error_;

    std::jthread thread_;
};

} // namespace interfile
