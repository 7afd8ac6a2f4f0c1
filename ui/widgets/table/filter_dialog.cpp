#include "ui/widgets/table/filter_dialog.h"

#include "core/base/wording.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/table/value_choice.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

namespace interfile {

FilterDialog::FilterDialog(const RowWindowModel& rows, std::size_t field, QWidget* parent)
    : QDialog(parent), field_(rows.table()->info.fields[field]),
      values_(new ValueChoice(rows.view().fields[field].filter, this)), least_(new QLineEdit(this)),
      most_(new QLineEdit(this)), relation_(new QComboBox), part_(new QLineEdit),
      all_(new QCheckBox(tr("&All values"))), remark_(plainLabel({}, Colour::Muted)),
      mistake_(plainLabel({}, Colour::Error)) {
    const ViewedField& viewed = rows.view().fields[field];
    setWindowTitle(tr("Filter %1").arg(withVisibleControls(viewed.shownName())));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("Filter"), QDialogButtonBox::AcceptRole);
    apply_->setObjectName("applyFilter");
    apply_->setDefault(true);
    setLook(apply_, Look::MainButton);
    mistake_->setObjectName("filterMistake");
    mistake_->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(createConditions(viewed.filter));
    layout->addLayout(createValueList(), 1);
    layout->addWidget(mistake_);
    layout->addWidget(buttons);
    resize(400, 440);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(least_, &QLineEdit::textChanged, this, &FilterDialog::check);
    connect(most_, &QLineEdit::textChanged, this, &FilterDialog::check);
    connect(part_, &QLineEdit::textChanged, this, &FilterDialog::narrowValues);
    connect(relation_, &QComboBox::currentIndexChanged, this, &FilterDialog::narrowValues);
    connect(values_, &ValueChoice::ticksChanged, this, &FilterDialog::check);
    (least_->isHidden() ? part_ : least_)->setFocus();
    listValues(rows, field);
    check();
}

QLayout* FilterDialog::createConditions(const Filter& filter) {
    auto* grid = new QGridLayout;
    const auto addBound = [&](QLineEdit* edit, const QString& name, const QString& label, const QString& text) {
        edit->setObjectName(name);
        edit->setText(text);
        edit->setHidden(field_.format.type == FieldType::Text);
        if (edit->isHidden())
            return;
        edit->setPlaceholderText(tr("such as %1").arg(withVisibleControls(field_.sample.example)));
        auto* caption = new QLabel(label);
        caption->setBuddy(edit);
        const int row = grid->rowCount();
        grid->addWidget(caption, row, 0);
        grid->addWidget(edit, row, 1);
    };
    addBound(least_, "least", tr("&From"), filter.least);
    addBound(most_, "most", tr("&Up to and including"), filter.most);

    relation_->addItems({tr("Contains"), tr("Does not contain")});
    relation_->setAccessibleName(tr("Whether the cell contains the text"));
    relation_->setCurrentIndex(filter.lacksPart ? 1 : 0);
    part_->setObjectName("part");
    part_->setAccessibleName(tr("Text, in any case"));
    part_->setPlaceholderText(tr("text, in any case"));
    part_->setText(filter.part);
    const int row = grid->rowCount();
    grid->addWidget(relation_, row, 0);
    grid->addWidget(part_, row, 1);
    return grid;
}

QLayout* FilterDialog::createValueList() {
    auto* list = new QListView;
    list->setObjectName("values");
    list->setAccessibleName(tr("Values"));
    list->setUniformItemSizes(true);
    list->setSpacing(1);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setModel(values_);
    all_->setObjectName("allValues");
    connect(all_, &QCheckBox::clicked, this, [this] { values_->tickAll(values_->stateOfAll() != Qt::Checked); });
    remark_->setWordWrap(true);

    auto* layout = new QVBoxLayout;
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(all_);
    layout->addWidget(list, 1);
    layout->addWidget(remark_);
    return layout;
}

void FilterDialog::listValues(const RowWindowModel& rows, std::size_t field) {
    View others = rows.view();
    others.fields[field].filter = {};
    remark_->setText(tr("Listing the values…"));
    listing_.start([table = rows.table(), others, field](
                       const Context& context) { return valuesOf(table, field, testOf(others, table->info), context); },
                   [this](Outcome<FieldValues> outcome) {
                       if (const auto* failure = std::get_if<Failure>(&outcome))
                           remark_->setText(failure->messages().front().located());
                       auto* values = std::get_if<FieldValues>(&outcome);
                       if (!values)
                           return;
                       remark_->setText(tr("Only %1 of the values are listed. The conditions above hold for all rows.")
                                            .arg(grouped(std::ssize(values->values))));
                       remark_->setHidden(values->areAll);
                       values_->setValues(std::move(*values));
                       narrowValues();
                   });
}

Filter FilterDialog::filter() const {
    return values_->appliedTo({.part = part_->text(),
                               .lacksPart = !part_->text().isEmpty() && relation_->currentIndex() == 1,
                               .least = least_->isHidden() ? QString() : least_->text().trimmed(),
                               .most = most_->isHidden() ? QString() : most_->text().trimmed()});
}

void FilterDialog::narrowValues() {
    const Filter typed = filter();
    values_->narrow(typed.part, typed.lacksPart);
}

void FilterDialog::check() {
    all_->setCheckState(values_->stateOfAll());
    const Outcome<QStringList> tests = attempt([this] { return filter().tests(field_, {}); });
    const auto* failure = std::get_if<Failure>(&tests);
    mistake_->setText(failure ? failure->messages().front().text : QString());
    mistake_->setVisible(failure != nullptr);
    apply_->setEnabled(!failure);
}

} // namespace interfile
