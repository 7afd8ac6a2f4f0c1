#include "core/expression/conversion_stage.h"

#include <numeric>

namespace interfile::expression {

ConversionStage::ConversionStage(std::vector<BoundConversion> conversions)
    : conversions_(std::move(conversions)), byPosition_(conversions_.size()) {
    evaluators_.reserve(conversions_.size());
    for (const BoundConversion& conversion : conversions_)
        evaluators_.emplace_back(conversion.program);
    std::iota(byPosition_.begin(), byPosition_.end(), std::size_t{0});
    std::ranges::sort(byPosition_, {}, [this](std::size_t index) { return conversions_[index].position; });
}

void ConversionStage::apply(RowBatch& rows) {
    converted_.reset(std::max(rows.fieldCount(), conversions_[byPosition_.back()].position + 1), rows.origin());
    changed_.assign(conversions_.size(), 0);
    for (Evaluator& evaluator : evaluators_)
        evaluator.startBatch(rows);
    for (std::size_t row = 0; row < rows.size();) {
        for (const std::size_t end = evaluate(rows, row); row < end; ++row)
            convert(rows, row);
    }
    rows.rewrite(converted_);
    rows.findings.changedValues.resize(conversions_.front().number);
    std::ranges::copy(changed_, std::back_inserter(rows.findings.changedValues));
    orderBadRows(rows);
}

std::size_t ConversionStage::evaluate(const RowBatch& rows, std::size_t first) {
    std::size_t end = rows.size();
    std::size_t textMade = 0;
    for (Evaluator& evaluator : evaluators_) {
        end = std::min(end, evaluator.evaluate(rows, first));
        textMade += evaluator.textMade();
        if (textMade > maxTextPerBatch)
            refuseTooMuchText(rows, first);
    }
    return end;
}

void ConversionStage::convert(RowBatch& rows, std::size_t row) {
    std::size_t done = 0;
    std::size_t mostBytes = rows.rowText(row).size();
    for (; done < evaluators_.size(); ++done) {
        Evaluator& evaluator = evaluators_[done];
        evaluator.askAboutBlanks(rows, row, conversions_[done].name);
        if (evaluator.isBad(row)) [[unlikely]]
            break;
        // Every byte may be a quote that is doubled.
        mostBytes += 2 * evaluator.text(row).size() + 3;
    }
    if (mostBytes > maxRowBytes) [[unlikely]]
        done = countWithinLimit(rows, row, done);
    if (done < evaluators_.size()) [[unlikely]] {
        condemn(rows, row, done);
        return;
    }
    appendRow(rows, row, done, converted_.storage);
    if (converted_.storage.text.size() > maxTextPerBatch) [[unlikely]]
        refuseTooMuchText(rows, row);
}

void ConversionStage::appendRow(const RowBatch& rows, std::size_t row, std::size_t count, RowBatch::Storage& out) {
    const char* oldText = rows.storage.text.data();
    const std::uint32_t* oldStarts = &rows.storage.starts[row * rows.fieldCount()];
    std::size_t next = 0;
    const auto copyUpTo = [&](std::size_t end) {
        if (next >= end)
            return;
        const std::uint32_t shift = static_cast<std::uint32_t>(out.text.size()) - oldStarts[next];
        appendFromBuffer(out.text, {oldText + oldStarts[next], oldText + oldStarts[end]});
        out.text.back() = ',';
        for (std::uint32_t* starts = out.starts.extend(end - next); next < end;)
            *starts++ = oldStarts[++next] + shift;
    };
    for (const std::size_t index : byPosition_) {
        if (index >= count)
            continue;
        const std::size_t position = conversions_[index].position;
        const bool isNew = position >= rows.fieldCount();
        copyUpTo(isNew ? rows.fieldCount() : position);
        const std::size_t start = out.text.size();
        appendStored(out.text, evaluators_[index].text(row));
        changed_[index] += viewOf(out.text).substr(start) != (isNew ? "" : rows.stored(row, position)) ? 1 : 0;
        out.text.push(',');
        out.starts.push(static_cast<std::uint32_t>(out.text.size()));
        next = position + 1;
    }
    copyUpTo(rows.fieldCount());
    out.text.back() = '\n';
    out.lines.push(rows.line(row));
}

std::size_t ConversionStage::countWithinLimit(const RowBatch& rows, std::size_t row, std::size_t count) const {
    std::size_t bytes = rows.rowText(row).size();
    for (std::size_t index = 0; index < count; ++index) {
        bytes = conversions_[index].bytesAfter(bytes, rows, row, evaluators_[index].text(row));
        if (bytes > maxRowBytes)
            return index;
    }
    return count;
}

void ConversionStage::condemn(RowBatch& rows, std::size_t row, std::size_t failed) {
    const BoundConversion& conversion = conversions_[failed];
    const Evaluator& evaluator = evaluators_[failed];
    rows.condemn(row, evaluator.isBad(row) ? conversion.whyBad(evaluator, row) : conversion.rowTooLong());
    RowBatch::Storage untilThen;
    appendRow(rows, row, failed, untilThen);
    rows.findings.badRows.back().cells = viewOf(untilThen.text);
    rows.findings.failedConversions[rows.line(row)] = conversion.number;
}

} // namespace interfile::expression
