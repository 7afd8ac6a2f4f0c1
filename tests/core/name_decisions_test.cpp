// Suggestions and decisions in a look-up, a join and an update.

#include "core/saved/job_file.h"
#include "tests/support/command_line.h"
#include "tests/support/made_up_names.h"
#include "tests/support/typed_job.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

class Suppliers : public ScratchFolder {
public:
    explicit Suppliers(const QByteArray& primary = "name,amt\nACME Ltd.,1\nZebra Quarry,2\nElm Foods,4\nACME Ltd.,8\n",
                       const QByteArray& secondary = "name,id\nAcme Limited,V1\nElm Foods,V2\nHarbour Lane,V3\n") {
        write("p.csv", primary);
        write("s.csv", secondary);
    }

    void decide(const QByteArray& rows) const { write("d.csv", "decision,primary,secondary\n" + rows); }

    /// The result without its header.
    QByteArray run(const QString& command) {
        summary = summaryOfRun(typedJob(*this, command));
        return read("out.csv").mid(read("out.csv").indexOf('\n') + 1);
    }
    QString endingOf(const QString& command) const { return ending(runJob(typedJob(*this, command), {})); }
    int count(const char* member, const char* figure) const { return summary[member][figure].toInt(-1); }

    QJsonObject summary;
};

/// Random tables, and decisions on some of their names.
struct NameScene {
    explicit NameScene(Dice& dice) {
        QStringList companies;
        for (int count = 0; count < 30; ++count)
            companies << madeUpCompany(dice);
        for (int row = 0; row < 25; ++row)
            secondary.rows.push_back({{{"name", companies[row]}, {"amt", QString::number(100 + row)}}});
        QStringList spellings{""};
        for (const QString& company : companies)
            spellings << (dice.oneIn(3) ? company : misspelled(dice, company));
        for (int row = 0; row < 60; ++row)
            primary.rows.push_back({{{"name", spellings[dice.below(31)]}, {"amt", QString::number(row)}}});
        for (const QString& name : spellings.sliced(1)) {
            const QString word = dice.pick({"accept", "reject", ""});
            decisions.rows.push_back(
                {{{"decision", word}, {"primary", name}, {"secondary", companies[dice.below(30)]}}});
        }
    }

    const ModelRow* rowNamed(const QString& name) const {
        const auto row = std::ranges::find(secondary.rows, name, [](const ModelRow& one) { return one.cells["name"]; });
        return row == secondary.rows.end() ? nullptr : &*row;
    }

    const ModelRow* partnerOf(const ModelRow& row) const {
        const ModelRow* partner = rowNamed(row.cells["name"]);
        for (const ModelRow& decision : decisions.rows) {
            if (!partner && decision.cells["decision"] == "accept" && decision.cells["primary"] == row.cells["name"])
                partner = rowNamed(decision.cells["secondary"]);
        }
        return partner;
    }

    /// A full join and an update differ only in the field that takes the secondary's amount.
    ModelTable result(const QString& field, bool addsTheRest) const {
        ModelTable table{field == "amt" ? primary.fields : primary.fields + QStringList{field}};
        QSet<const ModelRow*> used;
        for (ModelRow row : primary.rows) {
            if (const ModelRow* partner = partnerOf(row)) {
                row.cells[field] = partner->cells["amt"];
                used << partner;
            }
            table.rows.push_back(row);
        }
        for (const ModelRow& row : secondary.rows) {
            if (addsTheRest && !used.contains(&row))
                table.rows.push_back({{{"name", row.cells["name"]}, {field, row.cells["amt"]}}});
        }
        return table;
    }

    ModelTable primary{{"name", "amt"}};
    ModelTable secondary{{"name", "amt"}};
    ModelTable decisions{{"decision", "primary", "secondary"}};
};

} // namespace

class NameDecisionsTest : public QObject {
    Q_OBJECT

private slots:
    void decisionsMatchAsTheModelDoesInEveryBudget_data() { addSeedRows(8); }
    void decisionsMatchAsTheModelDoesInEveryBudget() {
        QFETCH(int, seed);
        Dice dice(seed);
        const NameScene scene(dice);
        const Suppliers files(inStandardDialect(scene.primary), inStandardDialect(scene.secondary));
        files.write("d.csv", inStandardDialect(scene.decisions));
        const auto byDecision = std::ranges::count_if(scene.primary.rows, [&](const ModelRow& row) {
            return scene.partnerOf(row) != scene.rowNamed(row.cells["name"]);
        });
        for (const auto& [command, expected] : {std::pair("link", scene.result("amt_2", false)),
                                                std::pair("join --kind full", scene.result("amt_2", true)),
                                                std::pair("update", scene.result("amt", true))}) {
            Job job =
                typedJob(files, command + QString(" --key name --decisions d.csv --suggestions g.csv --total amt"));
            QSet<QByteArray> suggestions;
            for (const Resources& budget : everyBudget(files)) {
                job.resources = budget;
                QCOMPARE(summaryOfRun(job)["primary"].toObject()["matched_by_decision"].toInt(), byDecision);
                QCOMPARE(writtenLines(parsedTable(files.read("out.csv"))), writtenLines(expected));
                suggestions << files.read("g.csv");
            }
            QCOMPARE(suggestions.size(), 1);
            QVERIFY(suggestions.begin()->contains(",yes,"));
        }
    }

    void theListIsFilledInAndReadBack() {
        Suppliers files;
        QCOMPARE(files.run("link --key name --suggestions g.csv"),
                 "ACME Ltd.,1,\nZebra Quarry,2,\nElm Foods,4,V2\nACME Ltd.,8,\n");
        QVERIFY(files.read("g.csv").startsWith(
            "decision,primary,secondary,score,likely,rows,rule,reason\n,ACME Ltd.,Acme Limited,1.00,yes,2,similar,"));
        QCOMPARE(files.summary["verdict"].toString(), "attention");
        QCOMPARE(files.count("similar", "rows"), 2);

        files.write("d.csv", files.read("g.csv").replace("\n,", "\nAccept,"));
        QCOMPARE(files.run("link --key name --decisions d.csv"),
                 "ACME Ltd.,1,V1\nZebra Quarry,2,\nElm Foods,4,V2\nACME Ltd.,8,V1\n");
        QCOMPARE(files.summary["verdict"].toString(), "ties");
        QCOMPARE(files.count("decisions", "accepted"), 1);
    }

    void nextMonthOnlyNewNamesNeedALook() {
        Suppliers files;
        const QString job = R"(link --key name:nocase --decide "accept,ACME Ltd.,Acme Limited" --suggestions g.csv)";
        files.write("p.csv", "name,amt\nHarbour Lane Ltd,1\nacme ltd.,2\n");
        QCOMPARE(files.run(job), "Harbour Lane Ltd,1,\nacme ltd.,2,V1\n");
        QCOMPARE(parsedTable(files.read("g.csv")).rows.size(), 1U);
        QCOMPARE(files.summary["verdict"].toString(), "attention");
    }

    void theEvidenceHasTheDecisions() {
        const Suppliers files;
        files.decide("accept,Zebra Quarry,Harbour Lane\n");
        const CommandResult result =
            runCommand(files, "link p.csv s.csv --key name --decisions d.csv --decide 'accept,ACME Ltd.,Acme Limited' "
                              "--total amt --report r.html --workpaper w.xlsx --save-job j.interfile -o out.csv");
        QVERIFY_CONTAINS(result.err.simplified(), "Matched by the key 1 4 Matched by a decision 3 11 Unmatched 0 0");
        QVERIFY_CONTAINS(result.err, "Matches decided: 1 accepted on review, 1 made by hand.");
        for (const QByteArray& hashed : {files.read("d.csv"), QByteArray("accept,ACME Ltd.,Acme Limited\n")})
            QVERIFY(
                files.read("r.html").contains(QCryptographicHash::hash(hashed, QCryptographicHash::Sha256).toHex()));
        QCOMPARE(rowsOfSheet(files.path("w.xlsx"), "Accepted names"),
                 "accepted,ACME Ltd.,Acme Limited,2\nby hand,Zebra Quarry,Harbour Lane,1\n");
        const QByteArray first = files.read("out.csv");
        QCOMPARE(runCommand(files, "run j.interfile --force").exit, 0);
        QCOMPARE(files.read("out.csv"), first);
    }

    void aDryRunCountsSimilarNamesAndLeavesCodesAlone() {
        Suppliers files;
        const CommandResult result = runCommand(files, "link p.csv s.csv --key name --dry-run");
        QVERIFY_CONTAINS(result.err, "2 more rows have a similar name. Try --suggestions");
        QVERIFY_CONTAINS(result.err, "Verdict: Ties");
        Suppliers codes("id\nINV-10442\n", "id\ninv 10442\n");
        codes.run("link --key id --dry-run");
        QVERIFY(!codes.summary.contains("similar"));
        codes.run("link --key id --dry-run --similar-names");
        QCOMPARE(codes.count("similar", "likely"), 1);
    }

    void theOtherPartsOfTheKeyMustBeEqual() {
        Suppliers files("land,name\nDE,ACME\nFR,ACME\nIT,ACME\n,ACME\n",
                        "land,name,id\nDE,Acme,V1\nFR,Acme,V2\nUS,Acme,V3\n,Acme,V4\n");
        const QString link = "link --key land --key name ";
        QCOMPARE(files.run(link + "--accept-likely"), "DE,ACME,V1\nFR,ACME,V2\nIT,ACME,\n,ACME,V4\n");
        files.run(link + "--suggestions g.csv");
        ModelTable listed = parsedTable(files.read("g.csv"));
        QCOMPARE(listed.rows.at(1).cells["within"], "land: DE");
        listed.rows[0].cells["decision"] = listed.rows[1].cells["decision"] = "accept";
        files.write("d.csv", inStandardDialect(listed));
        QCOMPARE(files.run(link + "--decisions d.csv"), "DE,ACME,V1\nFR,ACME,\nIT,ACME,\n,ACME,V4\n");
        QVERIFY(files.run("link --key land:nocase --key name --decide \"accept,ACME,Acme,,land: fr\"").contains("V2"));
        files.decide("accept,ACME,Acme\n");
        QCOMPARE(files.run(link + "--decisions d.csv"), "DE,ACME,V1\nFR,ACME,V2\nIT,ACME,\n,ACME,V4\n");
    }

    void aDecisionWithoutItsNamesIsToldAndChangesNothing() {
        Suppliers files;
        files.decide("accept,Zebra Quarry,Gone\naccept,Elm Foods,Harbour Lane\naccept,Nobody,Elm Foods\n");
        QCOMPARE(files.run("link --key name --kind select --decisions d.csv"), "Elm Foods,4,V2\n");
        QVERIFY_CONTAINS(files.summary["notes"].toArray().first().toString(), "3 decisions were not used");
        QVERIFY_CONTAINS(files.summary["notes"].toArray().first().toString(), "The first is on \"Zebra Quarry\"");
    }

    void theLaterDecisionOnAPairStandsAndTwoPartnersAreRefused() {
        Suppliers files;
        files.decide("accept,ACME Ltd.,Acme Limited\nreject,ACME Ltd.,Acme Limited\n");
        QCOMPARE(files.run("link --key name --kind select --decisions d.csv --accept-likely"), "Elm Foods,4,V2\n");
        files.decide("accept,ACME Ltd.,Acme Limited\naccept,ACME Ltd.,Elm Foods\n");
        QVERIFY_CONTAINS(files.endingOf("link --key name --decisions d.csv"), "data: The decisions match");
    }

    void likelihoodNeverOverridesAnEarlierDecision() {
        Suppliers files;
        for (const char* decision : {"reject,ACME LTD,Acme Limited\n", "accept,ACME Ltd.,Gone Inc\n"}) {
            files.decide(decision);
            QCOMPARE(files.run("link --key name --kind select --decisions d.csv --accept-likely"), "Elm Foods,4,V2\n");
            QCOMPARE(files.summary["verdict"].toString(), "attention");
        }
        files.decide("accept,ACME LTD,Acme Limited\n");
        QVERIFY(files.run("link --key name --decisions d.csv --accept-likely").startsWith("ACME Ltd.,1,V1"));
    }

    void aSavedJobTakesNewDecisions() {
        const Suppliers files;
        files.decide("accept,Zebra Quarry,Harbour Lane\n");
        QCOMPARE(runCommand(files, "export p.csv then link s.csv --key name --save-job j.interfile").exit, 0);
        QVERIFY_CONTAINS(runCommand(files, "run j.interfile --decisions d.csv").err, "Step 1 takes no --decisions");
        QCOMPARE(runCommand(files, "run j.interfile --step 2 --decisions d.csv --accept-likely").out,
                 "name,amt,id\nACME Ltd.,1,V1\nZebra Quarry,2,V3\nElm Foods,4,V2\nACME Ltd.,8,V1\n");
    }

    void theRunnerUpOfARejectedNameIsNotLikely() {
        Suppliers files("name\nThornbury Electrical\n", "name,id\nTHORNBURY ELECTRICAL,V1\nThornbury Electricals,V2\n");
        files.decide("reject,Thornbury Electrical,THORNBURY ELECTRICAL\n");
        QCOMPARE(files.run("link --key name --decisions d.csv --accept-likely"), "Thornbury Electrical,\n");
        QCOMPARE(files.count("similar", "names"), 1);
    }

    void anUpdateGivesOneChangeToOneRowOfTheMaster() {
        Suppliers files("name,city\nAcme Ltd,a\nACME LIMITED,b\nElm Foods,c\nELM FOODS,d\nOak Foods,e\nKestrel Mfg,f\n",
                        "name,city\nAcme Limited,X\nElm Foods,Y\nKestrel Manufacturing,Z\n");
        QCOMPARE(files.run("update --key name --accept-likely"),
                 "Acme Ltd,a\nACME LIMITED,b\nElm Foods,Y\nELM FOODS,d\nOak Foods,e\nKestrel Mfg,Z\nAcme Limited,X\n");
        QCOMPARE(files.count("similar", "names"), 3);
        files.decide("accept,Oak Foods,Kestrel Manufacturing\n");
        QVERIFY(files.run("update --key name --accept-likely --decisions d.csv").contains("Foods,Z\nKestrel Mfg,f\n"));
    }

    void anUpdateByADecisionErasesNothingUnasked() {
        const Suppliers files("name,city,terms\nACME,a,30\n", "name,city,terms\nAcme,X\nElm,Y,60\n");
        QVERIFY_CONTAINS(files.endingOf("update --key name --accept-likely"), "would erase");
    }

    void aRepeatedPartnerIsAQuestion() {
        const Suppliers files("name\nACME\n", "name,id\nAcme,V1\nAcme,V2\n");
        QVERIFY_CONTAINS(files.endingOf("link --key name --accept-likely"), "unclear which row to use");
    }

    void inKeyOrderARowStandsAtItsPartner() {
        Suppliers files("name\nElm\nThe Acme\n", "name,id\nAcme,V1\nElm,V2\n");
        QCOMPARE(files.run("join --key name --order key --accept-likely"), "The Acme,V1\nElm,V2\n");
        files.write("p.csv", "name\nThe Acme\nElm\n");
        QVERIFY_CONTAINS(files.endingOf("join --key name --order key --accept-likely"), "line 3");
    }

    void anIndexAndAnEarlierStepChangeNothing() {
        const Suppliers files;
        QCOMPARE(runCommand(files, "index s.csv --key name").exit, 0);
        QCOMPARE(runCommand(files, "export - then link s.csv --key name --accept-likely", files.read("p.csv")).out,
                 "name,amt,id\nACME Ltd.,1,V1\nZebra Quarry,2,\nElm Foods,4,V2\nACME Ltd.,8,V1\n");
    }

    void aListForExcelIsReadBack() {
        Suppliers files("name\n@HOME\n", "name,id\n@Home,V1\n");
        files.run("link --key name --suggestions g.csv --dialect excel");
        files.write("d.csv", files.read("g.csv").replace("\n,'@", "\naccept,'@"));
        QCOMPARE(files.run("link --key name --decisions d.csv"), "@HOME,V1\n");
    }

    void aListThatCannotBeReadSaysWhy() {
        const Suppliers files;
        files.write("d.csv", "March review,,\ndecision,primary,secondary\naccept,ACME Ltd.,Acme Limited\n");
        QVERIFY_CONTAINS(files.endingOf("link --key name --decisions d.csv"), "no title above it");
        files.decide("accept,ACME Ltd.,\n");
        QVERIFY_CONTAINS(files.endingOf("link --key name --decisions d.csv"), "a value under both");
    }

    void onlyTextHasSimilarNames() {
        const Suppliers files("n\n1\n", "n,id\n2,V1\n");
        for (const QString options : {"--key n:number", "--key n --kind asof"})
            QVERIFY_CONTAINS(files.endingOf("link --accept-likely " + options), "must be compared as text");
    }

    void aDecisionIsSpelledAsItIsRead() {
        for (const QString text : {"accept,a,b", "reject,a,b,,land: DE", R"(accept-likely,"a, b",c,similar,"x: 1,2")"})
            QCOMPARE(spellDecision(parseDecision(text)), text);
    }
};

QTEST_GUILESS_MAIN(NameDecisionsTest)
#include "name_decisions_test.moc"
