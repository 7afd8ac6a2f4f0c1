#pragma once

#include "core/formats/sql/writable_database.h"

#include <functional>
#include <thread>

namespace interfile::sql {

/// A Database on a thread of its own. A driver's calls block for as long as they like, so its user waits here instead,
/// where a stop or a timeout ends the wait. After either, the session is of no more use.
class Session {
public:
    /// Connects. Throws Failure or Cancelled.
    Session(const ServerAddress& address, Access access, const std::stop_token& stop);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Returns what `question(Database&)` returns on the database's thread, or throws what it throws. It may outlast
    /// this call, so it must own all that it uses.
    template <typename Question>
    auto ask(const Question& question, const std::stop_token& stop) {
        const auto answer = std::make_shared<std::invoke_result_t<Question, Database&>>();
        await([=](std::unique_ptr<Database>& database) { *answer = question(*database); }, address_.answerTimeout(),
              stop);
        return std::move(*answer);
    }

    /// Likewise, in a session with the access to write.
    void tell(std::function<void(WritableDatabase&)> order, const std::stop_token& stop);

private:
    struct Shared;
    using Work = std::function<void(std::unique_ptr<Database>&)>;

    explicit Session(ServerAddress address);
    void await(Work work, std::chrono::seconds timeout, const std::stop_token& stop);

    ServerAddress address_;
    std::shared_ptr<Shared> shared_;
    std::thread thread_;
};

} // namespace interfile::sql
