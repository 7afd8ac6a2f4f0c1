#include "core/expression/conversion_stage.h"

#include "core/base/wording.h"

namespace interfile::expression {

void ConversionStage::apply(RowBatch& rows) {
    converted_.reset(std::max(rows.fieldCount(), target_.position + 1), rows.origin());
    changed_ = 0;
    evaluator_.startBatch(rows);
    const std::size_t badBefore = rows.findings.badRows.size();
    for (std::size_t row = 0; row < rows.size();) {
        for (const std::size_t end = evaluator_.evaluate(rows, row); row < end; ++row)
            convert(rows, row);
    }
    for (const BadRow& row : std::span(rows.findings.badRows).subspan(badBefore))
        rows.findings.failedConversions[row.reason.place.line] = target_.number;
    rows.rewrite(converted_);
    rows.findings.changedValues.resize(target_.number + 1);
    rows.findings.changedValues.back() = changed_;
    orderBadRows(rows);
}

void ConversionStage::convert(RowBatch& rows, std::size_t row) {
    evaluator_.askAboutBlanks(rows, row, target_.name);
    if (evaluator_.isBad(row)) [[unlikely]] {
        const Message why = evaluator_.whyBad(row);
        // A fix would convert the field only after this expression has read it.
        rows.condemn(row, {{.field = why.place.field.isEmpty() ? target_.name : why.place.field}, why.text});
        return;
    }
    const bool hasChanged = addRow(rows, row, evaluator_.text(row));
    if (converted_.storage.text.size() > maxRowBytes && !keepsWithinLimits(rows, row)) [[unlikely]]
        return;
    changed_ += hasChanged ? 1 : 0;
}

bool ConversionStage::addRow(const RowBatch& rows, std::size_t row, std::string_view value) {
    auto& [text, starts, lines] = converted_.storage;
    const std::size_t position = target_.position;
    const std::size_t fieldCount = converted_.fieldCount();
    const bool isNew = position == rows.fieldCount();
    const char* oldText = rows.storage.text.data();
    const std::uint32_t* oldStarts = &rows.storage.starts[row * rows.fieldCount()];
    // The row's first start is already there, as the end of the row before.
    std::uint32_t* newStarts = starts.extend(fieldCount) - 1;

    const std::uint32_t shiftBefore = newStarts[0] - oldStarts[0];
    appendFromBuffer(text, {oldText + oldStarts[0], oldText + oldStarts[position]});
    for (std::size_t field = 1; field <= position; ++field)
        newStarts[field] = oldStarts[field] + shiftBefore;
    if (isNew)
        text.back() = ',';

    appendStored(text, value);
    const std::string_view cell = viewOf(text).substr(newStarts[position]);
    const bool hasChanged = isNew ? !cell.empty() : cell != rows.stored(row, position);

    if (isNew) {
        text.push('\n');
        newStarts[fieldCount] = static_cast<std::uint32_t>(text.size());
    } else {
        const std::uint32_t separator = oldStarts[position + 1] - 1;
        const std::uint32_t shiftAfter = static_cast<std::uint32_t>(text.size()) - separator;
        appendFromBuffer(text, {oldText + separator, oldText + oldStarts[fieldCount]});
        for (std::size_t field = position + 1; field <= fieldCount; ++field)
            newStarts[field] = oldStarts[field] + shiftAfter;
    }
    lines.push(rows.line(row));
    return hasChanged;
}

bool ConversionStage::keepsWithinLimits(RowBatch& rows, std::size_t row) {
    const std::size_t last = converted_.size() - 1;
    if (converted_.rowText(last).size() > maxRowBytes) {
        converted_.truncate(last);
        rows.condemn(row, {{.field = target_.name},
                           QObject::tr("The row would be longer than %1.").arg(sizeInWords(maxRowBytes))});
        return false;
    }
    if (converted_.storage.text.size() > maxTextPerBatch)
        refuseTooMuchText(rows, row);
    return true;
}

} // namespace interfile::expression
