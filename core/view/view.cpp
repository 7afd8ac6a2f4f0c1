#include "core/view/view.h"

#include "core/base/wording.h"
#include "core/plan/plan.h"
#include "core/table/field_names.h"

#include <numeric>

namespace interfile {

View::View(const Fields& table) : layout(table.size()) {
    for (const Field& field : table)
        fields.push_back({field.name});
    std::iota(layout.begin(), layout.end(), 0);
}

View View::carriedTo(const Fields& table) const {
    const FieldIndex index(table);
    View carried(table);
    std::vector<std::size_t> rank(table.size(), fields.size());
    for (std::size_t place = 0; place < layout.size(); ++place) {
        ViewedField field = fields[layout[place]];
        const auto position = index.find(field.name);
        if (!position)
            continue;
        field.name = table[*position].name;
        carried.fields[*position] = field;
        rank[*position] = place;
    }
    if (movesFields())
        std::ranges::stable_sort(carried.layout, {}, [&](std::size_t field) { return rank[field]; });
    for (const SortLevel& level : order) {
        if (const auto position = index.find(fields[level.field].name))
            carried.order.push_back({*position, level.isDescending});
    }
    return carried.shownFields().empty() ? View(table) : carried;
}

View View::withAllRows() const {
    View all = *this;
    all.order.clear();
    for (ViewedField& field : all.fields)
        field.filter = {};
    return all;
}

std::vector<std::size_t> View::shownFields() const {
    std::vector<std::size_t> shown;
    std::ranges::copy_if(layout, std::back_inserter(shown), [&](std::size_t field) { return !fields[field].isHidden; });
    return shown;
}

bool View::isNameTaken(const QString& name, std::size_t besides) const {
    return std::ranges::any_of(fields, [&](const ViewedField& field) {
        return &field != &fields[besides] && isSameName(field.shownName(), name);
    });
}

bool View::isFiltered() const {
    return std::ranges::any_of(fields, [](const ViewedField& field) { return !field.filter.isEmpty(); });
}

bool View::hidesFields() const {
    return std::ranges::any_of(fields, &ViewedField::isHidden);
}

bool View::renamesFields() const {
    return std::ranges::any_of(fields, [](const ViewedField& field) { return !field.newName.isEmpty(); });
}

bool View::hasSameRowsAs(const View& other) const {
    return order == other.order &&
           std::ranges::equal(fields, other.fields, {}, &ViewedField::filter, &ViewedField::filter);
}

QStringList View::inWords() const {
    QStringList words;
    for (const ViewedField& field : fields)
        words << field.filter.inWords(field.shownName());
    QStringList levels;
    for (const auto& [field, isDescending] : order)
        levels << (isDescending ? QObject::tr("%1 descending") : "%1").arg(fields[field].shownName());
    if (isSorted())
        words << QObject::tr("sorted by %1").arg(levels.join(QObject::tr(", then ")));
    if (const auto hidden = std::ranges::count_if(fields, &ViewedField::isHidden); hidden > 0)
        words << counted(hidden, QObject::tr("%1 field hidden"), QObject::tr("%1 fields hidden"));
    if (movesFields())
        words << QObject::tr("fields moved");
    for (const ViewedField& field : fields) {
        if (!field.newName.isEmpty())
            words << QObject::tr("%1 renamed %2").arg(field.name, field.newName);
    }
    return words;
}

QString testOf(const View& view, const TableInfo& table) {
    QStringList tests;
    for (std::size_t field = 0; field < view.fields.size(); ++field)
        tests << view.fields[field].filter.tests(table.fields[field], table.place);
    return tests.join(" AND ");
}

std::vector<KeyPart> keyOf(const std::vector<SortLevel>& order, const Fields& fields) {
    using enum KeyOptions::Comparison;
    std::vector<KeyPart> key;
    for (const SortLevel& level : order) {
        const Field& field = fields[level.field];
        const bool isText = field.format.type == FieldType::Text;
        const KeyOptions::Comparison byValue = field.format.type == FieldType::Number ? Number : Date;
        key.push_back({{field.name, field.name},
                       {.comparison = isText ? Text : byValue,
                        .descending = level.isDescending,
                        .ignoreCase = isText,
                        .ignoreAccents = isText}});
    }
    return key;
}

Arrangement arrangementOf(const View& view, const TableInfo& table) {
    return {testOf(view, table), resolveKey(keyOf(view.order, table.fields), table)};
}

} // namespace interfile
