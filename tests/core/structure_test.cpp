#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/formats/open_table.h"
#include "core/structure/key_suggestion.h"
#include "core/structure/pair_suggestion.h"
#include "core/structure/strict.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

using namespace interfile;
using Verdict = FieldPair::Verdict;

namespace {

/// Two opened files.
class Tables {
public:
    Tables(const QByteArray& primary, const QByteArray& secondary, const PerSide<QString>& declarations = {}) {
        for (const Side side : bothSides) {
            TableSpec spec{side == Side::Primary ? folder_.write("p.csv", primary) : folder_.write("s.csv", secondary)};
            if (!declarations[side].isEmpty())
                spec.options.fields = {parseDeclaration(declarations[side])};
            tables_[side] = openTable(spec, side, {});
        }
    }

    Comparison compare(const StructureRules& rules = {}, const std::vector<NamedPair>& keys = {},
                       Purpose purpose = Purpose::Stacking) const {
        return compareStructures(tables_.primary->info, tables_.secondary->info, rules, keys, purpose);
    }

    QString suggestedPairs() const {
        QStringList lines;
        for (const PairSuggestion& suggestion : suggestPairs(tables_, compare({.kept = KeptFields::Union}), {}))
            lines << suggestion.pair.primary + '=' + suggestion.pair.secondary;
        return lines.join(' ');
    }

    /// As in "id=code v= =w".
    QString pairs(const StructureRules& rules = {}, const std::vector<NamedPair>& keys = {}) const {
        QStringList lines;
        for (const FieldPair& pair : compare(rules, keys))
            lines << name(pair, Side::Primary) + '=' + name(pair, Side::Secondary);
        return lines.join(' ');
    }

    QStringList suggestions(Purpose purpose = Purpose::Stacking) const {
        QStringList parts;
        for (const KeySuggestion& suggestion : suggestKeys(*tables_.primary, *tables_.secondary, purpose, {}))
            parts << spellKeyPart(suggestion.part);
        return parts;
    }

private:
    QString name(const FieldPair& pair, Side side) const {
        return pair.field[side] ? tables_[side]->info.fields[*pair.field[side]].name : QString();
    }

    test::ScratchFolder folder_;
    PerSide<SharedTable> tables_;
};

/// A table whose field `v` holds `values`, which have bars between them.
QByteArray withValues(const QByteArray& values) {
    return "id;v\nk;" + QByteArray(values).replace("|", "\nk;") + '\n';
}

QByteArray widestTable(const QByteArray& prefix) {
    QByteArrayList names;
    for (std::size_t position = 0; position < maxFields; ++position)
        names << prefix + QByteArray::number(position);
    return names.join(',') + "\n1" + QByteArray(",1").repeated(maxFields - 1) + "\n2" +
           QByteArray(",1").repeated(maxFields - 1) + '\n';
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void pairsByMapThenKeyThenName() {
        const Tables tables("a,b,c\nx,x,x\n", "C,A,B\nx,x,x\n");
        QCOMPARE(tables.pairs(), "a=A b=B c=C");
        QCOMPARE(tables.pairs({}, {{"a", "b"}}), "a=B b= c=C =A");
        QCOMPARE(tables.pairs({.map = {{"c", "b"}}, .kept = KeptFields::Union}, {{"a", "b"}}), "a=A b= c=B =C");
        QCOMPARE(tables.pairs({.map = {{"", "b"}}}), "a=A b= c=C =B");
    }

    void pairsLeftoversByPositionOnlyOnRequest() {
        const StructureRules inOrder{.kept = KeptFields::Position};
        const Tables renamed("id,surname\na,Ito\n", "id,last_name\nb,Roy\n");
        QCOMPARE(renamed.pairs(), "id=id surname= =last_name");
        QCOMPARE(renamed.pairs(inOrder), "id=id surname=last_name");
        QCOMPARE(renamed.compare(inOrder)[1].verdict, Verdict::Note);
        QCOMPARE(renamed.pairs({.map = {{"", "last_name"}}, .kept = KeptFields::Position}),
                 "id=id surname= =last_name");
        QCOMPARE(Tables("id,v\na,1\n", "w,id\n2,b\n").pairs(inOrder), "id=id v=w");
        const Tables uneven("id,v\na,1\n", "id,w,x\nb,2,3\n");
        QCOMPARE(uneven.pairs(inOrder), "id=id v=w =x");
        QCOMPARE(uneven.compare(inOrder)[2].verdict, Verdict::Unsettled);
    }

    void refusesAWrongMap() {
        const Tables tables("a,b\n1,2\n", "c,d\n1,2\n");
        QVERIFY_THROWS_EXCEPTION(Failure, tables.compare({.map = {{"z", "c"}}}));
        QVERIFY_THROWS_EXCEPTION(Failure, tables.compare({.map = {{"a", "z"}}}));
        QVERIFY_THROWS_EXCEPTION(Failure, tables.compare({.map = {{"a", "c"}, {"A", "d"}}}));
        QVERIFY_THROWS_EXCEPTION(Failure, tables.compare({.map = {{"", "c"}, {"b", "c"}}}));
    }

    void aNewPairReplacesEarlierOnes() {
        StructureRules rules{.map = {{"a", "x"}, {"", "y"}, {"", "z"}}};
        rules.pair({"A", "Y"});
        rules.pair({"", "x"});
        QCOMPARE(rules.map, (std::vector<NamedPair>{{"", "z"}, {"A", "Y"}, {"", "x"}}));
    }

    void settlesLeftoversByRule() {
        const Tables tables("id,v\na,1\n", "id,w\nb,x\n");
        const auto verdicts = [&](KeptFields kept) {
            const Comparison comparison = tables.compare({.kept = kept});
            return std::pair(comparison[1].verdict, comparison[2].verdict);
        };
        QCOMPARE(verdicts(KeptFields::Unspecified), std::pair(Verdict::Unsettled, Verdict::Unsettled));
        QCOMPARE(verdicts(KeptFields::Union), std::pair(Verdict::Kept, Verdict::Kept));
        QCOMPARE(verdicts(KeptFields::Primary), std::pair(Verdict::Kept, Verdict::LeftOut));
        QCOMPARE(verdicts(KeptFields::Common), std::pair(Verdict::LeftOut, Verdict::LeftOut));
    }

    void offersTheClosestNameFirst() {
        const Comparison comparison = Tables("Latitude,Last Update\n1,x\n", "FIPS,Last_Update,Lat\n1,x,1\n").compare();
        QCOMPARE(comparison[0].fixes.front(), (Fix{Fix::Action::PairFields, "Latitude", "Lat"}));
        QCOMPARE(comparison[2].fixes.front(), (Fix{Fix::Action::KeepFields, {}, "union"}));
        QCOMPARE(comparison[3].fixes.front(), (Fix{Fix::Action::PairFields, "Last Update", "Last_Update"}));
    }

    void judgesPairs_data() {
        QTest::addColumn<QByteArray>("primary");
        QTest::addColumn<QByteArray>("secondary");
        QTest::addColumn<Verdict>("verdict");
        const auto add = [](const char* name, const char* primary, const char* secondary, Verdict verdict) {
            QTest::newRow(name) << QByteArray(primary) << QByteArray(secondary) << verdict;
        };
        add("date formats", "2025-03-14", "24.03.2025", Verdict::Conflict);
        add("day first and month first", "24/03/2025", "03/24/2025", Verdict::Conflict);
        add("ISO with a time", "2025-03-14", "2025-03-14 10:00:00", Verdict::Same);
        add("a date that may be alike", "03/24/2025", "03/04/2025", Verdict::Note);
        add("a date that cannot be alike", "2025-03-14", "03/04/2025", Verdict::Conflict);
        add("decimal marks", "1.50", "1,50", Verdict::Conflict);
        add("whole numbers", "15", "1,50", Verdict::Same);
        add("a mark in doubt", "1.50", "1,234", Verdict::Note);
        add("thousands marks", "1.50", "1,234.50", Verdict::Note);
        add("currency", "$1.50", "2.50", Verdict::Note);
        add("date and number", "2025-03-14", "45292", Verdict::Conflict);
        add("text and number", "open", "12", Verdict::Note);
        add("a mark and a number", "n/a", "12", Verdict::Same);
        add("blank and date", "", "2025-03-14", Verdict::Same);
    }

    void judgesPairs() {
        QFETCH(QByteArray, primary);
        QFETCH(QByteArray, secondary);
        QFETCH(Verdict, verdict);
        const Tables tables("id;v\na;" + primary + '\n', "id;v\nb;" + secondary + '\n');
        QCOMPARE(tables.compare()[1].verdict, verdict);
        QCOMPARE(Tables("id;v\nb;" + secondary + '\n', "id;v\na;" + primary + '\n').compare()[1].verdict, verdict);
        QCOMPARE(tables.compare()[1].remark.isEmpty(), verdict == Verdict::Same);
        QCOMPARE(tables.compare({.asIs = true})[1].verdict, verdict == Verdict::Conflict ? Verdict::Note : verdict);
    }

    void judgesDeclaredTypes() {
        const auto verdict = [](const PerSide<QString>& declarations) {
            return Tables("id,v\na,150\n", "id,v\nb,250\n", declarations).compare()[1].verdict;
        };
        QCOMPARE(verdict({"v:text", "v:number"}), Verdict::Conflict);
        QCOMPARE(verdict({"v:text", ""}), Verdict::Note);
        QCOMPARE(verdict({"v:number(implied 2)", ""}), Verdict::Conflict);
    }

    void asksTheSideInDoubtForItsFormat() {
        const FieldPair pair = Tables("id,v\na,03/24/2025\n", "id,v\nb,03/04/2025\n").compare()[1];
        QCOMPARE(pair.fixSide, Side::Secondary);
        QCOMPARE(pair.fixes.back(), (Fix{Fix::Action::DeclareField, "v", "date(MM/DD/YYYY)"}));
    }

    void suggestsKeys_data() {
        QTest::addColumn<QString>("primary");
        QTest::addColumn<QString>("secondary");
        QTest::addColumn<QString>("best");
        QTest::newRow("order before name") << "id,tag\n7,a\n3,b\n5,c\n"
                                           << "id,tag\n9,a\n1,d\n2,e\n"
                                           << "tag";
        QTest::newRow("numbers") << "v,n\nx,9\nx,10\n"
                                 << "v,n\nx,8\nx,11\n"
                                 << "n:number";
        QTest::newRow("numbers in text order") << "n,v\n1,x\n10,x\n9,x\n"
                                               << "n,v\n11,x\n8,x\n"
                                               << "n";
        QTest::newRow("dates") << "d,v\n24.03.2025,x\n01.04.2025,x\n"
                               << "d,v\n2025-03-01,x\n2025-05-01,x\n"
                               << "d:date";
        QTest::newRow("dates in doubt") << "d,v\n03/04/2025,x\n05/06/2025,x\n"
                                        << "d,v\n03/04/2025,x\n"
                                        << "d";
        QTest::newRow("descending") << "t,v\nc,x\nb,x\na,x\n"
                                    << "t,v\nz,x\ny,x\n"
                                    << "t:desc";
        QTest::newRow("renamed and moved") << "Vendor,v\nA1,x\nA2,x\nA3,x\n"
                                           << "v,w,Kreditor\nx,q,A1\nx,q,A3\n"
                                           << "Vendor=Kreditor";
        QTest::newRow("lost zeros") << "Vendor_No,v\n0001041,x\n0001042,x\n"
                                    << "v,Kreditor\nx,1041\nx,1042\n"
                                    << "Vendor_No=Kreditor:nozeros";
        QTest::newRow("another case") << "who,v\nann,x\nbob,x\n"
                                      << "who,v\nANN,x\nBOB,x\n"
                                      << "who:nocase";
        QTest::newRow("unrelated fields in one place") << "city,n\nBonn,1\nOslo,2\n"
                                                       << "fruit,size\nfig,1\nkiwi,2\n"
                                                       << "";
        QTest::newRow("not an amount") << "sum,who\n1.5,a\n2.5,b\n"
                                       << "sum,who\n1.5,c\n3.5,d\n"
                                       << "who";
        QTest::newRow("no rows") << "id,v\n"
                                 << "id,v\n1,b\n2,a\n"
                                 << "id:number";
        QTest::newRow("nothing varies") << "a,b\nx,\nx,\n"
                                        << "a,b\nx,\nx,\n"
                                        << "";
    }

    void suggestsKeys() {
        QFETCH(QString, primary);
        QFETCH(QString, secondary);
        QTEST(Tables(primary.toUtf8(), secondary.toUtf8()).suggestions().value(0, ""), "best");
    }

    void offersTheCureFirst() {
        const auto firstFix = [](const char* primary, const char* secondary) {
            return Tables(withValues(primary), withValues(secondary)).compare()[1].fixes.front();
        };
        using enum Fix::Action;
        QCOMPARE(firstFix("2025-03-14", "24.03.2025 10:00"), Fix{Harmonize});
        QCOMPARE(firstFix("1.50", "1,50"), Fix{Harmonize});
        QCOMPARE(firstFix("2025-03-14", "45292"), (Fix{Convert, "v", "EXCELDATE(v)"}));
        QCOMPARE(firstFix("2025-03-14", "20250314"), (Fix{DeclareField, "v", "date(YYYYMMDD)"}));
        QCOMPARE(firstFix("2025-03-14", "7"), (Fix{DeclareField, "v", "text"}));
        QCOMPARE(firstFix("24.03.2025", "2025-03-14|2025-03-14 10:00"),
                 (Fix{Convert, "v", "REFORMAT(v, \"YYYY-MM-DD\")"}));
    }

    void harmonizingWaitsForAChoiceThatItDependsOn() {
        const auto verdict = [](const char* primary, const char* secondary) {
            return Tables(withValues(primary), withValues(secondary)).compare({.harmonize = true})[1].verdict;
        };
        QCOMPARE(verdict("03/24/2025", "03/04/2025"), Verdict::Conflict);
        QCOMPARE(verdict("1.50", "1,234"), Verdict::Conflict);
        QCOMPARE(verdict("03/04/2025", "05/06/2025"), Verdict::Note);
    }

    void strictPairsByPositionAlone() {
        const Tables tables("a,b,c\nx,1,x\n", "b,a\nx,x\n");
        QCOMPARE(tables.pairs({.kept = KeptFields::Union, .strict = true}), "a=b b=a c=");
        const Comparison comparison = tables.compare({.kept = KeptFields::Union, .asIs = true, .strict = true});
        QCOMPARE(comparison[0].verdict, Verdict::Note);
        QCOMPARE(comparison[1].verdict, Verdict::Conflict);
        QCOMPARE(comparison[2].verdict, Verdict::Unsettled);
        QVERIFY_THROWS_EXCEPTION(Failure, tables.compare({.map = {{"a", "a"}}, .strict = true}));
    }

    void strictKeysAreAscendingTextInOnePlace() {
        const auto problems = [](const KeyOptions& options, std::size_t secondaryPosition) {
            return strictKeyProblems({{{0, {}, options}}, {{secondaryPosition, {}, options}}}).size();
        };
        QCOMPARE(problems({}, 0), 0U);
        QCOMPARE(problems({}, 1), 1U);
        QCOMPARE(problems({.descending = true}, 0), 1U);
        QCOMPARE(problems({.comparison = KeyOptions::Comparison::Date}, 1), 2U);
    }

    void matchedKeysNeverConflict() {
        const Tables tables("k,d,p\n2025-03-14,2025-03-14,x\n", "k,d,s\n24.03.2025,24.03.2025,x\n");
        const auto verdicts = [&](Purpose purpose, const StructureRules& rules) {
            std::vector<Verdict> all;
            std::ranges::transform(tables.compare(rules, {{"k", "k"}}, purpose), std::back_inserter(all),
                                   &FieldPair::verdict);
            return all;
        };
        using enum Verdict;
        QCOMPARE(verdicts(Purpose::Carrying, {}), (std::vector{Note, Conflict, Kept, LeftOut}));
        QCOMPARE(verdicts(Purpose::Carrying, {.map = {{"k", "k"}, {"p", "s"}}}),
                 (std::vector{Note, Kept, Same, LeftOut}));
        QCOMPARE(verdicts(Purpose::Matching, {.strict = true}), (std::vector{Note, Kept, Kept, Kept, Kept}));
    }

    void suggestsPairsByName_data() {
        QTest::addColumn<QByteArray>("primary");
        QTest::addColumn<QByteArray>("secondary");
        QTest::addColumn<bool>("isSuggested");
        const auto add = [](bool isSuggested, const QByteArrayList& pairs) {
            for (const QByteArray& names : pairs)
                QTest::newRow(names) << names.split('=').front() << names.split('=').back() << isSuggested;
        };
        add(true, {"Latitude=Lat", "Longitude=Long_", "Province/State=Province_State", "Quantity=QTY",
                   "CustomerNumber=cust_no", "Invoice Date=date_invoice", "Vendor=Vendor_No", "Numéro=numero"});
        add(false, {"Latitude=Longitude", "county=country", "first_name=last_name", "address1=address2", "Date=Update",
                    "min_price=max_price", "Debit=Credit"});
    }

    void suggestsPairsByName() {
        QFETCH(QByteArray, primary);
        QFETCH(QByteArray, secondary);
        QTEST(!Tables("id," + primary + "\n1,a\n", "id," + secondary + "\n2,b\n").suggestedPairs().isEmpty(),
              "isSuggested");
    }

    void suggestsPairsByTellingValues() {
        const Tables tables("Vendor_No,Day,Items,Paid\n0000104233,2025-03-14,1,yes\n0000104234,2025-03-15,2,no\n",
                            "Stufe;Aktiv;Datum;Kreditor\n1;yes;14.03.2025;104233\n2;no;15.03.2025;104234\n");
        QCOMPARE(tables.suggestedPairs(), "Vendor_No=Kreditor Day=Datum");
        QCOMPARE(Tables("id,Vendor\n1,10423\n", "id,Vendor_Name\n1,Acme\n").suggestedPairs(), "");
    }

    void suggestsPairsByContentOnceNamesAreKnownToDiffer() {
        const QByteArray ledger = "Vendor,Invoice,Posted,Amount,Status\n104233,A-1,2025-03-14,1.50,paid\n"
                                  "104234,A-2,2025-03-15,2.50,open\n";
        const auto suggested = [&](const QByteArray& secondary) { return Tables(ledger, secondary).suggestedPairs(); };
        QCOMPARE(suggested("Kreditor;Beleg;Datum;Betrag;Tage\n104233;R-8;24.04.25;7,25;3\n104234;R-9;;;4\n"),
                 "Vendor=Kreditor Invoice=Beleg Posted=Datum Amount=Betrag");
        QCOMPARE(suggested("Betrag;Beleg;Datum;Frist;Kreditor\n7,25;R-8;24.04.25;25.05.25;104233\n;R-9;;;104234\n"),
                 "Vendor=Kreditor Amount=Betrag");
        QCOMPARE(suggested("Vendor;Order;Due;Tax\n104233;R-8;24.04.25;7,25\n104234;R-9;;\n"), "");
    }

    void handlesTheWidestTables() {
        const Tables tables(widestTable("left_"), widestTable("left__"));
        const Comparison comparison = tables.compare({.kept = KeptFields::Union});
        QCOMPARE(comparison.size(), 2 * maxFields);
        QCOMPARE(comparison.back().fixes.front(), (Fix{Fix::Action::PairFields, "left_16383", "left__16383"}));
        QCOMPARE(tables.suggestions(), QStringList{"left_0=left__0:number"});
    }

    void aMergeIsOfferedItsOrderAndALookUpItsMatches() {
        const Tables tables("line,vendor\nA1,V3\nA2,V1\nA3,V2\nA4,V1\n", "line,vendor\nB1,V2\nB2,V3\nB3,V1\n");
        QCOMPARE(tables.suggestions(Purpose::Stacking).value(0), "line");
        QCOMPARE(tables.suggestions(Purpose::Matching).value(0), "vendor");
    }
};

QTEST_GUILESS_MAIN(StructureTest)
#include "structure_test.moc"
