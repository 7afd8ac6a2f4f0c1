// Which names are alike, which of them are likely, and that the index finds what comparing all pairs would.

#include "core/review/letter_marks.h"
#include "core/similar/name_reading.h"
#include "core/similar/search.h"
#include "core/similar/word_weights.h"
#include "tests/support/made_up_names.h"
#include "tests/support/typed_job.h"

#include <QTest>

using namespace interfile;
using namespace interfile::similar;
using namespace interfile::test;

namespace {

/// The tags are the places in each side's list.
NameList listOf(const PerSide<QStringList>& names, const Context& context = {}) {
    NameList list(context);
    for (const Side side : bothSides) {
        for (qsizetype place = 0; place < names[side].size(); ++place)
            list.add({.tag = place, .side = side}, nameIn(names[side][place].toStdString()));
    }
    return list;
}

/// Of the best candidate: "likely: Acme", "listed: Acme" or "none".
QString outcomeFor(const QString& name, const QStringList& secondary) {
    QString outcome = "none";
    search(listOf({{name}, secondary}), Spellings::Many, {}, [&](const Finding& finding) {
        outcome =
            (finding.doubt == Doubt::None ? "likely: " : "listed: ") + secondary[finding.candidates().front().tag];
    });
    return outcome;
}

void addPairs(const QString& outcome, const QStringList& pairs) {
    for (const QString& pair : pairs)
        QTest::newRow(qPrintable(pair)) << pair.section(" | ", 0, 0) << pair.section(" | ", 1) << outcome;
}

QString withBrackets(const QString& name, const QBitArray& marks) {
    QString text;
    for (qsizetype place = 0; place < name.size(); ++place)
        text += marks.at(place) ? '[' + QString(name[place]) + ']' : QString(name[place]);
    return text.remove("][");
}

} // namespace

class SimilarityTest : public QObject {
    Q_OBJECT

private slots:
    void twoNames_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("partner");
        QTest::addColumn<QString>("outcome");
        addPairs("likely", {"ACME Ltd. | Acme Limited",
                            "Acme | The Acme Company, Inc.",
                            "Acme Co., Ltd. | Acme Ltd",
                            "Northwind Tradres GmbH | Northwind Traders GmbH",
                            "North Wind Traders | Northwind Traders",
                            "Traders Northwind | Northwind Traders",
                            "Mueller & Soehne G.m.b.H. | Müller und Söhne Gesellschaft mit beschränkter Haftung",
                            "STRASSENBAU WEISS | Straßenbau Weiß",
                            "Ets Duval SARL | Établissements Duval S.à r.l.",
                            "Hnos. Ibarra, S.A. de C.V. | Hermanos Ibarra SA de CV",
                            "Łódź Budowa Sp. z o.o. | Lodz Budowa spółka z ograniczoną odpowiedzialnością",
                            "ООО «Ромашка» | Ромашка, ооо",
                            "Стройматериалы Волга | Стройматерьалы Волга",
                            "(株)山田製作所 | 山田製作所株式会社",
                            "ＡＣＭＥ | Acme",
                            "Kestrel Intl Mfg | Kestrel International Manufacturing",
                            "O'Neill Constr. | ONeill Construction",
                            "Harbour Fund II | Harbour Fund 2",
                            "Harbour 2nd Fund | Harbour Second Fund",
                            "Club 1,000 | Club 1000",
                            "Depot 007 | Depot 7",
                            "Paint 2,5 l | Paint 2.5 l",
                            "ATT INC | AT&T Inc",
                            "DHL EXPRESS UK LIMITE | DHL Express UK Ltd",
                            "HAYS SPECIALIST RECRUITM | Hays Specialist Recruitment",
                            "Northwind Tradars | Northwind Traders",
                            "Harbor Lane Catering | Harbour Lane Catering"});
        addPairs("listed", {"Harbour Fund 2019 | Harbour Fund 2018",
                            "Harbour Fund | Harbour Fund II",
                            "Harbour Fund II | Harbour Fund III",
                            "Harbour Fund A | Harbour Fund B",
                            "Copper Pipe 1.5 | Copper Pipe 15",
                            "Copper Pipe 1.05 | Copper Pipe 1.5",
                            "Copper Pipe 2-3 | Copper Pipe 3-2",
                            "Fenwick Haulage North | Fenwick Haulage South",
                            "Rent March | Rent April",
                            "Quay Rent Jan 2019 | Quay Rent Jun 2019",
                            "Steel Pipe 1.2 inch | Steel Pipe 1/2 inch",
                            "Olive Oil .5 l | Olive Oil 5 l",
                            "Olive Oil 5 ml | Olive Oil 5 l",
                            "Freezer Sensor 20 | Freezer Sensor -20",
                            "Galaxy S24 | Galaxy S24+",
                            "Rain Coat XXXL | Rain Coat XXL",
                            "Tower Block Northwest | Tower Block Northeast",
                            "Southampton Council | Northampton Council",
                            "Williamson Haulage | Williams Haulage",
                            "Daniela Quillon | Daniel Quillon",
                            "Butter Unsalted | Butter Salted",
                            "Acme Holdings Ltd | Acme Ltd",
                            "Acme GmbH | Acme Inc",
                            "Acme GmbH | Acme GmbH & Co. KG",
                            "Meier AG | Maier AG",
                            "J Smith | John Smith",
                            "John Doe | John",
                            "LA Fitness | DA Fitness",
                            "Orchard Gate Printing | Orchard Gate Florists",
                            "山田製作所 | 山本製作所"});
        addPairs("none", {"Zebra Quarry | Acme Limited", "Zebra Ltd | Acme Ltd", "The Oak | The Elm", "10442 | 10443"});
    }
    void twoNames() {
        QFETCH(QString, name);
        QFETCH(QString, partner);
        QFETCH(QString, outcome);
        QCOMPARE(outcomeFor(name, {partner, "Quay Bistro"}), outcome == "none" ? outcome : outcome + ": " + partner);
    }

    void aCloseRunnerUpTakesTheLikelihood() {
        QCOMPARE(outcomeFor("Thornbury Electrcal", {"Thornbury Electrical"}), "likely: Thornbury Electrical");
        QVERIFY(
            outcomeFor("Thornbury Electrcal", {"Thornbury Electrical", "Thornbury Electrocal"}).startsWith("listed"));
        QVERIFY(outcomeFor("Acme", {"Acme GmbH", "Acme Inc"}).startsWith("listed"));
        QCOMPARE(outcomeFor("ACME INC.", {"Acme GmbH", "Acme Inc"}), "likely: Acme Inc");
    }

    void aRareWordWeighsMore() {
        Dice dice(1);
        QStringList others{"Quillon Catering", "Tarn Services"};
        for (int count = 0; count < 60; ++count)
            others << madeUpWord(dice) + " Services";
        QCOMPARE(outcomeFor("Quillon Services", others), "listed: Quillon Catering");
    }

    void theSecondaryShowsHowAlikeDifferentThingsCanBe() {
        Dice dice(1);
        QStringList unlike{"Quillon Marsh Hall"};
        QStringList alike = unlike;
        for (int count = 0; count < 150; ++count) {
            const QString name = madeUpWord(dice) + ' ' + madeUpWord(dice);
            unlike << name + " Hall" << madeUpWord(dice) + ' ' + madeUpWord(dice) + " Lodge";
            alike << name + " Hall" << name + " Lodge";
        }
        QCOMPARE(outcomeFor("Quillon Marsh Theatre Royal", unlike), "likely: Quillon Marsh Hall");
        QCOMPARE(outcomeFor("Quillon Marsh Theatre Royal", alike), "listed: Quillon Marsh Hall");
    }

    void aSisterCompanyIsNeverLikely() {
        Dice dice(1);
        QStringList master{"Orchard Gate Florists Ltd", "Quillon AG"};
        for (int count = 0; count < 300; ++count)
            master << madeUpCompany(dice);
        QCOMPARE(outcomeFor("Orchard Gate Printing", master), "listed: Orchard Gate Florists Ltd");
        QCOMPARE(outcomeFor("Orchard Gate Ltd", master), "listed: Orchard Gate Florists Ltd");
        QCOMPARE(outcomeFor("Quillon Energy", master), "listed: Quillon AG");
        QCOMPARE(outcomeFor("Orchard Gate", master), "likely: Orchard Gate Florists Ltd");
        master << "Orchard Gate Fine Garden Centres Ltd";
        QCOMPARE(outcomeFor("Orchard Gate", master), "listed: Orchard Gate Florists Ltd");
    }

    void anotherLetterInTheRarestWordMayBeAnotherName() {
        const QStringList master{"Stadtwerke Hamburg", "Stadtwerke Kiel", "Stadtwerke Ulm"};
        QCOMPARE(outcomeFor("Stadtwerke Homburg", master), "listed: Stadtwerke Hamburg");
        QCOMPARE(outcomeFor("Stadtwarke Hamburg", master), "likely: Stadtwerke Hamburg");
    }

    void aLargeTableForgivesADoubtfulWordUnlessItIsAGivenName() {
        Dice dice(1);
        QStringList others{"Mario Quillon", "Tarn Valley Theatre"};
        QCOMPARE(outcomeFor("Tarn Valley Theatro", others), "listed: Tarn Valley Theatre");
        for (int count = 0; count < 300; ++count)
            others << madeUpWord(dice) + ' ' + madeUpWord(dice);
        QCOMPARE(outcomeFor("Tarn Valley Theatro", others), "likely: Tarn Valley Theatre");
        QCOMPARE(outcomeFor("Maria Quillon", others), "listed: Mario Quillon");
    }

    void aLongTextIsNoName() {
        QVERIFY(nameIn(QString("word ").repeated(mostWords + 1).toStdString()).empty());
        QVERIFY(nameIn(std::string(mostLetters + 1, 'k')).empty());
        QCOMPARE(outcomeFor(QString(mostLetters, 'k'), {QString(mostLetters - 2, 'k') + "zk"}).left(6), "listed");
    }

    void theIndexFindsTheBestOfAllPairs_data() { addSeedRows(4); }
    void theIndexFindsTheBestOfAllPairs() {
        QFETCH(int, seed);
        Dice dice(seed);
        PerSide<QStringList> names;
        for (int count = 0; count < 1500; ++count)
            names.secondary << madeUpCompany(dice);
        for (int count = 0; count < 100; ++count)
            names.primary << misspelled(dice, names.secondary[dice.below(1500)]);
        PerSide<std::vector<Name>> weighted;
        withWeights(listOf(names), {}).forEach({}, [&](ListedName& name) {
            weighted[name.head.side].push_back(name.words);
        });
        std::vector<int> expected;
        for (const Name& name : weighted.primary) {
            float best = 0;
            for (const Name& other : weighted.secondary)
                best = std::max(best, compare(name, other).score());
            expected.push_back(static_cast<int>(100 * best));
        }
        std::vector<int> found;
        search(listOf(names), Spellings::Many, {},
               [&](const Finding& finding) { found.push_back(finding.candidates().front().percent); });
        QCOMPARE(found, expected);
    }

    void differingLettersAreMarked_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("partner");
        QTest::addColumn<QString>("outcome");
        addPairs({}, {"Cobalt Enginering | COBALT Engine[e]ring", "Foods, Elm | Elm Foods [Ltd]", "Red Fern | Redfern",
                      "Fund 201[9] | Fund 201[8]", "M[ue]ller | M[ü]ller", "Gate [Printing] | Gate [Florists]"});
    }
    void differingLettersAreMarked() {
        QFETCH(QString, name);
        QFETCH(QString, partner);
        const auto plain = [](QString text) { return text.remove('[').remove(']'); };
        const PerSide<QBitArray> marks = differingLetters({plain(name), plain(partner)});
        QCOMPARE(withBrackets(plain(name), marks.primary), name);
        QCOMPARE(withBrackets(plain(partner), marks.secondary), partner);
    }
};

QTEST_GUILESS_MAIN(SimilarityTest)
#include "similarity_test.moc"
