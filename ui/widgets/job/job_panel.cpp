#include "ui/widgets/job/job_panel.h"

#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "ui/document/job_document.h"
#include "ui/document/job_runner.h"
#include "ui/document/open_questions.h"
#include "ui/document/readiness.h"
#include "ui/document/step_status.h"
#include "ui/widgets/common/folding_section.h"
#include "ui/widgets/common/job_messages.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/expression/scope_panel.h"
#include "ui/widgets/job/field_choice.h"
#include "ui/widgets/job/output_options.h"
#include "ui/widgets/job/structure_status.h"
#include "ui/widgets/job/verdict_line.h"
#include "ui/widgets/keys/hint_view.h"
#include "ui/widgets/keys/key_editor.h"
#include "ui/widgets/operations/operation_chooser.h"
#include "ui/widgets/operations/operation_panel.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>

namespace interfile {
namespace {

constexpr int margin = 14;
constexpr int sectionGap = 9;
constexpr int widthInCharacters = 54;
constexpr std::chrono::milliseconds timeToLayOut(30);

QWidget* addSection(QVBoxLayout* steps, const QString& heading, QWidget* content) {
    auto* section = new QWidget;
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(plainLabel(heading, Colour::Text, Look::Heading));
    layout->addWidget(content);
    steps->addWidget(section);
    return section;
}

QString headingOfKey(const Traits& traits) {
    if (traits.reconciles)
        return JobPanel::tr("Only match within");
    if (traits.tables != Traits::Tables::One)
        return JobPanel::tr("Key");
    return traits.groups ? JobPanel::tr("Group by") : JobPanel::tr("Sort by");
}

} // namespace

JobPanel::JobPanel(JobDocument* document, JobRunner* runner, const OpenQuestions* questions, QWidget* parent)
    : QFrame(parent), document_(document), runner_(runner), questions_(questions), scroll_(new QScrollArea),
      operationProblems_(createJobMessages("operationProblems", document, this)),
      outputProblems_(createJobMessages("outputProblems", document, this)),
      failure_(createJobMessages("runFailure", document, this)), hint_(new HintView(document, 1, this)),
      likelyVerdict_(new VerdictLine(QBoxLayout::TopToBottom, this)), outlook_(plainLabel()), matches_(new QPushButton),
      otherStep_(new QPushButton), run_(new QPushButton(tr("Run…"))) {
    setLook(this, Look::Card);
    setAccessibleName(tr("Job"));
    setFixedWidth(widthInCharacters * fontMetrics().averageCharWidth());

    auto* content = new QWidget;
    auto* steps = new QVBoxLayout(content);
    steps->setContentsMargins(margin, sectionGap, margin, 2);
    steps->setSpacing(sectionGap);
    addSteps(steps);
    addFolds(steps);
    steps->addStretch();
    scroll_->setWidget(content);
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    content->setAutoFillBackground(false);
    scroll_->viewport()->setAutoFillBackground(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scroll_, 1);
    layout->addWidget(createFooter());

    connect(document, &JobDocument::planChanged, this, &JobPanel::showSteps);
    connect(document, &JobDocument::findingsChanged, this, &JobPanel::showReadiness);
    connect(questions, &OpenQuestions::changed, this, &JobPanel::showReadiness);
    connect(document, &JobDocument::edited, this, [this] { setRunFailure({}); });
    connect(runner, &JobRunner::busyChanged, this, [this] { setRunFailure({}); });
    showSteps();
    showReadiness();
}

void JobPanel::showFailure(const Failure& failure) {
    setRunFailure(failure.messages().front());
}

bool JobPanel::isUndecided() const {
    return chooser_->isUndecided();
}

void JobPanel::setAsksForName(bool asks) {
    run_->setText(asks ? tr("Run…") : tr("Run"));
}

void JobPanel::setRunFailure(std::optional<Message> cause) {
    runFailure_ = std::move(cause);
    showReadiness();
}

void JobPanel::addSteps(QVBoxLayout* steps) {
    chooser_ = new OperationChooser(document_);
    addSection(steps, tr("What do you want to do?"), chooser_);
    connect(chooser_, &OperationChooser::decided, this, [this] {
        showSteps();
        showReadiness();
        emit decided();
    });

    auto* keys = new KeyEditor(document_);
    key_ = addSection(steps, tr("Key"), keys);
    connect(keys, &KeyEditor::lineRequested, this, &JobPanel::lineRequested);

    for (const OperationEntry& entry : operationList()) {
        // What an operation goes by comes first.
        if (entry.createPanel)
            steps->insertWidget(entry.operation->traits().reconciles ? steps->indexOf(key_) : -1,
                                panels_[entry.operation.name()] = entry.createPanel(document_));
    }
    steps->addWidget(operationProblems_);

    auto* structure = new StructureStatus(document_);
    structure_ = structure;
    steps->addWidget(structure);
    connect(structure, &StructureStatus::wizardRequested, this, &JobPanel::wizardRequested);
}

void JobPanel::addFolds(QVBoxLayout* steps) {
    auto* output = new OutputOptions(document_);
    scope_ = createFold("scopeToggle", {}, new ScopePanel(document_));
    auto* folds = new QVBoxLayout;
    folds->setSpacing(0);
    folds->addWidget(scope_);
    folds->addWidget(fields_ = createFold("fieldsToggle", {}, new FieldChoice(document_)));
    folds->addWidget(output_ = createFold("outputToggle", {}, output));
    steps->addLayout(folds);
    steps->addWidget(outputProblems_);
    connect(document_, &JobDocument::fixNeedsChoice, output, [output](const Fix& fix) {
        if (fix.action == Fix::Action::ChooseTempFolder)
            output->chooseTempFolder();
    });
}

FoldingSection* JobPanel::createFold(const char* name, const QString& title, QWidget* content) {
    auto* fold = new FoldingSection(name, title, content);
    connect(fold, &FoldingSection::opened, this, [this, fold] { scroll_->ensureWidgetVisible(fold, 0, 0); });
    return fold;
}

QWidget* JobPanel::createFooter() {
    hint_->setObjectName("bestHint");
    likelyVerdict_->setObjectName("likelyVerdict");
    outlook_->setObjectName("outlook");
    outlook_->setWordWrap(true);
    run_->setObjectName("run");
    run_->setIcon(icon("run", Colour::OnAccent));
    setLook(run_, Look::MainButton);
    connect(run_, &QPushButton::clicked, this, &JobPanel::runRequested);

    matches_->setObjectName("matches");
    matches_->setToolTip(tr("See which rows match"));
    matches_->setCursor(Qt::PointingHandCursor);
    setLook(matches_, Look::Link);
    connect(matches_, &QPushButton::clicked, this, &JobPanel::matchesRequested);
    connect(hint_, &HintView::reviewRequested, this, &JobPanel::reviewRequested);

    otherStep_->setObjectName("showObstacle");
    setLook(otherStep_, Look::Link);
    connect(otherStep_, &QPushButton::clicked, this, [this] {
        if (const std::optional<Obstacle> obstacle = firstObstacle(*document_, *questions_))
            document_->showStep(obstacle->step);
    });
    auto* footer = new QFrame;
    footer->setObjectName("jobFooter");
    auto* layout = new QGridLayout(footer);
    layout->setContentsMargins(margin, sectionGap, margin, sectionGap);
    layout->addWidget(failure_, 0, 0, 1, 2);
    layout->addWidget(hint_, 1, 0, 1, 2);
    layout->addWidget(likelyVerdict_, 2, 0, 1, 2);
    layout->addWidget(matches_, 3, 0, 1, 2, Qt::AlignLeft);
    layout->addWidget(outlook_, 4, 0);
    layout->addWidget(run_, 4, 1);
    layout->addWidget(otherStep_, 5, 0, 1, 2, Qt::AlignLeft);
    layout->setColumnStretch(0, 1);
    return footer;
}

void JobPanel::showSteps() {
    const Step& step = document_->step();
    const bool pairsFields = !isUndecided() && step.sides().size() > 1 && step.traits().pairsFields();
    const bool hasScope = step.scope != Scope();
    key_->setVisible(step.traits().takesKey && !isUndecided());
    key_->findChild<QLabel*>(QString(), Qt::FindDirectChildrenOnly)->setText(headingOfKey(step.traits()));
    for (const auto& [name, panel] : panels_) {
        panel->setVisible(name == step.operation.name());
        if (!panel->isHidden())
            panel->showStep();
    }
    structure_->setVisible(pairsFields || (document_->preparingFailure() && !step.gathers()) ||
                           !problemsAbout(*document_, Problem::Topic::Structure).empty());
    // An update refuses a scope, so one that was set before must stay within reach.
    scope_->setVisible(step.traits().takesScope || hasScope);
    const QString someRows = step.sides().size() == 1 || step.traits().compares()
                                 ? tr("Scope: some of the rows")
                                 : tr("Scope: some of %1's rows").arg(step.inWords(Side::Primary));
    scope_->setTitle(hasScope ? someRows : tr("Scope: all rows"));
    fields_->setTitle(plainButtonText(*this, fieldChoiceInWords(step), width() * 3 / 4));
    fields_->setToolTip(plainToolTip(fieldChoiceInWords(step)));
    fields_->setVisible(!isUndecided() || step.choosesFields());
    output_->setTitle(step.traits().groups ? tr("Output") : tr("Output and control totals"));
    operationProblems_->showMessages(step.traits().reconciles && step.lacksCriteria()
                                         ? std::vector<Message>()
                                         : problemsAbout(*document_, Problem::Topic::Operation),
                                     Severity::Error);
    outputProblems_->showMessages(problemsAbout(*document_, Problem::Topic::Output), Severity::Error);
    QTimer::singleShot(timeToLayOut, this, &JobPanel::revealNewProblem);
}

void JobPanel::revealNewProblem() {
    const QList<MessageView*> views = scroll_->findChildren<MessageView*>();
    const auto first = std::ranges::find_if(views, &QWidget::isVisible);
    const std::vector<Message> problems = first == views.end() ? std::vector<Message>() : (*first)->messages();
    if (std::exchange(revealed_, problems) == problems || problems.empty())
        return;
    // Of a long list, the start.
    const int height = std::min((*first)->height(), scroll_->viewport()->height() / 2);
    scroll_->ensureVisible(0, (*first)->mapTo(scroll_->widget(), QPoint(0, height / 2)).y(), 0,
                           height / 2 + sectionGap);
}

void JobPanel::showMatches() {
    const QString text = matchesInWords(document_->findings());
    const KeyCensus* census = document_->findings().census();
    matches_->setVisible(!text.isEmpty());
    matches_->setText(QString(text).replace('&', "&&"));
    matches_->setIcon(census && census->matched.primary == 0 ? icon("note", Colour::Note) : QIcon());
}

void JobPanel::showLikelyVerdict() {
    std::vector<Summary> steps;
    for (const Findings& found : document_->allFindings()) {
        if (found.summary())
            steps.push_back(*found.summary());
    }
    const auto judgement =
        steps.size() == document_->job().steps.size() ? std::optional(judgeRun(steps)) : std::nullopt;
    likelyVerdict_->setVisible(judgement && judgement->verdict != Verdict::Ties);
    if (judgement) {
        likelyVerdict_->showVerdict(judgement->verdict, tr("Expected verdict: %1").arg(judgement->title()),
                                    judgement->reasons.front());
    }
}

QString JobPanel::forecastInWords() const {
    const Findings& last = document_->allFindings().back();
    if (cluster::staysOnCluster(last.step))
        return tr("Runs on the cluster");
    if (const std::optional<std::int64_t> rows = expectedRows(last))
        return counted(*rows, tr("%1 row expected"), tr("%1 rows expected"));
    const bool hasFailed = std::ranges::any_of(document_->allFindings(), &Findings::foreseenFailure);
    return hasFailed ? tr("The rows could not be counted.") : tr("Counting the rows…");
}

void JobPanel::showReadiness() {
    showMatches();
    showLikelyVerdict();
    const std::optional<Obstacle> obstacle = runner_->isBusy()
                                                 ? Obstacle{document_->currentStep(), tr("A run is under way.")}
                                                 : firstObstacle(*document_, *questions_);
    const bool isElsewhere = obstacle && obstacle->step != document_->currentStep();
    const QString reason = isElsewhere ? tr("Step %1: %2").arg(obstacle->step + 1).arg(obstacle->reason)
                                       : obstacle.value_or(Obstacle()).reason;
    outlook_->setText(obstacle ? reason : forecastInWords());
    if (isUndecided() && document_->opened(Side::Primary) && !questions_->holdUpTheRun())
        outlook_->setText(tr("Choose what to do with this table."));
    setTextColour(outlook_, obstacle ? Colour::Muted : Colour::Text);
    otherStep_->setVisible(isElsewhere);
    otherStep_->setText(isElsewhere ? tr("Show step %1").arg(obstacle->step + 1) : QString());
    run_->setEnabled(!obstacle);
    run_->setToolTip(reason);
    run_->setAccessibleDescription(outlook_->text());

    // The problems of this step stand beside their controls, and questions in their own place.
    std::optional<Message> cause = runFailure_;
    const Failure* foreseen = document_->findings().foreseenFailure();
    if (!cause && isElsewhere && obstacle->cause && !obstacle->cause->isQuestion) {
        cause = obstacle->cause;
        cause->place.step = obstacle->step;
    } else if (!cause && foreseen && whyNotReady(document_->findings()).isEmpty() && !questions_->holdUpTheRun()) {
        cause = foreseen->messages().front();
    }
    failure_->showMessages(cause ? std::vector{*cause} : std::vector<Message>(), Severity::Error);
}

} // namespace interfile
