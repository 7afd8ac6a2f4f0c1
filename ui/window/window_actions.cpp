#include "ui/window/window_actions.h"

#include "ui/document/sample.h"
#include "ui/widgets/common/theme.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QUndoStack>

namespace interfile {
namespace {

constexpr QSize toolIconSize(18, 18);

struct Entry {
    QString name;
    QString text;
    QString icon;
    QKeySequence shortcut;
    /// On a button.
    QString shortText;
    QString tip;
};

QAction* add(QMenu* menu, const Entry& entry) {
    QAction* action = menu->addAction(entry.text);
    action->setObjectName(entry.name);
    action->setShortcut(entry.shortcut);
    action->setIconText(entry.shortText);
    action->setStatusTip(entry.tip);
    action->setToolTip(entry.tip);
    if (!entry.icon.isEmpty())
        action->setIcon(icon(entry.icon));
    return action;
}

} // namespace

WindowActions::WindowActions(QMainWindow* window, QUndoStack* undoStack, const JobFiles::Actions& jobActions) {
    QMenuBar* bar = window->menuBar();
    addFileMenu(bar, jobActions);
    addEditMenu(bar, undoStack);
    addTableMenu(bar, jobActions.forgetFields);
    addJobMenu(bar);
    addViewMenu(bar);
    QMenu* help = bar->addMenu(tr("&Help"));
    manual = add(help, {"manual", tr("&Manual"), {}, tr("F1")});
    about = add(help, {"about", tr("&About Interfile")});
    addToolBar(window);
}

void WindowActions::addFileMenu(QMenuBar* bar, const JobFiles::Actions& jobActions) {
    QMenu* menu = bar->addMenu(tr("&File"));
    newJob = add(menu, {"newJob", tr("&New Job"), "new", QKeySequence::New});
    menu->addActions({jobActions.open, jobActions.recent->menuAction(), jobActions.save, jobActions.saveAs});
    menu->addSeparator();
    open.primary = add(menu, {"openPrimary", tr("Open &Primary…"), "open", QKeySequence::Open, tr("Open primary"),
                              tr("Open the table whose fields the result has")});
    open.secondary = add(menu, {"openSecondary", tr("Open &Secondary…"), "open", tr("Ctrl+Shift+O"),
                                tr("Open secondary"), tr("Open the table to combine with the primary")});
    QMenu* folders = menu->addMenu(tr("Open a Fol&der as a Table"));
    openFolder = {add(folders, {"openPrimaryFolder", tr("As the &Primary…")}),
                  add(folders, {"openSecondaryFolder", tr("As the &Secondary…")})};
    QMenu* servers = menu->addMenu(icon("server"), tr("Open a Ta&ble on a Server"));
    openOnServer = {add(servers, {"openPrimaryOnServer", tr("As the &Primary…")}),
                    add(servers, {"openSecondaryOnServer", tr("As the &Secondary…")})};
    QMenu* many = menu->addMenu(tr("Append Man&y Tables"));
    appendFiles = add(many, {"appendFiles", tr("&Files…")});
    appendFolder = add(many, {"appendFolder", tr("A F&older…")});
    addSamples(sampleMenu = menu->addMenu(tr("Sa&mples")));
    menu->addSeparator();
    exportCopy = add(menu, {"exportCopy",
                            tr("&Export Result as CSV…"),
                            "export",
                            tr("Ctrl+E"),
                            {},
                            tr("Save a copy of the result as CSV")});
    exportWorkbook = add(menu, {"exportWorkbook",
                                tr("Export Result as Wor&kbook…"),
                                "export",
                                tr("Ctrl+Shift+E"),
                                {},
                                tr("Save a copy of the result as an Excel workbook")});
    saveWorkpaper =
        add(menu, {"saveWorkpaper", tr("Save &Workpaper…"), "table", tr("Ctrl+Shift+W"), tr("Save workpaper…"),
                   tr("Save one workbook to hand on, with the summary, the result and the lists")});
    menu->addAction(jobActions.saveReport);
    showInFolder = add(menu, {"showInFolder",
                              tr("Show Result in &Folder"),
                              "folder",
                              {},
                              tr("Show in folder"),
                              tr("Open the folder that holds the result")});
    menu->addSeparator();
    quit = add(menu, {"quit", tr("&Quit"), {}, tr("Ctrl+Q")});
}

void WindowActions::addSamples(QMenu* menu) {
    samples = new QActionGroup(menu);
    Sample::Kind kind = Sample::Kind::Operation;
    for (const Sample& sample : interfile::samples()) {
        if (std::exchange(kind, sample.kind) != sample.kind)
            menu->addSeparator();
        QAction* action = add(menu, {.name = sample.id + "Sample", .text = sample.title, .tip = sample.story});
        action->setData(samples->actions().size());
        samples->addAction(action);
    }
}

void WindowActions::addEditMenu(QMenuBar* bar, QUndoStack* undoStack) {
    QMenu* menu = bar->addMenu(tr("&Edit"));
    undo = undoStack->createUndoAction(menu, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setIcon(icon("undo"));
    undo->setIconText(tr("Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo = undoStack->createRedoAction(menu, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setIcon(icon("redo"));
    redo->setIconText(tr("Redo"));
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    // Their texts name files and fields, which a tooltip would take for markup.
    for (QAction* action : {undo, redo})
        action->setToolTip(action->iconText());
    menu->addActions({undo, redo});
    menu->addSeparator();
    copy = add(menu, {"copy", tr("&Copy"), "copy", QKeySequence::Copy});
    find = add(menu, {"find", tr("&Find…"), "find", QKeySequence::Find});
    findNext = add(menu, {"findNext", tr("Find &Next"), {}, tr("F3")});
    findPrevious = add(menu, {"findPrevious", tr("Find &Previous"), {}, tr("Shift+F3")});
    goToRow = add(menu, {"goToRow", tr("&Go to Row…"), {}, tr("Ctrl+G")});
}

void WindowActions::addTableMenu(QMenuBar* bar, QAction* forgetFields) {
    QMenu* menu = bar->addMenu(tr("&Table"));
    options.primary = add(menu, {"primaryOptions", tr("&Primary Options…"), "options"});
    options.secondary = add(menu, {"secondaryOptions", tr("&Secondary Options…"), "options"});
    menu->addSeparator();
    swap = add(menu, {"swap",
                      tr("S&wap Tables"),
                      "swap",
                      {},
                      tr("Swap"),
                      tr("Make the primary the secondary, and the secondary the primary")});
    nameTables = add(menu, {"nameTables",
                            tr("&Name the Tables…"),
                            {},
                            {},
                            {},
                            tr("Call the tables Bank and Ledger, say, in the window and the report")});
    reload = add(menu, {"reload", tr("&Reload"), {}, tr("F5"), {}, tr("Read the tables again")});
    menu->addAction(forgetFields);
    menu->addSeparator();
    index = add(menu, {"index", tr("&Index…")});
    segment = add(menu, {"segment", tr("Split into Se&gments…")});
}

void WindowActions::addJobMenu(QMenuBar* bar) {
    QMenu* menu = bar->addMenu(tr("&Job"));
    addStep = add(menu, {"addStep", tr("&Next Step"), "add", tr("Ctrl+T"), tr("Next step"),
                         tr("Add a step that goes on from the result")});
    removeStep = add(
        menu, {"removeStep", tr("Remo&ve Step"), "remove", {}, tr("Remove step"), tr("Remove the step that is shown")});
    earlierStep = add(menu, {"earlierStep", tr("Show &Earlier Step"), {}, tr("Shift+F6")});
    laterStep = add(menu, {"laterStep", tr("Show &Later Step"), {}, tr("F6")});
    menu->addSeparator();
    compare = add(menu, {"compare", tr("Compare &Structures…"), "compare", tr("Ctrl+K"), tr("Compare structures"),
                         tr("See both tables' fields side by side")});
    convert = add(menu, {"convertFields",
                         tr("Convert &Fields…"),
                         "compare",
                         {},
                         tr("Convert fields"),
                         tr("Rewrite a field or add one, with an expression")});
    menu->addSeparator();
    run = add(menu, {"run", tr("&Run…"), "run", tr("Ctrl+R"), tr("Run")});
    runAs =
        add(menu, {"runAs", tr("Run into &Another File…"), {}, {}, {}, tr("Name the result's file, and run the job")});
    runToWorkbook = add(menu, {.name = "runToWorkbook",
                               .text = tr("Run into a &Workbook…"),
                               .tip = tr("Run the job, and write its result as an Excel workbook")});
    runToServer = add(menu, {"runToServer", tr("Run into a Server &Table…"), "server"});
    cancel = add(menu, {"cancel", tr("&Cancel Run"), "cancel", tr("Ctrl+.")});
    menu->addSeparator();
    copyCommand = add(menu, {"copyCommand",
                             tr("Copy as Co&mmand"),
                             "copy",
                             tr("Ctrl+Shift+C"),
                             {},
                             tr("Copy the command line that does the same")});
}

void WindowActions::addViewMenu(QMenuBar* bar) {
    QMenu* menu = bar->addMenu(tr("&View"));
    pages = {add(menu, {"tablesPage", tr("&Tables"), {}, tr("Ctrl+1")}),
             add(menu, {"keysPage", tr("&Keys and Matches, or Summary"), {}, tr("Ctrl+2")}),
             add(menu, {"reviewPage", tr("Re&view"), {}, tr("Ctrl+3")}),
             add(menu, {"resultPage", tr("&Result"), {}, tr("Ctrl+4")})};
    menu->addSeparator();
    themes = new QActionGroup(menu);
    const auto addTheme = [&](Theme theme, const Entry& entry) {
        QAction* action = themes->addAction(add(menu, entry));
        action->setCheckable(true);
        action->setData(static_cast<int>(theme));
    };
    addTheme(Theme::System, {"systemTheme", tr("&System Colours")});
    addTheme(Theme::Light, {"lightTheme", tr("&Light")});
    addTheme(Theme::Dark, {"darkTheme", tr("&Dark")});
    addTheme(Theme::HighContrast, {"contrastTheme", tr("&High Contrast")});
}

void WindowActions::addToolBar(QMainWindow* window) const {
    QToolBar* bar = window->addToolBar(tr("Toolbar"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setIconSize(toolIconSize);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({open.primary, open.secondary, swap});
    bar->addSeparator();
    bar->addActions({undo, redo});
    bar->addSeparator();
    bar->addActions({compare, convert, run});
}

} // namespace interfile
