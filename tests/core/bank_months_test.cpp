// How much of a generated bank month a reconciliation finds, and how often what it calls matched is true.

#include "tests/support/bank_month.h"
#include "tests/support/typed_job.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

using Month = PerSide<std::vector<BankLine>>;

struct Match {
    PerSide<std::vector<const BankLine*>> lines;
    bool isSuggested = false;

    int rows() const { return static_cast<int>(lines.primary.size() + lines.secondary.size()); }
};

std::vector<Match> matchesIn(const ModelTable& result, const Month& month) {
    std::vector<Match> matches;
    for (const ModelRow& row : result.rows) {
        if (row.cells["status"] == "open")
            break;
        matches.resize(row.cells["match"].toUInt());
        matches.back().isSuggested = row.cells["status"] == "suggested";
        for (const Side side : bothSides) {
            if (const QString line = row.cells[side == Side::Primary ? "line" : "line_2"]; !line.isEmpty())
                matches.back().lines[side].push_back(&month[side].at(line.toUInt()));
        }
    }
    return matches;
}

/// Judges the matches of one month.
class Truth {
public:
    explicit Truth(const Month& month) {
        for (const Side side : bothSides) {
            for (const BankLine& line : month[side])
                ++linesOfEvent_[line.event][side];
        }
        for (const Side side : bothSides) {
            for (const BankLine& line : month[side]) {
                const PerSide<int> lines = linesOfEvent_[line.event];
                rowsWithPartner += lines[otherSide(side)] > 0 ? 1 : 0;
                if (lines == PerSide<int>{1, 1})
                    ++partnersLeft_[lookOf(side, line)];
            }
        }
    }

    /// Whether it has all the lines of one event, and no others.
    bool isExact(const Match& match) const {
        const int event = match.lines.primary.front()->event;
        return std::ranges::all_of(bothSides, [&](Side side) {
            return std::ssize(match.lines[side]) == linesOfEvent_[event][side] &&
                   std::ranges::count(match.lines[side], event, &BankLine::event) == linesOfEvent_[event][side];
        });
    }

    /// Nothing tells which of several equal payments without a reference, a few days apart, is which. Any pair of them
    /// is right, so long as it clears no more lines of a day than truly have a partner. Ask once for each match.
    bool isRight(const Match& match) {
        if (match.rows() != 2)
            return isExact(match);
        const BankLine& entry = *match.lines.primary.front();
        const BankLine& booking = *match.lines.secondary.front();
        const bool areAlike = entry.cents == booking.cents && entry.reference.isEmpty() && booking.reference.isEmpty();
        const bool isEntryCleared = --partnersLeft_[lookOf(Side::Primary, entry)] >= 0;
        const bool isBookingCleared = --partnersLeft_[lookOf(Side::Secondary, booking)] >= 0;
        return isExact(match) || (areAlike && isEntryCleared && isBookingCleared);
    }

    int rowsWithPartner = 0;

private:
    using Look = std::tuple<Side, int, qint64, QByteArray, QByteArray>;

    static Look lookOf(Side side, const BankLine& line) {
        return {side, line.day, line.cents, line.reference, line.batch};
    }

    QHash<int, PerSide<int>> linesOfEvent_;
    std::map<Look, int> partnersLeft_;
};

/// In rows of both tables.
struct Score {
    void add(const std::vector<Match>& matches, Truth truth) {
        withPartner += truth.rowsWithPartner;
        for (const Match& match : matches) {
            const int rightRows = truth.isRight(match) ? match.rows() : 0;
            found += rightRows;
            if (match.isSuggested)
                continue;
            matched += match.rows();
            rightlyMatched += rightRows;
            exactlyMatched += truth.isExact(match) ? match.rows() : 0;
        }
    }

    int withPartner = 0;
    int found = 0;
    int matched = 0;
    int rightlyMatched = 0;
    int exactlyMatched = 0;
};

double percent(int part, int whole) {
    return 100.0 * part / whole;
}

} // namespace

class BankMonthsTest : public QObject {
    Q_OBJECT

private slots:
    void findsMostPartnersAndIsRarelyWrong_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("three days either way") << "--days 3";
        QTest::newRow("up to three days later") << "--days 0..3";
        QTest::newRow("with every rule") << "--days 3 --tolerance 0.05 --combinations 3";
    }
    void findsMostPartnersAndIsRarelyWrong() {
        QFETCH(QString, options);
        const ScratchFolder folder;
        const Job job = typedJob(
            folder, "reconcile --amount amount --date date --reference reference --primary-group batch " + options);
        Score score;
        for (int seed = 0; seed < 100; ++seed) {
            const Month month = randomBankMonth(seed);
            folder.write("p.csv", tableOfLines(month.primary));
            folder.write("s.csv", tableOfLines(month.secondary));
            QCOMPARE(ending(runJob(job, {})), "done");
            score.add(matchesIn(parsedTable(folder.read("out.csv")), month), Truth(month));
        }
        qInfo("Of %d rows with a partner, %.2f%% are matched or rightly suggested. Of %d matched rows, %.3f%% are "
              "right, and %.2f%% have their very partner.",
              score.withPartner, percent(score.found, score.withPartner), score.matched,
              percent(score.rightlyMatched, score.matched), percent(score.exactlyMatched, score.matched));
        QVERIFY(percent(score.found, score.withPartner) >= 90);
        QVERIFY(percent(score.rightlyMatched, score.matched) >= 99.8);
    }
};

QTEST_GUILESS_MAIN(BankMonthsTest)
#include "bank_months_test.moc"
