#include "core/formats/server/snapshot.h"

#include "core/base/characters.h"

namespace interfile {
namespace {

Failure onSide(const Failure& failure, std::optional<Side> side) {
    std::vector<Message> messages = failure.messages();
    for (Message& message : messages)
        message.place.side = side;
    return {failure.kind(), messages};
}

/// SQLite keeps whatever bytes it is given, and no encoding can be guessed for a single cell.
void checkRow(const RowBatch& batch, std::size_t row, std::span<const ServerColumn> columns) {
    if (batch.rowText(row).size() > maxRowBytes) {
        throw Failure(Failure::Kind::Data,
                      {batch.origin().at(batch.line(row)),
                       QObject::tr("The row is longer than 16 MiB. Leave its longest field out with a query.")});
    }
    if (isValidUtf8(batch.rowText(row)))
        return;
    std::size_t field = 0;
    while (isValidUtf8(batch.stored(row, field)))
        ++field;
    throw Failure(Failure::Kind::Data,
                  {batch.origin().at(batch.line(row), columns[field].name),
                   QObject::tr("The text is not valid UTF-8, so its letters are unknown. Correct it in the database, "
                               "or export the table from there as CSV and name that file's encoding.")});
}

} // namespace

Snapshot::Snapshot(const Server& server, const ServerAddress& address, Place place, const Context& context)
    : place_(std::move(place)), spool_(context), thread_([this, &server, address, files = context.files,
                                                          resources = context.resources](const std::stop_token& stop) {
          fetch(server, address, {.files = files, .stop = stop, .resources = resources});
      }) {}

template <typename Change>
void Snapshot::publish(const Change& change) {
    const std::scoped_lock lock(mutex_);
    change();
    changed_.notify_all();
}

ServerCursor::Description Snapshot::description(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return description_ || error_; });
    throwIfStopped(stop);
    if (!description_)
        std::rethrow_exception(error_);
    return *description_;
}

std::optional<std::int64_t> Snapshot::read(std::int64_t offset, RowBatch::Storage& rows, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [&] { return offset < storedEnd_ || hasEnded_ || error_; });
    throwIfStopped(stop);
    if (offset >= storedEnd_ && error_)
        std::rethrow_exception(error_);
    if (offset >= storedEnd_)
        return std::nullopt;
    lock.unlock();
    return spool_.read(offset, rows.text, rows.starts, rows.lines);
}

void Snapshot::addReaders(int count) {
    publish([&] { readers_ += count; });
}

void Snapshot::fetch(const Server& server, const ServerAddress& address, const Context& context) {
    try {
        auto cursor = server.read(address, context);
        const ServerCursor::Description description = cursor->description();
        publish([&] { description_ = description; });
        store(*cursor, description.columns, context);
        // The server's locks are gone before a reader sees the end, and goes on to write there.
        cursor.reset();
        publish([this] { hasEnded_ = true; });
    } catch (const Failure& failure) {
        publish([&] { error_ = std::make_exception_ptr(onSide(failure, place_.side)); });
    } catch (...) {
        publish([this] { error_ = std::current_exception(); });
    }
}

void Snapshot::store(ServerCursor& cursor, std::span<const ServerColumn> columns, const Context& context) {
    // Small enough for the window to read at each jump.
    const std::size_t batchBytes = std::min(context.resources.batchBytes(), 64 * kibibyte);
    RowBatch batch;
    std::int64_t line = 0;
    for (bool hasMore = true; hasMore;) {
        awaitReader(context.stop);
        batch.reset(columns.size(), place_);
        hasMore = cursor.fetch(batch, batchBytes);
        for (std::size_t row = 0; row < batch.size(); ++row) {
            batch.storage.lines[row] = ++line;
            checkRow(batch, row, columns);
        }
        if (batch.size() > 0)
            spool_.append(batch.storage.text, batch.storage.starts, batch.storage.lines);
        publish([this] { storedEnd_ = spool_.end(); });
    }
}

void Snapshot::awaitReader(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, stop, description_->longestPause, [this] { return readers_ > 0; });
    throwIfStopped(stop);
}

} // namespace interfile
