#include "core/base/ordered_work.h"

#include <QThreadPool>

namespace interfile {

void startOnPool(std::function<void()> work) {
    if (QThreadPool* pool = QThreadPool::globalInstance())
        pool->start(std::move(work));
}

} // namespace interfile
