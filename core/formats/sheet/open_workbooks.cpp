#include "core/formats/sheet/open_workbooks.h"

namespace interfile {
namespace {

/// Does `work`, whose failures are about a file that the reader knows as `place`.
auto failingAt(const Place& place, const auto& work) {
    try {
        return work();
    } catch (const Failure& failure) {
        std::vector<Message> messages = failure.messages();
        for (Message& message : messages) {
            if (!message.place.table.isEmpty())
                message.place = place.at(message.place.line, message.place.field);
        }
        throw Failure(failure.kind(), std::move(messages));
    }
}

/// A sheet of a workbook that was first opened for another side, or under another name.
class BorrowedSheet final : public Sheet {
public:
    BorrowedSheet(std::shared_ptr<const Sheet> sheet, Place place)
        : sheet_(std::move(sheet)), place_(std::move(place)) {
        name = sheet_->name;
        isVisible = sheet_->isVisible;
        format = sheet_->format;
    }

    std::unique_ptr<SheetReader> read(const std::stop_token& stop) const override {
        return std::make_unique<Reader>(sheet_->read(stop), place_);
    }

    std::vector<MergedRange> mergedDown(const std::stop_token& stop) const override {
        return failingAt(place_, [&] { return sheet_->mergedDown(stop); });
    }

private:
    class Reader final : public SheetReader {
    public:
        Reader(std::unique_ptr<SheetReader> rows, const Place& place) : rows_(std::move(rows)), place_(place) {}

        const SheetRow* next() override {
            return failingAt(place_, [this] { return rows_->next(); });
        }
        double shareRead() const override { return rows_->shareRead(); }

    private:
        std::unique_ptr<SheetReader> rows_;
        const Place& place_;
    };

    std::shared_ptr<const Sheet> sheet_;
    Place place_;
};

} // namespace

Workbook OpenWorkbooks::open(WorkbookReader read, const InputFile& file, const QString& encoding,
                             const Context& context) {
    const std::shared_ptr<const Opened> opened = entryFor(file, encoding);
    Workbook workbook = failingAt(
        file.place(), [&] { return opened->workbook.get([&] { return read(opened->file, encoding, context); }); });
    if (opened->file.place() != file.place()) {
        for (std::shared_ptr<const Sheet>& sheet : workbook.sheets)
            sheet = std::make_shared<BorrowedSheet>(sheet, file.place());
    }
    return workbook;
}

std::size_t OpenWorkbooks::memory() const {
    const std::scoped_lock lock(mutex_);
    return opened_.empty() ? 0 : store_->memory();
}

std::shared_ptr<const OpenWorkbooks::Opened> OpenWorkbooks::entryFor(const InputFile& file, const QString& encoding) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const Opened>& entry = opened_[{file.path(), encoding}];
    if (!entry || !entry->file.hasContentOf(file))
        entry = std::make_shared<const Opened>(file);
    return entry;
}

std::shared_ptr<OpenWorkbooks> shareWorkbooks(Context& context) {
    std::shared_ptr<OpenWorkbooks> workbooks = context.workbooks.lock();
    if (!workbooks)
        context.workbooks = workbooks = std::make_shared<OpenWorkbooks>(context);
    return workbooks;
}

SharedStore workbookStoreOf(Context context) {
    return shareWorkbooks(context)->store();
}

} // namespace interfile
