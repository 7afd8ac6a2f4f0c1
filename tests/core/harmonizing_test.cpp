#include "core/base/limits.h"
#include "core/expression/conversion.h"
#include "core/structure/conversion_trial.h"
#include "core/structure/profile.h"
#include "core/structure/proposal.h"
#include "tests/support/dice.h"
#include "tests/support/stage_reading.h"

#include <QTest>

#include <set>

using namespace interfile;

namespace {

/// A table whose field `v` holds `values`, which have bars between them.
QByteArray withValues(const QByteArray& values) {
    return "id;v\nk;" + QByteArray(values).replace("|", "\nk;") + '\n';
}

/// Two such tables.
class ValuePair {
public:
    ValuePair(const QByteArray& primary, const QByteArray& secondary, const PerSide<QStringList>& declarations = {})
        : tables_{test::tableOf(folders_.primary, withValues(primary), declarations.primary),
                  test::tableOf(folders_.secondary, withValues(secondary), declarations.secondary)} {}

    const SharedTable& table(Side side) const { return tables_[side]; }
    Comparison comparison() const { return compareStructures(tables_.primary->info, tables_.secondary->info, {}, {}); }
    std::vector<Proposal> proposals() const { return proposeFixes(tables_, comparison(), {}); }

    /// Applies proposals until none is left or one needs a choice, and lists them: "secondary UPPER(v)".
    QStringList followProposals() {
        QStringList steps;
        for (auto left = proposals(); !left.empty(); left = proposals()) {
            const Proposal& next = left.front();
            const QString side = next.side == Side::Primary ? "primary " : "secondary ";
            if (!next.conversion)
                return steps << side + next.choices.front().value + '?';
            steps << side + next.conversion->expression + (next.losesNothing ? " lossless" : "");
            tables_[next.side] = withConversions(tables_[next.side], {*next.conversion}, {});
        }
        return steps;
    }

    /// With bars between them.
    QString values(Side side) const {
        QStringList cells;
        for (const QStringList& row : test::readWhole(*tables_[side]).rows)
            cells << row.back();
        return cells.join('|');
    }

private:
    PerSide<test::ScratchFolder> folders_;
    PerSide<SharedTable> tables_;
};

FieldProfile profileOf(const QByteArray& values, const QStringList& declarations = {}) {
    const test::ScratchFolder folder;
    return profileFields(*test::tableOf(folder, withValues(values), declarations), {}).back();
}

/// Well more than the type is guessed from, which are read in whole batches.
constexpr std::int64_t firstRows = 4 * sampleRows;

QByteArray firstRowsOf(const QByteArray& value) {
    return (value + '|').repeated(firstRows);
}

QString barsOf(const FieldProfile& profile) {
    QStringList bars;
    for (const auto& [label, count] : profile.bars)
        bars << label + ':' + QString::number(count);
    return bars.join(' ');
}

/// In the years whose last two digits leave no doubt about the century.
QDate anyDay(test::Dice& dice) {
    return QDate(1970, 1, 1).addDays(dice.below(25'500));
}

/// "-1980.25", written with other marks and with the minus in one of four ways.
QString amountAs(int cents, const QLocale& marks, int minus) {
    const QString digits = marks.toString(std::abs(cents) / 100) + marks.decimalPoint() +
                           QString::number(std::abs(cents) % 100).rightJustified(2, '0');
    return cents < 0 ? QStringList{"-%1", "%1-", "(%1)", "%1CR"}[minus].arg(digits) : digits;
}

} // namespace

class HarmonizingTest : public QObject {
    Q_OBJECT

private slots:
    void proposalsLeadToAgreement_data() {
        QTest::addColumn<QByteArray>("primary");
        QTest::addColumn<QByteArray>("secondary");
        QTest::addColumn<QString>("steps");
        const auto add = [](const char* name, const char* primary, const char* secondary, const char* steps) {
            QTest::newRow(name) << QByteArray(primary) << QByteArray(secondary) << QString(steps).replace('`', '"');
        };
        add("dates", "14.03.2025", "2025-03-24", "secondary REFORMAT(v, `DD.MM.YYYY`) lossless");
        add("midnights", "14.03.2025", "3/24/2025 0:00:00", "secondary REFORMAT(v, `DD.MM.YYYY`) lossless");
        add("times", "14.03.2025", "3/24/2025 7:30", "primary REFORMAT(v, `M/D/YYYY h:mm`)");
        add("a century and a time", "14.03.25 10:00", "03/24/1931",
            "primary REFORMAT(v, `YYYY-MM-DD`), secondary REFORMAT(v, `YYYY-MM-DD`) lossless");
        add("day or month", "2025-03-14", "03/04/2025", "secondary date(DD/MM/YYYY)?");
        add("mostly dates", "2025-03-14", "24.03.2025|25.03.2025|open", "secondary REFORMAT(v, `YYYY-MM-DD`) lossless");
        add("serial dates", "14.03.2025", "45292",
            "secondary EXCELDATE(v), secondary REFORMAT(v, `DD.MM.YYYY`) lossless");
        add("decimal comma", "1250.00", "1.980,25-", "secondary REFORMAT(v, `1234.5`) lossless");
        add("decimal point", "1.250,00", "1980.25", "secondary REFORMAT(v, `1.234,5`) lossless");
        add("brackets and CR", "1.50", "(2.50)|3.50CR", "secondary REFORMAT(v, `1234.5`) lossless");
        add("the primary's trailing minus", "1.50-", "-2.50", "primary REFORMAT(v, `1234.5`)");
        add("thousands marks", "1,250.50", "2500.50", "secondary REFORMAT(v, `1,234.5`) lossless");
        add("no thousands to mark", "1,250.50", "2.50", "");
        add("currency", "1.50", "2,50 €", "secondary REFORMAT(v, `1234.5`) lossless, secondary EXCLUDE(v, ` €`)");
        add("lost zeros", "00420|10420", "7|420", "secondary PADLEFT(v, 5, `0`)");
        add("the primary's lost zeros", "420", "00420", "primary PADLEFT(v, 5, `0`)");
        add("longer numbers", "00420", "7|123456", "");
        add("padding and case", "BONN|OSLO", "Bonn  |Rome", "secondary ALLTRIM(v), secondary UPPER(v)");
        add("proper case", "New York", "OSLO", "secondary PROPER(v)");
        add("case without evidence", "BONN", "McKay|oslo", "");
        add("nothing to do", "Bonn|7", "Oslo", "");
    }

    void proposalsLeadToAgreement() {
        QFETCH(QByteArray, primary);
        QFETCH(QByteArray, secondary);
        QFETCH(QString, steps);
        ValuePair tables(primary, secondary);
        QCOMPARE(tables.followProposals().join(", "), steps);
        QVERIFY(steps.endsWith('?') || !tables.comparison()[1].stopsRun());
    }

    void impliedDecimalsLoseNoDigit() {
        const auto steps = [](const char* secondary) {
            return ValuePair("1250", secondary, {{"v:number(implied 2)"}, {}}).followProposals();
        };
        QCOMPARE(steps("7.5"), QStringList{"secondary REFORMAT(v, \"implied 2\") lossless"});
        QCOMPARE(steps("7.1255"), QStringList{"primary REFORMAT(v, \"1234.5\")"});
    }

    void trialsCountChangedAndUnreadableValues() {
        const ValuePair tables("7|00042|x|7||123456|9", "");
        const std::vector<Conversion> conversions{{Conversion::Kind::Convert, "v", "ZONED(VALUE(v, 0), 5)"},
                                                  {Conversion::Kind::Convert, "id", "LOWER(id)"},
                                                  {Conversion::Kind::Compute, "n", "UPPER(v)"}};
        const auto trials = tryConversions(*tables.table(Side::Primary), conversions, {.resources = {.memory = 1}});
        QCOMPARE(trials[0].rows, 7);
        QCOMPARE(trials[0].changed, 3);
        QCOMPARE(trials[0].unreadable, 2);
        QCOMPARE(trials[0].failures.back().place.line, 7);
        QCOMPARE(trials[0].examples.size(), 2U);
        QCOMPARE(trials[0].examples.back().before + '>' + trials[0].examples.back().after, "9>00009");
        QCOMPARE(trials[0].examples.back().place.line, 8);
        QCOMPARE(trials[1].changed, 0);
        QCOMPARE(trials[1].examples.front().after, "k");
        QCOMPARE(trials[2].changed, 6);
        QCOMPARE(tryConversions(*tables.table(Side::Primary), conversions, {}, 3).front().rows, 3);
    }

    void eachKindOfFixIsTriedOnEveryRow_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QByteArray>("primary");
        QTest::addColumn<QByteArray>("usual");
        QTest::addColumn<QString>("rewritten");
        // Below the rows that the fix is proposed from.
        QTest::addColumn<QByteArray>("late");
        QTest::addColumn<int>("lateChanged");
        QTest::addColumn<int>("lateUnreadable");
        const auto add = [](const char* name, Proposal::Kind kind, const char* primary, const char* usual,
                            const char* rewritten, const char* late, int changed, int unreadable) {
            QTest::newRow(name) << static_cast<int>(kind) << QByteArray(primary) << QByteArray(usual)
                                << QString(rewritten) << QByteArray(late) << changed << unreadable;
        };
        using enum Proposal::Kind;
        add("date", DateFormat, "2025-03-14", "24.03.25", "2025-03-24", "31.02.25||open|4.3.25", 1, 2);
        add("a time with no place", DateFormat, "14.03.2025", "2025-03-24", "24.03.2025", "2025-03-24 10:00", 0, 1);
        add("decimal comma", NumberFormat, "1.50", "1.250,00", "1250.00", "7|1.5.0|0,5", 1, 1);
        add("trailing minus", NumberFormat, "1.50", "2.50-", "-2.50", "2.50|-2.50-", 0, 1);
        add("brackets", NumberFormat, "1.50", "(2.50)", "-2.50", "(2.50|3.00CR|3.00DR", 2, 1);
        add("currency", NumberFormat, "1.50", "$2.50", "2.50", "2.50|-$7", 1, 0);
        add("serial date", SerialDate, "2025-03-14", "45292", "2024-01-01", "|-5|soon|45292.5", 1, 2);
        add("zeros", LeadingZeros, "00420", "7", "00007", "10420||123456|42", 1, 0);
        add("case", Case, "BONN", "Köln", "KÖLN", "OSLO|rome", 1, 0);
        add("padding", Padding, "Bonn", "Oslo  ", "Oslo", "Rome| Bern ", 1, 0);
    }

    void eachKindOfFixIsTriedOnEveryRow() {
        QFETCH(QByteArray, primary);
        QFETCH(QByteArray, usual);
        QFETCH(QByteArray, late);
        const ValuePair tables(primary, firstRowsOf(usual) + late);
        const std::vector<Proposal> proposals = tables.proposals();
        QCOMPARE(proposals.size(), 1U);
        QTEST(static_cast<int>(proposals.front().kind), "kind");

        const Conversion conversion = proposals.front().conversion.value_or(Conversion());
        const ConversionTrial trial = tryConversions(*tables.table(Side::Secondary), {conversion}, {}).front();
        QCOMPARE(trial.rows, firstRows + late.count('|') + 1);
        QTEST(static_cast<int>(trial.changed - firstRows), "lateChanged");
        QTEST(static_cast<int>(trial.unreadable), "lateUnreadable");
        QCOMPARE(trial.examples.front().before, usual);
        QTEST(trial.examples.front().after, "rewritten");

        // A run refuses exactly the lines that the trial names.
        const test::Reading run = test::readWhole(*withConversions(tables.table(Side::Secondary), {conversion}, {}));
        QVERIFY(std::ranges::equal(run.badRows, trial.failures, {}, &BadRow::reason));
    }

    void harmonizedDatesAreTheSameDays() {
        const QStringList formats{"yyyy-MM-dd", "dd.MM.yyyy", "dd.MM.yy", "M/d/yyyy", "MM/dd/yy", "dd-MMM-yyyy"};
        for (int seed = 0; seed < 36; ++seed) {
            test::Dice dice(seed);
            // This day leaves no doubt about the order of day and month, or about their zeros.
            QList<QDate> days{QDate(2025, 3, 24)};
            std::generate_n(std::back_inserter(days), 50, [&] { return anyDay(dice); });
            const auto written = [&](const QString& format) {
                QStringList cells;
                for (const QDate day : days)
                    cells << day.toString(format);
                return cells.join('|').toUtf8();
            };
            ValuePair tables(written(formats[seed % 6]), written(formats[seed / 6]));
            tables.followProposals();
            QCOMPARE(tables.values(Side::Primary), written(formats[seed % 6]));
            QCOMPARE(tables.values(Side::Secondary), written(formats[seed % 6]));
        }
    }

    void harmonizedNumbersAreTheSameAmounts() {
        const QList<QLocale> marks{QLocale::c(), QLocale("en_US"), QLocale("de_DE")};
        for (int seed = 0; seed < 36; ++seed) {
            test::Dice dice(seed);
            PerSide<QStringList> cells;
            for (int row = 0; row < 50; ++row) {
                const int cents = dice.below(dice.pick({100, 100'000, 900'000'000})) * dice.pick({1, -1});
                cells.primary << amountAs(cents, marks[seed % 3], 0);
                cells.secondary << amountAs(cents, marks[seed / 3 % 3], seed / 9);
            }
            ValuePair tables(cells.primary.join('|').toUtf8(), cells.secondary.join('|').toUtf8());
            tables.followProposals();
            QCOMPARE(tables.values(Side::Primary), cells.primary.join('|'));
            QCOMPARE(tables.values(Side::Secondary), cells.primary.join('|'));
        }
    }

    void profilesText() {
        const FieldProfile profile = profileOf("pear||fig|pear| |Äpfel");
        QCOMPARE(profile.rows, 6);
        QCOMPARE(profile.blanks, 2);
        QCOMPARE(profile.distinctInWords(), "3");
        QCOMPARE(std::pair(profile.leastLength, profile.greatestLength), std::pair(3, 5));
        QCOMPARE(profile.least + ' ' + profile.greatest, "fig Äpfel");
        QCOMPARE(barsOf(profile), "pear:2 fig:1 Äpfel:1");
        QVERIFY(!profile.declaration);
    }

    void profilesRangesByValue() {
        const FieldProfile dates = profileOf("02.03.2025|28.02.2025|02.03.2025");
        QCOMPARE(dates.least, "28.02.2025");
        QCOMPARE(barsOf(dates), "2025-02-28:1 2025-03-01:0 2025-03-02:2");
        QCOMPARE(barsOf(profileOf("0,1-|0,1")), "-0.1 to 0:1 0 to 0.1:0 0.1 to 0.2:1");
        QCOMPARE(profileOf("1e-900|1e900|5").greatest, "1e900");
    }

    void profileMatchesANaiveCount() {
        for (int seed = 0; seed < 40; ++seed) {
            test::Dice dice(seed);
            const int span = dice.pick({1, 7, 45, 999, 80'000, 2'000'000'000});
            const int least = dice.pick({0, -3, 17'001, -1'000'000});
            std::multiset<qlonglong> numbers;
            QByteArrayList cells;
            for (int rows = 1 + dice.below(200); rows > 0; --rows)
                cells << QByteArray::number(*numbers.insert(qlonglong{least} + dice.below(span)));
            const FieldProfile profile = profileOf(cells.join('|'));
            QCOMPARE(profile.least.toLongLong(), *numbers.begin());
            QCOMPARE(profile.greatest.toLongLong(), *numbers.rbegin());
            QCOMPARE(profile.distinct, std::ssize(std::set(numbers.begin(), numbers.end())));
            QVERIFY(profile.bars.size() <= 20);
            std::int64_t counted = 0;
            for (const auto& [label, count] : profile.bars) {
                const QStringList ends = label.split(" to ");
                QCOMPARE(count, std::distance(numbers.lower_bound(ends.front().toLongLong()),
                                              numbers.upper_bound(ends.back().toLongLong())));
                counted += count;
            }
            QCOMPARE(counted, std::ssize(numbers));
        }
    }

    void profileOfTextMatchesANaiveCount() {
        for (int seed = 0; seed < 20; ++seed) {
            test::Dice dice(seed);
            QStringList cells{"a"};
            for (int rows = dice.below(300); rows > 0; --rows)
                cells << dice.pick<QString>({"", "a", "B", "ü", "語"}).repeated(1 + dice.below(4));
            const FieldProfile profile = profileOf(cells.join('|').toUtf8());
            QCOMPARE(profile.rows, cells.size());
            QCOMPARE(profile.blanks, cells.removeAll(""));
            const std::set<QString> distinct(cells.begin(), cells.end());
            QCOMPARE(profile.distinct, std::ssize(distinct));
            QCOMPARE(profile.least, *distinct.begin());
            QCOMPARE(profile.greatest, *distinct.rbegin());
            QCOMPARE(profile.leastLength, std::ranges::min(cells, {}, &QString::size).size());
            QCOMPARE(profile.greatestLength, std::ranges::max(cells, {}, &QString::size).size());
            QCOMPARE(profile.bars.size(), distinct.size());
            QVERIFY(std::ranges::is_sorted(profile.bars, std::greater(), &FieldProfile::Bar::count));
            for (const auto& [label, count] : profile.bars)
                QCOMPARE(count, cells.count(label));
        }
    }

    void profileOfDatesMatchesANaiveCount() {
        for (int seed = 0; seed < 20; ++seed) {
            test::Dice dice(seed);
            const QDate start = anyDay(dice);
            const int span = dice.pick({1, 9, 400, 20'000});
            std::multiset<QDate> days;
            QStringList cells;
            std::int64_t misfits = 0;
            for (int row = 0; row < 100; ++row) {
                const bool fits = row == 0 || !dice.oneIn(10);
                cells << (fits ? days.insert(start.addDays(dice.below(span)))->toString("dd.MM.yyyy") : "30.02.2025");
                misfits += fits ? 0 : 1;
            }
            const FieldProfile profile = profileOf(cells.join('|').toUtf8(), {"v:date(DD.MM.YYYY)"});
            QCOMPARE(profile.misfitCount, misfits);
            QCOMPARE(profile.least, days.begin()->toString("dd.MM.yyyy"));
            QCOMPARE(profile.greatest, days.rbegin()->toString("dd.MM.yyyy"));
            std::int64_t counted = 0;
            for (const auto& [label, count] : profile.bars) {
                QCOMPARE(count, std::distance(days.lower_bound(QDate::fromString(label.left(10), Qt::ISODate)),
                                              days.upper_bound(QDate::fromString(label.right(10), Qt::ISODate))));
                counted += count;
            }
            QCOMPARE(counted, std::ssize(days));
        }
    }

    void profileEstimatesManyDistinctValues() {
        QByteArray values = "common";
        for (int number = 1; number < 50'000; ++number)
            values += "|x" + QByteArray::number(number) + (number % 100 == 0 ? "|common" : "");
        const FieldProfile profile = profileOf(values);
        QVERIFY(profile.isEstimate);
        QVERIFY2(std::abs(profile.distinct - 50'000) < 2'000, qPrintable(profile.distinctInWords()));
        QVERIFY(barsOf(profile).startsWith("common:500 "));
    }

    void profileCorrectsTheGuess_data() {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QString>("declaration");
        QTest::addColumn<int>("misfits");
        QTest::newRow("late text") << firstRowsOf("12") + "n/a"
                                   << "" << 1;
        QTest::newRow("late zeros") << firstRowsOf("12") + "007"
                                    << "text" << 0;
        QTest::newRow("a late mark") << firstRowsOf("1,234") + "1,5"
                                     << "number(1.234,5)" << 0;
        QTest::newRow("month first") << firstRowsOf("03/04/2025") + "03/24/2025"
                                     << "date(MM/DD/YYYY)" << 0;
        QTest::newRow("late values") << firstRowsOf("") + "24.03.2025"
                                     << "date(DD.MM.YYYY)" << 0;
        QTest::newRow("a right guess") << firstRowsOf("1,5") + "7"
                                       << "" << 0;
    }

    void profileCorrectsTheGuess() {
        QFETCH(QByteArray, values);
        const FieldProfile profile = profileOf(values);
        QTEST(profile.declaration.value_or(Fix()).value, "declaration");
        QTEST(static_cast<int>(profile.misfitCount), "misfits");
        QVERIFY(profile.barsAreRanges);
        for (const Message& misfit : profile.misfits)
            QCOMPARE(misfit.place.line, firstRows + 2);
    }
};

QTEST_GUILESS_MAIN(HarmonizingTest)
#include "harmonizing_test.moc"
