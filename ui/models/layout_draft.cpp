#include "ui/models/layout_draft.h"

#include "core/base/wording.h"
#include "core/formats/layouts.h"
#include "core/table/decimal.h"
#include "core/table/field_declaration.h"
#include "core/table/field_names.h"

#include <algorithm>

namespace interfile {
namespace {

Field::Extent between(int start, int end) {
    return {start + 1, end - start};
}

QString cellOf(const std::u32string& line, const fixed::LayoutField& field) {
    const std::size_t start = std::min(line.size(), static_cast<std::size_t>(startOf(field)));
    return QString::fromStdU32String(line.substr(start, static_cast<std::size_t>(field.extent.length))).trimmed();
}

/// Empty if `cell` does not fit.
QString valueOf(const QString& cell, const ValueFormat& format) {
    if (format.type == FieldType::Number) {
        const auto number = readNumber(cell.toStdString(), format.number);
        return number ? toQString(plainText(number->value)) : QString();
    }
    const auto date = format.date.read(cell.toStdString());
    return date ? QString::asprintf("%04d-%02d-%02d", date->year, date->month, date->day) : QString();
}

} // namespace

void LayoutDraft::setLines(const QStringList& firstLines) {
    lines.clear();
    for (const QString& line : firstLines)
        lines.push_back(line.toStdU32String());
}

void LayoutDraft::suggest() {
    QStringList texts;
    for (const std::u32string& line : lines)
        texts << QString::fromStdU32String(line);
    fields = lines.empty() ? fixed::Layout() : fixed::suggestLayout(texts);
    hasHeader = !fields.empty() && fixed::isHeaderOf(fields, texts.front());
    for (fixed::LayoutField& field : fields)
        field.name.clear();
}

int LayoutDraft::width() const {
    std::size_t width = fixed::widthOf(fields);
    for (const std::u32string& line : lines)
        width = std::max(width, line.size());
    return static_cast<int>(width);
}

std::set<int> LayoutDraft::breaks() const {
    std::set<int> positions;
    for (const fixed::LayoutField& field : fields)
        positions.insert({startOf(field), endOf(field)});
    positions.erase(0);
    return positions;
}

std::optional<std::size_t> LayoutDraft::fieldAfter(int position) const {
    const auto found = std::ranges::find_if(
        fields, [&](const fixed::LayoutField& field) { return startOf(field) <= position && position < endOf(field); });
    return found == fields.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - fields.begin()));
}

int LayoutDraft::breakBefore(int position) const {
    const std::set<int> all = breaks();
    const auto next = all.lower_bound(position);
    return next == all.begin() ? 0 : *std::prev(next);
}

int LayoutDraft::breakAfter(int position) const {
    const std::set<int> all = breaks();
    const auto next = all.upper_bound(position);
    return next == all.end() ? width() : *next;
}

void LayoutDraft::addBreak(int position) {
    if (position < 1 || position > width() || breaks().contains(position))
        return;
    if (!fieldAfter(position)) {
        const auto later = std::ranges::find_if(fields, [&](const auto& field) { return startOf(field) > position; });
        fields.insert(later, {.extent = between(breakBefore(position), position)});
    }
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (const int end = endOf(*field); startOf(*field) < position && position < end) {
            field->extent = between(startOf(*field), position);
            field = fields.insert(field + 1, {.extent = between(position, end)});
        }
    }
}

void LayoutDraft::removeBreak(int position) {
    const auto before = std::ranges::find(fields, position, endOf);
    const auto after = std::ranges::find(fields, position, startOf);
    if (before != fields.end() && after != fields.end()) {
        before->extent.length += after->extent.length;
        fields.erase(after);
    } else {
        shiftEdges(position, before != fields.end() ? breakAfter(position) : breakBefore(position));
    }
}

int LayoutDraft::moveBreak(int from, int to) {
    if (!breaks().contains(from))
        return from;
    const bool isLast = from == *breaks().rbegin();
    to = std::clamp(to, breakBefore(from) + 1, isLast ? width() : breakAfter(from) - 1);
    shiftEdges(from, to);
    return to;
}

void LayoutDraft::shiftEdges(int from, int to) {
    const auto shifted = [&](int edge) { return edge == from ? to : edge; };
    for (fixed::LayoutField& field : fields)
        field.extent = between(shifted(startOf(field)), shifted(endOf(field)));
}

QString LayoutDraft::defaultName(std::size_t field) const {
    const QString heading = hasHeader && !lines.empty() ? cellOf(lines.front(), fields[field]) : QString();
    return heading.isEmpty() ? QString("field_%1").arg(field + 1) : heading;
}

fixed::Layout LayoutDraft::namedLayout() const {
    QStringList names;
    for (std::size_t field = 0; field < fields.size(); ++field)
        names << (fields[field].name.trimmed().isEmpty() ? defaultName(field) : fields[field].name);
    names = uniqueNames(names);
    fixed::Layout layout = fields;
    for (fixed::LayoutField& field : layout)
        field.name = names.takeFirst();
    return layout;
}

QString LayoutDraft::exampleOf(std::size_t field) const {
    const QString& type = fields[field].type;
    const FieldDeclaration declared = type.isEmpty() ? FieldDeclaration() : declare({}, type);
    QString example;
    for (std::size_t line = hasHeader ? 1 : 0; line < lines.size(); ++line) {
        const QString cell = cellOf(lines[line], fields[field]);
        if (cell.isEmpty())
            continue;
        if (!declared.givesFormat)
            return withVisibleControls(cell);
        const QString value = valueOf(cell, declared.format);
        if (value.isEmpty())
            return QObject::tr("%1 does not fit").arg(quoted(cell));
        if (example.isEmpty())
            example = QObject::tr("%1 reads as %2").arg(cell, value);
    }
    return example;
}

} // namespace interfile
