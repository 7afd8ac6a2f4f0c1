#include "core/lists/listed_lines.h"

#include "core/base/failure.h"

#include <QObject>

namespace interfile {
namespace {

/// As one line of CSV, without the blank cells at its end.
std::string textOfLine(const QuotedRow& row) {
    std::vector<std::string> cells;
    for (const QString& cell : row.cells)
        cells.push_back(cell.toStdString());
    while (!cells.empty() && isBlank(cells.back()))
        cells.pop_back();
    if (cells.size() <= 1)
        return cells.empty() ? std::string() : cells.front();
    const Bytes text = rowTextOf(cells);
    return {text.data(), text.size() - 1};
}

} // namespace

void ListedLines::add(const Place& place, const QString& reason, const std::string& text) {
    latest_.append(
        rowTextOf({place.table.toStdString(), std::to_string(place.line), reason.toStdString(), text}).span());
    ++count_;
    if (latest_.size() < context_.resources.batchBytes())
        return;
    if (!spool_)
        spool_.emplace(context_);
    spool_->append(latest_);
    latest_.clear();
}

void ListedLines::writeTo(TableWriter& writer) const {
    Bytes text;
    for (std::int64_t offset = 0; spool_ && offset < spool_->end();) {
        throwIfStopped(context_.stop);
        offset = spool_->read(offset, text);
        writer.write(viewOf(text));
    }
    if (!latest_.empty())
        writer.write(viewOf(latest_));
}

void LinesSetAside::see(const RowBatch& batch) {
    // A file without rows may give no batch.
    for (bool isDue = batch.findings.startsFile; isDue && nextFile_ < table_.files.size();) {
        const TableFile& file = *table_.files[nextFile_++];
        addTop(file);
        isDue = file.info().place.table != batch.origin().table;
    }
    for (const auto& [row, reason] : batch.findings.otherLines)
        lines_.add(batch.origin().at(row.line), reason, textOfLine(row));
}

void LinesSetAside::finish() {
    while (nextFile_ < table_.files.size())
        addTop(*table_.files[nextFile_++]);
}

void LinesSetAside::addTop(const TableFile& file) {
    if (file.skippedLines() == 0)
        return;
    const TableInfo& info = file.info();
    // The lines that a job says to skip are not read, since they may be anything.
    if (const std::int64_t unread = file.skippedLines() - std::ssize(info.titles); unread > 0) {
        lines_.add(info.place.at(1),
                   unread == 1
                       ? QObject::tr("Above the table, and skipped unread")
                       : QObject::tr("The first of %1 lines above the table that were skipped unread").arg(unread),
                   {});
    }
    for (const QuotedRow& title : info.titles)
        lines_.add(info.place.at(title.line), QObject::tr("Title above the table"), textOfLine(title));
}

} // namespace interfile
