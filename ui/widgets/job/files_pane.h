#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QMenu;
class QTableView;

namespace interfile {

class FilesModel;
class JobDocument;

/// The tables that a step gathers: the ways to add and remove them, and the grid of files by fields. Each cell has a
/// menu with its fixes.
class FilesPane : public QWidget {
    Q_OBJECT

public:
    explicit FilesPane(JobDocument* document, QWidget* parent = nullptr);

signals:
    void filesRequested();
    void folderRequested();
    /// `file` is named as in messages.
    void optionsRequested(const QString& file);

private:
    QLayout* createTitleLine();
    void setUpGrid();
    void fillAddMenu(QMenu* menu);
    void fillRemoveMenu(QMenu* menu);
    void openMenuAt(const QModelIndex& index);
    void addFieldActions(QMenu* menu, std::size_t file, std::size_t field);
    void showFiles();

    JobDocument* document_;
    FilesModel* model_;
    QLabel* facts_;
    QCheckBox* allSheets_;
    QTableView* grid_;
};

} // namespace interfile
