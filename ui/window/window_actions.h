#pragma once

#include "core/base/side.h"
#include "ui/window/job_files.h"

#include <QCoreApplication>

class QAction;
class QActionGroup;
class QMainWindow;
class QMenuBar;
class QUndoStack;

namespace interfile {

/// The window's commands as the user meets them: names, icons, shortcuts, and places in the menus and the toolbar.
/// The window owns the actions, and says what they do.
class WindowActions {
    Q_DECLARE_TR_FUNCTIONS(WindowActions)

public:
    WindowActions(QMainWindow* window, QUndoStack* undoStack, const JobFiles::Actions& jobActions);

    QAction* newJob = nullptr;
    PerSide<QAction*> open;
    PerSide<QAction*> openFolder;
    PerSide<QAction*> openOnServer;
    QAction* appendFiles = nullptr;
    QAction* appendFolder = nullptr;
    /// Each has its position among the `samples` as its data.
    QActionGroup* samples = nullptr;
    QMenu* sampleMenu = nullptr;
    QAction* exportCopy = nullptr;
    QAction* exportWorkbook = nullptr;
    QAction* saveWorkpaper = nullptr;
    QAction* showInFolder = nullptr;
    QAction* quit = nullptr;

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* copy = nullptr;
    QAction* find = nullptr;
    QAction* findNext = nullptr;
    QAction* findPrevious = nullptr;
    QAction* goToRow = nullptr;

    PerSide<QAction*> options;
    QAction* swap = nullptr;
    QAction* nameTables = nullptr;
    QAction* reload = nullptr;
    QAction* index = nullptr;
    QAction* segment = nullptr;

    QAction* compare = nullptr;
    /// Stands in its place in a step that has no two tables.
    QAction* convert = nullptr;
    QAction* addStep = nullptr;
    QAction* removeStep = nullptr;
    QAction* earlierStep = nullptr;
    QAction* laterStep = nullptr;
    QAction* run = nullptr;
    QAction* runAs = nullptr;
    QAction* runToWorkbook = nullptr;
    QAction* runToServer = nullptr;
    QAction* cancel = nullptr;
    QAction* copyCommand = nullptr;

    /// In the order of the tabs.
    QList<QAction*> pages;
    /// Each has its Theme as its data.
    QActionGroup* themes = nullptr;
    QAction* manual = nullptr;
    QAction* about = nullptr;

private:
    void addFileMenu(QMenuBar* bar, const JobFiles::Actions& jobActions);
    void addSamples(QMenu* menu);
    void addEditMenu(QMenuBar* bar, QUndoStack* undoStack);
    void addTableMenu(QMenuBar* bar, QAction* forgetFields);
    void addJobMenu(QMenuBar* bar);
    void addViewMenu(QMenuBar* bar);
    void addToolBar(QMainWindow* window) const;
};

} // namespace interfile
