#include "ui/widgets/operations/update_mapping_dialog.h"

#include "ui/document/job_document.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/operations/update_mapping_model.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTimer>
#include <QVBoxLayout>

namespace interfile {
namespace {

constexpr QSize firstSize(660, 440);

/// Shows a cell that has choices with an arrow, and opens their list at once. There is no widget for each of thousands
/// of fields.
class ChoiceDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int arrowSize = 14;
        QStyledItemDelegate::paint(painter, option, index);
        const QRect arrow(option.rect.right() - arrowSize - 6, option.rect.top(), arrowSize, option.rect.height());
        if (index.flags().testFlag(Qt::ItemIsEditable))
            arrow_.paint(painter, arrow);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* box = new FieldBox(parent);
        box->addItems(index.data(MappingModel::ChoicesRole).toStringList());
        QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::EditRole).toInt());
        connect(static_cast<QComboBox*>(editor), &QComboBox::activated, this, &ChoiceDelegate::finish,
                Qt::UniqueConnection);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        model->setData(index, static_cast<QComboBox*>(editor)->currentIndex());
    }

private:
    void finish() {
        auto* editor = qobject_cast<QWidget*>(sender());
        emit commitData(editor);
        emit closeEditor(editor);
    }

    QIcon arrow_ = icon("down", Colour::Muted);
};

QTableView* createGrid(MappingModel* model) {
    auto* grid = new QTableView;
    grid->setObjectName("mapping");
    grid->setAccessibleName(MappingDialog::tr("Fields to update"));
    grid->setModel(model);
    grid->setItemDelegate(new ChoiceDelegate(grid));
    grid->setSelectionMode(QAbstractItemView::SingleSelection);
    grid->setEditTriggers(QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed);
    grid->setTabKeyNavigation(false);
    grid->verticalHeader()->hide();
    grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    grid->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    grid->horizontalHeader()->setHighlightSections(false);
    QObject::connect(grid, &QTableView::clicked, grid, [grid](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            grid->edit(index);
    });
    return grid;
}

} // namespace

MappingDialog::MappingDialog(JobDocument* document, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Fields to Update"));
    const PerSide<SharedTable> tables = document->prepared().scoped;
    auto* model = new MappingModel(document->step(), tables.primary->info, tables.secondary->info, this);
    QLabel* advice = plainLabel(tr("A matched row takes these values and keeps all its others. "
                                   "Click a choice, or press Space on it, to change it."),
                                Colour::Muted);
    advice->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(advice);
    layout->addWidget(createGrid(model));
    layout->addWidget(buttons);
    resize(firstSize);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, document, [document, model] {
        document->edit(tr("Change Fields to Update"), [&](Step& step) { model->applyTo(step); });
    });
}

} // namespace interfile
