// Views of seeded random tables, against a model that sorts and filters lists of values.

#include "core/formats/open_table.h"
#include "core/table/decimal.h"
#include "core/view/field_values.h"
#include "core/view/selection.h"
#include "core/view/view.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"

#include <QDate>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

enum ModelField : std::size_t { Name, Amount, Day };

struct Row {
    std::int64_t position = 0;
    std::int64_t line = 0;
    bool isBad = false;
    QStringList cells;
    /// In cents, and in days. Empty for a blank or a mark.
    std::array<std::optional<qint64>, 3> values;
};

QString withComma(qint64 cents) {
    return QString("%1%2,%3")
        .arg(cents < 0 ? "-" : "")
        .arg(std::abs(cents) / 100)
        .arg(std::abs(cents) % 100, 2, 10, QChar('0'));
}

QString dayOf(qint64 day) {
    return QDate(2024, 12, 20).addDays(day).toString("dd.MM.yyyy");
}

struct Model {
    QByteArray bytes = "Name;Amount;Day\n";
    std::vector<Row> rows;

    explicit Model(Dice& dice) {
        std::int64_t line = 2;
        for (int position = 0; position < 600; ++position) {
            const bool isOdd = position > 20 && position < 580;
            Row row{position, line, isOdd && dice.oneIn(60)};
            row.values = {std::nullopt, dice.between(-300, 300) * dice.pick({1, 1000}), dice.below(50)};
            row.cells = QStringList{dice.pick<QString>({"alder", "Alder", "birch", "Cedar, Ltd", "two\nlines", ""}),
                                    withComma(*row.values[Amount]), dayOf(*row.values[Day])};
            for (const std::size_t field : {Amount, Day}) {
                // A row of blanks alone would be an empty line.
                if (isOdd && dice.oneIn(12) && row.values[Amount]) {
                    row.values.at(field).reset();
                    row.cells[static_cast<qsizetype>(field)] = dice.pick<QString>({"", "N/A"});
                }
            }
            const QString text = '"' + row.cells.join("\";\"") + (row.isBad ? "\";extra\n" : "\"\n");
            bytes += text.toUtf8();
            line += text.count('\n');
            rows.push_back(row);
        }
    }
};

QString cellOf(const Row& row, std::size_t field) {
    return row.isBad ? QString() : row.cells[static_cast<qsizetype>(field)];
}

/// Blanks, then values, then marks.
std::tuple<int, qint64, QString> rankOf(const Row& row, std::size_t field) {
    if (cellOf(row, field).isEmpty())
        return {};
    const std::optional<qint64>& value = row.values.at(field);
    return value ? std::tuple(1, *value, QString()) : std::tuple(2, qint64{0}, cellOf(row, field).toLower());
}

void sortModel(std::vector<Row>& rows, std::vector<SortLevel> order) {
    std::ranges::reverse(order);
    for (const SortLevel& level : order) {
        std::ranges::stable_sort(rows, [&](const Row& left, const Row& right) {
            return level.isDescending ? rankOf(right, level.field) < rankOf(left, level.field)
                                      : rankOf(left, level.field) < rankOf(right, level.field);
        });
    }
}

/// Gives `view` a random filter, and takes the rows that do not pass it from `rows`.
void filterBoth(Dice& dice, View& view, std::vector<Row>& rows) {
    const auto field = static_cast<std::size_t>(dice.below(3));
    Filter& filter = view.fields[field].filter;
    std::function<bool(const Row&)> passes;
    if (const int kind = dice.below(3); kind == 0 && filter.values.empty()) {
        filter.listsPassing = dice.oneIn(2);
        filter.values = {cellOf(rows.at(0), field), cellOf(rows.back(), field), ""};
        passes = [&](const Row& row) { return filter.values.contains(cellOf(row, field)) == filter.listsPassing; };
    } else if (kind == 1 && field != Name && !filter.hasRange()) {
        const qint64 least = dice.below(20);
        const qint64 most = least + dice.below(200);
        filter.least = field == Amount ? withComma(-least) : dayOf(least);
        filter.most = field == Amount ? withComma(most) : dayOf(most);
        passes = [=](const Row& row) {
            return row.values.at(field) >= (field == Amount ? -least : least) && row.values.at(field) <= most;
        };
    } else if (filter.part.isEmpty()) {
        filter.part = field == Name ? "ALD" : "1";
        filter.lacksPart = dice.oneIn(2);
        passes = [&](const Row& row) {
            return cellOf(row, field).contains(filter.part, Qt::CaseInsensitive) != filter.lacksPart;
        };
    } else {
        return;
    }
    std::erase_if(rows, [&](const Row& row) { return row.isBad || !passes(row); });
}

std::vector<Row> rowsOf(const RowIndex& index) {
    std::vector<Row> rows;
    for (std::size_t number = 0; number < index.blockCount(); ++number) {
        const RowBlock block = index.readBlock(number, {});
        for (std::int64_t row = block.firstRow; row < block.endRow(); ++row)
            rows.push_back({block.position(row),
                            block.line(row),
                            block.isBad(row),
                            {block.cell(row, Name), block.cell(row, Amount), block.cell(row, Day)}});
    }
    return rows;
}

QStringList inWords(const std::vector<Row>& rows) {
    QStringList words;
    for (const Row& row : rows)
        words << QString("%1 %2 %3").arg(row.position).arg(row.line).arg(row.isBad ? "bad" : row.cells.join('|'));
    return words;
}

QString sumOf(const SelectionFigures& figures) {
    return figures.sum ? QString::fromStdString(plainText(*figures.sum)) : figures.whyNoSum;
}

} // namespace

class ViewTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    SharedTable open(const QByteArray& bytes) { return openTable({folder_.write("t.csv", bytes)}, Side::Primary, {}); }

    static std::unique_ptr<RowIndex> viewed(const SharedTable& table, const View& view,
                                            const Resources& resources = {}) {
        auto index = std::make_unique<RowIndex>(table, arrangementOf(view, table->info), 700);
        index->build({.resources = resources});
        return index;
    }

    SelectionFigures figuresOfFirstField(const QByteArray& bytes) {
        const SharedTable table = open(bytes);
        return figuresOf(*viewed(table, View(table->info.fields)), {{0}}, {});
    }

private slots:
    void agreesWithTheModel_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 60; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void agreesWithTheModel() {
        QFETCH(int, seed);
        Dice dice(seed);
        const Model model(dice);
        const SharedTable table = open(model.bytes);
        View view(table->info.fields);
        std::vector<Row> expected = model.rows;
        for (int filters = dice.below(3); filters > 0 && !expected.empty(); --filters)
            filterBoth(dice, view, expected);
        std::vector<std::size_t> fields = view.layout;
        dice.shuffle(fields);
        for (const std::size_t field : std::span(fields).first(static_cast<std::size_t>(dice.below(4))))
            view.order.push_back({field, dice.oneIn(2)});
        sortModel(expected, view.order);

        for (const Resources& resources :
             {Resources(), Resources{.memory = 20'000}, Resources{.memory = 60'000, .threads = 1}})
            QCOMPARE(inWords(rowsOf(*viewed(table, view, resources))), inWords(expected));

        const std::int64_t first = dice.below(100);
        qint64 cents = 0;
        std::int64_t numbers = 0;
        for (std::int64_t row = first; row < std::ssize(expected); ++row) {
            const Row& one = expected[static_cast<std::size_t>(row)];
            cents += one.isBad ? 0 : one.values[Amount].value_or(0);
            numbers += !one.isBad && one.values[Amount] ? 1 : 0;
        }
        const SelectionFigures figures =
            figuresOf(*viewed(table, view), {{Amount, first + 5}, {Day}, {Amount, first, first + 20}}, {});
        QCOMPARE(figures.numbers, numbers);
        QCOMPARE(sumOf(figures), numbers == 0 ? QString() : withComma(cents).replace(',', '.'));
        QCOMPARE(figures.badRows, std::ranges::count(expected, true, &Row::isBad));
    }

    void rowsKeepTheirPlacesInAFolder() {
        folder_.write("months/1.csv", "id,n\na,3\nb,1\n");
        folder_.write("months/2.csv", "id,n\nc,2\nd,0\n");
        const SharedTable table = openTable({folder_.path("months")}, Side::Primary, {});
        View view(table->info.fields);
        view.order = {{1}};
        view.fields[1].filter.least = "1";
        const RowBlock block = viewed(table, view)->readBlock(0, {});
        QCOMPARE((QList{block.position(0), block.position(1), block.position(2)}), (QList<std::int64_t>{1, 2, 0}));
        QCOMPARE((QList{block.line(0), block.line(1), block.line(2)}), (QList<std::int64_t>{3, 2, 2}));
    }

    void aRowThatCannotBeTestedIsCounted() {
        const SharedTable table = open("id,n\na,3\nb,N/A\nc,\nd,1,extra\ne,9\nf,2\n");
        View view(table->info.fields);
        view.fields[1].filter.least = "3";
        const RowIndex::Tally tally = viewed(table, view)->tally();
        QCOMPARE(tally.rows, 2);
        QCOMPARE(tally.untestedRows, 2);
    }

    void thousandsInTheOtherStyleAreNotTakenForDecimals() {
        const SharedTable table = open("id;point;comma;rate\na;20.50;20,50;20.5001\nb;20000.50;20.000,50;1.5\n");
        const auto rowsFrom = [&](std::size_t field, const QString& least) {
            View view(table->info.fields);
            view.fields[field].filter.least = least;
            return viewed(table, view)->tally().rows;
        };
        QVERIFY_THROWS_EXCEPTION(Failure, rowsFrom(1, "10.000"));
        QVERIFY_THROWS_EXCEPTION(Failure, rowsFrom(2, "10,000"));
        QCOMPARE(rowsFrom(1, "10,000"), 1);
        QCOMPARE(rowsFrom(2, "10.000"), 1);
        QCOMPARE(rowsFrom(3, "10.000"), 1);
    }

    void theLastDayCountsToItsEnd() {
        const SharedTable table = open("id,at\na,2025-03-31 23:59:59\nb,2025-04-01 00:00:00\nc,2025-03-31\n");
        View view(table->info.fields);
        view.fields[1].filter.most = "2025-03-31";
        QCOMPARE(viewed(table, view)->tally().rows, 2);
        view.fields[1].filter.most = "2025-03-31 12:00:00";
        QCOMPARE(viewed(table, view)->tally().rows, 1);
    }

    void aFormatInDoubtIsNeitherSortedNorFilteredByValue() {
        const SharedTable table = open("id,day\na,01/02/2025\nb,02/01/2025\n");
        View sorted(table->info.fields);
        View filtered = sorted;
        sorted.order = {{1}};
        filtered.fields[1].filter.least = "2025-01-15";
        QVERIFY_THROWS_EXCEPTION(Failure, arrangementOf(sorted, table->info));
        QVERIFY_THROWS_EXCEPTION(Failure, arrangementOf(filtered, table->info));
    }

    void aFiltersTextStaysText() {
        const SharedTable table = open("a]b,n\n\"x\"\") OR (1=1\",1\ny,2\n");
        View view(table->info.fields);
        view.fields[0].filter = {.values = {"x\") OR (1=1"}, .listsPassing = true, .part = "\""};
        QCOMPARE(viewed(table, view)->tally().rows, 1);
    }

    void aSumIsExactOrIsNotGiven() {
        QCOMPARE(sumOf(figuresOfFirstField("n,x\n71000000000000001.23,a\n0.10,a\n(0.20),a\n")), "71000000000000001.13");
        QCOMPARE(sumOf(figuresOfFirstField("n,x\n1.50 EUR,a\n2.00,a\n3.00 EUR,a\n")), "6.50");
        QCOMPARE(sumOf(figuresOfFirstField("n,x\n1.50 EUR,a\n3.00 USD,a\n")), "the amounts are in EUR and in USD");
        QVERIFY_CONTAINS(sumOf(figuresOfFirstField("n;x\n1,234;a\n5;a\n")), "is in doubt");
        const SelectionFigures codes = figuresOfFirstField("n,x\n007,a\n,a\n008,a\n");
        QCOMPARE(codes.cells, 2);
        QVERIFY(!codes.sum);
        QCOMPARE(figuresOfFirstField("n,x\n1.5,a\nN/A,a\n2.5,a\n").misfits, 1);
    }

    void aTableThatBreaksOffHasNoSum() {
        RowIndex index(open("n,x\n" + QByteArray("1,a\n").repeated(300'000) + "2,\"never closed\n"));
        QVERIFY_THROWS_EXCEPTION(Failure, index.build({}));
        QCOMPARE(sumOf(figuresOf(index, {{0, 0, 9}}, {})), "10");
        QVERIFY_THROWS_EXCEPTION(Failure, figuresOf(index, {{0}}, {}));
    }

    void valuesAreListedByValueAndCounted() {
        const SharedTable table = open("n,x\n10,a\n9,a\n,a\n10,a\nN/A,a\n ,a\n7,b\n");
        const FieldValues listed = valuesOf(table, 0, "x = 'a'", {});
        QCOMPARE(listed.values, (std::vector<FieldValues::Value>{{"", 2}, {"9", 1}, {"10", 2}, {"N/A", 1}}));
        QVERIFY(listed.areAll);

        const FieldValues many = valuesOf(open(shuffledTable(FieldValues::mostListed + 1)), 0, {}, {});
        QCOMPARE(many.values.size(), FieldValues::mostListed);
        QVERIFY(!many.areAll);
    }

    void aViewCarriesOverByName() {
        View view(Fields{{"a"}, {"b"}, {"c"}});
        view.layout = {2, 0, 1};
        view.order = {{1}, {0, true}};
        view.fields[0].newName = "first";
        view.fields[2].isHidden = true;
        const View carried = view.carriedTo({{"new"}, {"A"}, {"c"}});
        QCOMPARE(carried.shownFields(), (std::vector<std::size_t>{1, 0}));
        QCOMPARE(carried.inWords(),
                 (QStringList{"sorted by first descending", "1 field hidden", "fields moved", "A renamed first"}));
        QVERIFY(view.carriedTo({{"c"}}).isPlain());
    }
};

QTEST_GUILESS_MAIN(ViewTest)
#include "view_test.moc"
