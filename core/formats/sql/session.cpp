#include "core/formats/sql/session.h"

#include "core/base/wording.h"

#include <condition_variable>

namespace interfile::sql {
namespace {

std::unique_ptr<Database> connectTo(const ServerAddress& address, Access access) {
    if (address.kind == ServerKind::Sqlite)
        return connectToSqlite(address, access);
    if (address.kind == ServerKind::Postgresql)
        return connectToPostgresql(address, access);
    return connectToOdbc(address);
}

} // namespace

/// Lasts as long as the thread, which may be longer than the session.
struct Session::Shared {
    std::mutex mutex;
    std::condition_variable_any changed;
    /// Empty once it is done.
    Work work;
    std::exception_ptr error;
    /// Null while connecting and disconnecting.
    Database* connected = nullptr;
    bool isClosing = false;
    bool hasEnded = false;

    void serve() {
        std::unique_ptr<Database> database;
        std::unique_lock lock(mutex);
        for (;;) {
            changed.wait(lock, [this] { return work || isClosing; });
            if (isClosing)
                break;
            lock.unlock();
            const std::exception_ptr thrown = perform(database);
            lock.lock();
            error = thrown;
            work = nullptr;
            connected = database.get();
            changed.notify_all();
        }
        connected = nullptr;
        lock.unlock();
        database.reset();
        lock.lock();
        hasEnded = true;
        changed.notify_all();
    }

    std::exception_ptr perform(std::unique_ptr<Database>& database) const {
        try {
            work(database);
            return nullptr;
        } catch (...) {
            return std::current_exception();
        }
    }
};

Session::Session(ServerAddress address)
    : address_(std::move(address)), shared_(std::make_shared<Shared>()), thread_(&Shared::serve, shared_) {}

Session::Session(const ServerAddress& address, Access access, const std::stop_token& stop) : Session(address) {
    await([=](std::unique_ptr<Database>& database) { database = connectTo(address, access); }, address.connectTimeout(),
          stop);
}

Session::~Session() {
    using namespace std::chrono_literals;
    std::unique_lock lock(shared_->mutex);
    shared_->isClosing = true;
    if (shared_->work && shared_->connected)
        shared_->connected->interrupt();
    shared_->changed.notify_all();
    // A server undoes a transaction by itself, but SQLite needs this process for that.
    const std::chrono::milliseconds patience =
        address_.kind == ServerKind::Sqlite ? std::chrono::milliseconds(10min) : 500ms;
    const bool hasEnded = shared_->changed.wait_for(lock, patience, [this] { return shared_->hasEnded; });
    lock.unlock();
    if (hasEnded)
        thread_.join();
    else
        thread_.detach();
}

void Session::tell(std::function<void(WritableDatabase&)> order, const std::stop_token& stop) {
    await([order = std::move(order)](
              std::unique_ptr<Database>& database) { order(dynamic_cast<WritableDatabase&>(*database)); },
          address_.answerTimeout(), stop);
}

void Session::await(Work work, std::chrono::seconds timeout, const std::stop_token& stop) {
    throwIfStopped(stop);
    std::unique_lock lock(shared_->mutex);
    shared_->work = std::move(work);
    shared_->changed.notify_all();
    if (!shared_->changed.wait_for(lock, stop, timeout, [this] { return !shared_->work; })) {
        throwIfStopped(stop);
        const QString advice = shared_->connected ? QObject::tr("If it needs longer, raise the address's timeout.")
                                                  : QObject::tr("Check the address, and that the server is running.");
        throw serverFailure(address_, QObject::tr("The server did not answer within %1. %2")
                                          .arg(durationInWords(static_cast<double>(timeout.count())), advice));
    }
    if (shared_->error)
        std::rethrow_exception(shared_->error);
}

} // namespace interfile::sql
