// The scanner of plain XML must tell just what expat would, and leave it every refusal.

#include "core/formats/xml/xml_reader.h"
#include "tests/support/dice.h"
#include "tests/support/typed_job.h"

#include <QStringEncoder>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr const char* plainProlog = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
/// The scanner does not take the second space, and so leaves the whole text to expat.
constexpr const char* unusualProlog = R"(<?xml  version="1.0"?>)";

/// Gives the first `firstPiece` bytes at once, and the others in pieces of `piece`.
class TextInPieces final : public Markup {
public:
    TextInPieces(QByteArray text, std::size_t piece) : text_(std::move(text)), piece_(piece) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = std::min(buffer.size(), at_ == 0 ? std::max(piece_, firstPiece) : piece_);
        const std::size_t given =
            std::string_view(text_.data(), static_cast<std::size_t>(text_.size())).copy(buffer.data(), count, at_);
        at_ += given;
        return given;
    }
    double shareRead() const override { return 0; }
    bool isDecoded() const override { return false; }
    Failure damaged(const QString& detail) const override { return wrongCall(detail); }

private:
    static constexpr std::size_t firstPiece = 64;

    QByteArray text_;
    std::size_t piece_;
    std::size_t at_ = 0;
};

/// Text counts only before a tag, since a refusal may cut it anywhere.
class Transcript final : public XmlReader {
public:
    using XmlReader::XmlReader;

    std::string events;

private:
    void open(const XmlTag& tag) override {
        events += std::exchange(text_, {}) + "\n<" + std::string(tag.name());
        for (const char* name : {"r", "s", "t"})
            events += '|' + std::string(tag.attribute(name));
        if (tag.name() == "skipped")
            skipElement();
    }

    void close(std::string_view name) override {
        events += std::exchange(text_, {}) + "\n>" + std::string(name);
        if (name == "row")
            pause();
    }

    void addText(std::string_view text) override { text_ += text; }

    std::string text_;
};

QByteArray transcriptOf(const QByteArray& text, std::size_t piece) {
    Transcript transcript(std::make_unique<TextInPieces>(text, piece));
    try {
        transcript.parseAll({});
    } catch (const Failure& failure) {
        transcript.events += failure.what();
    }
    // Expat's own words for what follows the root depend on where the pieces end.
    return QByteArray::fromStdString(transcript.events)
        .replace("junk after document element", "not well-formed (invalid token)");
}

QByteArray plainElement(Dice& dice, int depth) {
    const QByteArray name = dice.pick({"row", "c", "x:c", "v", "skipped", "a-b.c_1", "ro"});
    QByteArray xml = '<' + name;
    for (const char* attribute : {"r", "x:s", "s", "xmlns:t", "t"}) {
        if (dice.oneIn(3))
            xml += ' ' + QByteArray(attribute) + '=' + dice.pick({R"("A1")", "'5'", R"("it's >")", "''", R"('é"語')"});
    }
    xml += dice.pick({"", "", " "});
    if (depth > 0 && dice.oneIn(5))
        return xml + "/>";
    xml += '>';
    for (int count = dice.below(6 - depth); count > 0; --count) {
        xml +=
            dice.oneIn(2)
                ? plainElement(dice, depth + 1)
                : dice.pick<QByteArray>({"text", " ", "\n", "\r\n", "\r", "\t", "São 東京 😀", "&amp;", "&lt;", "&#10;",
                                         "&#xD;", "&#233;", "&#x1F600;", "&quot;&apos;&gt;", "T[[a]] ", "a>b", "\x7f"});
    }
    return xml + "</" + name + '>';
}

/// With something that is only unusual, or is wrong.
QByteArray disturbed(QByteArray xml, Dice& dice) {
    const int at = dice.between(0, static_cast<int>(xml.size()));
    if (dice.oneIn(8))
        return xml.left(at);
    if (dice.oneIn(4))
        return xml.remove(at, dice.between(1, 3));
    if (dice.oneIn(4))
        return xml.insert(at, static_cast<char>(dice.below(256)));
    return xml.insert(at, dice.pick({"<!-- c -->",
                                     "<![CDATA[<a>]]>",
                                     "<?pi?>",
                                     "]]>",
                                     "]",
                                     "&",
                                     "&e;",
                                     "&#0;",
                                     "&#xFFFE;",
                                     "&#xD800;",
                                     "&#x110000;",
                                     "&#X41;",
                                     "&#;",
                                     "&#-1;",
                                     "&#000000000065;",
                                     "&amp;",
                                     "\xef\xbf\xbf",
                                     "\xef\xbb\xbf",
                                     "\xed\xa0\x80",
                                     "\xc0\x80",
                                     "\xf4\x90\x80\x80",
                                     " r='1'",
                                     "r='1'",
                                     ":",
                                     "é",
                                     "<",
                                     "</c>",
                                     "<c>",
                                     "<c/>",
                                     "\n",
                                     "\t",
                                     " ",
                                     "/"}));
}

} // namespace

class XmlReaderTest : public QObject {
    Q_OBJECT

private slots:
    void theScannerTakesPlainXmlToTheLastTag() {
        Dice dice(1);
        for (int round = 0; round < 300; ++round) {
            TextInPieces text(plainProlog + ("\r\n<root>" + plainElement(dice, 0) + "</root>"),
                              dice.pick<std::size_t>({1, 7, 4096}));
            PlainXml scanner;
            for (auto token = scanner.next(); token != PlainXml::Token::NotPlain; token = scanner.next()) {
                if (token == PlainXml::Token::EndOfPiece)
                    scanner.readOn(text, 4096);
            }
            QCOMPARE(QByteArrayView(scanner.rest()), "</root>");
        }
    }

    void itTellsWhatExpatTells_data() { addSeedRows(4); }
    void itTellsWhatExpatTells() {
        QFETCH(const int, seed);
        Dice dice(seed);
        int refusals = 0;
        constexpr int rounds = 5000;
        for (int round = 0; round < rounds; ++round) {
            QByteArray xml = '\n' + plainElement(dice, 0);
            for (int count = dice.below(3); count > 0; --count)
                xml = disturbed(xml, dice);
            const QByteArray expected = transcriptOf(unusualProlog + xml, 4096);
            const QByteArray found = transcriptOf(plainProlog + xml, dice.pick<std::size_t>({1, 7, 4096}));
            QVERIFY2(found == expected, xml + "\nreads as" + found + "\nand not as" + expected);
            refusals += expected.contains("is not XML") ? 1 : 0;
        }
        QVERIFY(refusals > rounds / 4 && refusals < rounds * 3 / 4);
    }

    void anotherEncodingIsDecoded() {
        QCOMPARE(transcriptOf("<?xml version='1.0' encoding='ISO-8859-1'?><a>\xc3\xa9</a>", 4096), "\n<a|||Ã©\n>a");
        QCOMPARE(transcriptOf(QStringEncoder(QStringEncoder::Utf16LE).encode(u"<a>é</a>"), 4096), "\n<a|||é\n>a");
    }
};

QTEST_GUILESS_MAIN(XmlReaderTest)
#include "xml_reader_test.moc"
