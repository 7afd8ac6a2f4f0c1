// Reconciling, against the naive model on seeded random tables.

#include "core/job/options.h"
#include "tests/support/command_line.h"
#include "tests/support/ledger_report.h"
#include "tests/support/model_reconcile.h"
#include "tests/support/reconciled_counts.h"
#include "tests/support/table_style.h"
#include "tests/support/typed_job.h"

#include <QTest>
#include <numeric>
#include <set>

using namespace interfile;
using namespace interfile::test;

namespace {

struct FieldNames {
    QString tag, account, amount, date, reference, group, memo;

    QStringList all() const { return {tag, account, amount, date, reference, group, memo}; }
};

const PerSide<FieldNames> names{{"tag", "acct", "amt", "day", "ref", "batch", "memo"},
                                {"mark", "konto", "betrag", "datum", "beleg", "stapel", "text"}};

/// A reconciliation and its two tables, saved in a folder. Each row has a tag of its own.
class Trial {
public:
    explicit Trial(int seed) : dice(seed), styles_{TableStyle(dice), TableStyle(dice)} {
        QString command = "reconcile --amount amt=betrag --total-rows keep --unmatched-primary p-open.csv "
                          "--unmatched-secondary s-open.csv --suggestions suggestions.csv";
        command += chooseFields();
        command += chooseRules();
        job = typedJob(folder, command);
        const int mostRows = dice.pick({5, 25, 25, 90});
        for (const Side side : bothSides) {
            tables[side].fields = names[side].all();
            dice.shuffle(tables[side].fields);
            tables[side].declarations = {styles_[side].declaredNumber(names[side].amount),
                                         styles_[side].declaredDate(names[side].date)};
            for (int count = dice.between(mostRows / 6, mostRows); count > 0; --count)
                addRow(side);
        }
        save();
    }

    /// Only in the files, so that the tags still say where the entries are.
    void shuffleRows() {
        for (const Side side : bothSides)
            dice.shuffle(tables[side].rows);
        save();
    }

    ScratchFolder folder;
    Dice dice;
    ModelReconcileRules rules;
    PerSide<std::vector<ModelEntry>> entries;
    PerSide<ModelTable> tables;
    Job job;

private:
    QString chooseFields() const {
        QString options = isOpposite_ ? " --opposite" : "";
        options += hasKey_ ? " --key acct=konto" : "";
        options += hasKey_ && matchesBlankKeys_ ? " --match-blank-keys" : "";
        options += hasReference_ ? " --reference ref=beleg:nocase" : "";
        options += hasGroups_.primary ? " --primary-group batch" : "";
        options += hasGroups_.secondary ? " --secondary-group stapel" : "";
        return options;
    }

    QString chooseDays() {
        rules.mostDays = dice.below(4);
        if (dice.oneIn(2)) {
            rules.leastDays = -rules.mostDays;
            return rules.mostDays == 0 ? QString() : QString(" --days %1").arg(rules.mostDays);
        }
        rules.leastDays = dice.between(-3, 1);
        rules.mostDays += rules.leastDays;
        return QString(" --days %1..%2").arg(rules.leastDays).arg(rules.mostDays);
    }

    QString chooseRules() {
        QString options = hasDate_ ? " --date day=datum" + chooseDays() : QString();
        if (dice.oneIn(2)) {
            rules.toleratedCents = dice.pick({1, 2, 100});
            options += " --tolerance " + plainAmount(*rules.toleratedCents);
        }
        if (dice.oneIn(2)) {
            rules.largestCombination = dice.pick<std::size_t>({2, 2, 3, 3, 4, 5});
            options += " --combinations " + QString::number(rules.largestCombination);
        }
        rules.acceptsLikely = dice.oneIn(5);
        return rules.acceptsLikely ? options + " --accept-likely" : options;
    }

    QString drawAccount(ModelEntry& entry) {
        const int account = dice.pick({0, 1, 1, 1, 1, 2, 2});
        if (hasKey_)
            entry.account = account > 0 || matchesBlankKeys_ ? std::optional(account) : std::nullopt;
        return account > 0 ? "A" + QString::number(account) : QString();
    }

    QString drawAmount(ModelEntry& entry, Side side) {
        if (dice.oneIn(20))
            return {};
        entry.cents = dice.between(-amounts_ / 3, amounts_) * 50'000 + dice.pick({0, 0, 0, 0, 0, 1, -2});
        return styles_[side].amount(dice, isOpposite_ && side == Side::Secondary ? -*entry.cents : *entry.cents);
    }

    QString drawDate(ModelEntry& entry, Side side) {
        const auto day = dice.oneIn(20) ? std::nullopt : std::optional(dice.below(days_));
        const int minute = styles_[side].showsTimes() ? dice.pick({0, 0, 0, 600, 1439}) : 0;
        if (hasDate_)
            std::tie(entry.day, entry.minute) = std::pair{day, minute};
        return day ? styles_[side].date(*day, minute) : QString();
    }

    void addRow(Side side) {
        ModelEntry entry;
        const QString reference = dice.pick({"", "", "", "", "R1", "R2", "R10"});
        const QString group = dice.oneIn(2) ? QString() : "B" + QString::number(dice.below(groups_));
        entry.reference = hasReference_ ? reference : QString();
        entry.group = hasGroups_[side] ? group : QString();
        const FieldNames& name = names[side];
        tables[side].rows.push_back({{{name.tag, '#' + QString::number(entries[side].size())},
                                      {name.account, drawAccount(entry)},
                                      {name.amount, drawAmount(entry, side)},
                                      {name.date, drawDate(entry, side)},
                                      {name.reference, dice.oneIn(3) ? reference.toLower() : reference},
                                      {name.group, group},
                                      {name.memo, dice.pick({"", "rent", "a; b: c", "3\" nail", "two\nlines"})}}});
        entries[side].push_back(entry);
    }

    void save() {
        folder.write("p.csv", inRandomDialect(dice, tables.primary));
        folder.write("s.csv", inRandomDialect(dice, tables.secondary));
        answerWhatIsAsked(job, {tables.primary.declarations, tables.secondary.declarations});
    }

    PerSide<TableStyle> styles_;
    bool isOpposite_ = dice.oneIn(3);
    bool hasKey_ = dice.oneIn(3);
    bool matchesBlankKeys_ = dice.oneIn(2);
    bool hasDate_ = !dice.oneIn(6);
    bool hasReference_ = !dice.oneIn(3);
    PerSide<bool> hasGroups_{dice.oneIn(2), dice.oneIn(2)};
    int amounts_ = dice.pick({2, 6, 20, 60});
    int days_ = dice.pick({2, 8, 30});
    int groups_ = dice.pick({3, 12});
};

/// The files and figures that the model's matches make.
struct Expected {
    explicit Expected(const Trial& trial) : matches(modelReconcile(trial.rules, trial.entries)) {
        result.fields = QStringList{"match", "status", "rule", "difference"} + trial.tables.primary.fields +
                        trial.tables.secondary.fields;
        for (int number = 0; const ModelMatch& match : matches)
            addMatch(trial, match, ++number);
        for (const Side side : bothSides)
            addOpenRows(trial, side);
    }

    std::vector<ModelMatch> matches;
    ModelTable result;
    PerSide<ModelTable> open;
    PerSide<ByStatus> rows{ByStatus(3), ByStatus(3)};
    PerSide<ByStatus> cents{ByStatus(3), ByStatus(3)};

private:
    void count(const Trial& trial, Side side, std::size_t row, int status) {
        ++rows[side][status];
        cents[side][status] += trial.entries[side][row].cents.value_or(0);
    }

    void addMatch(const Trial& trial, const ModelMatch& match, int number) {
        for (std::size_t line = 0; line < std::max(match.rows.primary.size(), match.rows.secondary.size()); ++line) {
            ModelRow row{{{"match", QString::number(number)},
                          {"status", match.isSuggested ? "suggested" : "matched"},
                          {"rule", match.rule},
                          {"difference", line == 0 && match.difference != 0 ? plainAmount(match.difference) : ""}}};
            for (const Side side : bothSides) {
                if (line >= match.rows[side].size())
                    continue;
                row.cells.insert(trial.tables[side].rows[match.rows[side][line]].cells);
                count(trial, side, match.rows[side][line], match.isSuggested ? 1 : 0);
            }
            result.rows.push_back(row);
        }
    }

    void addOpenRows(const Trial& trial, Side side) {
        open[side].fields = trial.tables[side].fields;
        for (std::size_t row = 0; row < trial.entries[side].size(); ++row) {
            const auto hasRow = [&](const ModelMatch& match) { return std::ranges::count(match.rows[side], row) > 0; };
            if (std::ranges::any_of(matches, hasRow))
                continue;
            open[side].rows.push_back(trial.tables[side].rows[row]);
            result.rows.push_back(trial.tables[side].rows[row]);
            result.rows.back().cells["status"] = "open";
            count(trial, side, row, 2);
        }
    }
};

void verifyStatement(const QJsonObject& summary, const PerSide<ByStatus>& cents) {
    for (int status = 0; const char* label : {"Less matched", "Less suggested", "Open ("}) {
        const auto [primary, secondary] = std::pair{cents.primary[status], cents.secondary[status]};
        QCOMPARE(statedFigures(summary, label).value(0), primary);
        QCOMPARE(statedFigures(summary, label).value(1), secondary);
        QCOMPARE(statedFigures(summary, label).value(2), primary - secondary);
        ++status;
    }
    QCOMPARE(statedFigures(summary, "Total").value(0), std::reduce(cents.primary.begin(), cents.primary.end()));
    QCOMPARE(statedFigures(summary, "Total").value(1), std::reduce(cents.secondary.begin(), cents.secondary.end()));
    QCOMPARE(statedFigures(summary, "Unexplained"), QList<qint64>{0});
}

void verifySummary(const QJsonObject& summary, const Expected& expected) {
    for (const Side side : bothSides)
        QCOMPARE(rowsIn(summary, side), expected.rows[side]);
    QCOMPARE(summary["verdict"].toString(), expected.rows.primary[1] > 0 ? "attention" : "ties");
    verifyStatement(summary, expected.cents);
}

void verifySuggestions(const ModelTable& listed, const Expected& expected) {
    QCOMPARE(listed.fields.join(','), "decision,primary,secondary,score,likely,match,rule,difference,reason");
    QStringList wanted;
    for (int number = 1; const ModelMatch& match : expected.matches) {
        if (match.isSuggested)
            wanted << QString("%1 %2 %3").arg(number).arg(match.rule, match.isLikely ? "likely" : "doubtful");
        ++number;
    }
    QStringList found;
    for (const auto& [cells, ranks] : listed.rows)
        found
            << QString("%1 %2 %3").arg(cells["match"], cells["rule"], cells["likely"] == "yes" ? "likely" : "doubtful");
    QCOMPARE(found, wanted);
}

/// A match of a result, whatever its number and the order of its rows.
struct FoundMatch {
    std::set<QString> tags;
    QString status;
};

/// By their numbers.
QMap<QString, FoundMatch> matchesIn(const ModelTable& result) {
    QMap<QString, FoundMatch> matches;
    for (const ModelRow& row : result.rows) {
        for (const QString& field : {names.primary.tag, names.secondary.tag}) {
            if (row.cells["status"] == "open" || row.cells[field].isEmpty())
                continue;
            matches[row.cells["match"]].tags.insert(field + row.cells[field]);
            matches[row.cells["match"]].status = row.cells["status"];
        }
    }
    return matches;
}

/// Of the match that has just these rows, or "none".
QString statusOf(const std::set<QString>& tags, const QMap<QString, FoundMatch>& matches) {
    const auto match = std::ranges::find(matches, tags, &FoundMatch::tags);
    return match == matches.end() ? "none" : match->status;
}

} // namespace

class ReconcileTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheModel_data() { addSeedRows(60); }
    void agreesWithTheModel() {
        QFETCH(int, seed);
        Trial trial(seed);
        const Expected expected(trial);
        for (const Resources& budget : everyBudget(trial.folder)) {
            trial.job.resources = budget;
            const QJsonObject summary = summaryOfRun(trial.job);
            QCOMPARE(trial.folder.read("out.csv").split('\n'), writtenLines(expected.result));
            QCOMPARE(trial.folder.read("p-open.csv").split('\n'), writtenLines(expected.open.primary));
            QCOMPARE(trial.folder.read("s-open.csv").split('\n'), writtenLines(expected.open.secondary));
            verifySummary(summary, expected);
            verifySuggestions(parsedTable(trial.folder.read("suggestions.csv")), expected);
        }
    }

    void shufflingChangesNoCountAndNoSum_data() { addSeedRows(40); }
    void shufflingChangesNoCountAndNoSum() {
        QFETCH(int, seed);
        Trial trial(1000 + seed);
        const Expected expected(trial);
        trial.shuffleRows();
        trial.job.isDryRun = seed % 2 == 0;
        verifySummary(summaryOfRun(trial.job), expected);
    }

    void decisionsFollowTheirRowsThroughAShuffle_data() { addSeedRows(16); }
    void decisionsFollowTheirRowsThroughAShuffle() {
        QFETCH(int, seed);
        Trial trial(2000 + seed);
        summaryOfRun(trial.job);
        const QMap<QString, FoundMatch> before = matchesIn(parsedTable(trial.folder.read("out.csv")));
        ModelTable decisions = parsedTable(trial.folder.read("suggestions.csv"));
        for (ModelRow& row : decisions.rows)
            row.cells["decision"] = trial.dice.pick({"accept", "reject", ""});
        optionsOf(onlyStep(trial.job)).take({"decisions", trial.folder.write("d.csv", inStandardDialect(decisions))});
        trial.shuffleRows();
        QSet<QByteArray> results;
        for (const Resources& budget : everyBudget(trial.folder)) {
            trial.job.resources = budget;
            summaryOfRun(trial.job);
            results << trial.folder.read("out.csv");
        }
        QCOMPARE(results.size(), 1);
        const QMap<QString, FoundMatch> after = matchesIn(parsedTable(*results.begin()));
        for (const auto& [cells, ranks] : decisions.rows) {
            if (!cells["decision"].isEmpty())
                QCOMPARE(statusOf(before[cells["match"]].tags, after),
                         cells["decision"] == "accept" ? "matched" : "none");
        }
    }
};

QTEST_GUILESS_MAIN(ReconcileTest)
#include "reconcile_test.moc"
