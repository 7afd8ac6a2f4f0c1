#include "ui/widgets/job/field_choice.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/theme.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace interfile {

QString fieldChoiceInWords(const Step& step) {
    QStringList names;
    for (const auto& [name, newName] : step.selected) {
        if (!step.dropped.contains(name, Qt::CaseInsensitive))
            names << (newName.isEmpty() ? name : FieldChoice::tr("%1 as %2").arg(name, newName));
    }
    if (!step.selected.empty())
        return withVisibleControls(FieldChoice::tr("Fields: %1").arg(names.join(", ")));
    return step.dropped.isEmpty()
               ? FieldChoice::tr("Fields: all")
               : withVisibleControls(FieldChoice::tr("Fields: all but %1").arg(step.dropped.join(", ")));
}

FieldChoice::FieldChoice(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), list_(new QListWidget), keepAll_(new QPushButton(tr("Reset"))) {
    list_->setObjectName("resultFields");
    list_->setAccessibleName(tr("Fields of the result"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepAll_->setObjectName("keepAllFields");
    keepAll_->setToolTip(tr("Keep all fields, in their own order and under their own names"));

    auto* buttons = new QHBoxLayout;
    const auto add = [&](const char* name, const QIcon& picture, const QString& text, auto action) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(picture);
        button->setText(text);
        button->setToolTip(text);
        buttons->addWidget(button);
        connect(button, &QToolButton::clicked, this, action);
    };
    add("moveFieldUp", icon("up"), tr("Move the field up"), [this] { moveCurrent(-1); });
    add("moveFieldDown", icon("down"), tr("Move the field down"), [this] { moveCurrent(1); });
    add("renameField", {}, tr("Rename"), [this] { list_->editItem(list_->currentItem()); });
    buttons->addStretch();
    buttons->addWidget(keepAll_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(list_);
    layout->addLayout(buttons);

    connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) { takeEdit(list_->row(item)); });
    connect(keepAll_, &QPushButton::clicked, this,
            [this] { document_->edit(tr("Keep All Fields"), [](Step& step) { chooseFields(step, {}, {}); }); });
    connect(document, &JobDocument::planChanged, this, &FieldChoice::showFields);
    showFields();
}

QStringList FieldChoice::allFields() const {
    return document_->plan() ? namesOf(document_->plan()->fieldsBeforeSelection) : QStringList();
}

void FieldChoice::showFields() {
    constexpr int mostShownFields = 7;
    const Step& step = document_->step();
    const auto isKept = [&](const QString& name) { return !step.dropped.contains(name, Qt::CaseInsensitive); };
    entries_.clear();
    for (const SelectedField& field : step.selected)
        entries_.push_back({field, isKept(field.name)});
    for (const QString& name : allFields()) {
        if (std::ranges::none_of(step.selected, std::bind_front(isSameName, name), &SelectedField::name))
            entries_.push_back({{name}, step.selected.empty() && isKept(name)});
    }
    const QSignalBlocker quiet(list_);
    const int count = static_cast<int>(entries_.size());
    // Items are reused, since one of them may be in the middle of its click.
    for (int row = 0; row < std::max(list_->count(), count); ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const Entry entry = row < count ? entries_[static_cast<std::size_t>(row)] : Entry();
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(entry.field.nameInResult());
        item->setToolTip(entry.field.newName.isEmpty() ? QString()
                                                       : plainToolTip(tr("Was %1").arg(quoted(entry.field.name))));
        item->setCheckState(entry.isKept ? Qt::Checked : Qt::Unchecked);
        item->setHidden(row >= count);
    }
    if (list_->currentRow() < 0 || list_->currentRow() >= count)
        list_->setCurrentRow(0);
    list_->setFixedHeight(std::clamp(count, 1, mostShownFields) * std::max(list_->sizeHintForRow(0), 0) +
                          2 * list_->frameWidth());
    keepAll_->setEnabled(step.choosesFields());
}

void FieldChoice::takeEdit(int row) {
    std::vector<Entry> entries = entries_;
    Entry& entry = entries.at(static_cast<std::size_t>(row));
    const QString name = list_->item(row)->text().trimmed();
    entry.field.newName = name == entry.field.name ? QString() : name;
    entry.isKept = list_->item(row)->checkState() == Qt::Checked;
    apply(entries);
}

void FieldChoice::moveCurrent(int distance) {
    const int from = list_->currentRow();
    const int to = from + distance;
    if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(entries_))
        return;
    std::vector<Entry> entries = entries_;
    std::swap(entries[static_cast<std::size_t>(from)], entries[static_cast<std::size_t>(to)]);
    const QString moved = entries_[static_cast<std::size_t>(from)].field.name;
    apply(entries);
    const auto place = std::ranges::find(entries_, moved, [](const Entry& entry) { return entry.field.name; });
    list_->setCurrentRow(static_cast<int>(place - entries_.begin()));
}

void FieldChoice::apply(const std::vector<Entry>& entries) {
    std::vector<SelectedField> kept;
    for (const Entry& entry : entries) {
        if (entry.isKept)
            kept.push_back(entry.field);
    }
    // A result needs a field, so the last tick stays.
    if (!kept.empty())
        document_->edit(tr("Change Fields"), [&](Step& step) { chooseFields(step, allFields(), kept); });
    showFields();
}

} // namespace interfile
