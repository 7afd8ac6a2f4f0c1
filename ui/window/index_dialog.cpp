#include "ui/window/index_dialog.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/keys/index_choices.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace interfile {
namespace {

constexpr int barSteps = 1000;
constexpr std::size_t mostMessages = 4;

} // namespace

IndexDialog::IndexDialog(JobDocument* document, Purpose purpose, QWidget* parent)
    : QDialog(parent), document_(document), splits_(purpose == Purpose::Segment),
      choices_(new IndexChoices(*document, splits_)), bar_(new QProgressBar), status_(new StatusLine),
      messages_(new MessageView), start_(new QPushButton(splits_ ? tr("&Split") : tr("&Index"))),
      use_(new QPushButton) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(splits_ ? tr("Split into Segments") : tr("Index a Table"));
    start_->setObjectName("start");
    status_->setObjectName("indexStatus");
    use_->setObjectName("useFolder");
    bar_->setRange(0, barSteps);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Progress"));
    timer_.setInterval(std::chrono::milliseconds(100));
    layOut();

    connect(&timer_, &QTimer::timeout, this, &IndexDialog::showProgress);
    connect(choices_, &IndexChoices::changed, this, [this] { setStage(Stage::Choosing); });
    connect(start_, &QPushButton::clicked, this, [this] { start(false); });
    connect(messages_, &MessageView::fixChosen, this, [this] { start(true); });
    connect(use_, &QPushButton::clicked, this, &IndexDialog::useFolder);
    setStage(Stage::Choosing);
}

void IndexDialog::layOut() {
    QLabel* about = plainLabel(
        splits_
            ? tr("Writes the table's rows, sorted, to a folder of CSV files. A look-up in that folder opens only the "
                 "files that its keys fall in. The table stays as it is.")
            : tr("An index is a file beside the table. It replaces a presort, and lets a look-up read only the rows "
                 "that it needs. A folder is checked for segments instead. The table stays as it is."),
        Colour::Muted);
    about->setWordWrap(true);
    about->setFixedWidth(fontMetrics().averageCharWidth() * 84);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    close_ = buttons->button(QDialogButtonBox::Close);
    close_->setIcon({});
    for (QPushButton* button : {start_, use_}) {
        buttons->addButton(button, QDialogButtonBox::AcceptRole);
        setLook(button, Look::MainButton);
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &IndexDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(12);
    for (QWidget* widget : std::initializer_list<QWidget*>{about, choices_, bar_, status_, messages_, buttons}) {
        widget->setFixedWidth(about->maximumWidth());
        layout->addWidget(widget);
    }
}

void IndexDialog::setStage(Stage stage) {
    const bool offersFolder = stage == Stage::Done && splits_;
    choices_->setEnabled(stage != Stage::Working);
    bar_->setVisible(stage == Stage::Working);
    status_->setVisible(stage != Stage::Choosing);
    messages_->clear();
    start_->setVisible(stage != Stage::Done);
    start_->setEnabled(stage == Stage::Choosing);
    use_->setVisible(offersFolder);
    use_->setText(choices_->side() == Side::Primary ? tr("&Use Folder as Primary") : tr("&Use Folder as Secondary"));
    close_->setText(stage == Stage::Working ? tr("Cancel") : tr("Close"));
    QPushButton* next = stage == Stage::Choosing ? start_ : offersFolder ? use_ : close_;
    next->setDefault(true);
    if (stage != Stage::Choosing)
        next->setFocus();
}

void IndexDialog::start(bool mayReplace) {
    const Job job{.steps = {choices_->step()}, .force = mayReplace, .resources = document_->job().resources};
    task_.start(
        [job, splits = splits_, rows = choices_->rowsPerSegment()](Context context) {
            context.resources = job.resources;
            return splits ? segmentTable(job, rows, context) : indexTable(job.steps.front(), context);
        },
        [this](const Outcome<Indexed>& outcome) { finish(outcome); });
    meter_ = ProgressMeter();
    setStage(Stage::Working);
    showProgress();
    timer_.start();
}

void IndexDialog::showProgress() {
    const ProgressMeter::Reading reading = meter_.read(task_.progress());
    bar_->setValue(static_cast<int>(reading.share * barSteps));
    status_->setStatus(StatusLine::Tone::Waiting, phaseInWords(reading.phase) + "…  " + reading.paceInWords());
}

void IndexDialog::finish(const Outcome<Indexed>& outcome) {
    timer_.stop();
    if (const auto* done = std::get_if<Indexed>(&outcome)) {
        setStage(Stage::Done);
        Indexed shown = *done;
        shown.path = withVisibleControls(QFileInfo(done->path).fileName());
        status_->setStatus(StatusLine::Tone::Ok, shown.inWords());
        showMessages(done->notes, false);
        // A folder opens differently with a manifest.
        if (!splits_ && done->segments > 0)
            document_->reload();
        return;
    }
    setStage(Stage::Choosing);
    start_->setFocus();
    if (const auto* failure = std::get_if<Failure>(&outcome)) {
        showMessages(failure->messages(), true);
    } else {
        status_->setStatus(StatusLine::Tone::Note, tr("Cancelled. The table is as it was."));
        status_->show();
    }
}

void IndexDialog::showMessages(std::vector<Message> messages, bool areErrors) {
    messages.resize(std::min(messages.size(), mostMessages));
    // The other fixes change the job, and the rows lie behind this dialog.
    for (Message& message : messages) {
        std::erase_if(message.fixes, [](const Fix& fix) { return fix.action != Fix::Action::ReplaceOutput; });
        message.place.side.reset();
    }
    messages_->showMessages(std::move(messages), areErrors ? Severity::Error : Severity::Note);
}

void IndexDialog::useFolder() {
    // The segments are plain CSV, so of the table's options only its types still apply.
    TableSpec folder{choices_->step().output.path, {.fields = choices_->table().files.front()->declarations()}};
    std::ranges::copy(choices_->step().tables.primary.options.fields, std::back_inserter(folder.options.fields));
    document_->edit(tr("Use Segments"), [&](Step& step) { step.tables[choices_->side()] = folder; });
    accept();
}

void IndexDialog::reject() {
    if (task_.isRunning())
        task_.cancel();
    else
        QDialog::reject();
}

} // namespace interfile
