#include "ui/widgets/table/view_bar.h"

#include "core/base/wording.h"
#include "ui/models/row_window_model.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/theme.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace interfile {

ViewBar::ViewBar(RowWindowModel* rows, QWidget* parent)
    : QFrame(parent), rows_(rows), count_(plainLabel({}, Colour::Text, Look::Heading)), settings_(new ElidedLabel),
      failure_(plainLabel({}, Colour::Error)), keep_(new QPushButton), clear_(new QPushButton(tr("Clear"))) {
    setObjectName("viewBar");
    setLook(this, Look::HintBox);
    failure_->setWordWrap(true);
    settings_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    keep_->setObjectName("keepView");
    keep_->setToolTip(
        tr("Sorting and filtering here change only what you see. This makes the job's result follow them too."));
    clear_->setObjectName("clearView");
    clear_->setToolTip(tr("Show all rows and fields as the table has them"));
    clear_->setAccessibleName(tr("Clear the view"));

    auto* line = new QHBoxLayout;
    line->setSpacing(10);
    line->addWidget(count_);
    line->addWidget(settings_, 1);
    for (QPushButton* button : {keep_, clear_}) {
        button->setAutoDefault(false);
        button->setStyleSheet("padding: 2px 10px;");
        line->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 3, 4, 3);
    layout->setSpacing(2);
    layout->addWidget(failure_);
    layout->addLayout(line);

    connect(rows, &RowWindowModel::viewChanged, this, &ViewBar::showView);
    connect(rows, &RowWindowModel::countChanged, this, &ViewBar::showRows);
    connect(keep_, &QPushButton::clicked, this, &ViewBar::keepRequested);
    connect(clear_, &QPushButton::clicked, this, [this] { rows_->setView(View(rows_->table()->info.fields)); });
    hide();
}

void ViewBar::offerKeeping() {
    offersKeeping_ = true;
    showView();
}

void ViewBar::showAsKept() {
    keep_->setText(tr("Kept in the job"));
    keep_->setEnabled(false);
}

void ViewBar::showView() {
    const View& view = rows_->view();
    const std::optional<Failure>& failure = rows_->viewFailure();
    const QStringList settings = view.inWords();
    settings_->setText(withVisibleControls(settings.join("  ·  ")));
    settings_->setToolTip(plainToolTip(settings.join('\n')));
    if (failure) {
        const Message& cause = failure->messages().front();
        const bool isDoubt = std::ranges::count(cause.fixes, Fix::Action::DeclareField, &Fix::action) > 0;
        failure_->setText((isDoubt ? tr("The rows are neither sorted nor filtered. %1 Say so in the field's menu.")
                                   : tr("The rows are neither sorted nor filtered. %1"))
                              .arg(cause.located()));
    }
    failure_->setVisible(failure.has_value());
    keep_->setText(tr("Keep in the job"));
    keep_->setEnabled(true);
    keep_->setVisible(offersKeeping_ && !view.isPlain());
    setVisible(rows_->table() && (failure || !view.isPlain()));
}

void ViewBar::showRows() {
    count_->setText(rowsInWords());
    // Otherwise each new percentage would lay out the whole window again.
    count_->setFixedSize(count_->sizeHint());
}

QString ViewBar::rowsInWords() const {
    const View& view = rows_->view();
    const RowCounter& arranged = rows_->arranged();
    if (arranged.isCounting() && (view.isFiltered() || arranged.tally().rows == 0)) {
        const Progress& progress = arranged.progress();
        const auto percent = std::min<qint64>(100 * progress.workDone / std::max<qint64>(progress.workExpected, 1), 99);
        return (view.isFiltered() ? tr("Filtering… %1%") : tr("Sorting… %1%")).arg(percent);
    }
    if (!view.isFiltered())
        return tr("View");
    const QString rows = rows_->isCounting()
                             ? countedRows(arranged.tally().rows)
                             : tr("%1 of %2").arg(grouped(arranged.tally().rows), countedRows(rows_->tally().rows));
    const std::int64_t untested = arranged.tally().untestedRows;
    return untested == 0 ? rows : tr("%1, without %2 that cannot be read").arg(rows, grouped(untested));
}

} // namespace interfile
