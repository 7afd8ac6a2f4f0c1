// The README and the manual stay true: their console examples print what they show, and their links lead somewhere.

#include "tests/support/command_line.h"
#include "tests/support/posix_only.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <filesystem>

using namespace interfile::test;

namespace {

struct Example {
    QString command;
    QString output;
};

struct Page {
    std::vector<Example> examples;
    /// All that is outside fenced blocks.
    QString prose;
};

void addConsoleLine(std::vector<Example>& examples, const QString& line) {
    if (!examples.empty() && examples.back().command.endsWith('\\'))
        examples.back().command += '\n' + line;
    else if (line.startsWith("$ ") || examples.empty())
        examples.push_back({.command = line});
    else
        examples.back().output += line + '\n';
}

Page parsePage(const QString& markdown) {
    Page page;
    QString fence;
    qsizetype indent = 0;
    for (const QString& line : markdown.split('\n')) {
        if (line.trimmed().startsWith("```")) {
            fence = fence.isEmpty() ? line.trimmed() : QString();
            indent = line.indexOf('`');
        } else if (fence == "```console") {
            addConsoleLine(page.examples, line.mid(indent));
        } else if (fence.isEmpty()) {
            page.prose += line + '\n';
        }
    }
    return page;
}

Page readPage(const QString& path) {
    QFile file(path);
    return parsePage(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
}

/// Of links and of pictures.
QStringList linkTargets(const Page& page) {
    static const QRegularExpression code("(`+).+?\\1");
    static const QRegularExpression link(R"(\]\(([^)\s]+)\))");
    QStringList targets;
    for (const auto& match : link.globalMatch(QString(page.prose).remove(code)))
        targets << match.captured(1);
    return targets;
}

QStringList headingAnchors(const Page& page) {
    static const QRegularExpression heading("^#+ (.+)", QRegularExpression::MultilineOption);
    static const QRegularExpression punctuation(R"([^\w -])");
    QStringList anchors;
    for (const auto& match : heading.globalMatch(page.prose))
        anchors << match.captured(1).toLower().remove(punctuation).replace(' ', '-');
    return anchors;
}

QString fileOf(const QString& target, const QString& pagePath) {
    const QString name = target.section('#', 0, 0);
    return name.isEmpty() ? pagePath : QDir::cleanPath(QFileInfo(pagePath).dir().filePath(name));
}

QStringList brokenLinks(const QString& pagePath) {
    QStringList broken;
    for (const QString& target : linkTargets(readPage(pagePath))) {
        if (target.startsWith("https://"))
            continue;
        const QString file = fileOf(target, pagePath);
        const QString anchor = target.section('#', 1);
        if (!QFile::exists(file) || (!anchor.isEmpty() && !headingAnchors(readPage(file)).contains(anchor)))
            broken << target;
    }
    return broken;
}

QStringList linksLeaving(const QStringList& files, const QString& pagePath) {
    QStringList leaving;
    for (const QString& target : linkTargets(readPage(pagePath))) {
        if (!target.startsWith("https://") && !files.contains(fileOf(target, pagePath)))
            leaving << target;
    }
    return leaving;
}

/// Empty if the example does in `folder` what it shows. A command may fail only where it shows why.
QString faultOf(const Example& example, const ScratchFolder& folder) {
    if (!example.command.startsWith("$ interfile-cli ") && !example.command.startsWith("$ cat "))
        return example.command + "\nis neither interfile-cli nor cat";
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.start("/bin/sh", {"-c", "PATH=$0:$PATH; " + example.command.mid(2), QFileInfo(commandLineProgram()).path()});
    const CommandResult result = finishCommand(shell);
    const QString output = QString::fromUtf8(result.out).replace("\r\n", "\n");
    if (output == example.output && (result.exit == 0 || (result.exit > 0 && !output.isEmpty())))
        return {};
    return QString("%1\nexits with %2, and prints:\n%3\nand on standard error:\n%4")
        .arg(example.command, QString::number(result.exit), output, result.err);
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

    const QDir root_ = QFileInfo(QFINDTESTDATA("../../LICENSE")).canonicalPath();

    QStringList pathsIn(const QString& folder, const QString& pattern) const {
        QStringList paths;
        for (const QFileInfo& file : QDir(root_.filePath(folder)).entryInfoList({pattern}, QDir::Files))
            paths << QDir::cleanPath(file.filePath());
        return paths;
    }

    QStringList manualPages() const { return pathsIn("docs", "*.md"); }
    QStringList developersPages() const { return pathsIn("docs/development", "*.md"); }
    QStringList pictures() const { return pathsIn("docs/images", "*"); }
    QStringList pages() const { return pathsIn(".", "*.md") + manualPages() + developersPages(); }

    void addPages() const {
        QTest::addColumn<QString>("path");
        for (const QString& path : pages())
            QTest::newRow(qPrintable(root_.relativeFilePath(path))) << path;
    }

private slots:
    void untrueExamplesAreNoticed() {
        POSIX_ONLY("the shell");
        const ScratchFolder folder;
        folder.write("a.csv", "id\n1\n");
        const Page page = parsePage("```console\n$ interfile-cli export \\\n    a.csv\nid\n1\n$ cat a.csv\nid\n2\n"
                                    "$ interfile-cli export gone.csv\n$ true\n```\n```sh\n$ cat unread\n```\n");
        QList<bool> areTrue;
        for (const Example& example : page.examples)
            areTrue << faultOf(example, folder).isEmpty();
        QCOMPARE(areTrue, QList<bool>({true, false, false, false}));
    }

    void brokenLinksAreNoticed() {
        const ScratchFolder folder;
        folder.write("b.md", "## Sort, then `merge`\n");
        const QString page =
            folder.write("a.md", "# Top\n[a](#top) [b](b.md#sort-then-merge) `[c](c.md)` [d](b.md#d) ![e](e.png)\n");
        QCOMPARE(brokenLinks(page), QStringList({"b.md#d", "e.png"}));
    }

    void leavingLinksAreNoticed() {
        const ScratchFolder folder;
        const QString page = folder.write("a.md", "[a](#top) [b](b.md#b) [c](../c.md) [d](https://example.org)\n");
        QCOMPARE(linksLeaving({page, fileOf("b.md", page)}, page), QStringList({"../c.md"}));
    }

    /// A page's examples share one folder, as they do for a reader who follows it.
    void examplesPrintWhatTheyShow_data() { addPages(); }
    void examplesPrintWhatTheyShow() {
        POSIX_ONLY("the shell");
        QFETCH(QString, path);
        const ScratchFolder folder;
        std::filesystem::copy(root_.filePath("resources/samples").toStdString(), folder.path().toStdString(),
                              std::filesystem::copy_options::recursive);
        for (const Example& example : readPage(path).examples) {
            const QString fault = faultOf(example, folder);
            QVERIFY2(fault.isEmpty(), qUtf8Printable(fault));
        }
    }

    void linksLeadSomewhere_data() { addPages(); }
    void linksLeadSomewhere() {
        QFETCH(QString, path);
        QCOMPARE(brokenLinks(path).join(", "), "");
    }

    void manualLinksOnlyToWhatIsBuiltIn() {
        const QStringList builtIn = manualPages() + pictures();
        for (const QString& path : manualPages()) {
            const QStringList leaving = linksLeaving(builtIn, path);
            QVERIFY2(leaving.isEmpty(), qPrintable(path + " links to " + leaving.join(", ")));
        }
    }

    void everyPageAndPictureCanBeReached() {
        QStringList unreached = manualPages() + developersPages() + pictures();
        QVERIFY(unreached.removeOne(root_.filePath("docs/README.md")));
        for (const QString& path : pages()) {
            for (const QString& target : linkTargets(readPage(path))) {
                if (!target.startsWith('#'))
                    unreached.removeOne(fileOf(target, path));
            }
        }
        QVERIFY2(unreached.isEmpty(), qPrintable("Nothing links to " + unreached.join(", ")));
    }
};

QTEST_GUILESS_MAIN(DocsTest)
#include "docs_test.moc"
