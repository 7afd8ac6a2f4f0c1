#include "ui/widgets/keys/survey_card.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/models/key_distribution.h"
#include "ui/widgets/common/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace interfile {
namespace {

constexpr int lineRole = Qt::UserRole;
constexpr int figuresPerColumn = 2;

struct Figure {
    QString name;
    QString value;
};

/// Always as many, in the same order.
QList<Figure> figuresOf(const OrderSurvey& survey, const Step& step) {
    return {
        {SurveyCard::tr("Rows"), grouped(survey.counts.read)},
        {SurveyCard::tr("Blank keys"), grouped(survey.counts.blankKeys)},
        step.needsOrder() ? Figure{SurveyCard::tr("Out of order"), grouped(survey.rowsOutOfOrder)}
                          : Figure{SurveyCard::tr("Out of scope"), grouped(survey.counts.outOfScope)},
        {SurveyCard::tr("Bad rows"), grouped(survey.counts.rejected)},
    };
}

QLabel* labelAt(QGridLayout* grid, int row, int column, Colour meaning) {
    if (!grid->itemAtPosition(row, column))
        grid->addWidget(plainLabel({}, meaning), row, column);
    return static_cast<QLabel*>(grid->itemAtPosition(row, column)->widget());
}

void addRow(QListWidget* list, const Message& message, const QIcon& mark) {
    auto* item = new QListWidgetItem(
        mark, SurveyCard::tr("Line %1: %2").arg(QString::number(message.place.line), message.text), list);
    item->setToolTip(plainToolTip(message.located()));
    item->setData(lineRole, qint64{message.place.line});
}

} // namespace

SurveyCard::SurveyCard(JobDocument* document, Side side, QWidget* parent)
    : QFrame(parent), document_(document), side_(side), title_(plainLabel({}, colourOf(side), Look::Heading)),
      figures_(new QGridLayout), state_(plainLabel({}, Colour::Muted)), rows_(new QListWidget) {
    setLook(this, Look::Card);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    figures_->setHorizontalSpacing(12);
    figures_->setVerticalSpacing(3);
    figures_->setColumnStretch(1, 1);
    state_->setWordWrap(true);
    rows_->setObjectName(side == Side::Primary ? "primaryFindings" : "secondaryFindings");
    rows_->setAccessibleName(side == Side::Primary ? tr("Rows to look at in the primary")
                                                   : tr("Rows to look at in the secondary"));
    rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rows_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    rows_->setMinimumHeight(fontMetrics().height() * 4);
    rows_->setFrameShape(QFrame::NoFrame);
    rows_->setIconSize({16, 16});
    rows_->setWordWrap(true);
    rows_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    rows_->viewport()->setCursor(Qt::PointingHandCursor);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title_);
    layout->addLayout(figures_);
    layout->addWidget(state_);
    layout->addWidget(rows_, 1);
    layout->addStretch();

    const auto request = [this](const QListWidgetItem* item) {
        emit lineRequested(side_, item->data(lineRole).toLongLong());
    };
    connect(rows_, &QListWidget::itemClicked, this, request);
    connect(rows_, &QListWidget::itemActivated, this, request);
    connect(document, &JobDocument::planChanged, this, &SurveyCard::refresh);
    connect(document, &JobDocument::jobChanged, this, &SurveyCard::refresh);
    connect(document, &JobDocument::surveyChanged, this, &SurveyCard::refresh);
    refresh();
}

void SurveyCard::refresh() {
    const SharedTable table = document_->table(side_);
    const QString name = table ? withVisibleControls(table->info.place.table) : QString();
    title_->setText(tr("%1 · %2").arg(document_->step().titleOf(side_), name));

    const OrderSurvey* survey = document_->survey(side_);
    showFigures(survey);
    rows_->clear();
    if (survey)
        showRows(*survey);
    rows_->setVisible(rows_->count() > 0);
    state_->setText(stateInWords());
}

void SurveyCard::showFigures(const OrderSurvey* survey) {
    int position = 0;
    for (const auto& [name, value] : figuresOf(survey ? *survey : OrderSurvey(), document_->step())) {
        const int row = position % figuresPerColumn;
        const int column = position++ / figuresPerColumn * 2;
        labelAt(figures_, row, column, Colour::Muted)->setText(name);
        QLabel* label = labelAt(figures_, row, column + 1, Colour::Text);
        label->setText(survey ? value : "–");
        label->setToolTip(plainToolTip(label->text()));
        if (column == 0)
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        else
            label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
}

void SurveyCard::showRows(const OrderSurvey& survey) {
    for (const Message& message : survey.badRows)
        addRow(rows_, message, icon("error", Colour::Error));
    if (!stopsAtDisorder())
        return;
    for (const Message& message : survey.outOfOrder)
        addRow(rows_, message, icon("note", Colour::Note));
}

bool SurveyCard::stopsAtDisorder() const {
    return document_->step().needsOrder() && !document_->step().presort[side_];
}

QString SurveyCard::stateInWords() const {
    if (const Failure* failure = document_->surveyFailure(side_))
        return failure->messages().front().located();
    const OrderSurvey* survey = document_->survey(side_);
    if (!survey)
        return document_->surveyState(side_) == WorkState::Running ? tr("Reading the table…")
                                                                   : tr("The key has a problem.");
    const bool needsOrder = document_->step().needsOrder();
    if (rows_->count() == 0 && needsOrder && survey->rowsOutOfOrder > 0)
        return tr("Every row can be read. Presort puts them in order, and leaves the file as it is.");
    if (rows_->count() == 0)
        return needsOrder ? tr("Every row can be read and is in key order.") : tr("Every row can be read.");
    return rows_->count() < (stopsAtDisorder() ? survey->rowsOutOfOrder : 0) + survey->counts.rejected
               ? tr("These are the first %1 rows that would stop the run. Click one to see it.").arg(rows_->count())
               : tr("Click a row to see it in its table.");
}

} // namespace interfile
