#pragma once

#include "core/table/table.h"
#include "ui/tasks/task.h"

#include <QDialog>

namespace interfile {

class ReadOptionsForm;
class TableContents;

/// How a table is read, beside the table as those options read it. Nothing changes in the job until it is accepted.
class ReadOptionsDialog : public QDialog {
    Q_OBJECT

public:
    ReadOptionsDialog(const TableSpec& spec, Side side, QWidget* parent = nullptr);

    /// Without the declarations of fields that the table no longer has under them.
    ReadOptions options() const;

    /// Whether `fix` needs a choice that one of the dialog's controls makes.
    static bool answers(const Fix& fix);
    /// Goes to where that choice is made.
    void askFor(const Fix& fix);

signals:
    /// As LayoutDialog's.
    void layoutSaved(const QString& path);

private:
    TableSpec spec() const;
    QLayout* createPreview();
    void startPreview();
    void showPreview(const Outcome<SharedTable>& outcome);
    void showLastRows();
    void takeFix(const Fix& fix);
    void editLayout();

    QString path_;
    Side side_;
    ReadOptionsForm* form_;
    TableContents* preview_;
    /// Null unless it was opened with the present options.
    SharedTable table_;
    std::optional<std::int64_t> previewedFooter_;
    bool awaitsLastRows_ = false;
    Task opening_;
    Task guessing_;
};

} // namespace interfile
