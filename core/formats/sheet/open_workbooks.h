#pragma once

#include "core/base/lazy.h"
#include "core/formats/sheet/workbook.h"
#include "core/formats/sheet/workbook_store.h"

#include <map>

namespace interfile {

/// The workbooks that one piece of work has opened. Each is read once, however many tables are made of its sheets, and
/// all share one store. Threads may share it.
class OpenWorkbooks {
public:
    explicit OpenWorkbooks(const Context& context) : store_(std::make_shared<WorkbookStore>(context)) {}

    /// `context` shares these. Throws Failure or Cancelled.
    Workbook open(WorkbookReader read, const InputFile& file, const QString& encoding, const Context& context);

    const SharedStore& store() const { return store_; }
    /// How much of the budget is theirs: none, unless one has been opened.
    std::size_t memory() const;

private:
    struct Opened {
        InputFile file;
        Lazy<Workbook> workbook;
    };

    std::shared_ptr<const Opened> entryFor(const InputFile& file, const QString& encoding);

    SharedStore store_;
    mutable std::mutex mutex_;
    /// By path and encoding.
    std::map<std::pair<QString, QString>, std::shared_ptr<const Opened>> opened_;
};

/// Those of `context`, which gets new ones if it has none. It and its copies share them while the result lives.
[[nodiscard]] std::shared_ptr<OpenWorkbooks> shareWorkbooks(Context& context);

/// That of the workbooks which `context` shares, or else a new one.
SharedStore workbookStoreOf(Context context);

} // namespace interfile
