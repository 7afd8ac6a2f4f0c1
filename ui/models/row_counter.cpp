#include "ui/models/row_counter.h"

namespace interfile {
namespace {

/// In milliseconds: it looks quickly for the first rows, and tells of all else no faster than a count can be read.
constexpr int firstTallyInterval = 10;
constexpr int tallyInterval = 100;

} // namespace

RowCounter::RowCounter(QObject* parent) : QObject(parent) {
    connect(&looks_, &QTimer::timeout, this, [this] {
        if (sinceTold_.hasExpired(tallyInterval) || index_->tally().rows != tally_.rows)
            takeTally();
    });
}

void RowCounter::start(std::shared_ptr<RowIndex> index, const Resources& resources) {
    stop();
    index_ = index;
    looks_.start(firstTallyInterval);
    sinceTold_.start();
    building_.start(
        [index = std::move(index), resources](Context context) {
            context.resources = resources;
            index->build(context);
            return std::monostate();
        },
        [this](const Outcome<std::monostate>& outcome) {
            if (const auto* failure = std::get_if<Failure>(&outcome))
                failure_ = *failure;
            looks_.stop();
            takeTally();
        });
}

void RowCounter::stop() {
    building_.abandon();
    looks_.stop();
    tally_ = {};
    failure_.reset();
    release(std::exchange(index_, nullptr));
}

void RowCounter::takeTally() {
    tally_ = index_->tally();
    if (tally_.rows > 0 && looks_.isActive() && looks_.interval() != tallyInterval)
        looks_.setInterval(tallyInterval);
    sinceTold_.start();
    emit counted();
}

void release(std::shared_ptr<const RowIndex> index) {
    if (index)
        Scheduler::instance().submit({.act = [index = std::move(index)](const Context&) {}});
}

} // namespace interfile
