#pragma once

#include "ui/widgets/table/table_view.h"

#include <QDialog>
#include <QPointer>

class QComboBox;
class QLabel;
class QToolButton;

namespace interfile {

class ElidedLabel;
class JobDocument;
class TableContents;

/// One of the job's tables: its name, size and dialect, what reading it brought up, and its rows. It answers the
/// document's fixes that need a choice of how its table is read.
class TablePane : public QWidget {
    Q_OBJECT

public:
    TablePane(JobDocument* document, Side side, QWidget* parent = nullptr);

    TableView* view() const;

public slots:
    void showLine(qint64 line);
    /// Opens the dialog that says how the table is read.
    void editOptions();
    /// The same for one of the gathered files, named as in messages.
    void editOptionsOf(const QString& file);
    /// Opens the ruler that sets the fields of a table of fixed width.
    void editLayout();
    /// Opens the profiles of the table's fields, at the one named or else the first.
    void showProfile(const QString& field = {});

signals:
    void openRequested();
    void serverRequested();

private:
    const TableSpec& spec() const;
    QLayout* createTitleLine();
    void showTable();
    void showTitle();
    void showSheets();
    void listResults(QMenu* menu);
    void addFieldActions(QMenu* menu, const Field& field);
    void askFor(const Fix& fix, const Place& place);
    void setOptions(const QString& undoText, const ReadOptions& options);
    template <typename Dialog>
    Dialog* openOptionsIn(const QString& file = {});

    JobDocument* document_;
    Side side_;
    TableContents* contents_;
    QLabel* role_;
    ElidedLabel* name_;
    QComboBox* sheets_;
    /// The workbook whose sheets those are.
    QString workbook_;
    ElidedLabel* facts_;
    QLabel* position_;
    QToolButton* append_ = nullptr;
    QToolButton* open_ = nullptr;
    QToolButton* server_ = nullptr;
    QToolButton* results_ = nullptr;
    QToolButton* profile_;
    QToolButton* options_;
    QPointer<QDialog> optionsDialog_;
};

} // namespace interfile
