#pragma once

#include "core/plan/prepare.h"
#include "ui/tasks/task.h"

namespace interfile {

/// Keeps a job's opened tables converted, harmonized and within their scope. What reads rows is done in the background,
/// and only when something that it depends on has changed; the rest is done at once.
class TablePreparation : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Emits nothing: what can be had at once is there when it returns.
    void follow(const Job& job, const PerSide<SharedTable>& opened);

    bool isRunning() const { return task_.isRunning(); }
    /// All null while it runs or after a failure, except that a scope in error leaves only `scoped` null.
    const PreparedTables& tables() const { return tables_; }
    const Failure* failure() const { return failure_ ? &*failure_ : nullptr; }
    /// The harmonized table or, failing that, the opened one. It is replaced only by one that differs from it.
    SharedTable shown(Side side) const { return shown_[side].table; }

signals:
    /// Background work has ended.
    void finished();

private:
    struct Shown {
        SharedTable opened;
        SharedTable table;
        /// What it was prepared for.
        Job request;
    };

    void start();
    void finish(const Outcome<PreparedTables>& outcome);
    void applyScope();
    void show(Side side, const SharedTable& table);

    /// Just the settings that converting and harmonizing depend on.
    Job request_;
    /// Just the scope, and the operation that it is for.
    Job scoping_;
    PerSide<SharedTable> opened_;
    Task task_;
    PreparedTables tables_;
    std::optional<Failure> failure_;
    PerSide<Shown> shown_;
};

} // namespace interfile
