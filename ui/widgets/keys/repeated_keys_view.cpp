#include "ui/widgets/keys/repeated_keys_view.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

namespace interfile {
namespace {

void addKey(QTableWidget* table, const KeyCensus::RepeatedKey& key) {
    const int row = table->rowCount();
    table->insertRow(row);
    table->setItem(row, 0, new QTableWidgetItem(withVisibleControls(key.label)));
    int column = 1;
    for (const std::int64_t count : {key.rows.primary, key.rows.secondary, key.rowsAdded()}) {
        auto* item = new QTableWidgetItem(grouped(count));
        item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        table->setItem(row, column++, item);
    }
}

} // namespace

RepeatedKeysView::RepeatedKeysView(const JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), effect_(plainLabel()), keys_(new QTableWidget(0, 4)) {
    effect_->setObjectName("repeatEffect");
    effect_->setWordWrap(true);
    keys_->setObjectName("repeatedKeys");
    keys_->setAccessibleName(tr("The most duplicate keys"));
    keys_->setHorizontalHeaderLabels({tr("Key"), {}, {}, tr("Rows that a join adds")});
    for (int column = 0; column < keys_->columnCount(); ++column)
        keys_->horizontalHeaderItem(column)->setTextAlignment(column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    keys_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    keys_->horizontalHeader()->setHighlightSections(false);
    keys_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    keys_->verticalHeader()->hide();
    keys_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    keys_->setTabKeyNavigation(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(effect_);
    layout->addWidget(keys_, 1);
    layout->addStretch();
    connect(document, &JobDocument::forecastChanged, this, &RepeatedKeysView::showCensus);
    showCensus();
}

void RepeatedKeysView::showCensus() {
    keys_->setRowCount(0);
    for (int column = 0; const Side side : bothSides)
        keys_->horizontalHeaderItem(++column)->setText(tr("%1 rows").arg(document_->step().titleOf(side)));
    if (const KeyCensus* census = document_->findings().census()) {
        for (const KeyCensus::RepeatedKey& key : census->mostRepeated)
            addKey(keys_, key);
    }
    keys_->setVisible(keys_->rowCount() > 0);
    effect_->setText(effectInWords());
}

QString RepeatedKeysView::effectInWords() const {
    const KeyCensus* census = document_->findings().census();
    if (!census)
        return tr("The keys have not been counted yet.");
    if (census->mostRepeated.empty())
        return tr("No key that both tables have is repeated.");
    const Traits traits = document_->step().traits();
    if (traits.stacks())
        return tr("A merge keeps every row of a duplicate key, the primary's first.");
    if (census->rowsAdded == 0)
        return tr("No primary row has more than one match, so duplicate keys add no rows.");
    const QString added = countedRows(census->rowsAdded);
    return !traits.usualDuplicates
               ? tr("Duplicate keys add %1, since a primary row is written once for each of its matches.").arg(added)
               : tr("One secondary row is used for each key. A join would add %1.").arg(added);
}

} // namespace interfile
