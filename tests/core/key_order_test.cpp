// What each key option means, seen through a sort: the order of values, and which of them tie.

#include "core/operations/sort/sort.h"
#include "core/sort/text_form.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// Groups of values in ascending order. Those in one group are equal.
using Ladder = QList<QStringList>;

/// The values sorted, or how the run failed.
QStringList sorted(const QStringList& values, const QString& options, const QString& type) {
    QByteArray table = "row,k\n";
    for (qsizetype row = 0; row < values.size(); ++row)
        table += QByteArray::number(row) + ",\"" + values[row].toUtf8() + "\"\n";
    const ScratchFolder folder;
    folder.write("p.csv", table);
    Job job = jobIn(folder, Sort(), {"k:" + options});
    if (!type.isEmpty())
        onlyStep(job).tables.primary.options.fields = {declare("k", type)};
    if (const QString end = ending(runJob(job, {})); end != "done")
        return {end};

    QStringList result;
    for (const QByteArray& line : folder.read("out.csv").split('\n').mid(1, values.size()))
        result << values.value(line.left(line.indexOf(',')).toInt());
    return result;
}

QStringList flattened(Ladder ladder, bool reverseGroups, bool reverseTies) {
    if (reverseGroups)
        std::ranges::reverse(ladder);
    QStringList values;
    for (QStringList& group : ladder) {
        if (reverseTies)
            std::ranges::reverse(group);
        values << group;
    }
    return values;
}

void addLadder(const char* options, const Ladder& ladder, const char* type = "") {
    QTest::addRow("%s %s", options, type) << QString(options) << ladder << QString(type);
}

} // namespace

class KeyOrderTest : public QObject {
    Q_OBJECT

private slots:
    void order_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<Ladder>("ladder");
        QTest::addColumn<QString>("type");
        const QString nul(QChar(0));
        const QString nines(37, '9');

        addLadder("text", {{"", " ", "\u00a0", "\u200b"},
                           {"007"},
                           {"10"},
                           {"7"},
                           {"A"},
                           {"Z"},
                           {"a", " a", "a\t", "a\u00a0", "\u200e a", "a \u061c", "\u2060a\ufeff"},
                           {"a" + nul},
                           {"a" + nul + "a"},
                           {"a\x01"},
                           {"a b", "a\u00a0b"},
                           {"ab", "a\u200bb", QChar(0x202a) + QString("ab") + QChar(0x2069)},
                           {"a\u200cb"},
                           {"z"},
                           {"é", "e\u0301", "e\u200f\u0301"},
                           {"\uff5e"},
                           {"𝄞"}});
        addLadder("exact", {{""}, {" a"}, {"A"}, {"a"}, {"a" + nul}, {"a "}, {"e\u0301"}, {"z"}, {"é"}});
        addLadder("nocase", {{""},
                             {"a", "A"},
                             {"ab", "AB", "aB"},
                             {"b", "B"},
                             {"strasse", "Straße", "STRASSE"},
                             {"é", "É", "E\u0301"},
                             {"σ", "Σ", "ς"}});
        addLadder("noaccents", {{""}, {"Zurich", "Zürich"}, {"cafe", "café", "cafe\u0301"}, {"caff"}});
        addLadder("nosymbols", {{""}, {"AB1", "A-B 1", "(AB)1", "A+B$1"}, {"AB2"}, {"ab1"}});
        addLadder("nowidth", {{""}, {"A1", "Ａ１"}, {"B"}, {"カ", "ｶ"}, {"ガ", "ｶﾞ"}});
        addLadder("nokana", {{""}, {"あき", "アキ", "あキ"}, {"かき", "カキ"}});
        addLadder("nozeros", {{""}, {"0", "000"}, {"10", "010"}, {"7", "007", " 07"}, {"70"}});
        addLadder("nocase,noaccents,nosymbols", {{"Sao Paulo", "SÃO-PAULO", "saopaulo"}, {"Sapporo"}});
        addLadder("natural", {{""},
                              {"2"},
                              {"10"},
                              {"A"},
                              {"A2"},
                              {"A2b"},
                              {"A10"},
                              {"A10.2"},
                              {"A10.11"},
                              {"A" + nines},
                              {"A1" + QString(300, '0')},
                              {"B1"}});
        addLadder("natural,nocase", {{"a2", "A2"}, {"A10"}, {"b1"}});
        addLadder("locale=de", {{""}, {"a"}, {"A"}, {"ä"}, {"b"}, {"Z"}});
        addLadder("locale=sv", {{""}, {"a"}, {"B"}, {"z"}, {"å"}, {"ä"}, {"ö"}});
        addLadder("locale=de,nocase", {{"a", "A"}, {"ä", "Ä"}, {"b"}});
        addLadder("windows", {{""}, {"coat"}, {"coop"}, {"co-op"}, {"Cop"}, {"were"}, {"we're"}, {"west"}});
        addLadder("number",
                  {{"", " "},
                   {"-9" + nines},
                   {"-1e20"},
                   {"-1,000", "(1000)", "1000-", "1000.00CR"},
                   {"-10"},
                   {"-9.99"},
                   {"-1.01"},
                   {"-1"},
                   {"-0.001"},
                   {"0", "-0", "0.00", "000"},
                   {"1e-30"},
                   {"0.1", ".10"},
                   {"1", "1.0", "+1", "$1", "01", "1DR"},
                   {"1.01"},
                   {"1.1"},
                   {"9"},
                   {"100000", "1e5"},
                   {"7100000000000000123"},
                   {"7100000000000000124"},
                   {nines + '8'},
                   {nines + '9'}},
                  "number(1,234.5)");
        addLadder("number", {{"-2,5"}, {"1,234"}, {"2"}, {"1.234", "1234,0"}}, "number(1.234,5)");
        addLadder("number", {{"99"}, {"150", "1.5"}, {"2.0"}}, "number(implied 2)");
        addLadder("date", {{""},
                           {"0001-01-01"},
                           {"1969-12-31"},
                           {"2023-12-31 23:59:59"},
                           {"2024-01-01", "2024-01-01 00:00:00", "2024-01-01T00:00"},
                           {"2024-01-01 00:00:00.25"},
                           {"2024-01-01 00:00:00.5"},
                           {"2024-01-31"},
                           {"2024-02-01"},
                           {"9999-12-31"}});
        addLadder("date", {{"01.01.50"}, {"31.12.99"}, {"02.01.00", "2.1.00"}, {"01.02.00"}, {"31.12.49"}},
                  "date(DD.MM.YY)");
        addLadder("date", {{"1/2/2024 12:30 AM"}, {"1/2/2024 9:00 AM"}, {"1/2/2024 12:00 PM"}, {"1/2/2024 1:00 PM"}},
                  "date(M/D/YYYY h:mm AM)");
    }
    /// The sort is stable, so values that keep their order both ways round are equal.
    void order() {
        QFETCH(QString, options);
        QFETCH(Ladder, ladder);
        QFETCH(QString, type);
        for (const bool reverseTies : {false, true}) {
            const QStringList ascending = flattened(ladder, false, reverseTies);
            const QStringList descending = flattened(ladder, true, reverseTies);
            QCOMPARE(sorted(descending, options, type), ascending);
            QCOMPARE(sorted(ascending, options + ",desc", type), descending);
        }
    }

    void partsDoNotRunTogether() {
        const ScratchFolder folder;
        folder.write("p.csv", "a,b\nAB,\nA,BC\nA,C\n,Z\nAB,C\n");
        QCOMPARE(ending(runJob(jobIn(folder, Sort(), {"a", "b"}), {})), "done");
        QCOMPARE(folder.read("out.csv"), "a,b\n,Z\nA,BC\nA,C\nAB,\nAB,C\n");
        QCOMPARE(ending(runJob(jobIn(folder, Sort(), {"a:desc", "b"}), {})), "done");
        QCOMPARE(folder.read("out.csv"), "a,b\nAB,\nAB,C\nA,BC\nA,C\n,Z\n");
    }

    void invalidValuesAreBadRows() {
        QVERIFY_CONTAINS(sorted({"1", "n/a"}, "number", "").join(' '), "data: p.csv, line 3, field k");
        QVERIFY_CONTAINS(sorted({"2023-02-28", "2023-02-29"}, "date", "").join(' '), "data: p.csv, line 3, field k");
    }

    void spelling() {
        const KeyPart part = parseKeyPart(R"(a\:b=c\=d:number,desc)");
        QCOMPARE(part.field.primary, "a:b");
        QCOMPARE(part.field.secondary, "c=d");
        QCOMPARE(part.options.words(), QStringList({"number", "desc"}));
        QVERIFY(parseKeyPart(spellKeyPart(part)) == part);
        QCOMPARE(parseKeyPart("id").field.secondary, "id");
        QCOMPARE(spellKeyPart(parseKeyPart("id=id:text")), "id");
        QVERIFY_THROWS_EXCEPTION(Failure, parseKeyPart("id:backwards"));
    }

    /// An em space is trimmed, but sends the text to ICU as a whole instead of a character at a time.
    void alphabetsFoldAsWholeTextsDo() {
        Dice dice(1);
        for (const KeyOptions& options : {KeyOptions(), KeyOptions().with("nocase"), KeyOptions().with("nosymbols"),
                                          KeyOptions().with("nocase").with("noaccents").with("nowidth")}) {
            TextForm form(options);
            for (int character = 0x80; character < 0x800; ++character) {
                const QChar other(dice.below(dice.pick({0x80, 0x400, 0x800})));
                for (const QString& text : {QString(other) + QChar(character), QString(QChar(character)) + other}) {
                    const std::string whole(form.of((text + u'\u2003').toStdString()));
                    QCOMPARE(form.of(text.toStdString()), whole);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(KeyOrderTest)
#include "key_order_test.moc"
