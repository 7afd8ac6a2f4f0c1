// Runs each worked example of tests/cases/*.json against the command line.
//
// A case lays out `files`, each a text or {"text", "encoding"}, and runs the commands in `before`, where an
// object lays out more files. It then runs `run`, with `stdin` if it has one, and expects the `exit` status (by default
// 0), exactly `stdout` or at least the JSON `prints`, each of `says` and none of `lacks` in the message, the files in
// `leaves` (null for one that must be absent), and at least `summary`.
//
// json.json holds the members that scripts depend on: add to it, and rename nothing.

#include "tests/support/command_line.h"
#include "tests/support/quoting.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTest>

using namespace interfile::test;

namespace {

QByteArray bytesOf(const QJsonValue& content) {
    if (!content.isObject())
        return content.toString().toUtf8();
    const QByteArray encoding = content["encoding"].toString().toUtf8();
    QStringEncoder encoder(encoding.constData(),
                           encoding == "utf-16" ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
    return encoder(content["text"].toString());
}

void layOut(const ScratchFolder& folder, const QJsonObject& files) {
    for (const QString& name : files.keys())
        folder.write(name, bytesOf(files[name]));
}

bool hasAtLeast(const QJsonValue& actual, const QJsonValue& expected) {
    if (expected.isObject()) {
        return actual.isObject() && std::ranges::all_of(expected.toObject().keys(), [&](const QString& key) {
                   return hasAtLeast(actual[key], expected[key]);
               });
    }
    if (expected.isArray()) {
        const QJsonArray found = actual.toArray();
        return actual.isArray() && std::ranges::all_of(expected.toArray(), [&](const QJsonValue& wanted) {
                   return std::ranges::any_of(found, [&](const QJsonValue& one) { return hasAtLeast(one, wanted); });
               });
    }
    return actual == (expected.isString() ? quotedForThisShell(expected.toString()) : expected);
}

void verifyJson(const QByteArray& actual, const QJsonValue& expected) {
    if (!expected.isUndefined())
        QVERIFY2(hasAtLeast(QJsonDocument::fromJson(actual).object(), expected), actual.simplified().constData());
}

void verifyFiles(const ScratchFolder& folder, const QJsonObject& expected) {
    for (const QString& name : expected.keys()) {
        QCOMPARE(QFile::exists(folder.path(name)), !expected[name].isNull());
        QCOMPARE(folder.read(name), bytesOf(expected[name]));
    }
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void run_data() {
        QTest::addColumn<QJsonObject>("example");
        const QFileInfoList groups = QDir(QFINDTESTDATA("../cases")).entryInfoList({"*.json"}, QDir::Files, QDir::Name);
        QVERIFY(!groups.isEmpty());
        for (const QFileInfo& group : groups) {
            QFile file(group.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QJsonArray examples = QJsonDocument::fromJson(file.readAll()).array();
            QVERIFY2(!examples.isEmpty(), qPrintable(group.fileName() + " is not a list of cases"));
            for (const QJsonValue example : examples)
                QTest::newRow(qUtf8Printable(group.baseName() + ": " + example["name"].toString()))
                    << example.toObject();
        }
    }
    void run() {
        QFETCH(const QJsonObject, example);
        const QStringList known{"name",   "files",  "before", "run",   "stdin",  "exit",
                                "stdout", "prints", "says",   "lacks", "leaves", "summary"};
        for (const QString& member : example.keys())
            QVERIFY2(known.contains(member), qPrintable(member));

        const ScratchFolder folder;
        layOut(folder, example["files"].toObject());
        for (const QJsonValue command : example["before"].toArray()) {
            layOut(folder, command.toObject());
            if (command.isString()) {
                const CommandResult earlier = runCommand(folder, command.toString());
                QVERIFY2(earlier.exit == 0, qPrintable(earlier.err));
            }
        }
        const QString summaryOption = example.contains("summary") ? " --summary summary.json" : "";
        const auto result = runCommand(folder, example["run"].toString() + summaryOption, bytesOf(example["stdin"]));

        QVERIFY2(result.exit == example["exit"].toInt(0),
                 qPrintable(QString("exit %1: ").arg(result.exit) + result.err));
        if (example.contains("stdout"))
            QCOMPARE(result.out, bytesOf(example["stdout"]));
        // With status 1 the message is the command's answer, and so on standard output.
        const QString message = result.err + (result.exit == 1 ? QString::fromUtf8(result.out) : QString());
        for (const QJsonValue words : example["says"].toArray())
            QVERIFY2(message.contains(quotedForThisShell(words.toString()), Qt::CaseInsensitive), qPrintable(message));
        for (const QJsonValue words : example["lacks"].toArray())
            QVERIFY2(!message.contains(quotedForThisShell(words.toString()), Qt::CaseInsensitive), qPrintable(message));
        verifyJson(result.out, example["prints"]);
        verifyJson(folder.read("summary.json"), example["summary"]);
        verifyFiles(folder, example["leaves"].toObject());
    }
};

QTEST_GUILESS_MAIN(CasesTest)
#include "cases_test.moc"
