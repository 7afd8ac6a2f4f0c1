#include "core/base/wording.h"
#include "core/io/allocator.h"
#include "core/io/terminal.h"
#include "ui/tasks/task.h"
#include "ui/widgets/common/theme.h"
#include "ui/window/job_files.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLocale>
#include <QSettings>

namespace {

constexpr int wrongCall = 2;

int showWindow(const QStringList& paths) {
    QSettings settings;
    interfile::MainWindow window(settings);
    window.openFiles(paths);
    window.show();
    return QApplication::exec();
}

int run(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Interfile");
    QApplication::setApplicationName("Interfile");
    QApplication::setApplicationVersion(INTERFILE_VERSION);
    interfile::writeFiguresAs(QLocale::system());
    QApplication::setWindowIcon(interfile::applicationIcon());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QObject::tr("Combines, compares and reconciles tables. For scripts, see interfile-cli."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PRIMARY", QObject::tr("The table whose fields the result has."), "[PRIMARY");
    parser.addPositionalArgument(
        "SECONDARY", QObject::tr("The table to combine with it. More than two tables are appended."), "[SECONDARY...]");
    parser.addPositionalArgument("JOB", QObject::tr("A saved job, whose name ends in .interfile."), "| JOB]");
    parser.process(application);
    const QStringList paths = parser.positionalArguments();
    if (paths.size() > 1 && std::ranges::any_of(paths, interfile::JobFiles::isJob)) {
        interfile::writeToStandardError(QObject::tr("interfile: give either one job, or tables.\n").toStdString());
        return wrongCall;
    }

    const int status = showWindow(paths);
    interfile::Scheduler::instance().waitForAll();
    return status;
}

} // namespace

int main(int argc, char* argv[]) {
    interfile::returnLargeBlocksAtOnce();
    // A thread may have been left waiting for a server, in a library that an orderly exit would tear down under it.
    interfile::endProcess(run(argc, argv));
}
