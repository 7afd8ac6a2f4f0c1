#include "ui/widgets/table/table_contents.h"

#include "core/base/wording.h"
#include "core/formats/server/server_table.h"
#include "ui/document/step_status.h"
#include "ui/widgets/common/folded_notes.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/table/encoding_chooser.h"
#include "ui/widgets/table/table_messages.h"

#include <QLabel>
#include <QStackedLayout>
#include <QToolButton>

namespace interfile {
namespace {

std::vector<Message> badRowMessages(const RowIndex::Tally& tally, bool offersSettingAside) {
    std::vector<Message> messages = tally.firstBadRows;
    for (Message& message : messages)
        std::erase_if(message.fixes, [](const Fix& fix) { return fix.action == Fix::Action::SetAsideBadRows; });
    if (!messages.empty() && offersSettingAside)
        messages.front().fixes.push_back({Fix::Action::SetAsideBadRows});
    if (tally.badRows > std::ssize(messages))
        messages.push_back({.text = TableContents::tr("There are more bad rows. Each is marked in the table.")});
    return messages;
}

void append(std::vector<Message>& messages, const std::vector<Message>& more) {
    messages.insert(messages.end(), more.begin(), more.end());
}

} // namespace

QString nameOf(const TableSpec& spec) {
    return spec.path.isEmpty() ? QString() : shownNameOf(spec.path);
}

TableContents::TableContents(QWidget* parent)
    : QWidget(parent), toggle_(new QToolButton(this)), messages_(new TableMessages),
      placeholder_(plainLabel({}, Colour::Muted, Look::Card)), encodings_(new EncodingChooser), view_(new TableView),
      body_(new QStackedLayout) {
    toggle_->setToolTip(tr("Show or hide the messages"));
    toggle_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle_->setCheckable(true);
    toggle_->setChecked(true);
    placeholder_->setAlignment(Qt::AlignCenter);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(messages_);
    layout->addLayout(body_, 1);
    body_->addWidget(placeholder_);
    body_->addWidget(encodings_);
    body_->addWidget(view_);

    connect(toggle_, &QToolButton::toggled, this, &TableContents::showMessages);
    connect(view_, &TableView::countChanged, this, &TableContents::showReading);
    connect(messages_, &TableMessages::fixChosen, this, &TableContents::fixChosen);
    connect(messages_, &TableMessages::lineChosen, view_, &TableView::showLine);
    connect(encodings_, &EncodingChooser::encodingChosen, this,
            [this](const QString& name) { emit encodingChosen(name, Place(failure()->messages().front().place)); });
}

void TableContents::showTable(const TableSpec& spec, SharedTable table, const Failure* failure, BadRows badRows) {
    spec_ = spec;
    openingFailure_ = failure ? std::optional(*failure) : std::nullopt;
    badRows_ = badRows;
    if (table != table_) {
        table_ = std::move(table);
        view_->setTable(table_);
        toggle_->setChecked(true);
    }
    showReading();
}

QString TableContents::factsInWords() const {
    if (!table_)
        return {};
    QString count = countedRows(view_->rowCount());
    if (view_->isCounting())
        count = tr("%1 so far").arg(count);
    else if (failure())
        count = tr("%1 before the error").arg(count);
    if (table_->files.size() > 1)
        count = tr("%1 in %2 files").arg(count, grouped(std::ssize(table_->files)));
    if (stepIn(spec_.path) && !namesFiles_)
        return count;
    return count + " · " + withVisibleControls(storageInWords(table_->info));
}

void TableContents::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    // The rows keep most of the room, however many messages there are.
    messages_->setMaximumHeight(height() / 3);
}

const Failure* TableContents::failure() const {
    const std::optional<Failure>& failure = table_ ? view_->rows().failure() : openingFailure_;
    return failure ? &*failure : nullptr;
}

void TableContents::showReading() {
    showBody();
    showMessages();
    emit factsChanged();
}

void TableContents::showBody() {
    if (spec_.path.isEmpty())
        placeholder_->setText(tr("Open a file, or drop a file or a folder here."));
    else if (const auto step = stepIn(spec_.path); step && !failure())
        placeholder_->setText(tr("The rows come once step %1 has its result.").arg(*step + 1));
    else
        placeholder_->setText(failure() ? tr("This table could not be opened.") : tr("Opening…"));

    if (failure() && asksForEncoding(failure()->messages().front())) {
        encodings_->showLine(failure()->messages().front());
        body_->setCurrentWidget(encodings_);
    } else {
        body_->setCurrentWidget(table_ ? static_cast<QWidget*>(view_) : placeholder_);
    }
    setFocusProxy(body_->currentWidget());
}

void TableContents::showMessages() {
    const RowIndex::Tally& tally = view_->rows().tally();
    // The line at which reading failed is no row.
    std::vector<Message> errors = pointingAtRowsOf(nullptr, failure() ? failure()->messages() : std::vector<Message>());
    std::vector<Message> notes = table_ ? table_->info.notes : std::vector<Message>();
    append(notes, tally.notes);
    notes = foldedByKind(notes);

    QStringList summary;
    if (failure())
        summary << tr("Error");
    if (tally.badRows > 0)
        summary << counted(tally.badRows, tr("%1 bad row"), tr("%1 bad rows"));
    if (!notes.empty())
        summary << counted(std::ssize(notes), tr("%1 note"), tr("%1 notes"));

    append(badRows_ == BadRows::SetAside ? notes : errors, badRowMessages(tally, badRows_ == BadRows::Stop));
    toggle_->setText(summary.join(", "));
    toggle_->setIcon(errors.empty() ? icon("note", Colour::Note) : icon("error", Colour::Error));
    toggle_->setVisible(table_ && !summary.isEmpty());
    messages_->showMessages(namesFiles_ ? QString() : nameOf(spec_), pointingAtRowsOf(table_.get(), std::move(errors)),
                            pointingAtRowsOf(table_.get(), std::move(notes)));
    messages_->setVisible(!messages_->isEmpty() && (toggle_->isChecked() || !table_));
}

} // namespace interfile
