#include "tests/support/model_table.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QStringEncoder>

namespace interfile::test {
namespace {

using Kind = ModelKeyPart::Kind;

struct Value {
    QString text;
    std::vector<qint64> rank;
};

/// The formats of one table.
struct Habits {
    bool decimalComma = false;
    QString datePattern;
};

Value randomText(Dice& dice, Kind kind) {
    // The long beginning makes keys that no short prefix tells apart.
    QString text = dice.pick({"", "", "", " ", "Accounts receivable, northern region "});
    for (int pieces = dice.below(3); pieces > 0; --pieces)
        text +=
            dice.pick({"a", "A", "b", "B", "0", "10", "9", " ", "\u00a0", "é", "e\u0301", "É", "\"", "\uff5e", "𝄞"});
    if (kind == Kind::Exact) {
        const QByteArray bytes = text.trimmed().isEmpty() ? QByteArray() : text.toUtf8();
        const std::vector<unsigned char> values(bytes.begin(), bytes.end());
        return {text, {values.begin(), values.end()}};
    }
    QString compared = QString(text).replace(QChar::Nbsp, ' ').trimmed().normalized(QString::NormalizationForm_C);
    const QList<uint> points = (kind == Kind::AnyCase ? compared.toLower() : compared).toUcs4();
    return {text, {points.begin(), points.end()}};
}

Value randomNumber(Dice& dice, const Habits& habits) {
    const qint64 cents = (dice.below(41) - 20) * dice.pick<qint64>({1, 25, 100, 100'000, 123'456'789'012'345'678 / 9});
    QString whole = QString::number(qAbs(cents) / 100);
    if (dice.oneIn(3)) {
        for (qsizetype at = whole.size() - 3; at > 0; at -= 3)
            whole.insert(at, habits.decimalComma ? '.' : ',');
    }
    QString text = whole;
    if (cents % 100 != 0 || dice.oneIn(2)) {
        text += (habits.decimalComma ? ',' : '.') + QString::number(qAbs(cents) % 100).rightJustified(2, '0');
        text += dice.pick({"", "", "00"});
    }
    const QString form = cents < 0 ? dice.pick({"-%1", "%1-", "(%1)", "%1CR"}) : dice.pick({"%1", "%1", "$%1", " %1 "});
    return {form.arg(text), {cents}};
}

Value randomDate(Dice& dice, const Habits& habits) {
    const QDate day = QDate(1999, 12, 20).addDays(qint64{dice.below(20)} * dice.pick({1, 31, 400}));
    QString text = QLocale::c().toString(day, QString(habits.datePattern).replace('Y', 'y').replace('D', 'd'));
    const int minutes = habits.datePattern == "YYYY-MM-DD" ? dice.pick({0, 0, 1, 600, 1439}) : 0;
    if (minutes > 0)
        text += QTime(minutes / 60, minutes % 60).toString(" HH:mm:ss");
    return {text, {day.toJulianDay(), minutes}};
}

Value randomValue(Dice& dice, Kind kind, const Habits& habits) {
    if (dice.oneIn(10))
        return {};
    if (kind == Kind::Number)
        return randomNumber(dice, habits);
    return kind == Kind::Date ? randomDate(dice, habits) : randomText(dice, kind);
}

QString awkwardCell(Dice& dice) {
    if (dice.oneIn(40))
        return QString("long, \"and\"\nfolded ").repeated(dice.below(60));
    return dice.pick({"",           "",
                      "plain",      "plain words",
                      "007",        "NA",
                      "1e5",        "7100000000000000123",
                      " padded ",   "a,b",
                      "a;b",        "a|b",
                      "a\tb",       "3\" nail",
                      "\"",         "\"quoted\"",
                      "two\nlines", "two\r\nlines",
                      "old\rMac",   "\n",
                      "=1+1",       "Zürich",
                      "東京",       "back\\slash"});
}

QString inQuotes(QString cell) {
    return '"' + cell.replace('"', "\"\"") + '"';
}

std::vector<QStringList> headerAndRows(const ModelTable& table) {
    std::vector<QStringList> lines{table.fields};
    for (const ModelRow& row : table.rows) {
        lines.emplace_back();
        for (const QString& field : table.fields)
            lines.back() << row.cells.value(field);
    }
    return lines;
}

} // namespace

QString ModelKeyPart::spelled() const {
    const QStringList words{"text", "nocase", "exact", "number", "date"};
    return name + ':' + words[static_cast<int>(kind)] + (descending ? ",desc" : "");
}

ModelKey randomKey(Dice& dice) {
    ModelKey key;
    for (int part = dice.below(3); part >= 0; --part) {
        key.push_back({"key" + QString::number(part),
                       dice.pick({Kind::Text, Kind::AnyCase, Kind::Exact, Kind::Number, Kind::Date}), dice.oneIn(3)});
    }
    return key;
}

ModelTable randomTable(Dice& dice, const ModelKey& key, const QString& name, const QStringList& others, int rows) {
    const Habits habits{dice.oneIn(3), dice.pick({"YYYY-MM-DD", "YYYY-MM-DD", "DD.MM.YYYY", "M/D/YY", "DD-MMM-YYYY"})};
    ModelTable table;
    for (const ModelKeyPart& part : key) {
        table.fields << part.name;
        if (part.kind == Kind::Number)
            table.declarations << part.name + (habits.decimalComma ? ":number(1.234,5)" : ":number(1,234.5)");
        if (part.kind == Kind::Date)
            table.declarations << part.name + ":date(" + habits.datePattern + ')';
    }
    table.fields << "tag" << others;
    if (dice.oneIn(3))
        dice.shuffle(table.fields);

    for (int number = 0; number < rows; ++number) {
        ModelRow& row = table.rows.emplace_back();
        row.cells["tag"] = name + QString::number(number);
        for (const ModelKeyPart& part : key) {
            Value value = randomValue(dice, part.kind, habits);
            row.cells[part.name] = value.text;
            row.ranks.push_back(std::move(value.rank));
        }
        for (const QString& field : others)
            row.cells[field] = awkwardCell(dice);
    }
    return table;
}

void sortStably(std::vector<ModelRow>& rows, const ModelKey& key) {
    std::ranges::stable_sort(rows, [&](const ModelRow& left, const ModelRow& right) {
        for (std::size_t part = 0; part < key.size(); ++part) {
            if (left.ranks[part] != right.ranks[part])
                return (left.ranks[part] < right.ranks[part]) != key[part].descending;
        }
        return false;
    });
}

QByteArray inRandomDialect(Dice& dice, const ModelTable& table) {
    const char separator = dice.pick({',', ',', ',', ';', '\t', '|'});
    const QString lineEnd = dice.pick({"\n", "\n", "\r\n", "\r", "mixed"});
    const int needlessQuotes = dice.pick({1, 5, 1'000'000, 1'000'000});
    const int emptyLines = dice.pick({10, 1'000'000, 1'000'000});
    const QRegularExpression needsQuotes(QString(dice.oneIn(3) ? "^\\s*\"|[%1\r\n]" : "[\"%1\r\n]").arg(separator));

    QString text;
    QString pendingEnd;
    for (QStringList& cells : headerAndRows(table)) {
        for (QString& cell : cells) {
            if (cell.contains(needsQuotes) || dice.oneIn(needlessQuotes))
                cell = inQuotes(cell);
        }
        text += pendingEnd + cells.join(separator);
        pendingEnd = lineEnd == "mixed" ? dice.pick({"\n", "\r\n", "\r"}) : lineEnd;
        if (dice.oneIn(emptyLines))
            pendingEnd += dice.pick<QString>({"", "  ", QString(cells.size() - 1, separator)}) + pendingEnd;
    }
    if (!dice.oneIn(4))
        text += pendingEnd;
    if (!dice.oneIn(4))
        return text.toUtf8();
    QStringEncoder encoder(dice.pick({QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}));
    return encoder(QString(QChar(QChar::ByteOrderMark) + text));
}

QByteArray inStandardDialect(const ModelTable& table) {
    static const QRegularExpression needsQuotes("[\",\r\n]");
    QString text;
    for (QStringList& cells : headerAndRows(table)) {
        for (QString& cell : cells)
            cell = cell.contains(needsQuotes) ? inQuotes(cell) : cell;
        text += cells.join(',') + '\n';
    }
    return text.toUtf8();
}

} // namespace interfile::test
