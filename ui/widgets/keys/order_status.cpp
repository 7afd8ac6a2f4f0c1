#include "ui/widgets/keys/order_status.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/document/open_questions.h"
#include "ui/widgets/common/icon_label.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/keys/key_wording.h"

#include <QCheckBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace interfile {
namespace {

std::optional<Fix> followedOption(const OrderSurvey* survey) {
    if (!survey || survey->outOfOrder.empty())
        return std::nullopt;
    const std::vector<Fix>& fixes = survey->outOfOrder.front().fixes;
    const auto found = std::ranges::find(fixes, Fix::Action::AddKeyOption, &Fix::action);
    return found == fixes.end() ? std::nullopt : std::optional(*found);
}

} // namespace

OrderStatus::OrderStatus(JobDocument* document, Side side, QWidget* parent)
    : QWidget(parent), document_(document), side_(side), title_(plainLabel({}, colourOf(side))), order_(new QWidget),
      mark_(new IconLabel({}, 18)), verdict_(new QLabel), presort_(new QCheckBox(tr("Presort"))),
      followedOrder_(plainLabel({}, Colour::Muted)), adoptOrder_(new QPushButton), obstacles_(new MessageView) {
    setObjectName(side == Side::Primary ? "primaryOrder" : "secondaryOrder");
    verdict_->setObjectName("verdict");
    verdict_->setTextFormat(Qt::RichText);
    verdict_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    verdict_->setWordWrap(true);
    followedOrder_->setWordWrap(true);
    adoptOrder_->setObjectName("adoptOrder");
    presort_->setObjectName(side == Side::Primary ? "presortPrimary" : "presortSecondary");
    presort_->setAccessibleName(side == Side::Primary ? tr("Presort the primary") : tr("Presort the secondary"));
    presort_->setToolTip(tr("Sorts the rows by the key first. The file stays as it is."));
    progressTimer_.setInterval(100);
    arrange();

    connect(presort_, &QCheckBox::clicked, this,
            [this](bool on) { document_->edit(tr("Change presort"), [&](Step& step) { step.presort[side_] = on; }); });
    connect(adoptOrder_, &QPushButton::clicked, this, [this] {
        if (const std::optional<Fix> fix = followed_)
            document_->applyFix(*fix, {side_});
    });
    connect(verdict_, &QLabel::linkActivated, this,
            [this](const QString& line) { emit lineRequested(side_, line.toLongLong()); });
    connect(obstacles_, &MessageView::fixChosen, this, [this](const Fix& fix) { document_->applyFix(fix, {side_}); });
    connect(obstacles_, &MessageView::placeChosen, this,
            [this](const Place& place) { emit lineRequested(side_, place.line); });
    connect(&progressTimer_, &QTimer::timeout, this, &OrderStatus::showProgress);
    connect(document, &JobDocument::planChanged, this, &OrderStatus::refresh);
    connect(document, &JobDocument::surveyChanged, this, &OrderStatus::refresh);
    refresh();
}

void OrderStatus::arrange() {
    auto* grid = new QGridLayout(order_);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(mark_, 0, 0, 2, 1);
    grid->addWidget(title_, 0, 1);
    grid->addWidget(verdict_, 1, 1, 1, 2);
    grid->addWidget(presort_, 0, 2);
    grid->addWidget(followedOrder_, 2, 1, 1, 2);
    grid->addWidget(adoptOrder_, 3, 1, 1, 2, Qt::AlignLeft);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(order_);
    layout->addWidget(obstacles_);
}

void OrderStatus::refresh() {
    const OrderSurvey* survey = document_->survey(side_);
    title_->setText(document_->step().titleOf(side_));
    presort_->setChecked(document_->step().presort[side_]);
    progressTimer_.stop();
    verdict_->setToolTip({});
    obstacles_->clear();
    if (survey) {
        showSurvey(*survey);
    } else if (const Failure* failure = document_->surveyFailure(side_)) {
        showVerdict("error", Colour::Error, tr("The order could not be checked"));
        obstacles_->showMessages(withoutQuestions(failure->messages()), Severity::Error);
    } else if (document_->surveyState(side_) == WorkState::Running) {
        showProgress();
        progressTimer_.start();
    } else {
        showVerdict("key", Colour::Muted, tr("Not checked yet"));
    }

    followed_ = followedOption(survey);
    followedOrder_->setVisible(followed_.has_value());
    adoptOrder_->setVisible(followed_.has_value());
    if (followed_) {
        followedOrder_->setText(tr("Its rows are sorted by %1 in another way:").arg(quoted(followed_->field)));
        adoptOrder_->setText(keyOptionInWords(followed_->value));
    }
    const Step& step = document_->step();
    order_->setVisible(step.needsOrder());
    setVisible(!step.key.empty() && (step.needsOrder() || !obstacles_->messages().empty()));
}

void OrderStatus::showSurvey(const OrderSurvey& survey) {
    if (!survey.badRows.empty() && document_->step().rejectsPath.isEmpty()) {
        Message badRow = survey.badRows.front();
        badRow.fixes.push_back({Fix::Action::SetAsideBadRows});
        obstacles_->showMessages({badRow}, Severity::Error);
    }
    if (survey.outOfOrder.empty()) {
        showVerdict("ok", Colour::Ok, tr("In order"));
        return;
    }
    const Message& first = survey.outOfOrder.front();
    const QString line =
        QString("<a href=\"%1\">%2</a>").arg(QString::number(first.place.line), tr("line %1").arg(first.place.line));
    if (document_->step().presort[side_])
        showVerdict("ok", Colour::Ok, tr("Out of order at %1; will be sorted").arg(line));
    else
        showVerdict("error", Colour::Error, tr("Out of order at %1").arg(line));
    verdict_->setToolTip(plainToolTip(first.text));
}

void OrderStatus::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    // A link keeps the colour that it had when its text was set.
    if (event->type() == QEvent::StyleChange) {
        const QString text = verdict_->text();
        verdict_->clear();
        verdict_->setText(text);
    }
}

void OrderStatus::showProgress() {
    const auto& progress = document_->findings().survey[side_].progress();
    const std::int64_t rows = progress ? progress->rowsHandled.load() : 0;
    showVerdict("find", Colour::Muted, rows == 0 ? tr("Checking…") : tr("Checking… %1").arg(countedRows(rows)));
}

void OrderStatus::showVerdict(const QString& iconName, Colour meaning, const QString& text) {
    mark_->setIcon(icon(iconName, meaning));
    verdict_->setText(text);
}

} // namespace interfile
