#include "core/table/row_batch.h"

#include "core/base/wording.h"

namespace interfile {

void RowBatch::reset(std::size_t fieldCount, const Place& origin) {
    fieldCount_ = fieldCount;
    fieldCountAsRead_ = 0;
    origin_ = origin;
    findings = {};
    storage.text.resize(0);
    storage.lines.clear();
    storage.starts.clear();
    storage.starts.push(0);
}

QString RowBatch::cellString(std::size_t row, std::size_t field) const {
    Bytes scratch;
    return toQString(cell(row, field, scratch));
}

QuotedRow RowBatch::quoted(std::size_t row) const {
    QuotedRow evidence{line(row)};
    for (std::size_t field = 0; field < fieldCount_; ++field)
        evidence.cells << cellString(row, field);
    return evidence;
}

void RowBatch::endRow(std::int64_t line) {
    storage.lines.push(line);
    while (storage.starts.size() <= size() * fieldCount_)
        endCell();
    storage.text.back() = '\n';
}

void RowBatch::addRow(const RowBatch& from, std::size_t row) {
    for (std::size_t field = 0; field < fieldCount_; ++field)
        addStoredCell(from.stored(row, field));
    endRow(from.line(row));
}

void RowBatch::rewrite(RowBatch& rewritten) {
    if (fieldCountAsRead_ == 0) {
        std::swap(asRead_, storage);
        fieldCountAsRead_ = fieldCount_;
    }
    std::swap(storage, rewritten.storage);
    fieldCount_ = rewritten.fieldCount_;
}

void RowBatch::reorder(std::span<const std::size_t> positions, RowBatch& scratch) {
    scratch.reset(positions.size(), origin_);
    for (std::size_t row = 0; row < size(); ++row) {
        for (const std::size_t position : positions)
            scratch.addStoredCell(stored(row, position));
        scratch.endRow(line(row));
    }
    rewrite(scratch);
}

void RowBatch::truncate(std::size_t count) {
    storage.lines.resize(count);
    storage.starts.resize(count * fieldCount_ + 1);
    storage.text.resize(storage.starts.back());
}

void RowBatch::remove(std::span<const std::size_t> rows) {
    if (rows.empty())
        return;
    auto& [text, starts, lines] = storage;
    std::size_t kept = rows.front();
    std::uint32_t removedBytes = 0;
    for (std::size_t row = kept; row < size(); ++row) {
        const std::string_view moved = rowText(row);
        if (!rows.empty() && rows.front() == row) {
            rows = rows.subspan(1);
            removedBytes += static_cast<std::uint32_t>(moved.size());
            continue;
        }
        std::memmove(text.data() + starts[kept * fieldCount_], moved.data(), moved.size());
        for (std::size_t field = 1; field <= fieldCount_; ++field)
            starts[kept * fieldCount_ + field] = starts[row * fieldCount_ + field] - removedBytes;
        lines[kept++] = lines[row];
    }
    truncate(kept);
}

void RowBatch::condemn(std::size_t row, Message reason) {
    reason.place = origin_.at(line(row), reason.place.field);
    findings.badRows.push_back({std::move(reason), std::string(textAsRead(row)), std::string(rowText(row))});
}

std::string_view RowBatch::textAsRead(std::size_t row) const {
    if (fieldCountAsRead_ == 0)
        return stored(row, 0, fieldCount_);
    const auto lines = asRead_.lines.span();
    const auto first =
        static_cast<std::size_t>(std::ranges::lower_bound(lines, line(row)) - lines.begin()) * fieldCountAsRead_;
    return {asRead_.text.data() + asRead_.starts[first],
            asRead_.text.data() + asRead_.starts[first + fieldCountAsRead_] - 1};
}

void RowBatch::moveRowsTo(StringColumn& rows) {
    rows.bytes.swap(storage.text);
    rows.offsets.resize(size() + 1);
    for (std::size_t row = 0; row <= size(); ++row)
        rows.offsets[row] = storage.starts[row * fieldCount_];
}

} // namespace interfile
