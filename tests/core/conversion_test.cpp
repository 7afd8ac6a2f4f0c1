// Converted and scoped tables, and their arithmetic, against naive models.

#include "core/expression/conversion.h"
#include "core/expression/scope.h"
#include "core/formats/open_table.h"
#include "core/table/decimal.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"
#include "tests/support/stage_reading.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr std::array<std::size_t, 3> batchSizes{1, 200, 1 << 20};

SharedTable converted(const SharedTable& table, const QString& field, const QString& expression) {
    return withConversions(table, {{Conversion::Kind::Convert, field, expression}}, {});
}

SharedTable computed(const SharedTable& table, const QString& name, const QString& expression,
                     const FieldAliases& aliases = {}) {
    return withConversions(table, {{Conversion::Kind::Compute, name, expression}}, {}, aliases);
}

QStringList columnOf(const Reading& reading, qsizetype field) {
    QStringList cells;
    for (const QStringList& row : reading.rows)
        cells << row[field];
    return cells;
}

QList<std::int64_t> badLinesOf(const Reading& reading) {
    QList<std::int64_t> lines;
    for (const BadRow& row : reading.badRows)
        lines << row.reason.place.line;
    return lines;
}

QStringList badRowsInWords(const Reading& reading) {
    QStringList rows;
    for (const BadRow& row : reading.badRows)
        rows << row.reason.located() + QString::fromStdString(row.text + row.cells);
    return rows;
}

/// For fields of numbers from a to d. Some build on each other, and some fail on a zero.
std::vector<Conversion> randomConversions(Dice& dice) {
    QStringList fields{"a", "b", "c", "d"};
    const auto anyField = [&] { return fields[dice.below(static_cast<int>(fields.size()))]; };
    std::vector<Conversion> conversions;
    for (int count = dice.between(2, 7); count > 0; --count) {
        const QString expression =
            QString(dice.pick({"%1 * 2", "ROUND(900 / %1, 0)", "FILLDOWN(%1)", "%1"})).arg(anyField());
        if (dice.oneIn(3))
            conversions.push_back(
                {Conversion::Kind::Compute, fields.emplace_back("n" + QString::number(count)), expression});
        else
            conversions.push_back({Conversion::Kind::Convert, anyField(), expression});
    }
    return conversions;
}

/// "date(DD.MM.YYYY)", with "declared", "in doubt" and the extent where they apply.
QString description(const Field& field) {
    return spellFormat({field.format.type, field.format.number, field.format.date}) +
           (field.isDeclared ? " declared" : "") + (!field.isInDoubt() ? "" : " in doubt") +
           (field.extent ? QString(" %1+%2").arg(field.extent->start).arg(field.extent->length) : "");
}

/// The model's number: a fraction, small enough that nothing overflows.
struct Fraction {
    Int128 top = 0;
    Int128 bottom = 1;

    QString text(int decimals) const {
        Int128 scaled = 2 * (top < 0 ? -top : top);
        for (int place = 0; place < decimals; ++place)
            scaled *= 10;
        const Int128 divisor = bottom < 0 ? -bottom : bottom;
        const Int128 units = (scaled + divisor) / (2 * divisor);
        QString digits;
        for (Int128 rest = units; rest > 0 || digits.size() <= decimals; rest /= 10)
            digits.prepend(QString::number(static_cast<int>(rest % 10)));
        if (decimals > 0)
            digits.insert(digits.size() - decimals, '.');
        return (units > 0 && (top < 0) != (bottom < 0) ? "-" : "") + digits;
    }
};

struct Sample {
    Fraction value;
    int decimals = 0;
};

Sample randomNumber(Dice& dice) {
    const int limit = dice.pick({3, 1000, 1'000'000'000});
    Sample sample{{dice.below(2 * limit) - limit}, dice.below(7)};
    for (int place = 0; place < sample.decimals; ++place)
        sample.value.bottom *= 10;
    return sample;
}

QString withoutTrailingZeros(QString number) {
    while (number.contains('.') && (number.endsWith('0') || number.endsWith('.')))
        number.chop(1);
    return number;
}

QStringList modelArithmetic(const Sample& left, const Sample& right) {
    const auto [a, b] = left.value;
    const auto [c, d] = right.value;
    const int longer = std::max(left.decimals, right.decimals);
    return {left.value.text(left.decimals),
            right.value.text(right.decimals),
            Fraction{a * d + c * b, b * d}.text(longer),
            Fraction{a * d - c * b, b * d}.text(longer),
            Fraction{a * c, b * d}.text(left.decimals + right.decimals),
            c == 0 ? "" : withoutTrailingZeros(Fraction{a * d, b * c}.text(16)),
            left.value.text(2),
            a * d < c * b ? "TRUE" : "FALSE"};
}

/// A row of the table that scope is tried on.
struct ModelRow {
    enum class Kind { Good, TooManyCells, BadDay, BadAmount };

    Kind kind;
    int amount;
    std::int64_t line;

    bool isTestable() const { return kind == Kind::Good || kind == Kind::BadDay; }
};

std::vector<ModelRow> randomRows(Dice& dice, QByteArray& text) {
    using enum ModelRow::Kind;
    std::vector<ModelRow> rows;
    text = "amount,day\n1,2024-01-31\n";
    rows.push_back({Good, 1, 2});
    for (std::int64_t line = 3, end = 10 + dice.below(400); line < end; ++line) {
        if (dice.oneIn(20)) {
            text += '\n';
            continue;
        }
        const ModelRow row{line > 8 && dice.oneIn(6) ? dice.pick({TooManyCells, BadDay, BadAmount}) : Good,
                           dice.below(200), line};
        text += row.kind == BadAmount ? "n/a" : QByteArray::number(row.amount);
        text += row.kind == BadDay         ? ",\"never, ever\"\n"
                : row.kind == TooManyCells ? ",2024-01-31,x\n"
                                           : ",2024-01-31\n";
        rows.push_back(row);
    }
    return rows;
}

/// While is `amount > 0` and If is `amount > 100`, where the scope has them.
std::pair<QList<std::int64_t>, QList<std::int64_t>> modelGoodAndBadLines(const std::vector<ModelRow>& rows,
                                                                         const Scope& scope) {
    QList<std::int64_t> good;
    QList<std::int64_t> bad;
    const bool hasTest = !scope.whileTest.isEmpty() || !scope.ifTest.isEmpty();
    const std::int64_t end = std::min<std::int64_t>(std::ssize(rows), scope.from - 1 + scope.count.value_or(1000));
    for (std::int64_t index = scope.from - 1; index < end; ++index) {
        const ModelRow& row = rows[static_cast<std::size_t>(index)];
        if (row.isTestable() && !scope.whileTest.isEmpty() && row.amount <= 0)
            break;
        if (row.isTestable() && !scope.ifTest.isEmpty() && row.amount <= 100)
            continue;
        const bool isGood = row.kind == ModelRow::Kind::Good || (row.kind == ModelRow::Kind::BadAmount && !hasTest);
        (isGood ? good : bad) << row.line;
    }
    return {good, bad};
}

} // namespace

class ConversionTest : public QObject {
    Q_OBJECT

private slots:
    void arithmeticAgreesWithFractions() {
        Dice dice(1);
        QList<QStringList> expected;
        QByteArray text = "a,b\n";
        for (int row = 0; row < 3000; ++row) {
            const Sample left = randomNumber(dice);
            expected << modelArithmetic(left, randomNumber(dice));
            text += expected.last().first(2).join(',').toUtf8() + '\n';
        }
        const ScratchFolder folder;
        SharedTable table = tableOf(folder, text);
        for (const char* expression : {"a + b", "a - b", "a * b", "IF(b = 0, '', a / b)", "ROUND(a, 2)", "a < b"})
            table = computed(table, expression, expression);
        const Reading reading = readWhole(*table);
        QCOMPARE(reading.rows.size(), expected.size());
        for (qsizetype row = 0; row < expected.size(); ++row)
            QCOMPARE(reading.rows[row], expected[row]);
    }

    void longDivisionUndoesAProduct() {
        Dice dice(2);
        const auto digits = [&](int count) {
            Int128 units = 1 + dice.below(9);
            while (--count > 0)
                units = units * 10 + dice.below(10);
            return units;
        };
        for (int round = 0; round < 2000; ++round) {
            const int length = 1 + dice.below(37);
            const Decimal left{digits(length), dice.below(17)};
            const Decimal right{-digits(maxDigits - length), dice.below(20)};
            QVERIFY2(std::is_eq(compare(quotient(product(left, right).value(), right).value(), left)),
                     plainText(left).c_str());
        }
    }

    void datesAreWrittenAsQtWritesThemAndReadBack() {
        Dice dice(3);
        for (const char* pattern :
             {"DD.MM.YYYY", "YYYY/MM/DD", "MM-DD-YYYY", "YYYYMMDD", "M/D/YYYY", "D MMM YYYY", "YYYY-MM-DD"}) {
            const DateFormat format(pattern);
            for (int round = 0; round < 300; ++round) {
                const QDate day = QDate(1000, 1, 1).addDays(dice.below(3'000'000));
                const DateTime date{day.year(), day.month(), day.day()};
                Bytes text;
                QVERIFY(format.writeWithoutLoss(date, text));
                QCOMPARE(viewOf(text),
                         day.toString(QString(pattern).replace('Y', 'y').replace('D', 'd')).toStdString());
                QCOMPARE(format.read(viewOf(text)).value().ordinal(), date.ordinal());
            }
        }
    }

    void reformatKeepsDecimalsAndCurrency() {
        const ScratchFolder folder;
        const SharedTable table =
            tableOf(folder, "id;n\na;1.980,250-\nb;(€ 5,00)\nc;-3,1 €\nd;\ne;12CR\nf;$1.000.000\n");
        QCOMPARE(columnOf(readWhole(*converted(table, "n", "REFORMAT(n, '1,234.5')")), 1),
                 (QStringList{"-1,980.250", "-€ 5.00", "-3.1 €", "", "-12", "$1,000,000"}));
    }

    void otherCellsStayAsTheyAre() {
        Dice dice(4);
        QByteArray text = "a,b,c\n";
        for (int cell = 0; cell < 1500; ++cell)
            text += QByteArray(dice.pick({"x", "X", "\"x,y\"", R"("q""")", "\"l\nf\"", "", "007",
                                          "a cell that is longer than one vector"})) +
                    (cell % 3 == 2 ? '\n' : ',');
        const ScratchFolder folder;
        const SharedTable table = tableOf(folder, text);
        for (const qsizetype position : {0, 1, 2}) {
            const QString name(QChar('a' + static_cast<int>(position)));
            Reading expected = readWhole(*table);
            expected.counts.changedValues = {0, 0};
            for (QStringList& row : expected.rows) {
                const QString before = row[position];
                row[position].replace('x', "\",\"");
                row << row[position];
                expected.counts.changedValues[0] += row[position] != before ? 1 : 0;
                expected.counts.changedValues[1] += before.isEmpty() ? 0 : 1;
            }
            const SharedTable changed =
                computed(converted(table, name, "REPLACE(" + name + ", 'x', '\",\"')"), "d", name);
            for (const std::size_t batchBytes : batchSizes) {
                const Reading reading = readWhole(*changed, batchBytes);
                QCOMPARE(reading.rows, expected.rows);
                QCOMPARE(reading.lines, expected.lines);
                QCOMPARE(reading.counts.changedValues, expected.counts.changedValues);
            }
        }
    }

    void conversionsTogetherDoWhatTheyDoInTurn() {
        const ScratchFolder folder;
        for (int seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            QByteArray text = "a,b,c,d\n1,2,3,4\n";
            for (int cell = 0; cell < 120; ++cell)
                text +=
                    QByteArray(dice.pick({"1", "25", "3", "4", "7", "8", "9", "", "0"})) + (cell % 4 == 3 ? '\n' : ',');
            const SharedTable table = tableOf(folder, text);
            const std::vector<Conversion> conversions = randomConversions(dice);
            SharedTable inTurn = table;
            for (const Conversion& conversion : conversions)
                inTurn = withConversions(inTurn, {conversion}, {});
            const Reading expected = readWhole(*inTurn);
            const Reading reading = readWhole(*withConversions(table, conversions, {}), dice.pick({1U, 4096U}));
            QCOMPARE(reading.rows, expected.rows);
            QCOMPARE(reading.counts.changedValues, expected.counts.changedValues);
            QCOMPARE(badRowsInWords(reading), badRowsInWords(expected));
        }
    }

    void onlyAConversionThatBuildsOnAnotherTakesAPassOfItsOwn() {
        using enum Conversion::Kind;
        const ScratchFolder folder;
        const SharedTable table = tableOf(folder, "a,b\n1,14.03.2025\n");
        std::vector<Conversion> conversions{{Compute, "c", "a * 2"}, {Compute, "d", "b"}, {Convert, "a", "a + 1"}};
        QCOMPARE(withConversions(table, conversions, {})->stages.size(), 1U);
        conversions.push_back({Compute, "e", "YEAR(d) + c + a"});
        const SharedTable all = withConversions(table, conversions, {});
        QCOMPARE(all->stages.size(), 2U);
        QCOMPARE(readWhole(*all).rows.first(), (QStringList{"2", "14.03.2025", "2", "14.03.2025", "2029"}));
    }

    void aRowThatALaterConversionRefusesStillSettlesAFormat() {
        using enum Conversion::Kind;
        const ScratchFolder folder;
        const SharedTable table = tableOf(folder, "a,b\nx01/02/2024,1\nx25/03/2024,0\n");
        const SharedTable both =
            withConversions(table, {{Compute, "c", "SUBSTR(a, 2, 10)"}, {Compute, "d", "1 / b"}}, {});
        QCOMPARE(description(both->info.fields[2]), "date(DD/MM/YYYY)");
    }

    void badRowsNameTheirLineAndFieldInOrder() {
        const ScratchFolder folder;
        const SharedTable table = tableOf(folder, "a,b\n1,1\n2,0\nx,1\n4,2\n");
        const Reading reading = readWhole(*computed(computed(table, "twice", "a * 2"), "share", "1 / b"));
        QCOMPARE(reading.lines, (QList<std::int64_t>{2, 5}));
        QCOMPARE(reading.badRows.size(), 2U);
        QCOMPARE(reading.badRows[0].reason.located(), "t.csv, line 3, field share: 1 cannot be divided by zero.");
        QVERIFY_CONTAINS(reading.badRows[1].reason.located(), "t.csv, line 4, field a: \"x\" is not a number");
        QCOMPARE(reading.counts.read, 4);
    }

    void typeFollowsTheExpression() {
        const ScratchFolder folder;
        const SharedTable table =
            tableOf(folder, "day;n;slash;id\n2025-03-04;1234;03/04/2025;7\n", {"slash:date(MM/DD/YYYY)"});
        const auto typeOf = [&](const char* expression) {
            return description(computed(table, "x", expression)->info.fields.back());
        };
        QCOMPARE(typeOf("DATE(day, 'DD/MM/YYYY')"), "date(DD/MM/YYYY)");
        QCOMPARE(typeOf("REFORMAT(day, 'YYYYMMDD')"), "date(YYYYMMDD)");
        QCOMPARE(typeOf("REFORMAT(n / 1000, '1234,5')"), "number(1.234,5)");
        QCOMPARE(typeOf("REFORMAT(n, 'implied 2')"), "number(implied 2)");
        QCOMPARE(typeOf("n / 1000"), "number(1,234.5)");
        QCOMPARE(typeOf("STRING(n / 1000, 8)"), "number(1,234.5)");
        QCOMPARE(typeOf("EXCELDATE(n)"), "date(YYYY-MM-DD)");
        QCOMPARE(typeOf("ZONED(id, 5)"), "text");
        QCOMPARE(typeOf("ALLTRIM(slash)"), "date(MM/DD/YYYY)");
        QCOMPARE(typeOf("'03/04/2025'"), "date(DD/MM/YYYY) in doubt");

        const SharedTable changed = converted(table, "ID", "id * 100");
        QCOMPARE(changed->info.fields[3].name, "id");
        QCOMPARE(changed->info.fields[3].expression, "id * 100");
        QCOMPARE(changed->info.fields[3].sample.example, "700");
        QCOMPARE(changed->info.conversions.size(), 1U);
    }

    void fieldsOfALayoutKeepTheirPlace() {
        const ScratchFolder folder;
        TableSpec spec{folder.write("t.txt", "12   14.03.25  5\n")};
        spec.options.layout =
            folder.write("t.layout", "name,start,length,type\nid,1,5,text\nday,6,8,date(DD.MM.YY)\nn,14,3,number\n");
        const SharedTable table = openTable(spec, Side::Primary, {});
        QCOMPARE(description(converted(table, "id", "UPPER(id)")->info.fields[0]), "text declared 1+5");
        QCOMPARE(description(converted(table, "day", "REFORMAT(day, 'YYYY-MM-DD')")->info.fields[1]),
                 "date(YYYY-MM-DD) declared 6+10");
        QCOMPARE(description(converted(table, "n", "STRING(n, 2)")->info.fields[2]), "text declared 14+2");
        QCOMPARE(description(computed(table, "x", "n + 1")->info.fields[3]), "number(1,234.5)");
    }

    void aliasesStandInForFields() {
        const ScratchFolder folder;
        const SharedTable table = tableOf(folder, "Betrag,Tax\n5,1\n");
        const FieldAliases aliases{{"Amount", "Betrag"}, {"Tax", ""}};
        QCOMPARE(readWhole(*computed(table, "x", "amount * 2", aliases)).rows[0][2], "10");
        QCOMPARE(readWhole(*computed(table, "x", "Amount + Tax", aliases)).rows[0][2], "");
        QCOMPARE(readWhole(*computed(table, "x", "Tax + 'a'", aliases)).rows[0][2], "a");
    }

    void namesAreChecked() {
        const ScratchFolder folder;
        const SharedTable table = tableOf(folder, "a,b\n1,2\n");
        QVERIFY_THROWS_EXCEPTION(Failure, computed(table, " A", "1"));
        QVERIFY_THROWS_EXCEPTION(Failure, computed(table, " ", "1"));
        QVERIFY_THROWS_EXCEPTION(Failure, converted(table, "c", "1"));
        QVERIFY_THROWS_EXCEPTION(Failure, withScope(table, {.ifTest = "a + b"}));
    }

    void scopeAgreesWithTheModel() {
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            QByteArray text;
            const std::vector<ModelRow> rows = randomRows(dice, text);
            const Scope scope{dice.oneIn(2) ? 1 : 1 + dice.below(150),
                              dice.oneIn(2) ? std::nullopt : std::optional<std::int64_t>(dice.below(300)),
                              dice.pick({"", "amount > 0"}), dice.pick({"", "amount > 100"})};
            const auto [good, bad] = modelGoodAndBadLines(rows, scope);
            const ScratchFolder folder;
            const SharedTable opened = openTable({folder.write("t.csv", text)}, Side::Primary, {});
            const SharedTable table = withScope(converted(opened, "day", "REFORMAT(day, 'DD.MM.YYYY')"), scope);
            for (const std::size_t batchBytes : batchSizes) {
                const Reading reading = readWhole(*table, batchBytes);
                QCOMPARE(reading.lines, good);
                QCOMPARE(badLinesOf(reading), bad);
                QCOMPARE(reading.counts.read, std::ssize(rows));
                QCOMPARE(reading.counts.outOfScope, std::ssize(rows) - good.size() - bad.size());
            }
        }
    }

    void aRowWithoutItsConvertedValueIsNotTested() {
        const ScratchFolder folder;
        const SharedTable table = converted(tableOf(folder, "a,b\n1,1\n2,0\n"), "a", "a * 10 / b");
        QCOMPARE(badLinesOf(readWhole(*withScope(table, {.ifTest = "a > 5"}))), QList<std::int64_t>{3});
    }
};

QTEST_GUILESS_MAIN(ConversionTest)
#include "conversion_test.moc"
