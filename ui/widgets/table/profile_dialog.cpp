#include "ui/widgets/table/profile_dialog.h"

#include "core/base/wording.h"
#include "core/table/field_names.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/plain_list.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/table/profile_view.h"
#include "ui/widgets/table/table_messages.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QProgressBar>

namespace interfile {
namespace {

enum Column { Name, Type, Blanks, Distinct, Misfits };

constexpr int barSteps = 1000;

void showFigures(const FieldProfile& profile, QTreeWidgetItem* item) {
    item->setText(Blanks, grouped(profile.blanks));
    item->setText(Distinct, profile.distinctInWords());
    item->setText(Misfits, grouped(profile.misfitCount));
    if (profile.misfitCount > 0)
        item->setIcon(Name, icon("error", Colour::Error));
    else if (profile.declaration)
        item->setIcon(Name, icon("note", Colour::Note));
    else
        item->setIcon(Name, icon("ok", Colour::Ok));
}

/// The dialog names the table and the field already.
void shortenPlaces(std::vector<Message>& messages, const QString& table) {
    for (Message& message : messages) {
        message.place.field.clear();
        if (message.place.table == table)
            message.place.table.clear();
    }
}

} // namespace

ProfileDialog::ProfileDialog(JobDocument* document, Side side, QWidget* parent)
    : QDialog(parent), document_(document), side_(side),
      fields_(plainList("profiledFields", tr("Fields"),
                        {tr("Field"), tr("Read as"), tr("Blank"), tr("Distinct"), tr("Do not fit")})),
      view_(new ProfileView), status_(new StatusLine), bar_(new QProgressBar) {
    setUpFields();
    status_->setObjectName("profileStatus");
    bar_->setRange(0, barSteps);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Progress of the profile"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* footer = new QHBoxLayout;
    footer->addWidget(status_, 1);
    footer->addWidget(bar_, 1);
    footer->addWidget(buttons);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->setHorizontalSpacing(18);
    layout->addWidget(fields_, 0, 0);
    layout->addWidget(view_, 0, 1);
    layout->addLayout(footer, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    resize(1120, 620);

    timer_.setInterval(std::chrono::milliseconds(100));
    connect(&timer_, &QTimer::timeout, this, &ProfileDialog::showProgress);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(document, &JobDocument::tableChanged, this, &ProfileDialog::followTable);
    connect(view_, &ProfileView::lineChosen, this, [this](qint64 line) {
        // It would cover the row.
        hide();
        emit lineChosen(line);
    });
    connect(view_, &ProfileView::fixChosen, this, [this](const Fix& fix) { document_->applyFix(fix, {side_}); });
}

void ProfileDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    followTable();
}

void ProfileDialog::hideEvent(QHideEvent* event) {
    QDialog::hideEvent(event);
    if (profiles_.empty())
        profileTable(nullptr);
}

void ProfileDialog::setUpFields() {
    fields_->header()->setStretchLastSection(false);
    fields_->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    fields_->header()->setSectionResizeMode(Type, QHeaderView::Stretch);
    for (const int column : {Blanks, Distinct, Misfits}) {
        fields_->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
        fields_->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    connect(fields_, &QTreeWidget::currentItemChanged, this, &ProfileDialog::showCurrentField);
}

void ProfileDialog::showField(const QString& name) {
    if (const auto field = table_ ? FieldIndex(table_->info.fields).find(name) : std::nullopt)
        fields_->setCurrentItem(fields_->topLevelItem(static_cast<int>(*field)));
}

void ProfileDialog::followTable() {
    const SharedTable table = document_->table(side_);
    if (!table && document_->openingState(side_) != WorkState::Running)
        hide();
    if (table != table_)
        profileTable(isVisible() ? table : nullptr);
}

void ProfileDialog::profileTable(SharedTable table) {
    table_ = std::move(table);
    profiles_.clear();
    profiling_.abandon();
    timer_.stop();
    listFields();
    if (table_)
        startProfiling();
}

void ProfileDialog::listFields() {
    const QString chosen = currentName_;
    fields_->clear();
    if (!table_)
        return;
    setWindowTitle(tr("Profile of %1").arg(withVisibleControls(table_->info.place.table)));
    for (const Field& field : table_->info.fields) {
        auto* item = new QTreeWidgetItem(fields_, {withVisibleControls(field.name), typeAndFormatOf(field)});
        for (const int column : {Blanks, Distinct, Misfits})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    fields_->setCurrentItem(fields_->topLevelItem(0));
    showField(chosen);
}

void ProfileDialog::startProfiling() {
    profiling_.start([table = table_](const Context& context) { return profileFields(*table, context); },
                     [this](Outcome<std::vector<FieldProfile>> outcome) { showOutcome(std::move(outcome)); });
    meter_ = ProgressMeter();
    bar_->show();
    timer_.start();
    showProgress();
}

void ProfileDialog::showProgress() {
    const ProgressMeter::Reading reading = meter_.read(profiling_.progress());
    bar_->setValue(static_cast<int>(reading.share * barSteps));
    status_->setStatus(StatusLine::Tone::Waiting, tr("Reading every row… %1").arg(reading.paceInWords()));
}

void ProfileDialog::showOutcome(Outcome<std::vector<FieldProfile>> outcome) {
    timer_.stop();
    bar_->hide();
    if (const auto* failure = std::get_if<Failure>(&outcome))
        status_->setStatus(StatusLine::Tone::Error, failure->messages().front().located());
    if (auto* profiles = std::get_if<0>(&outcome)) {
        profiles_ = std::move(*profiles);
        int row = 0;
        for (FieldProfile& profile : profiles_) {
            profile.misfits = pointingAtRowsOf(table_.get(), std::move(profile.misfits));
            shortenPlaces(profile.misfits, table_->info.place.table);
            showFigures(profile, fields_->topLevelItem(row++));
        }
        status_->setStatus(StatusLine::Tone::Ok,
                           tr("Read the whole table: %1.").arg(countedRows(profiles_.front().rows)));
        showCurrentField();
    }
}

void ProfileDialog::showCurrentField() {
    const int row = fields_->indexOfTopLevelItem(fields_->currentItem());
    view_->widget()->setVisible(row >= 0 && !profiles_.empty());
    if (row < 0 || !table_ || std::cmp_greater_equal(row, table_->info.fields.size()))
        return;
    const auto field = static_cast<std::size_t>(row);
    currentName_ = table_->info.fields[field].name;
    if (!profiles_.empty())
        view_->showProfile(profiles_[field], table_->info.fields[field]);
}

} // namespace interfile
