#pragma once

#include "core/browse/cell_search.h"
#include "core/sort/key_part.h"
#include "ui/models/row_window_model.h"
#include "ui/widgets/table/selection_copy.h"

#include <QMenu>
#include <QWidget>

namespace interfile {

class RowGrid;
class SeekBar;
class ViewBar;
class ViewEditor;

/// A table's rows, at once and whatever their number. They are counted, filtered and sorted in the background.
class TableView : public QWidget {
    Q_OBJECT

public:
    explicit TableView(QWidget* parent = nullptr);

    /// Null empties the view.
    void setTable(SharedTable table);
    /// Tints and numbers the fields of the key, outermost first.
    void setKey(const std::vector<KeyPart>& key, Side side);
    /// See RowWindowModel::markChanges.
    void markChanges(const UpdateChanges& changes) { rows_->markChanges(changes); }
    void setView(const View& view) { rows_->setView(view); }
    /// Scrolls sideways until it is in sight.
    void revealField(std::size_t field);
    /// What sorting may use.
    void setResources(const Resources& resources) { rows_->setResources(resources); }
    ViewBar* viewBar() const { return viewBar_; }

    /// Of the whole table: so far, while `isCounting`. Bad rows count too.
    qint64 rowCount() const { return rows_->tally().rows; }
    bool isCounting() const { return rows_->isCounting(); }
    const RowWindowModel& rows() const { return *rows_; }
    std::vector<CellRun> selectedCells() const;
    /// "Row 4, line 5"; empty without a current cell.
    QString positionInWords() const;
    /// The current cell by its row's key and its field: "0004120, City".
    QString cellInWords() const;
    /// What an update did to the current cell: "Was "12"", "Added row", or nothing.
    QString changeInWords() const;

public slots:
    /// Selects the row on that line of the file, as soon as the count has reached it. In a folder of several files a
    /// line names no one row, so the user is told where to look.
    void showLine(qint64 line);
    void showLastRow();
    void find();
    void findAgain(bool goesBack);
    /// Goes to the next cell that an update changed, or row that it added, and round the table.
    void showNextChange(bool goesBack);
    void goToRow();
    void copy();

signals:
    /// The count, `isCounting`, or what `rows` has met.
    void countChanged();
    void positionChanged();
    /// Which cells are selected, or what they hold.
    void selectionChanged();
    /// By a click or by Enter. The cells are in the order of the table's fields.
    void rowActivated(const QStringList& cells);
    /// A menu about to open on that field, for the receiver to add to.
    void fieldMenuOpening(QMenu* menu, const interfile::Field& field);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Where to go once the count has got there.
    struct Destination {
        CellPosition cell;
        bool selectsRow = false;
    };

    void findText(const QString& text, bool goesBack);
    void seekLine(qint64 line);
    void seekRow(qint64 position);
    void seekInView(const RowCondition& isSought, const QString& otherwise);
    /// `search` runs in the background. If it finds nothing, the bar says `otherwise`.
    void seek(std::function<std::optional<CellPosition>(const RowIndex&, const std::stop_token&)> search,
              const QString& otherwise, bool selectsRow = false);
    void goTo(Destination destination);
    void resumeGoing();
    void stopSeeking();
    void tell(const QString& text);
    void openCellMenu(const QPoint& point);
    void openFieldMenu(int column);
    QMenu* createMenu();
    void sortByHeader(int column);
    bool activateRow(const QModelIndex& cell);
    bool takeFieldKey(const QKeyEvent& event);

    RowWindowModel* rows_;
    RowGrid* grid_;
    SeekBar* seekBar_;
    ViewBar* viewBar_;
    ViewEditor* editor_;
    std::optional<Destination> destination_;
    Task seeking_;
    SelectionCopy copying_;
};

} // namespace interfile
