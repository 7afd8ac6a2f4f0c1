#pragma once

#include "tests/ui/support/patience.h"
#include "ui/widgets/table/field_header.h"
#include "ui/widgets/table/row_grid.h"
#include "ui/widgets/table/table_view.h"
#include "ui/widgets/table/view_bar.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>

namespace interfile::test {

/// Works a grid as a user does, and reads what it shows. Columns count as the table's fields do.
class GridUser {
public:
    explicit GridUser(TableView* view) : view_(view) {}

    RowGrid* grid() const { return view_->findChild<RowGrid*>(); }

    /// Its cells, with spaces between them. One that has yet to be fetched is empty.
    QString column(int column) const {
        return joinedRows([&](int row) { return view_->rows().index(row, column).data(); });
    }
    QString rowNumbers() const {
        return joinedRows([&](int row) { return view_->rows().headerData(row, Qt::Vertical); });
    }
    QString headers() const {
        QStringList names;
        for (int place = 0; place < header()->count(); ++place) {
            if (const int column = header()->logicalIndex(place); !header()->isSectionHidden(column))
                names << view_->rows().headerData(column, Qt::Horizontal).toString();
        }
        return names.join(' ');
    }
    QString barText() const {
        QStringList texts;
        for (const QLabel* label : view_->viewBar()->findChildren<QLabel*>())
            texts << (label->isVisible() ? label->text() : QString());
        return texts.join(' ').simplified();
    }
    /// The one that is open, if any.
    QDialog* dialog() const {
        const auto dialogs = view_->findChildren<QDialog*>();
        const auto open = std::ranges::find_if(dialogs, &QDialog::isVisible);
        return open == dialogs.end() ? nullptr : *open;
    }

    void clickHeader(int column, Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseClick(header()->viewport(), Qt::LeftButton, keys, nameOf(column));
    }
    /// To the left of `other`.
    void dragHeader(int column, int other) const {
        QTest::mousePress(header()->viewport(), Qt::LeftButton, {}, nameOf(column));
        for (const QPoint point : {nameOf(column) - QPoint(30, 0), nameOf(other)}) {
            QMouseEvent move(QEvent::MouseMove, point, header()->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
            QApplication::sendEvent(header()->viewport(), &move);
        }
        QTest::mouseRelease(header()->viewport(), Qt::LeftButton, {}, nameOf(other));
    }
    void clickCell(int row, int column, Qt::KeyboardModifiers keys = {}) const {
        const QRect cell = grid()->visualRect(view_->rows().index(row, column));
        QTest::mouseClick(grid()->viewport(), Qt::LeftButton, keys, cell.center());
    }

    // These choose the menu entry with that object name, and return false if there is none that is enabled.

    [[nodiscard]] bool choose(int column, const QString& entry) const {
        QTest::mouseClick(header()->viewport(), Qt::LeftButton, {}, header()->menuButtonOf(column).center());
        return chooseInOpenMenu(entry);
    }
    [[nodiscard]] bool chooseByKeys(int column, const QString& entry) const {
        grid()->showCell({0, static_cast<std::size_t>(column)});
        QTest::keyClick(grid(), Qt::Key_Down, Qt::AltModifier);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (qsizetype presses = 0; menu && presses < menu->actions().size(); ++presses) {
            QTest::keyClick(menu, Qt::Key_Down);
            if (menu->activeAction() && menu->activeAction()->objectName() == entry) {
                QTest::keyClick(menu, Qt::Key_Return);
                return true;
            }
        }
        return false;
    }
    [[nodiscard]] static bool chooseInOpenMenu(const QString& entry) {
        QWidget* menu = QApplication::activePopupWidget();
        auto* action = menu ? menu->findChild<QAction*>(entry) : nullptr;
        if (menu)
            menu->close();
        if (!action || !action->isEnabled())
            return false;
        action->trigger();
        return true;
    }

private:
    FieldHeader* header() const { return grid()->fieldHeader(); }
    QPoint nameOf(int column) const {
        constexpr int pastGrip = 12;
        return {header()->sectionViewportPosition(column) + pastGrip, header()->height() / 2};
    }
    QString joinedRows(const std::function<QVariant(int)>& textOf) const {
        QStringList texts;
        for (int row = 0; row < view_->rows().rowCount(); ++row)
            texts << textOf(row).toString();
        return texts.join(' ');
    }

    TableView* view_;
};

} // namespace interfile::test
