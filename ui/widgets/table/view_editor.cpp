#include "ui/widgets/table/view_editor.h"

#include "core/base/wording.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/table/filter_dialog.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace interfile {
namespace {

constexpr int widestMenuText = 260;

/// Ascending and descending, as a spreadsheet calls them.
std::array<QString, 2> directionsOf(FieldType type) {
    if (type == FieldType::Number)
        return {ViewEditor::tr("&Smallest to Largest"), ViewEditor::tr("&Largest to Smallest")};
    if (type == FieldType::Date)
        return {ViewEditor::tr("&Oldest to Newest"), ViewEditor::tr("&Newest to Oldest")};
    return {ViewEditor::tr("&A to Z"), ViewEditor::tr("&Z to A")};
}

QAction* named(const QString& name, QAction* action) {
    action->setObjectName(name);
    return action;
}

} // namespace

ViewEditor::ViewEditor(RowWindowModel* rows, QWidget* grid) : QObject(grid), rows_(rows), grid_(grid) {}

void ViewEditor::change(const std::function<void(View&)>& edit) {
    View view = rows_->view();
    edit(view);
    rows_->setView(std::move(view));
}

void ViewEditor::sortBy(SortLevel level, bool addsLevel) {
    change([&](View& view) {
        if (!addsLevel)
            view.order.clear();
        const auto known = std::ranges::find(view.order, level.field, &SortLevel::field);
        (known == view.order.end() ? view.order.emplace_back() : *known) = level;
    });
}

void ViewEditor::cycleOrder(std::size_t field, bool addsLevel) {
    const std::vector<SortLevel>& order = rows_->view().order;
    const auto level = std::ranges::find(order, field, &SortLevel::field);
    if (level == order.end() || (!addsLevel && order.size() > 1))
        sortBy({field}, addsLevel);
    else if (!level->isDescending)
        sortBy({field, true}, addsLevel);
    else
        change([&](View& view) { std::erase(view.order, SortLevel{field, true}); });
}

void ViewEditor::open(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(rows_, &RowWindowModel::modelAboutToBeReset, dialog, &QDialog::reject);
    dialog->open();
}

void ViewEditor::askForFilter(std::size_t field) {
    auto* dialog = new FilterDialog(*rows_, field, grid_);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, field] { change([&](View& view) { view.fields[field].filter = dialog->filter(); }); });
    open(dialog);
}

void ViewEditor::askForName(std::size_t field) {
    auto* dialog = new QInputDialog(grid_);
    dialog->setWindowTitle(tr("Rename Field"));
    dialog->setLabelText(tr("New name"));
    dialog->setTextValue(rows_->view().fields[field].shownName());
    dialog->setOkButtonText(tr("Rename"));
    connect(dialog, &QInputDialog::textValueChanged, this, [this, dialog, field](const QString& name) {
        const bool isTaken = rows_->view().isNameTaken(name, field);
        dialog->setLabelText(isTaken ? tr("Another field has this name.") : tr("New name"));
        dialog->findChild<QDialogButtonBox*>()
            ->button(QDialogButtonBox::Ok)
            ->setEnabled(!isTaken && !name.trimmed().isEmpty());
    });
    connect(dialog, &QInputDialog::textValueSelected, this, [this, field](const QString& text) {
        const QString name = text.trimmed();
        if (!name.isEmpty() && !rows_->view().isNameTaken(name, field))
            change(
                [&](View& view) { view.fields[field].newName = name == view.fields[field].name ? QString() : name; });
    });
    open(dialog);
}

void ViewEditor::move(std::size_t field, bool toLeft) {
    const std::vector<std::size_t> shown = rows_->view().shownFields();
    if (field == (toLeft ? shown.front() : shown.back()))
        return;
    const std::size_t neighbour = std::ranges::find(shown, field)[toLeft ? -1 : 1];
    change([&](View& view) {
        std::iter_swap(std::ranges::find(view.layout, field), std::ranges::find(view.layout, neighbour));
    });
}

void ViewEditor::addSortActions(QMenu* menu, std::size_t field) {
    const std::vector<SortLevel>& order = rows_->view().order;
    const auto [up, down] = directionsOf(rows_->fieldAt(static_cast<int>(field)).format.type);
    named("sortUp", menu->addAction(tr("Sort %1").arg(up), this, [this, field] { sortBy({field}, false); }));
    named("sortDown", menu->addAction(tr("Sort %1").arg(down), this, [this, field] { sortBy({field, true}, false); }));
    if (!order.empty() && order.front().field != field) {
        QMenu* within = menu->addMenu(tr("T&hen Sort by This"));
        named("thenUp", within->addAction(up, this, [this, field] { sortBy({field}, true); }));
        named("thenDown", within->addAction(down, this, [this, field] { sortBy({field, true}, true); }));
    }
    if (!order.empty())
        named("unsort", menu->addAction(tr("&Undo the Sorting"), this,
                                        [this] { change([](View& view) { view.order.clear(); }); }));
}

void ViewEditor::addFilterActions(QMenu* menu, std::size_t field, const std::optional<QString>& cell) {
    const auto offer = [&](const QString& name, const QString& text, const Filter& filter) {
        named(name, menu->addAction(text, this, [this, field, filter] {
            change([&](View& view) { view.fields[field].filter = filter; });
        }));
    };
    named("filter", menu->addAction(icon("filter"), tr("&Filter…"), this, [this, field] { askForFilter(field); }));
    if (cell) {
        const QString value = isBlank(cell->toStdString()) ? QString() : *cell;
        offer("filterByCell", tr("Only Rows with This &Value"), {.values = {value}, .listsPassing = true});
    }
    if (!rows_->view().fields[field].filter.isEmpty())
        offer("unfilter", tr("Cl&ear This Filter"), {});
}

void ViewEditor::addLayoutActions(QMenu* menu, std::size_t field) {
    const std::vector<std::size_t> shown = rows_->view().shownFields();
    named("hideField", menu->addAction(tr("H&ide"), this, [this, field] {
        change([&](View& view) { view.fields[field].isHidden = true; });
    }))->setEnabled(shown.size() > 1);
    if (rows_->view().hidesFields())
        addHiddenFields(menu->addMenu(tr("Sho&w Hidden Fields")));
    named("renameField", menu->addAction(tr("&Rename…\tF2"), this, [this, field] { askForName(field); }));
    named("moveLeft", menu->addAction(tr("Move Left\tAlt+Left"), this, [this, field] {
        move(field, true);
    }))->setEnabled(field != shown.front());
    named("moveRight", menu->addAction(tr("Move Right\tAlt+Right"), this, [this, field] {
        move(field, false);
    }))->setEnabled(field != shown.back());
}

void ViewEditor::addHiddenFields(QMenu* menu) {
    named("showAllFields", menu->addAction(tr("&All"), this, [this] {
        change([](View& view) {
            for (ViewedField& field : view.fields)
                field.isHidden = false;
        });
    }));
    menu->addSeparator();
    for (const std::size_t field : rows_->view().layout) {
        if (const ViewedField& viewed = rows_->view().fields[field]; viewed.isHidden) {
            menu->addAction(plainButtonText(*menu, viewed.shownName(), widestMenuText), this,
                            [this, field] { change([&](View& view) { view.fields[field].isHidden = false; }); });
        }
    }
}

} // namespace interfile
