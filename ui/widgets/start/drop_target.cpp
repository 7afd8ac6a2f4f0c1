#include "ui/widgets/start/drop_target.h"

#include "core/base/wording.h"
#include "core/formats/server/server_table.h"
#include "core/saved/job_file.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/dropped_files.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/icon_label.h"
#include "ui/widgets/common/theme.h"

#include <QDir>
#include <QDropEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace interfile {
namespace {

/// None unless the drag holds one file, or two tables. The window answers any other.
QStringList pathsOf(const QDropEvent& event) {
    const QStringList paths = localFilesIn(event);
    const auto isJob = [](const QString& path) { return path.endsWith(jobFileSuffix, Qt::CaseInsensitive); };
    return paths.size() == 1 || (paths.size() == 2 && std::ranges::none_of(paths, isJob)) ? paths : QStringList();
}

} // namespace

DropTarget::DropTarget(JobDocument* document, Side side, QWidget* parent)
    : QFrame(parent), document_(document), side_(side), picture_(new IconLabel({}, 40)),
      name_(new ElidedLabel(Qt::ElideMiddle)), state_(plainLabel({}, Colour::Muted)), open_(new QPushButton) {
    const bool isPrimary = side == Side::Primary;
    setAcceptDrops(true);
    setLook(this, Look::DropTarget);
    setLook(name_, Look::Heading);
    name_->setAlignment(Qt::AlignCenter);
    state_->setAlignment(Qt::AlignCenter);
    state_->setWordWrap(true);
    open_->setAccessibleName(isPrimary ? tr("Open the primary") : tr("Open the secondary"));
    auto* server = new QPushButton(tr("Connect to a server…"));
    server->setAccessibleName(isPrimary ? tr("Open the primary on a server") : tr("Open the secondary on a server"));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(open_);
    buttons->addWidget(server);
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 18);
    layout->setSpacing(8);
    layout->addWidget(plainLabel(isPrimary ? tr("PRIMARY") : tr("SECONDARY"), colourOf(side), Look::Heading), 0,
                      Qt::AlignHCenter);
    layout->addWidget(picture_, 0, Qt::AlignHCenter);
    layout->addWidget(name_);
    layout->addWidget(state_, 1);
    layout->addLayout(buttons);

    connect(open_, &QPushButton::clicked, this, &DropTarget::openRequested);
    connect(server, &QPushButton::clicked, this, &DropTarget::serverRequested);
    connect(document, &JobDocument::tableChanged, this, &DropTarget::showTable);
    connect(document, &JobDocument::jobChanged, this, &DropTarget::showTable);
    showTable();
}

void DropTarget::showTable() {
    const QString path = document_->step().tables[side_].path;
    const bool hasFailed = document_->openingFailure(side_) != nullptr;
    if (hasFailed)
        picture_->setIcon(icon("error", Colour::Error));
    else
        picture_->setIcon(document_->table(side_) ? icon("ok", Colour::Ok) : icon("table", colourOf(side_)));
    name_->setText(path.isEmpty() ? tr("Drop a file or a folder here") : withVisibleControls(tableNameOf(path)));
    name_->setToolTip(plainToolTip(path));
    state_->setText(stateInWords());
    setTextColour(state_, hasFailed ? Colour::Error : Colour::Muted);
    const QString first = side_ == Side::Primary ? tr("Choose files…") : tr("Choose a file…");
    open_->setText(path.isEmpty() ? first : tr("Choose another…"));
}

QString DropTarget::stateInWords() const {
    if (const Failure* failure = document_->openingFailure(side_))
        return failure->messages().front().text;
    if (const SharedTable table = document_->table(side_)) {
        const TableInfo& info = table->info;
        const QString fields = counted(std::ssize(info.fields), tr("%1 field"), tr("%1 fields"));
        return QStringList{fields, sizeInWords(info.size), storageInWords(info)}.join(" · ");
    }
    if (document_->openingState(side_) == WorkState::Running)
        return tr("Opening…");
    return side_ == Side::Primary
               ? tr("The table that you start from: CSV, Excel or fixed width.\nMany files, or a folder, are appended.")
               : tr("The table to add, update from or look up in.\nOne table is enough to summarize, sort or export.");
}

void DropTarget::dragEnterEvent(QDragEnterEvent* event) {
    if (pathsOf(*event).isEmpty())
        return;
    acceptAsCopy(event);
    setLook(this, Look::DropHovered);
}

void DropTarget::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    setLook(this, Look::DropTarget);
}

void DropTarget::dropEvent(QDropEvent* event) {
    setLook(this, Look::DropTarget);
    if (const QStringList paths = pathsOf(*event); !paths.isEmpty()) {
        acceptAsCopy(event);
        emit filesDropped(paths);
    }
}

} // namespace interfile
