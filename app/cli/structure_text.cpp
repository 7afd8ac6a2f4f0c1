#include "app/cli/structure_text.h"

#include "app/cli/console.h"
#include "core/job/fixes.h"
#include "core/job/options.h"

namespace interfile::cli {
namespace {

// In the order of their enumerations. Scripts depend on these.
constexpr std::array verdictNames{"same", "note", "conflict", "unpaired", "kept", "left_out"};
constexpr std::array pairedByNames{"nothing", "map", "key", "name", "position"};

template <typename Enumeration, std::size_t Size>
QString nameOf(Enumeration value, const std::array<const char*, Size>& names) {
    return names.at(static_cast<std::size_t>(value));
}

/// In characters: what its layout gives, or the most that its first rows have.
int lengthOf(const Field& field) {
    return field.extent ? field.extent->length : field.sample.length;
}

QString startOf(const Field& field) {
    return field.extent ? QString::number(field.extent->start) : QString();
}

int decimalsOf(const Field& field) {
    return std::max(field.sample.decimals, field.format.number.impliedDecimals);
}

/// One thing that the comparison shows of each field. It is left out for a table in which it applies to none.
struct Column {
    QString heading;
    QString (*cell)(const Field&);
};

std::vector<Column> columnsFor(const TableInfo& table) {
    std::vector<Column> columns{
        {table.place.table, [](const Field& field) { return field.name; }},
        {QObject::tr("Type"), typeInWords},
        {QObject::tr("Start"), startOf},
        {QObject::tr("Length"), [](const Field& field) { return QString::number(lengthOf(field)); }},
        {QObject::tr("Decimals"),
         [](const Field& field) {
             return field.format.type == FieldType::Number && decimalsOf(field) > 0 ? QString::number(decimalsOf(field))
                                                                                    : QString();
         }},
        {QObject::tr("Expression"), [](const Field& field) { return field.expression; }},
    };
    std::erase_if(columns, [&](const Column& column) {
        return std::ranges::all_of(table.fields, [&](const Field& field) { return column.cell(field).isEmpty(); });
    });
    return columns;
}

QStringList cellsOf(const Fields& fields, std::optional<std::size_t> position, const std::vector<Column>& columns) {
    QStringList cells{position ? QString::number(*position + 1) : QString()};
    for (const Column& column : columns)
        cells << (position ? column.cell(fields[*position]) : QString(cells.size() == 1 ? "-" : ""));
    return cells;
}

} // namespace

QString typeInWords(const Field& field) {
    const QString format = field.formatInWords();
    return typeName(field.format.type) + (format.isEmpty() ? QString() : " (" + format + ')');
}

QJsonObject fieldAsJson(const Field& field, std::size_t position) {
    QJsonObject json{{"name", field.name},
                     {"position", static_cast<qint64>(position + 1)},
                     {"type", typeName(field.format.type)},
                     {"declared", field.isDeclared},
                     {"length", lengthOf(field)}};
    if (field.format.type != FieldType::Text)
        json["format"] = field.formatInWords();
    if (field.format.type == FieldType::Number)
        json["decimals"] = decimalsOf(field);
    if (field.extent)
        json["start"] = field.extent->start;
    if (!field.expression.isEmpty())
        json["expression"] = field.expression;
    return json;
}

QString fieldsAsText(const Fields& fields) {
    constexpr qsizetype startColumn = 3;
    QList<QStringList> lines{{"#", QObject::tr("Field"), QObject::tr("Type"), QObject::tr("Start"),
                              QObject::tr("Length"), QObject::tr("Example")}};
    for (const Field& field : fields) {
        lines << QStringList{QString::number(lines.size()),
                             field.name,
                             typeInWords(field),
                             startOf(field),
                             QString::number(lengthOf(field)),
                             field.sample.example.left(40)};
    }
    if (!fields.front().extent) {
        for (QStringList& cells : lines)
            cells.removeAt(startColumn);
    }
    return aligned(lines);
}

QJsonArray fieldsAsJson(const Fields& fields) {
    QJsonArray json;
    for (std::size_t position = 0; position < fields.size(); ++position)
        json.append(fieldAsJson(fields[position], position));
    return json;
}

QString comparisonAsText(const Comparison& comparison, const PerSide<SharedTable>& tables) {
    const PerSide<std::vector<Column>> columns{columnsFor(tables.primary->info), columnsFor(tables.secondary->info)};
    QList<QStringList> lines(1);
    for (const Side side : bothSides) {
        lines.front() << "#";
        std::ranges::transform(columns[side], std::back_inserter(lines.front()), &Column::heading);
    }
    lines.front() << QObject::tr("Verdict");
    for (const FieldPair& pair : comparison) {
        QStringList& cells = lines.emplace_back();
        for (const Side side : bothSides)
            cells << cellsOf(tables[side]->info.fields, pair.field[side], columns[side]);
        const QString verdict = nameOf(pair.verdict, verdictNames).replace('_', ' ');
        cells << (pair.stopsRun() ? verdict.toUpper() : verdict);
    }
    return aligned(lines);
}

QJsonArray comparisonAsJson(const Comparison& comparison, const PerSide<SharedTable>& tables, const Step& step) {
    QJsonArray json;
    for (const FieldPair& pair : comparison) {
        QJsonArray fixes;
        for (const Fix& fix : pair.fixes)
            fixes.append(fixAsOption(fix, {pair.fixSide}, step));
        QJsonObject entry{{"paired_by", nameOf(pair.pairedBy, pairedByNames)},
                          {"verdict", nameOf(pair.verdict, verdictNames)},
                          {"remark", pair.remark},
                          {"fixes", fixes}};
        for (const Side side : bothSides) {
            const auto position = pair.field[side];
            entry[sideWord(side)] =
                position ? QJsonValue(fieldAsJson(tables[side]->info.fields[*position], *position)) : QJsonValue();
        }
        json.append(entry);
    }
    return json;
}

QJsonArray messagesAsJson(const std::vector<Message>& messages, const Step& step) {
    QJsonArray json;
    for (const Message& message : messages)
        json.append(messageWithOptions(message, step));
    return json;
}

} // namespace interfile::cli
