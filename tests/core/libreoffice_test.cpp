// A seeded table that LibreOffice saves in each format must read as its xlsx does.

#include "tests/support/command_line.h"
#include "tests/support/dice.h"
#include "tests/support/host_program.h"
#include "tests/support/jobs.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr auto header = "id,text,amount,day,moment,time,flag,double,branch,code,share,hours,net";

const QByteArray styles = R"(
<number:number-style style:name="amount"><number:number number:decimal-places="2" number:min-integer-digits="1" number:grouping="true"/></number:number-style>
<number:date-style style:name="day"><number:day number:style="long"/><number:text>.</number:text><number:month number:style="long"/><number:text>.</number:text><number:year number:style="long"/></number:date-style>
<number:time-style style:name="time"><number:hours/><number:text>:</number:text><number:minutes number:style="long"/></number:time-style>
<number:boolean-style style:name="flag"><number:boolean/></number:boolean-style>
<number:number-style style:name="code"><number:number number:decimal-places="0" number:min-integer-digits="5"/></number:number-style>
<number:percentage-style style:name="share"><number:number number:decimal-places="1" number:min-integer-digits="1"/><number:text>%</number:text></number:percentage-style>
<number:time-style style:name="hours" number:truncate-on-overflow="false"><number:hours/><number:text>:</number:text><number:minutes number:style="long"/></number:time-style>
<number:number-style style:name="net"><number:text>(</number:text><number:number number:decimal-places="2" number:min-integer-digits="1"/><number:text>)</number:text><style:map style:condition="value()&gt;=0" style:apply-style-name="amount"/></number:number-style>)";

QString textCell(const QString& text, const QString& attributes = {}) {
    const QString paragraphs = text.toHtmlEscaped().replace(' ', "<text:s/>").replace('\n', "</text:p><text:p>");
    return QString(R"(<table:table-cell office:value-type="string" %1><text:p>%2</text:p></table:table-cell>)")
        .arg(attributes, paragraphs);
}

QString valueCell(const QString& type, const QString& value, const QString& style = "Default") {
    return QString(R"(<table:table-cell table:style-name="%1" office:value-type="%2" office:%3value="%4"/>)")
        .arg(style, type, type == "float" ? "" : type + '-', value);
}

QString formulaCell(const QString& formula) {
    return QString(R"(<table:table-cell table:style-name="amount" table:formula="of:=%1"/>)").arg(formula);
}

QString seededRow(Dice& dice, int line) {
    const auto cents = [&] {
        return QString::number(dice.oneIn(9) ? 0 : dice.between(-999'999, 999'999) / 100.0, 'f', 2);
    };
    const auto span = [&](int hours) {
        return QString("PT%1H%2M07S").arg(dice.below(hours), 2, 10, QChar('0')).arg(dice.between(10, 59));
    };
    const QString day = QDate(1999, 1, 1).addDays(dice.below(12'000)).toString(Qt::ISODate);
    const auto text = dice.pick<QString>({"007", "7100000000000000123", "1e5", "Åü 東京 😀", "a  b", " padded ",
                                          "two\nlines", "<&> \"q\"", "=1+1", QString("long é").repeated(1500)});
    const QStringList cells{valueCell("float", QString::number(line)),
                            textCell(text),
                            valueCell("float", cents(), "amount"),
                            dice.oneIn(9) ? "<table:table-cell/>" : valueCell("date", day, "day"),
                            valueCell("date", day + "T17:30:05", "day"),
                            valueCell("time", span(24), "time"),
                            valueCell("boolean", dice.oneIn(2) ? "true" : "false", "flag"),
                            formulaCell(QString("[.C%1]*2").arg(line)),
                            line % 2 == 0
                                ? textCell(dice.pick<QString>({"North", "South"}),
                                           R"(table:number-rows-spanned="2" table:number-columns-spanned="1")")
                                : "<table:covered-table-cell/>",
                            valueCell("float", QString::number(dice.below(2000)), "code"),
                            valueCell("float", QString::number(dice.below(10'000) / 1e4), "share"),
                            valueCell("time", span(300), "hours"),
                            valueCell("float", cents(), "net")};
    return "<table:table-row>" + cells.join("") + "</table:table-row>\n";
}

QByteArray seededDocument(int rows) {
    Dice dice(17);
    QString names;
    QString cellStyles;
    for (const QString& name : QString(header).split(',')) {
        names += textCell(name);
        if (styles.contains("style:name=\"" + name.toUtf8()))
            cellStyles +=
                QString(R"(<style:style style:name="%1" style:family="table-cell" style:data-style-name="%1"/>)")
                    .arg(name);
    }
    QString table = "<table:table-row>" + names + "</table:table-row>";
    for (int line = 2; line < rows + 2; ++line)
        table += seededRow(dice, line);
    table += "<table:table-row>" + textCell("Total") + "<table:table-cell/>" +
             formulaCell(QString("SUM([.C2:.C%1])").arg(rows + 1)) + "</table:table-row>";
    QByteArray document =
        R"(<?xml version="1.0"?><office:document office:mimetype="application/vnd.oasis.opendocument.spreadsheet")";
    for (const QByteArray prefix : {"office", "style", "table", "text"})
        document += " xmlns:" + prefix + "=\"urn:oasis:names:tc:opendocument:xmlns:" + prefix + ":1.0\"";
    return document +
           R"( xmlns:number="urn:oasis:names:tc:opendocument:xmlns:datastyle:1.0" xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2"><office:automatic-styles>)" +
           styles + cellStyles.toUtf8() +
           R"(</office:automatic-styles><office:body><office:spreadsheet><table:table table:name="Ledger">)" +
           table.toUtf8() + "</table:table></office:spreadsheet></office:body></office:document>";
}

} // namespace

class LibreOfficeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        folder_.write("seed.fods", seededDocument(200));
        QVERIFY(saveAs("xlsx"));
    }

    void eachFormatReadsAsTheXlsx_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"xls", "ods", "fods", "html", "xlsm", "xml:MS Excel 2003 XML"})
            QTest::newRow(format) << format;
    }
    void eachFormatReadsAsTheXlsx() {
        QFETCH(const QString, format);
        QVERIFY(saveAs(format));
        const QString ending = format.section(':', 0, 0);
        // In Excel 2003 XML, LibreOffice writes only the simplest formats.
        const QString options =
            " --total amount" + QString(ending == "xml" ? " --drop code --drop share --drop hours --drop net" : "");
        const CommandResult expected = runCommand(folder_, "export saved/seed.xlsx" + options);
        QVERIFY2(expected.exit == 0 && expected.out.count("North") + expected.out.count("South") == 200,
                 qPrintable(expected.err));
        const CommandResult result = runCommand(folder_, "export saved/seed." + ending + options);
        QVERIFY2(result.exit == 0, qPrintable(result.err));
        QCOMPARE(result.out.split('\n'), expected.out.split('\n'));
    }

private:
    bool saveAs(const QString& format) const {
        const QString profile = QUrl::fromLocalFile(hostPathOf(folder_.path("profile"))).toString();
        runOnHost({"soffice", "-env:UserInstallation=" + profile, "--headless", "--convert-to", format, "--outdir",
                   "saved", "seed.fods"},
                  folder_.path());
        return QFile::exists(folder_.path("saved/seed." + format.section(':', 0, 0)));
    }

    ScratchFolder folder_;
};

QTEST_GUILESS_MAIN(LibreOfficeTest)
#include "libreoffice_test.moc"
