#include "ui/widgets/job/totals_list.h"

#include "core/base/wording.h"
#include "core/table/field_names.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/theme.h"

#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace interfile {

TotalsList::TotalsList(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), list_(new QListWidget), none_(plainLabel({}, Colour::Muted)) {
    list_->setObjectName("totals");
    list_->setAccessibleName(tr("Control totals"));
    list_->setToolTip(tr("A ticked field is summed exactly over each table and over the result."));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(plainLabel(tr("Control totals")));
    layout->addWidget(list_);
    layout->addWidget(none_);

    connect(list_, &QListWidget::itemChanged, this, &TotalsList::takeTick);
    connect(document, &JobDocument::planChanged, this, &TotalsList::showFields);
    showFields();
}

/// A ticked field that the result no longer has stays, so that it can be unticked.
QStringList TotalsList::offeredFields() const {
    QStringList names;
    if (const Plan* plan = document_->plan()) {
        const Traits traits = document_->step().traits();
        const auto comesFrom = [&](Side side, std::size_t position) {
            const Sources& sources = plan->sourcesBeforeSelection[side];
            const SharedTable table = document_->prepared().scoped[side];
            return position < sources.size() && sources[position] &&
                   !isSameName(table->info.fields[*sources[position]].name, traits.amount[side]);
        };
        for (std::size_t position = 0; position < plan->fieldsBeforeSelection.size(); ++position) {
            // What an operation makes by itself is no total, and what it sums by itself is one in any case.
            const Field& field = plan->fieldsBeforeSelection[position];
            if (field.format.type == FieldType::Number &&
                (comesFrom(Side::Primary, position) || comesFrom(Side::Secondary, position)))
                names << field.name;
        }
    }
    for (const QString& name : document_->step().totals) {
        if (!names.contains(name, Qt::CaseInsensitive))
            names << name;
    }
    return names;
}

void TotalsList::showFields() {
    constexpr int mostShownRows = 5;
    const QSignalBlocker quiet(list_);
    fields_ = offeredFields();
    // Items are reused, since one of them may be in the middle of its click.
    for (int row = 0; row < std::max(list_->count(), static_cast<int>(fields_.size())); ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const bool isTicked = document_->findings().step.totals.contains(fields_.value(row), Qt::CaseInsensitive);
        item->setText(withVisibleControls(fields_.value(row)));
        item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
        item->setHidden(row >= fields_.size());
    }
    const int shownRows = std::min(static_cast<int>(fields_.size()), mostShownRows);
    list_->setFixedHeight(shownRows * list_->sizeHintForRow(0) + 2 * list_->frameWidth());
    list_->setVisible(!fields_.isEmpty());
    none_->setText(document_->step().traits().reconciles ? tr("The amounts are always summed.")
                                                         : tr("The result has no number fields to sum."));
    none_->setVisible(fields_.isEmpty() || document_->step().traits().reconciles);
    // A summary has its sums among its own settings.
    if (parentWidget())
        setHidden(document_->step().traits().groups);
}

void TotalsList::takeTick(const QListWidgetItem* item) {
    const QString name = fields_.value(list_->row(item));
    // One that any step sums is summed in all.
    document_->editJob(tr("Change Control Totals"), [&](Job& job) {
        for (Step& step : job.steps)
            step.totals.removeIf([&](const QString& total) { return isSameName(total, name); });
        if (item->checkState() == Qt::Checked)
            job.steps[document_->currentStep()].totals << name;
    });
}

} // namespace interfile
