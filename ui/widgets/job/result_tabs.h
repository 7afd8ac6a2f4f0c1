#pragma once

#include "core/pipeline/summary.h"
#include "ui/models/update_changes.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace interfile {

class TableView;

/// A step's result and each of its lists, on tabs with their counts. Below the rows it says what they are, steps
/// through their changes, and offers to export the tab in view.
class ResultTabs : public QWidget {
    Q_OBJECT

public:
    explicit ResultTabs(QWidget* parent = nullptr);

    /// Takes the lists and the counts. It then shows the result's tab.
    void showLastOf(std::span<const Summary> steps);
    /// Of that step.
    void showResultRows(const SharedTable& table);
    /// Shows a diff's rows in which that field changed.
    void showChangesIn(const QString& field);
    /// Lets go of every table.
    void clear();
    void allowExport(bool isAllowed);
    /// What sorting a tab may use.
    void setResources(const Resources& resources);

    TableView* resultView() const { return result_; }
    /// That of the tab in view.
    TableView* shownView() const;
    /// Empty for the result.
    std::optional<ListKind> shownList() const;
    /// Null if the tab in view has no rows to show, or none yet.
    SharedTable shownTable() const;
    /// The same as its view has it.
    SharedTable rowsInView() const;

signals:
    /// Of the tab in view. `ending` stands for the format.
    void exportRequested(const QString& ending);

private:
    struct Tab {
        std::optional<ListKind> kind;
        QString meaning;
        SharedTable table;
        /// Null until the tab is first shown.
        TableView* view = nullptr;
        std::optional<UpdateChanges> changes{};
    };

    QLayout* createFoot();
    void addTab(const QString& title, std::int64_t rows, const Tab& tab);
    TableView* createView(const Tab& tab);
    void showTab();
    void showFoot();
    void turnTo(List list);

    QTabBar* bar_;
    QStackedWidget* views_;
    TableView* result_;
    QLabel* meaning_;
    QList<QWidget*> changeButtons_;
    QList<QPushButton*> exportButtons_;
    /// The result's is the first.
    std::vector<Tab> tabs_;
    std::vector<KeyPart> key_;

    Resources resources_;
    bool mayExport_ = true;
};

} // namespace interfile
