#pragma once

#include <QTest>

namespace interfile::test {

/// How long a test waits for a state. Only a test that fails waits so long, so it allows for a busy machine and a
/// sanitizer together.
inline constexpr int patienceMilliseconds = 60'000;

/// Returns false if `condition` never comes true. It is not called again once it has.
template <typename Condition>
[[nodiscard]] bool waitUntil(const Condition& condition) {
    return QTest::qWaitFor(condition, patienceMilliseconds);
}

/// Before a click at a position. What has just changed is laid out and plotted by posted events, which post others, and
/// a wait may have ended before them.
inline void finishLayout() {
    constexpr int longestChain = 8;
    for (int round = 0; round < longestChain; ++round)
        QCoreApplication::sendPostedEvents();
}

} // namespace interfile::test

// Qt's own give up after five seconds, and have no setting for that.
#undef QTRY_VERIFY
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, interfile::test::patienceMilliseconds)
#define QTRY_COMPARE(actual, expected)                                                                                 \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, interfile::test::patienceMilliseconds)
