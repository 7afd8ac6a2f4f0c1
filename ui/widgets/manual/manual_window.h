#pragma once

#include <QMainWindow>

class QLineEdit;
class QListWidget;

namespace interfile {

class ManualView;

/// The manual, with a search whose findings are listed beside the page.
class ManualWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Shows `page`, as `manualAddress` takes it, in the manual that belongs to `window`. A dialog has one of its own,
    /// since it blocks every other.
    static void showPage(QWidget* window, const QString& page);

private:
    explicit ManualWindow(QWidget* parent);

    void addNavigation();
    void search();

    QLineEdit* words_;
    QListWidget* hits_;
    ManualView* view_;
};

} // namespace interfile
