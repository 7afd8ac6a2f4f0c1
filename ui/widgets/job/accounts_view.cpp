#include "ui/widgets/job/accounts_view.h"

#include "core/base/wording.h"
#include "ui/document/step_status.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/wrapping_row.h"
#include "ui/widgets/job/account_figures.h"
#include "ui/widgets/job/verdict_line.h"
#include "ui/widgets/keys/group_chart.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QTabBar>
#include <QToolButton>

namespace interfile {
namespace {

VerdictLine* createVerdict(const JobSummary& run) {
    const Judgement judgement = judgeRun(run.steps);
    QStringList sentences = judgement.reasons;
    // An operation with findings has said what its result holds.
    if (run.last().findings.isEmpty())
        sentences << AccountsView::tr("The result has %1.").arg(countedRows(run.last().rowsWritten));
    auto* verdict = new VerdictLine(QBoxLayout::LeftToRight);
    verdict->setObjectName("runVerdict");
    verdict->showVerdict(judgement.verdict, judgement.title(), sentences.join(' '));
    return verdict;
}

QString linesPassedOver(const Summary& summary) {
    std::int64_t totals = 0;
    std::int64_t skipped = 0;
    std::int64_t empty = 0;
    for (const Side side : summary.step.sides()) {
        if (const std::optional<RowCounts>& counts = summary.tables[side]) {
            totals += counts->totalRowsSetAside();
            skipped += counts->skipped;
            empty += counts->emptyLines;
        }
    }
    QStringList parts;
    if (totals > 0)
        parts << counted(totals, AccountsView::tr("%1 total row"), AccountsView::tr("%1 total rows"));
    if (skipped > 0)
        parts << AccountsView::tr("%1 in titles and footers").arg(grouped(skipped));
    if (empty > 0)
        parts << AccountsView::tr("%1 empty").arg(grouped(empty));
    return parts.isEmpty() ? QString() : AccountsView::tr("These lines were not data: %1.").arg(parts.join(", "));
}

QString otherFiles(const JobSummary& summary) {
    QStringList files;
    for (const FileRecord& file : summary.files) {
        if (file.isInput || file.path == summary.job.output().path)
            continue;
        const QString name = withVisibleControls(QFileInfo(file.path).fileName());
        files << (file.rows ? AccountsView::tr("%1 (%2)").arg(name, countedRows(*file.rows)) : name);
    }
    return files.isEmpty() ? QString() : AccountsView::tr("Also written: %1.").arg(files.join(", "));
}

/// Gives the room of `sums` to the rows below, and takes it back.
QToolButton* createFoldButton(QWidget* sums) {
    auto* button = new QToolButton;
    button->setObjectName("foldAccounts");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto offer = [button](bool areHidden) {
        button->setText(areHidden ? AccountsView::tr("Show the accounts") : AccountsView::tr("Hide the accounts"));
        button->setIcon(icon(areHidden ? "down" : "up"));
    };
    QObject::connect(button, &QToolButton::clicked, sums, [sums, offer] {
        sums->setHidden(!sums->isHidden());
        offer(sums->isHidden());
    });
    offer(false);
    return button;
}

void addRemark(QLayout* layout, const char* name, const QString& text) {
    if (text.isEmpty())
        return;
    QLabel* remark = plainLabel(text, Colour::Muted);
    remark->setObjectName(name);
    remark->setWordWrap(true);
    remark->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout->addWidget(remark);
}

QWidget* createChartOfChanges(const ChangeCounts& changes) {
    constexpr std::size_t mostBars = 40;
    constexpr int chartWidth = 340;
    Ranking ranking;
    for (const auto& [name, cells] : changes.fields)
        ranking.groups.push_back({std::ssize(ranking.groups), {name}, {cells}});
    std::ranges::stable_sort(ranking.groups, std::greater(),
                             [](const Ranking::Group& one) { return one.figure.units; });
    ranking.groups.resize(std::min(ranking.groups.size(), mostBars));
    auto* chart = new GroupChart;
    chart->setObjectName("changesByField");
    chart->setAccessibleName(AccountsView::tr("Chart of the changes by field"));
    chart->showAll(ranking, chartWidth);
    auto* card = new QWidget;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* title = new QHBoxLayout;
    title->setSpacing(8);
    title->addWidget(plainLabel(AccountsView::tr("Changes by field"), Colour::Accent, Look::Heading));
    title->addWidget(plainLabel(AccountsView::tr("Click one to see its rows"), Colour::Muted), 1);
    layout->addLayout(title);
    layout->addWidget(chart);
    return card;
}

void addFindings(QVBoxLayout* layout, const Summary& summary) {
    if (summary.statements.empty())
        return;
    auto* findings = new WrappingRow;
    layout->addLayout(findings);
    for (const Statement& statement : summary.statements)
        findings->addWidget(new FigureTable("statement", figuresOf(statement)));
    if (summary.changes && !summary.changes->fields.empty())
        findings->addWidget(createChartOfChanges(*summary.changes));
}

QWidget* createAccounts(const Summary& summary) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    addFindings(layout, summary);
    auto* accounts = new WrappingRow;
    layout->addLayout(accounts);
    for (const Account& account : summary.accounts) {
        const PerSide<const char*> names{"primaryAccount", "secondaryAccount"};
        accounts->addWidget(
            new FigureTable(account.side ? names[*account.side] : "resultAccount", figuresOf(account, summary.step)));
    }
    // Where they agree, the verdict says so, and the room in view goes to the accounts.
    if (const Figures stated = statedTotalsOf(summary); !stated.lines.empty())
        layout->insertWidget(judgeRun(summary).verdict == Verdict::Differs ? 0 : -1,
                             new FigureTable("statedTotals", stated));
    addRemark(layout, "linesPassedOver", linesPassedOver(summary));
    return page;
}

/// The first step that does not tie is shown first, and else the last.
QWidget* createAccountsOfSteps(std::span<const Summary> steps) {
    auto* all = new QWidget;
    auto* tabs = new QTabBar;
    tabs->setObjectName("accountsOfSteps");
    tabs->setAccessibleName(AccountsView::tr("Accounts of each step"));
    tabs->setExpanding(false);
    auto* layout = new QVBoxLayout(all);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs);
    const auto ties = [](const Summary& step) { return judgeRun(step).verdict == Verdict::Ties; };
    const auto first =
        static_cast<int>(std::min(std::ranges::find_if_not(steps, ties), steps.end() - 1) - steps.begin());
    for (const Summary& step : steps) {
        const int tab = tabs->count();
        tabs->addTab(AccountsView::tr("%1 · %2")
                         .arg(titleOfStep(step.step, static_cast<std::size_t>(tab)), judgeRun(step).title())
                         .replace('&', "&&"));
        QWidget* page = createAccounts(step);
        layout->addWidget(page);
        page->setHidden(tab != 0);
        QObject::connect(tabs, &QTabBar::currentChanged, page,
                         [page, tab](int current) { page->setHidden(tab != current); });
    }
    tabs->setCurrentIndex(first);
    return all;
}

} // namespace

AccountsView::AccountsView(const JobSummary& run, QWidget* parent) : QFrame(parent) {
    setLook(this, Look::Card);
    setAccessibleName(tr("Verdict and accounts"));
    QWidget* sums = run.steps.size() == 1 ? createAccounts(run.last()) : createAccountsOfSteps(run.steps);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 0, 6, 0);
    top->addWidget(createVerdict(run), 1);
    top->addWidget(createFoldButton(sums));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 4, 0, 6);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(sums);
    addRemark(layout, "otherFiles", otherFiles(run));
    if (const QList<GroupChart*> charts = sums->findChildren<GroupChart*>();
        run.last().step.traits().compares() && run.last().changes->changed > 0)
        connect(charts.back(), &GroupChart::groupChosen, this,
                [this](const QStringList& key) { emit changedFieldChosen(key.front()); });
}

} // namespace interfile
