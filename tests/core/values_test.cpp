// Numbers, dates, type guesses, declarations and field names.

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/field_declaration.h"
#include "core/table/field_names.h"
#include "core/table/type_guess.h"

#include <QTest>

using namespace interfile;

namespace {

/// "-12345e-2" for -123.45, or "none".
QString number(const std::string& text, const NumberFormat& format = {NumberFormat::Mark::Point}) {
    const auto read = readNumber(text, format);
    if (!read)
        return "none";
    QString digits;
    for (Int128 rest = read->value.units; rest != 0 || digits.isEmpty(); rest /= 10)
        digits.prepend(QString::number(qAbs(static_cast<int>(rest % 10))));
    return (read->value.units < 0 ? "-" : "") + digits +
           (read->value.scale == 0 ? "" : 'e' + QString::number(-read->value.scale));
}

QString date(const char* pattern, const char* text) {
    const auto read = DateFormat(pattern).read(text);
    if (!read)
        return "none";
    return QString::asprintf("%04d-%02d-%02d", read->year, read->month, read->day) +
           (read->hasTime ? QString::asprintf(" %02d:%02d:%02d", read->hour, read->minute, read->second) : "");
}

Field guessedField(std::initializer_list<const char*> cells, bool pointIsDecimalMark = true) {
    TypeGuess guess(pointIsDecimalMark);
    for (const char* cell : cells)
        guess.see(cell);
    Field field;
    guess.settle(field);
    return field;
}

QString guessed(std::initializer_list<const char*> cells, bool pointIsDecimalMark = true) {
    const Field field = guessedField(cells, pointIsDecimalMark);
    return (typeName(field.format.type) + ' ' + field.formatInWords()).trimmed();
}

} // namespace

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void numbersAreExact() {
        QCOMPARE(number("0"), "0");
        QCOMPARE(number(" 1.50 "), "150e-2");
        QCOMPARE(number(".5"), "5e-1");
        QCOMPARE(number("1e5"), "1e5");
        QCOMPARE(number("1.5E-3"), "15e-4");
        QCOMPARE(number("7100000000000000123"), "7100000000000000123");
        QCOMPARE(number("000" + std::string(38, '9')), QString(38, '9'));
        QCOMPARE(number(std::string(39, '9')), "none");
    }

    void totalsAreGroupedBeforeThePoint() {
        QCOMPARE(withThousandsMarks("-123456.7891"), "-123,456.7891");
        QCOMPARE(withThousandsMarks("1234567"), "1,234,567");
        QCOMPARE(withThousandsMarks("-999.50"), "-999.50");
    }

    void numbersTakeAccountingSigns() {
        for (const char* text : {"-77.45", "77.45-", "(77.45)", "77.45CR", "77.45 CR", "-$77.45", "$-77.45", "($77.45)",
                                 "$(77.45)", "\u221277.45"})
            QCOMPARE(number(text), "-7745e-2");
        for (const char* text : {"+77.45", "77.45DR", "77.45 €", "£77.45"})
            QCOMPARE(number(text), "7745e-2");
    }

    void numbersFollowTheirMarks() {
        using enum NumberFormat::Mark;
        for (const char* text : {"1,234,567.8", "1'234'567.8", "1 234 567.8", "12,34,567.8"})
            QCOMPARE(number(text), "12345678e-1");
        QCOMPARE(number("1.234.567,8", {Comma}), "12345678e-1");
        QCOMPARE(number("1,234", {Comma}), "1234e-3");
        QCOMPARE(number("1,234", {Unknown}), "none");
        QCOMPARE(number("1,5", {Unknown}), "15e-1");
        QCOMPARE(number("12345", {Point, 2}), "12345e-2");
        QCOMPARE(number("123.4", {Point, 2}), "1234e-1");
    }

    void currencyCodesAndDashesAreRead() {
        using enum NumberFormat::Mark;
        QCOMPARE(number("12,50 EUR", {Comma}), "1250e-2");
        QCOMPARE(number("12.50EUR"), "1250e-2");
        QCOMPARE(number("5EGP"), "5");
        QCOMPARE(number("CHF -12.50"), "-1250e-2");
        QCOMPARE(number("R$ 1.250,00", {Comma}), "125000e-2");
        for (const char* dash : {"-", " \u2013 ", "$ -"})
            QCOMPARE(number(dash), number("0"));
    }

    void otherTextIsNoNumber() {
        for (const char* text : {"",    " ",       "ALL 5",    ".",     "$",     "NA",  "NaN",  "inf", "0x1F",
                                 "1e",  "1e99999", "--1",      "-1-",   "(1",    "1)",  "(-1)", "$1$", "1.2.3",
                                 "1,5", "1,2345",  "1234,567", "0,123", "12 34", "1-2", "5%"})
            QVERIFY2(number(text) == "none", text);
    }

    void datesFollowTheirPattern() {
        QCOMPARE(date("DD.MM.YYYY", "31.01.2024"), "2024-01-31");
        QCOMPARE(date("MM/DD/YYYY", "1/2/2024"), "2024-01-02");
        QCOMPARE(date("YYYYMMDD", "20240131"), "2024-01-31");
        QCOMPARE(date("DD-MMM-YY", "05-DEC-49"), "2049-12-05");
        QCOMPARE(date("DD-MMM-YY", "05-March-50"), "1950-03-05");
        QCOMPARE(date("DD.MM.YY from 1930", "25.03.45"), "1945-03-25");
        QCOMPARE(date("M/D/YYYY h:mm AM", "1/2/2024 12:05 AM"), "2024-01-02 00:05:00");
        QCOMPARE(date("M/D/YYYY h:mm AM", "1/2/2024 12:05 pm"), "2024-01-02 12:05:00");
        QCOMPARE(date("YYYY-MM-DD", "2024-01-31T23:59:58"), "2024-01-31 23:59:58");
        QCOMPARE(date("YYYY-MM-DD hh:mm:ss", "2024-01-31"), "2024-01-31");
        QCOMPARE(date("YYYYMMDD", "2024131"), "none");
        QCOMPARE(date("DD.MM.YYYY", "31.01.24"), "none");
        QCOMPARE(date("DD.MM.YY", "31.01.2024"), "none");
        QCOMPARE(date("M/D/YYYY h:mm AM", "1/2/2024 13:05 PM"), "none");
    }

    void datesAreReal() {
        QCOMPARE(date("YYYY-MM-DD", "2000-02-29"), "2000-02-29");
        for (const char* text : {"", "1900-02-29", "2023-02-29", "2024-04-31", "2024-13-01", "2024-00-10", "0000-01-01",
                                 "2024-01-01 24:00", "2024-01-01 10:60", "2024-01-01x"})
            QVERIFY2(date("YYYY-MM-DD", text) == "none", text);
    }

    void guessesNumbers() {
        QCOMPARE(guessed({"1", "", "-20"}), "number whole");
        QCOMPARE(guessed({"1", "0.5"}), "number 1234.5");
        QCOMPARE(guessed({"1,234", "5"}), "number 1,234.5");
        QCOMPARE(guessed({"1.234", "5,5"}, false), "number 1.234,5");
        QCOMPARE(guessed({"1,234", "5"}, false), "number 1,234.5 or 1.234,5");
        QCOMPARE(guessed({"1", "007"}), "text");
        QCOMPARE(guessed({"1", "NA"}), "number whole");
        QCOMPARE(guessed({"1.5", "2", "pending"}), "number 1234.5");
        QCOMPARE(guessed({"1", "north", "south"}), "text");
        QCOMPARE(guessed({"1", "2", "A17"}), "text");
        QCOMPARE(guessed({"1.5", "1,5"}), "text");
        QCOMPARE(guessed({"", " "}), "text");
    }

    void guessesDates() {
        QCOMPARE(guessed({"2024-01-31", "2024-02-01 10:00:00"}), "date YYYY-MM-DD");
        QCOMPARE(guessed({"01/02/2024", "13/02/2024"}), "date DD/MM/YYYY");
        QCOMPARE(guessed({"01/02/2024", "02/13/2024"}), "date MM/DD/YYYY");
        QCOMPARE(guessed({"12/25/2024", "1/2/2024"}), "date M/D/YYYY");
        QCOMPARE(guessed({"31-Jan-2024"}), "date DD-MMM-YYYY");
        QCOMPARE(guessed({"01/02/2024", "03/04/2024"}), "date DD/MM/YYYY or MM/DD/YYYY");
        QCOMPARE(guessed({"02.03.2018", "N/A"}), "date DD.MM.YYYY");
        QCOMPARE(guessed({"25-03-14", "25-03-28"}), "date DD-MM-YY or YY-MM-DD");
        QCOMPARE(guessed({"25-12-14", "26-01-14"}), "date DD-MM-YY or YY-MM-DD");
        QCOMPARE(guessed({"14-03-25", "28-03-25"}), "date DD-MM-YY");
        QCOMPARE(guessed({"99-03-14"}), "date YY-MM-DD");
        QCOMPARE(guessed({"25.03.45"}), "date DD.MM.YY from 1930 or DD.MM.YY from 1970");
        QCOMPARE(guessed({"13/02/2024", "02/13/2024"}), "text");
        QCOMPARE(guessed({"2024-01-31", "31.01.2024"}), "text");
    }

    void doubtIsLeftToTheUser() {
        QCOMPARE(guessedField({"01/02/2024"}).openChoices(FieldType::Date),
                 QStringList({"date(DD/MM/YYYY)", "date(MM/DD/YYYY)"}));
        QCOMPARE(guessedField({"1,234"}, false).openChoices(FieldType::Number),
                 QStringList({"number(1,234.5)", "number(1.234,5)"}));
        QCOMPARE(guessedField({"01/02/2024"}).openChoices(FieldType::Text), QStringList());
        QCOMPARE(guessedField({"1234"}, false).openChoices(FieldType::Number), QStringList());
    }

    void declarationsRoundTrip() {
        for (const char* text : {"a:text", "a:number", "a:number(1.234,5)", "a:number(1,234.5)", "a:number(implied 2)",
                                 "a:date", "a:date(DD.MM.YY hh:mm)", "net\\: EUR:number"})
            QCOMPARE(spellDeclaration(parseDeclaration(text)), text);
        QCOMPARE(parseDeclaration("net\\: EUR:number").name, "net: EUR");
        for (const char* text : {"a", "a:money", "a:number(1,234)", "a:date(dd.mm.yyyy)", "a:date(MM/YYYY)"})
            QVERIFY_THROWS_EXCEPTION(Failure, parseDeclaration(text));
    }

    void namesAreUnique() {
        QCOMPARE(uniqueNames({" id ", "", "ID", "id_2", "id", "field_2"}),
                 QStringList({"id", "field_2", "ID_2", "id_2_2", "id_3", "field_2_2"}));
    }

    void namesAreFoundInAnyCase() {
        const Fields fields{{.name = "Invoice"}, {.name = "Vendor"}, {.name = "Währung"}};
        const FieldIndex index(fields);
        QCOMPARE(index.find("vendor").value_or(9), 1U);
        QCOMPARE(index.find("WA\u0308HRUNG").value_or(9), 2U);
        QVERIFY(!index.find("vendr"));
        QCOMPARE(unknownFieldMessage("vendr", fields, {}).text.count("Vendor"), 2);
    }
};

QTEST_GUILESS_MAIN(ValuesTest)
#include "values_test.moc"
