// Dependencies run one way: app, ui, core; and within each, as the table below says.

#include "tests/support/command_line.h"
#include "tests/support/posix_only.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace interfile::test;

namespace {

/// Each folder with sources, and those that it builds on. It may also use whatever they may.
const QMap<QString, QStringList> foundations{
    {"core/base", {}},
    {"core/io", {"core/base"}},
    {"core/table", {"core/base"}},
    {"core/expression", {"core/table"}},
    {"core/sort", {"core/io", "core/table"}},
    {"core/combine", {"core/sort"}},
    {"core/similar", {"core/combine"}},
    {"core/structure", {"core/expression", "core/sort"}},
    {"core/formats/grid", {"core/io", "core/table"}},
    {"core/formats/csv", {"core/formats/grid"}},
    {"core/formats/fixed", {"core/formats/csv"}},
    {"core/formats/sheet", {"core/formats/grid"}},
    {"core/formats/xls", {"core/formats/sheet"}},
    {"core/formats/xml", {"core/formats/sheet"}},
    {"core/formats/html", {"core/formats/xml"}},
    {"core/formats/ods", {"core/formats/xml"}},
    {"core/formats/xlsx", {"core/formats/xml"}},
    {"core/formats/xml2003", {"core/formats/xml"}},
    {"core/formats/server", {"core/io", "core/table"}},
    {"core/formats/sql", {"core/formats/server"}},
    {"core/formats/trino", {"core/formats/server"}},
    {"core/formats",
     {"core/formats/fixed", "core/formats/html", "core/formats/ods", "core/formats/sql", "core/formats/trino",
      "core/formats/xls", "core/formats/xlsx", "core/formats/xml2003"}},
    {"core/browse", {"core/expression", "core/formats", "core/sort"}},
    {"core/job", {"core/combine", "core/formats/server", "core/structure"}},
    {"core/plan", {"core/formats", "core/job"}},
    {"core/lists", {"core/plan"}},
    {"core/commit", {"core/lists"}},
    {"core/index", {"core/plan"}},
    {"core/names", {"core/plan", "core/similar"}},
    {"core/pipeline", {"core/index", "core/lists", "core/names"}},
    {"core/cluster", {"core/commit", "core/pipeline"}},
    {"core/forecast", {"core/pipeline"}},
    {"core/report", {"core/pipeline"}},
    {"core/workpaper", {"core/report"}},
    {"core/operations/append", {"core/pipeline"}},
    {"core/operations/diff", {"core/pipeline"}},
    {"core/operations/export", {"core/pipeline"}},
    {"core/operations/join", {"core/pipeline"}},
    {"core/operations/link", {"core/pipeline"}},
    {"core/operations/merge", {"core/pipeline"}},
    {"core/operations/reconcile", {"core/pipeline"}},
    {"core/operations/sort", {"core/pipeline"}},
    {"core/operations/summarize", {"core/pipeline"}},
    {"core/operations/update", {"core/pipeline"}},
    {"core/operations",
     {"core/operations/append", "core/operations/diff", "core/operations/export", "core/operations/join",
      "core/operations/link", "core/operations/merge", "core/operations/reconcile", "core/operations/sort",
      "core/operations/summarize", "core/operations/update"}},
    {"core/saved", {"core/operations"}},
    {"core/run", {"core/cluster", "core/forecast", "core/saved", "core/workpaper"}},
    {"core/view", {"core/browse", "core/operations"}},
    {"core/review", {"core/browse", "core/pipeline"}},
    {"ui/tasks", {"core/io"}},
    {"ui/document", {"core/review", "core/run", "ui/tasks"}},
    {"ui/models", {"core/view", "ui/tasks"}},
    {"ui/widgets/common", {"ui/document"}},
    {"ui/widgets/expression", {"ui/widgets/common"}},
    {"ui/widgets/manual", {"ui/widgets/common"}},
    {"ui/widgets/operations", {"ui/models", "ui/widgets/common"}},
    {"ui/widgets/table", {"ui/models", "ui/widgets/common"}},
    {"ui/widgets/keys", {"ui/widgets/table"}},
    {"ui/widgets/reading", {"ui/widgets/table"}},
    {"ui/widgets/review", {"ui/widgets/table"}},
    {"ui/widgets/start", {"ui/widgets/operations"}},
    {"ui/widgets/job", {"ui/widgets/expression", "ui/widgets/keys", "ui/widgets/operations", "ui/widgets/reading"}},
    {"ui/wizard", {"ui/widgets/expression", "ui/widgets/table"}},
    {"ui/window", {"ui/widgets/job", "ui/widgets/manual", "ui/widgets/review", "ui/widgets/start", "ui/wizard"}},
    {"app/cli", {"core/run"}},
    {"app/desktop", {"ui/window"}},
};

/// The system that the file is compiled for, if that is only one.
QString systemOf(const QString& path) {
    const QString folder = path.section('/', -2, -2);
    return folder == "posix" || folder == "win32" ? folder : QString();
}

/// What is there for one system belongs to the folder above it.
QString folderOf(const QString& path) {
    return path.section('/', 0, systemOf(path).isEmpty() ? -2 : -3);
}

/// All that `folder` builds on, at any depth. It is among them itself only in a cycle.
QStringList foldersBelow(const QString& folder, const QMap<QString, QStringList>& layers = foundations) {
    QStringList below = layers[folder];
    for (qsizetype next = 0; next < below.size(); ++next) {
        below << layers[below[next]];
        below.removeDuplicates();
    }
    return below;
}

/// Everything else knows an operation by its traits and its options alone.
bool mayKnowOperation(const QString& path, const QString& operation) {
    return folderOf(path) == "core/operations/" + operation || path == "core/operations/operations.cpp" ||
           path.startsWith("ui/widgets/operations/" + operation + '_') || path.startsWith("ui/document/sample");
}

bool mayInclude(const QString& path, const QString& header) {
    const QString used = folderOf(header);
    if (!systemOf(header).isEmpty() && systemOf(header) != systemOf(path))
        return false;
    if (folderOf(used) == "core/operations" && !mayKnowOperation(path, used.section('/', -1)))
        return false;
    return used == folderOf(path) || foldersBelow(folderOf(path)).contains(used);
}

/// The includes in `source`, the text of the file at `path`, that run the wrong way, reach into an operation or do not
/// start at the root.
QStringList wrongIncludes(const QString& path, const QString& source) {
    // moc misreads a quote in a raw string.
    static const QRegularExpression include(R"(^\s*#\s*include\s*\x22([^\x22]+))", QRegularExpression::MultilineOption);
    QStringList wrong;
    for (const auto& match : include.globalMatch(source)) {
        const QString header = match.captured(1);
        if (!header.endsWith(".moc") && !mayInclude(path, QDir::cleanPath(header)))
            wrong << path + " includes " + header;
    }
    return wrong;
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

    /// The text of each file of the product, by its path from the root.
    std::map<QString, QString> sources_;

private slots:
    void initTestCase() {
        const QDir root = QFileInfo(QFINDTESTDATA("../../LICENSE")).dir();
        for (const char* top : {"app", "core", "ui"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            QVERIFY2(files.hasNext(), top);
            while (files.hasNext()) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                sources_[root.relativeFilePath(file.fileName())] = QString::fromUtf8(file.readAll());
            }
        }
    }

    void wrongIncludesAreNoticed() {
        QCOMPARE(wrongIncludes("core/sort/a.h", "#include \"core/base/b.h\"\n#include \"core/job/c.h\"\n"),
                 QStringList{"core/sort/a.h includes core/job/c.h"});
        QCOMPARE(wrongIncludes("app/cli/a.h", "#include \"ui/tasks/b.h\"\n#include \"../desktop/c.h\"\n").size(), 2);
        QCOMPARE(wrongIncludes("core/formats/grid/a.h", "#include \"core/formats/csv/b.h\"\n").size(), 1);
        QCOMPARE(wrongIncludes("core/io/a.h", "#include \"core/io/win32/b.h\"\n").size(), 1);
    }

    void anOperationIsKnownToFewFiles() {
        const QString header = "core/operations/link/link.h";
        for (const char* path :
             {"core/operations/link/a.h", "core/operations/operations.cpp", "ui/widgets/operations/link_panel.cpp"})
            QVERIFY2(mayInclude(path, header), path);
        for (const char* path : {"core/run/a.h", "core/operations/join/a.h", "core/operations/operations.h",
                                 "app/cli/a.h", "ui/widgets/operations/join_panel.cpp"})
            QVERIFY2(!mayInclude(path, header), path);
    }

    void theLayersHaveNoCycle() {
        QVERIFY(foldersBelow("a", {{"a", {"b"}}, {"b", {"c"}}, {"c", {"a"}}}).contains("a"));
        for (const QString& folder : foundations.keys())
            QVERIFY2(!foldersBelow(folder).contains(folder), qPrintable(folder + " builds on itself"));
    }

    void everyLayerHasSources() {
        for (const QString& folder : foundations.keys()) {
            const auto isThere = [&](const auto& source) { return folderOf(source.first) == folder; };
            QVERIFY2(std::ranges::any_of(sources_, isThere), qPrintable(folder));
        }
    }

    void includesRunOneWay() {
        QStringList wrong;
        for (const auto& [path, source] : sources_) {
            QVERIFY2(foundations.contains(folderOf(path)), qPrintable(path + " is in no known layer"));
            wrong << wrongIncludes(path, source);
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    /// So that all else is the same code on every system.
    void platformCallsStayInTheirFolders() {
        const QRegularExpression platform(R"(<(sys/\w+|unistd|fcntl|poll|pthread|dirent|termios|windows)\.h>|<csignal>)"
                                          R"(|/proc/|Q_OS_|_WIN32)");
        QVERIFY(sources_.at("core/io/posix/descriptor.cpp").contains(platform));
        for (const auto& [path, source] : sources_)
            QVERIFY2(!systemOf(path).isEmpty() || path == "core/io/odbc_calls.h" || !source.contains(platform),
                     qPrintable(path));
    }

    void commandLineLinksNoWidgets() {
        POSIX_ONLY("ldd");
        QProcess ldd;
        ldd.start("ldd", {commandLineProgram()});
        const QByteArray libraries = finishCommand(ldd).out;
        QVERIFY2(libraries.contains("libQt6Core"), libraries.constData());
        QVERIFY2(!libraries.contains("libQt6Gui") && !libraries.contains("libQt6Widgets"), libraries.constData());
    }
};

QTEST_GUILESS_MAIN(LayeringTest)
#include "layering_test.moc"
