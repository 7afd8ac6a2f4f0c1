#include "core/formats/csv/scanned_row.h"

#include <QTest>

#include <hwy/targets.h>

#include <random>

using namespace interfile;
using namespace interfile::csv;

namespace {

using Rows = QList<QStringList>;

/// `text` in a buffer whose slack is full of bytes that would mislead a scanner that heeded them.
Bytes bufferOf(std::string_view text) {
    Bytes bytes;
    bytes.append(text);
    for (std::size_t count = 0; count < bufferSlack / 4; ++count)
        bytes.append(std::string_view("\n\",\r"));
    bytes.resize(text.size());
    return bytes;
}

bool scannersAgree(std::string_view text, char delimiter) {
    const Bytes bytes = bufferOf(text);
    Scan vector;
    Scan scalar;
    scan(viewOf(bytes), {delimiter}, vector);
    scanScalar(viewOf(bytes), {delimiter}, scalar);
    return std::ranges::equal(vector.starts.span(), scalar.starts.span()) &&
           std::ranges::equal(vector.rows.span(), scalar.rows.span()) && vector.openQuote == scalar.openQuote;
}

/// Cells of every kind that the vector scanner treats differently, some long enough to span blocks.
std::string randomText(std::mt19937& random, char delimiter) {
    const std::string filler(random() % 150, 'x');
    const std::vector<std::string> cells{"",
                                         "a",
                                         filler,
                                         "1,5",
                                         "\"\"",
                                         "\"a\"",
                                         "\"a,b\"",
                                         "\"a;b\"",
                                         R"("a""b")",
                                         R"("""")",
                                         "3\" x",
                                         "\"a\"b",
                                         "\"a\" ",
                                         "\t\"a,\"\t",
                                         "=\"0,7\"",
                                         R"("=""007""")",
                                         "\"a\nb\"",
                                         "\"a\r\n\"",
                                         "\"a,\"b",
                                         '"' + filler + '"',
                                         '"' + filler + ",\"",
                                         "\xc3\xa9"};
    const std::array<std::string, 6> ends{{{delimiter}, {delimiter}, {delimiter}, "\n", "\r\n", "\r"}};
    std::string text;
    for (auto count = random() % 30; count > 0; --count)
        text += cells[random() % cells.size()] + ends[random() % ends.size()];
    return text.substr(0, text.size() - std::min<std::size_t>(text.size(), random() % 4));
}

std::string randomNoise(std::mt19937& random) {
    constexpr std::string_view alphabet = "\"\",;\n\r ab=";
    std::string text(random() % 200, ' ');
    std::ranges::generate(text, [&] { return alphabet[random() % alphabet.size()]; });
    return text;
}

} // namespace

class CsvScannerTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void findsCells_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<Rows>("rows");
        QTest::newRow("line ends") << QByteArray("a,b\nc,\r\n,d\re") << Rows{{"a", "b"}, {"c", ""}, {"", "d"}};
        QTest::newRow("quotes") << QByteArray("\"a,\"\"b\"\"\r\nc\",\"\"\n") << Rows{{"a,\"b\"\r\nc", ""}};
        QTest::newRow("inch marks") << QByteArray("3\" nail,a\n5\" bolt,b\n")
                                    << Rows{{"3\" nail", "a"}, {"5\" bolt", "b"}};
        QTest::newRow("a quoted word") << QByteArray("\"Big\" Joe,a\n") << Rows{{"\"Big\" Joe", "a"}};
        QTest::newRow("a space after a quote") << QByteArray("\"a,b\" ,c\n") << Rows{{"a,b", "c"}};
        QTest::newRow("white space around quotes") << QByteArray("\t \"a,b\"\t, c\n") << Rows{{"a,b", " c"}};
        QTest::newRow("text as a formula")
            << QByteArray("=\"0,7\",\"=\"\"08\"\"\",=\"a\"&\"b\"\n") << Rows{{"0,7", "08", R"(="a"&"b")"}};
        QTest::newRow("an open quote") << QByteArray("a\n\"b\nc\n") << Rows{{"a"}};
    }

    void findsCells() {
        QFETCH(const QByteArray, text);
        const Bytes bytes = bufferOf(text.toStdString());
        Scan result;
        scan(viewOf(bytes), {}, result);
        Rows found;
        Bytes scratch;
        for (std::size_t index = 0; index < result.rows.size(); ++index) {
            const ScannedRow row(viewOf(bytes), {}, result, index);
            QStringList& cells = found.emplace_back();
            for (std::size_t cell = 0; cell < row.size(); ++cell)
                cells << QString::fromUtf8(row.value(cell, scratch));
        }
        QTEST(found, "rows");
    }

    void vectorsAgreeWithScalarAtEveryOffset_data() {
        QTest::addColumn<qint64>("target");
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << qint64{target};
    }

    void vectorsAgreeWithScalarAtEveryOffset() {
        QFETCH(const qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
        for (int round = 0; round < 600; ++round) {
            const char delimiter = round % 2 == 0 ? ',' : ';';
            const std::string body = round % 3 == 0 ? randomNoise(random) : randomText(random, delimiter);
            for (std::size_t offset = 0; offset < 64; ++offset) {
                const std::string text = std::string(offset, 'x') + delimiter + body;
                QVERIFY2(scannersAgree(text, delimiter), QByteArray::fromStdString(text).toPercentEncoding(",;\" "));
            }
        }
    }
};

QTEST_GUILESS_MAIN(CsvScannerTest)
#include "csv_scanner_test.moc"
