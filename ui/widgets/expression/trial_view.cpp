#include "ui/widgets/expression/trial_view.h"

#include "core/base/wording.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/common/visible_space.h"

#include <QGridLayout>
#include <QMetaMethod>
#include <QToolButton>

namespace interfile {
namespace {

using Tone = StatusLine::Tone;

std::pair<Tone, QString> countsInWords(const TrialResult& result, Conversion::Kind kind) {
    if (!result.trial || !result.isOfWholeTable)
        return {Tone::Waiting, TrialView::tr("Trying it on every row…")};
    const ConversionTrial& trial = *result.trial;
    const QString values = counted(trial.rows, TrialView::tr("%1 value"), TrialView::tr("%1 values"));
    QString done = kind == Conversion::Kind::Convert
                       ? TrialView::tr("It changes %1 of %2.").arg(grouped(trial.changed), values)
                       : TrialView::tr("It computes %1 of %2.").arg(grouped(trial.rows - trial.unreadable), values);
    if (trial.blank > 0)
        done +=
            ' ' + counted(trial.blank, TrialView::tr("%1 result is blank."), TrialView::tr("%1 results are blank."));
    if (trial.unreadable == 0 && trial.blank > 0 && trial.blank == trial.rows)
        return {Tone::Note, done};
    if (trial.unreadable == 0)
        return {Tone::Ok, done + ' ' + TrialView::tr("All can be read.")};
    return {Tone::Error, done + ' ' +
                             counted(trial.unreadable, TrialView::tr("%1 cannot be read, and would be a bad row."),
                                     TrialView::tr("%1 cannot be read, and would be bad rows."))};
}

void showValue(QLabel* label, const QString& value) {
    label->setText(value.isEmpty() ? TrialView::tr("(blank)") : withVisibleSpace(value));
    label->setToolTip(plainToolTip(label->text()));
    setTextColour(label, value.isEmpty() ? Colour::Muted : Colour::Text);
}

} // namespace

TrialView::TrialView(int mostExamples, QWidget* parent)
    : QWidget(parent), counts_(new StatusLine), badLinesToggle_(new QToolButton), messages_(new MessageView) {
    counts_->setObjectName("counts");
    badLinesToggle_->setObjectName("badLines");
    badLinesToggle_->setText(tr("Bad rows"));
    badLinesToggle_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    badLinesToggle_->setCheckable(true);
    badLinesToggle_->hide();
    messages_->setObjectName("trialMessages");
    messages_->setWide(true);

    auto* countsRow = new QHBoxLayout;
    countsRow->addWidget(counts_, 1);
    countsRow->addWidget(badLinesToggle_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(createExamples(mostExamples));
    layout->addLayout(countsRow);
    layout->addWidget(messages_);

    connect(badLinesToggle_, &QToolButton::toggled, this, &TrialView::showMessages);
    connect(messages_, &MessageView::fixChosen, this, &TrialView::fixChosen);
    connect(messages_, &MessageView::placeChosen, this, &TrialView::placeChosen);
}

QGridLayout* TrialView::createExamples(int count) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(4, 1);
    for (int row = 0; row < count; ++row) {
        const ExampleRow labels{plainLabel({}, Colour::Muted), new ElidedLabel, plainLabel("→", Colour::Muted),
                                new ElidedLabel};
        labels.before->setObjectName("before");
        labels.arrow->setAccessibleName(tr("becomes"));
        labels.after->setObjectName("after");
        setLook(labels.after, Look::Heading);
        int column = 0;
        for (QLabel* label : {labels.line, labels.before, labels.arrow, labels.after}) {
            grid->addWidget(label, row, column++);
            label->hide();
        }
        examples_.push_back(labels);
    }
    return grid;
}

void TrialView::showResult(const TrialResult& result, Conversion::Kind kind) {
    result_ = result;
    showExamples(result.trial.value_or(ConversionTrial()), kind);
    const auto [tone, text] = countsInWords(result, kind);
    counts_->setStatus(tone, text);
    counts_->setVisible(result.errors.empty());
    badLinesToggle_->setVisible(result.errors.empty() && result.trial && !result.trial->failures.empty());
    showMessages();
}

void TrialView::showExamples(const ConversionTrial& trial, Conversion::Kind kind) {
    for (std::size_t row = 0; row < examples_.size(); ++row) {
        const auto [line, before, arrow, after] = examples_[row];
        const bool isUsed = row < trial.examples.size();
        for (QLabel* label : {line, before, arrow, after})
            label->setVisible(isUsed && (label != before || kind == Conversion::Kind::Convert));
        if (!isUsed)
            continue;
        line->setText(tr("line %1").arg(trial.examples[row].place.line));
        showValue(before, trial.examples[row].before);
        showValue(after, trial.examples[row].after);
    }
}

void TrialView::showMessages() {
    const bool isOpen = badLinesToggle_->isChecked();
    badLinesToggle_->setIcon(icon(isOpen ? "up" : "down"));
    const bool showsBadLines = result_.errors.empty() && result_.trial && isOpen;
    std::vector<Message> messages = showsBadLines ? result_.trial->failures : result_.errors;
    // The table and the field go without saying here, and a line is offered only if someone can show it.
    const bool canShowLines = isSignalConnected(QMetaMethod::fromSignal(&TrialView::placeChosen));
    for (Message& message : messages) {
        message.place.table.clear();
        message.place.field.clear();
        if (showsBadLines && !canShowLines)
            message.place.side.reset();
    }
    messages_->showMessages(std::move(messages), Severity::Error);
}

} // namespace interfile
