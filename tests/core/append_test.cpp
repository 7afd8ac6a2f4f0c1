// Append against a naive model, on seeded random files. A data tag such as "seed 17" repeats one case.

#include "core/operations/append/append.h"
#include "core/operations/merge/merge.h"
#include "core/report/verdict.h"
#include "core/table/decimal.h"
#include "tests/support/jobs.h"
#include "tests/support/ledger_report.h"
#include "tests/support/model_table.h"
#include "tests/support/workbook_parts.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// One file or sheet. Its values are drawn first and its text is made from them, so the model parses nothing.
struct Part {
    /// As the result names them, in the part's own order.
    QStringList fields;
    /// What its header has in the place of some of those.
    QHash<QString, QString> names;
    Locale locale;
    Ledger rows;
    bool hasTitle = false;
    bool hasTotal = false;

    qint64 cents() const {
        qint64 sum = 0;
        for (const LedgerRow& row : rows)
            sum += row.cents.value_or(0);
        return sum;
    }

    QHash<QString, QString> cellsOf(const LedgerRow& row, const Locale& formats) const {
        QHash<QString, QString> cells;
        for (const QString& field : fields)
            cells[field] = field.toUpper() + ' ' + row.vendor;
        cells["reference"] = row.reference;
        cells["day"] = row.day.toString(formats.dateFormat);
        cells["amount"] = row.cents ? plainAmount(*row.cents).replace('.', formats.decimalMark) : QString();
        return cells;
    }

    QList<QStringList> lines() const {
        QList<QStringList> all;
        const auto add = [&](const auto& cellOf) {
            std::ranges::transform(fields, std::back_inserter(all.emplace_back()), cellOf);
        };
        if (hasTitle)
            all = {{"General ledger"}, {}};
        add([&](const QString& field) { return names.value(field, field); });
        for (const LedgerRow& row : rows)
            add([cells = cellsOf(row, locale)](const QString& field) { return cells[field]; });
        const QHash<QString, QString> total{{"reference", "Total"},
                                            {"amount", plainAmount(cents()).replace('.', locale.decimalMark)}};
        if (hasTotal)
            add([&](const QString& field) { return total[field]; });
        return all;
    }

    QByteArray asText() const {
        QString text;
        for (const QStringList& line : lines())
            text += line.join(locale.separator) + '\n';
        return text.toUtf8();
    }

    QByteArray asSheet() const {
        QString xml;
        for (const QStringList& line : lines()) {
            xml += "<row>";
            for (const QString& cell : line)
                xml += cell.isEmpty() ? "<c/>" : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
            xml += "</row>";
        }
        return xml.toUtf8();
    }
};

/// An append of some files, folders and workbooks. Successive seeds go through every rule for the fields.
class Trial {
public:
    explicit Trial(int seed) : dice_(seed), job(jobIn(folder, Append())) {
        using enum KeptFields;
        Step& step = onlyStep(job);
        rule_ = std::array{Unspecified, Union, Primary, Common, Position}.at(static_cast<std::size_t>(seed % 5));
        step.structure = {.kept = rule_, .harmonize = dice_.below(3) > 0};
        step.totals = {"amount"};
        QStringList paths;
        for (int count = dice_.between(1, 4); count > 0; --count) {
            const QString name = QString("table%1").arg(count);
            paths << (dice_.oneIn(2) ? addFile(name + ".csv") : dice_.oneIn(2) ? addFolder(name) : addWorkbook(name));
        }
        step.tables.primary.path = paths.takeFirst();
        step.morePaths = paths;
    }

    ModelTable expected() const {
        ModelTable table{parts.front().fields};
        for (const Part& part : parts) {
            if (rule_ == KeptFields::Union)
                table.fields << part.fields;
            if (rule_ == KeptFields::Common)
                table.fields.removeIf([&](const QString& field) { return !part.fields.contains(field); });
            for (const LedgerRow& row : part.rows)
                table.rows.push_back({part.cellsOf(row, parts.front().locale)});
        }
        table.fields.removeDuplicates();
        return table;
    }

private:
    QString addFile(const QString& name) { return folder.write(name, addPart().asText()); }

    QString addFolder(const QString& name) {
        for (int file = 1, count = dice_.between(1, 4); file <= count; ++file)
            addFile(QString("%1/%1-%2.csv").arg(name).arg(file));
        return folder.path(name);
    }

    QString addWorkbook(const QString& name) {
        WorkbookParts book{.workbook = "<sheets>"};
        for (int sheet = 1, count = dice_.between(1, 3); sheet <= count; ++sheet) {
            book.rowsOfSheets << addPart().asSheet();
            book.workbook += QString("<sheet name='Sheet %1' r:id='s%2'/>").arg(9 - sheet).arg(sheet).toUtf8();
        }
        book.rowsOfSheets << Part{.fields = {"not", "these"}}.asSheet();
        book.workbook +=
            QString("<sheet name='Notes' state='hidden' r:id='s%1'/></sheets>").arg(book.rowsOfSheets.size()).toUtf8();
        onlyStep(job).tables.primary.options.sheet = "*";
        return folder.write(name + ".xlsx", zipArchive(book.entries()));
    }

    const Part& addPart() {
        Part part{.fields = {"day", "amount", "vendor"}};
        if (rule_ != KeptFields::Unspecified && rule_ != KeptFields::Position) {
            part.fields << "memo"
                        << "zone";
            part.fields.removeIf([&](const QString& field) { return field.size() == 4 && dice_.oneIn(2); });
        }
        if (rule_ != KeptFields::Position)
            dice_.shuffle(part.fields);
        part.fields.prepend("reference");
        if (!parts.empty() && dice_.oneIn(3))
            rename(part);
        part.locale = parts.empty() || onlyStep(job).structure.harmonize ? anyLocale() : parts.front().locale;
        if (parts.empty() || !dice_.oneIn(8)) {
            part.rows = anyRows();
            part.hasTitle = dice_.oneIn(3);
            part.hasTotal = dice_.oneIn(2);
        }
        return parts.emplace_back(part);
    }

    void rename(Part& part) {
        const auto field = dice_.pick<QString>({"amount", "vendor"});
        part.names = {{field, field == "amount" ? "Betrag" : "Supplier"}, {"day", "DAY"}};
        if (rule_ != KeptFields::Position)
            onlyStep(job).structure.pair({field, part.names[field]});
    }

    Locale anyLocale() {
        const bool hasComma = dice_.oneIn(2);
        return {.separator = hasComma ? dice_.pick({u';', u'\t'}) : dice_.pick({u',', u'|'}),
                .decimalMark = hasComma ? u',' : u'.',
                .dateFormat = dice_.pick({"yyyy-MM-dd", "dd.MM.yyyy", "dd/MM/yyyy", "MM/dd/yyyy"})};
    }

    /// No day could be a month, so no format is in doubt.
    Ledger anyRows() {
        Ledger rows(static_cast<std::size_t>(3 + dice_.below(dice_.pick({3, 10, 30, 150}))));
        for (LedgerRow& row : rows) {
            row = {QDate(2024, dice_.between(1, 12), dice_.between(13, 28)), QString("R%1").arg(dice_.below(9000)),
                   QString("V%1").arg(dice_.below(40))};
            if (&row < &rows[2] || !dice_.oneIn(9))
                row.cents = dice_.between(-90'000, 900'000);
        }
        return rows;
    }

    Dice dice_;
    KeptFields rule_ = KeptFields::Unspecified;

public:
    ScratchFolder folder;
    Job job;
    std::vector<Part> parts;
};

bool isCents(const std::optional<Decimal>& sum, qint64 cents) {
    return std::is_eq(compare(sum.value_or(Decimal()), {cents, 2}));
}

void verifyAccounts(const Summary& summary, const std::vector<Part>& parts) {
    QCOMPARE(summary.files.size(), parts.size());
    qint64 cents = 0;
    for (std::size_t index = 0; const Part& part : parts) {
        const FileAccount& file = summary.files[index++];
        QCOMPARE(file.read, std::ssize(part.rows));
        QCOMPARE(file.inScope.rows, file.read);
        QVERIFY2(isCents(file.inScope.sums.at(0), part.cents()), qPrintable(file.inScope.label));
        cents += part.cents();
    }
    QVERIFY(isCents(summary.accounts.back().whole.sums.at(0), cents));
    QCOMPARE(std::ssize(summary.totalRowsOf(Side::Primary)), std::ranges::count(parts, true, &Part::hasTotal));
    QCOMPARE(judgeRun(summary).verdict, Verdict::Ties);
}

void addSeeds(int count) {
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < count; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

} // namespace

class AppendTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheModel_data() { addSeeds(50); }
    void agreesWithTheModel() {
        QFETCH(const int, seed);
        Trial trial(seed);
        const QByteArrayList expected = inStandardDialect(trial.expected()).split('\n');
        for (const auto& [memory, threads] : {std::pair{defaultMemory, 4}, {minMemory, 1}, {48 * kibibyte, 4}}) {
            trial.job.resources = {memory, threads, trial.folder.path()};
            const auto outcome = runJob(trial.job, {});
            QCOMPARE(ending(outcome), "done");
            QCOMPARE(trial.folder.read("out.csv").split('\n'), expected);
            verifyAccounts(std::get<JobSummary>(outcome).last(), trial.parts);
        }
    }

    void fieldsThatDifferAreNeverSettledUnasked_data() { addSeeds(10); }
    void fieldsThatDifferAreNeverSettledUnasked() {
        QFETCH(const int, seed);
        Trial trial(5 * seed + 1);
        onlyStep(trial.job).structure.kept = KeptFields::Unspecified;
        const QString end = ending(runJob(trial.job, {}));
        QStringList uneven = trial.expected().fields;
        uneven.removeIf([&](const QString& field) {
            return std::ranges::all_of(trial.parts, [&](const Part& part) { return part.fields.contains(field); });
        });
        QCOMPARE(end == "done", uneven.isEmpty());
        for (const QString& field : std::as_const(uneven))
            QVERIFY_CONTAINS(end, field);
    }

    /// The references rise from the first file's first row to the second's last.
    void twoFilesGiveWhatAMergeGives_data() { addSeeds(30); }
    void twoFilesGiveWhatAMergeGives() {
        QFETCH(const int, seed);
        Dice dice(seed);
        const ScratchFolder folder;
        Job merge = jobIn(folder, Merge(), {"reference"});
        Job append = jobIn(folder, Append());
        onlyStep(append).morePaths = {folder.path("s.csv")};
        for (int first = 1000; const Side side : bothSides) {
            const Ledger ledger = randomLedger(dice, std::exchange(first, 2000), dice.between(30, 100));
            const Locale locale = randomLocale(dice);
            const QString name = side == Side::Primary ? "p.csv" : "s.csv";
            folder.write(name, dice.oneIn(2) ? asReport(dice, ledger, locale) : asCleanFile(ledger, locale));
            // The dates of a few days may fit several formats.
            const QString declaration = "day:date(" + locale.dateFormat.toUpper() + ')';
            onlyStep(merge).tables[side].options.fields = {parseDeclaration(declaration)};
            onlyStep(append).fileOptions.push_back({name, {"field", declaration}});
        }
        append.resources.memory = dice.pick({minMemory, defaultMemory});
        QList<QByteArrayList> results;
        for (Job* job : {&merge, &append}) {
            onlyStep(*job).structure.harmonize = true;
            onlyStep(*job).sourceField = "file";
            onlyStep(*job).totals = {"amount"};
            // Remarks below the rows may be a question, which both must then ask.
            const QString end = ending(runJob(*job, {}));
            if (end != "done")
                QVERIFY_CONTAINS(end, "Are these remarks");
            results << (end.toUtf8() + '\n' + folder.read("out.csv")).split('\n');
        }
        QCOMPARE(results.last(), results.first());
    }
};

QTEST_GUILESS_MAIN(AppendTest)
#include "append_test.moc"
