#include "ui/widgets/job/result_tabs.h"

#include "core/base/wording.h"
#include "core/table/field_names.h"
#include "core/view/table_of_view.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/table/table_view.h"

#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace interfile {
namespace {

QPushButton* footButton(const char* name, const char* picture, const QString& text, const QString& tip) {
    auto* button = new QPushButton(icon(picture), text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setStyleSheet("padding: 3px 8px;");
    return button;
}

std::optional<UpdateChanges> changesOfStep(const Summary& summary) {
    const std::optional<ChangeCounts>& update = summary.changes;
    if (!update || !summary.marks || update->changed + update->added == 0)
        return std::nullopt;
    return UpdateChanges{summary.marks, summary.rowsWritten - update->added, summary.rowsWritten};
}

/// Of a diff's changed rows. It brings the changes nearer to the key.
View withUnchangedFieldsOnce(const Fields& sideBySide, const Summary& summary) {
    View view(sideBySide);
    const FieldIndex index(sideBySide);
    for (const Field& field : summary.fields) {
        const auto old = index.find(namesSideBySide(field.name).primary);
        if (old && std::ranges::count(summary.changes->fields, field.name, &ChangeCounts::InField::name) == 0)
            view.fields[*old].isHidden = true;
    }
    return view;
}

} // namespace

ResultTabs::ResultTabs(QWidget* parent)
    : QWidget(parent), bar_(new QTabBar), views_(new QStackedWidget), result_(new TableView),
      meaning_(new ElidedLabel) {
    bar_->setObjectName("resultTabs");
    bar_->setAccessibleName(tr("The result and its lists"));
    bar_->setExpanding(false);
    bar_->setStyleSheet("QTabBar::tab { padding: 4px 10px; }");
    result_->setAccessibleName(tr("Result"));
    views_->addWidget(result_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addWidget(views_, 1);
    layout->addLayout(createFoot());
    connect(bar_, &QTabBar::currentChanged, this, &ResultTabs::showTab);
    connect(result_, &TableView::positionChanged, this, &ResultTabs::showFoot);
    connect(&result_->rows(), &RowWindowModel::viewChanged, this, &ResultTabs::showFoot);
    // As for the sheets of a workbook.
    for (const auto& [keys, step] : {std::pair(tr("Ctrl+PgDown"), 1), std::pair(tr("Ctrl+PgUp"), -1)}) {
        new QShortcut(keys, this, [this, step = step] {
            bar_->setCurrentIndex((bar_->currentIndex() + step + bar_->count()) % std::max(bar_->count(), 1));
            shownView()->setFocus();
        });
    }
    clear();
}

QLayout* ResultTabs::createFoot() {
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(2, 4, 0, 0);
    foot->setSpacing(6);
    meaning_->setObjectName("changeLegend");
    foot->addWidget(meaning_, 1);
    for (const bool goesBack : {true, false}) {
        const QKeySequence keys(goesBack ? tr("Shift+F8") : tr("F8"));
        QPushButton* button =
            footButton(goesBack ? "previousChange" : "nextChange", goesBack ? "up" : "down",
                       goesBack ? tr("Previous change") : tr("Next change"), keys.toString(QKeySequence::NativeText));
        button->setShortcut(keys);
        connect(button, &QPushButton::clicked, this, [this, goesBack] { shownView()->showNextChange(goesBack); });
        foot->addWidget(changeButtons_.emplace_back(button));
    }
    const auto addExport = [&](QPushButton* button, const QString& ending) {
        connect(button, &QPushButton::clicked, this, [this, ending] { emit exportRequested(ending); });
        foot->addWidget(exportButtons_.emplace_back(button));
    };
    addExport(
        footButton("exportCopy", "export", {}, tr("Save the rows and fields of this tab as CSV, as you see them")),
        ".csv");
    addExport(footButton("exportWorkbook", "export", {},
                         tr("Save the rows and fields of this tab as an Excel workbook, as you see them")),
              ".xlsx");
    return foot;
}

void ResultTabs::showLastOf(std::span<const Summary> steps) {
    const Summary& summary = steps.back();
    clear();
    key_ = summary.step.key;

    result_->setKey(key_, Side::Primary);
    addTab(tr("Result"), summary.rowsWritten,
           {{}, summary.step.operation->wording().outcome + '.', nullptr, result_, changesOfStep(summary)});
    for (const auto& [list, listed] : summary.lists) {
        const ListKind kind = kindOf(list, summary.step);
        const QString spared = tr(
            "An index or segments made it unnecessary to read these rows. A run that writes a workpaper reads them.");
        const auto hasRows = [&](const Summary& step) {
            return step.lists.contains(kind.list) && step.lists.at(kind.list).rows > 0;
        };
        // The verdict above may speak of an earlier step's.
        const QString title = kind.isIncidental && std::ranges::any_of(steps.first(steps.size() - 1), hasRows)
                                  ? kind.titleInStep(steps.size() - 1)
                                  : kind.title;
        // Most jobs can have none of these, and the row of tabs is short of room.
        if (!kind.isShown || ((list == List::Superseded || list == List::Accepted) && listed.rows == 0))
            continue;
        addTab(title, listed.rows, {kind, listed.table ? kind.meaning : spared, listed.table});
        if (listed.marks && listed.rows > 0)
            tabs_.back().changes = {listed.marks, listed.rows, listed.rows};
    }
    showTab();
    if (summary.step.traits().compares() && summary.changes->changed > 0) {
        turnTo(List::Changed);
        shownView()->setView(withUnchangedFieldsOnce(shownTable()->info.fields, summary));
    }
}

void ResultTabs::showResultRows(const SharedTable& table) {
    tabs_.front().table = table;
    result_->setTable(table);
    if (tabs_.front().changes)
        result_->markChanges(*tabs_.front().changes);
    showFoot();
}

void ResultTabs::turnTo(List list) {
    const auto tab = std::ranges::find_if(tabs_, [list](const Tab& one) { return one.kind && one.kind->list == list; });
    bar_->setCurrentIndex(static_cast<int>(tab - tabs_.begin()));
}

void ResultTabs::showChangesIn(const QString& field) {
    turnTo(List::Changed);
    const Fields& fields = shownTable()->info.fields;
    View view = shownView()->rows().view().withAllRows();
    view.fields.front().filter = {.part = markOfChangedField(field)};
    shownView()->setView(view);
    for (const Side side : {Side::Secondary, Side::Primary}) {
        if (const auto column = FieldIndex(fields).find(namesSideBySide(field)[side]))
            shownView()->revealField(*column);
    }
}

void ResultTabs::clear() {
    const QSignalBlocker quiet(bar_);
    while (bar_->count() > 0)
        bar_->removeTab(0);
    for (const Tab& tab : std::exchange(tabs_, {})) {
        if (tab.kind)
            delete tab.view;
    }

    result_->setTable(nullptr);
    showFoot();
}

void ResultTabs::allowExport(bool isAllowed) {
    mayExport_ = isAllowed;
    showFoot();
}

void ResultTabs::setResources(const Resources& resources) {
    resources_ = resources;
    for (TableView* view : views_->findChildren<TableView*>(Qt::FindDirectChildrenOnly))
        view->setResources(resources);
}

TableView* ResultTabs::shownView() const {
    return static_cast<TableView*>(views_->currentWidget());
}

std::optional<ListKind> ResultTabs::shownList() const {
    return tabs_.empty() ? std::nullopt : tabs_.at(static_cast<std::size_t>(bar_->currentIndex())).kind;
}

SharedTable ResultTabs::shownTable() const {
    return tabs_.empty() ? nullptr : tabs_.at(static_cast<std::size_t>(bar_->currentIndex())).table;
}

SharedTable ResultTabs::rowsInView() const {
    return tableOfView(shownTable(), shownView()->rows().view(), resources_);
}

void ResultTabs::addTab(const QString& title, std::int64_t rows, const Tab& tab) {
    const QSignalBlocker quiet(bar_);
    const int index = bar_->addTab(tr("%1 (%2)").arg(title, grouped(rows)).replace('&', "&&"));
    bar_->setTabToolTip(index, plainToolTip(tab.meaning));
    tabs_.push_back(tab);
}

TableView* ResultTabs::createView(const Tab& tab) {
    auto* view = new TableView;
    view->setAccessibleName(tab.kind->title);
    if (const std::optional<Side> side = tab.kind->keyedSide)
        view->setKey(key_, *side);
    view->setResources(resources_);
    view->setTable(tab.table);
    if (tab.changes)
        view->markChanges(*tab.changes);
    connect(view, &TableView::positionChanged, this, &ResultTabs::showFoot);
    views_->addWidget(view);
    connect(&view->rows(), &RowWindowModel::viewChanged, this, &ResultTabs::showFoot);
    return view;
}

void ResultTabs::showTab() {
    Tab& tab = tabs_.at(static_cast<std::size_t>(bar_->currentIndex()));
    if (tab.view == nullptr)
        tab.view = createView(tab);
    views_->setCurrentWidget(tab.view);
    showFoot();
}

void ResultTabs::showFoot() {
    const bool showsChanges = !tabs_.empty() && tabs_.at(static_cast<std::size_t>(bar_->currentIndex())).changes;
    for (QWidget* button : std::as_const(changeButtons_))
        button->setVisible(showsChanges);
    for (QWidget* button : std::as_const(exportButtons_))
        button->setEnabled(mayExport_ && !tabs_.empty() && (!shownList() || shownTable()));
    const bool showsAll = shownView()->rows().view().isPlain();
    exportButtons_.front()->setText(showsAll ? tr("Export CSV…") : tr("Export this view as CSV…"));
    exportButtons_.back()->setText(showsAll ? tr("Export workbook…") : tr("Export this view as workbook…"));
    const QString change = showsChanges ? shownView()->changeInWords() : QString();
    setTextColour(meaning_, change.isEmpty() ? Colour::Muted : Colour::Text);
    if (!change.isEmpty())
        meaning_->setText(tr("%1: %2").arg(shownView()->cellInWords(), change));
    else if (showsChanges && shownList())
        meaning_->setText(tr("◤ changed cell, beside its old value"));
    else if (showsChanges)
        meaning_->setText(tr("◤ changed cell: point at it for its old value     + added row"));
    else
        meaning_->setText(tabs_.empty() ? QString() : tabs_.at(static_cast<std::size_t>(bar_->currentIndex())).meaning);
}

} // namespace interfile
