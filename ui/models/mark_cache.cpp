#include "ui/models/mark_cache.h"

namespace interfile {
namespace {

constexpr std::int64_t pageRows = 16;
/// In a sorted view, each row of a screen lies in another page.
constexpr qsizetype mostPages = 512;

} // namespace

MarkCache::MarkCache(QObject* parent) : QObject(parent), pages_(mostPages) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &MarkCache::fetch);
}

void MarkCache::setMarks(std::shared_ptr<const ChangeMarks> marks) {
    fetching_.abandon();
    pages_.clear();
    wanted_.clear();
    marks_ = std::move(marks);
}

const QString* MarkCache::oldValue(std::int64_t row, std::size_t field) {
    if (const Page* page = pages_.object(row / pageRows)) {
        const auto found = page->find({row, field});
        return found == page->end() ? nullptr : &found->second;
    }
    // A page that has to wait is asked for again when the view repaints for the present ones.
    if (marks_ && !fetching_.isRunning()) {
        wanted_.insert(row / pageRows);
        soon_.start(0);
    }
    return nullptr;
}

void MarkCache::fetch() {
    using Pages = std::vector<std::pair<std::int64_t, Page>>;
    if (wanted_.empty())
        return;
    fetching_.start(
        [marks = marks_, wanted = std::exchange(wanted_, {})](const Context&) {
            Pages pages;
            for (const std::int64_t number : wanted) {
                Page& page = pages.emplace_back(number, Page()).second;
                for (const ChangeMarks::Mark& mark : marks->inRows(number * pageRows, pageRows))
                    page.emplace(std::pair(mark.row, mark.field), mark.oldValue);
            }
            return pages;
        },
        [this](Outcome<Pages> outcome) {
            if (auto* pages = std::get_if<Pages>(&outcome)) {
                for (auto& [number, page] : *pages)
                    pages_.insert(number, new Page(std::move(page)));
                emit loaded();
            } else if (const auto* failure = std::get_if<Failure>(&outcome)) {
                marks_.reset();
                emit failed(*failure);
            }
        });
}

} // namespace interfile
