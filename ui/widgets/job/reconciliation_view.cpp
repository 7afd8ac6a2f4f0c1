#include "ui/widgets/job/reconciliation_view.h"

#include "core/base/wording.h"
#include "core/table/decimal.h"
#include "ui/document/step_status.h"
#include "ui/widgets/common/amounts.h"
#include "ui/widgets/common/statement_grid.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/wrapping_row.h"
#include "ui/widgets/job/stated_totals_grid.h"
#include "ui/widgets/job/verdict_line.h"
#include "ui/widgets/keys/group_chart.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QTabBar>
#include <QToolButton>

namespace interfile {
namespace {

constexpr int widestHeading = 130;
constexpr int accountGap = 16;

/// An append has a part for each of its files, which may be thousands.
std::vector<Account::Line> partsToShow(Account account) {
    constexpr std::size_t mostParts = 40;
    if (account.parts.size() <= mostParts)
        return account.parts;
    const auto others = static_cast<std::int64_t>(account.parts.size() - mostParts + 1);
    account.parts.resize(mostParts - 1);
    Account::Line rest = account.difference();
    rest.label = ReconciliationView::tr("%1 more: see the report").arg(grouped(others));
    account.parts.push_back(rest);
    return account.parts;
}

/// One account: its parts, the whole that was counted apart from them, and the difference.
class AccountGrid final : public QWidget {
public:
    AccountGrid(const Account& account, const Step& step) : grid_(new QGridLayout(this)), whole_(account.whole) {
        grid_->setContentsMargins(0, 0, accountGap, 0);
        grid_->setHorizontalSpacing(10);
        grid_->setVerticalSpacing(1);
        QStringList headings{ReconciliationView::tr("Rows")};
        for (std::size_t total = 0; total < account.whole.sums.size(); ++total) {
            if (account.whole.sums[total]) {
                summed_.push_back(total);
                headings << withVisibleControls(step.totals.value(static_cast<qsizetype>(total)));
            }
        }
        addHeadings(account.side, step, headings);
        for (const Account::Line& part : partsToShow(account))
            addLine(part, Colour::Text, Look::Usual);
        addRule();
        addLine(account.whole, Colour::Text, Look::Heading);
        Account::Line difference = account.difference();
        difference.label = ReconciliationView::tr("Difference");
        addLine(difference, Colour::Muted, Look::Usual);
    }

private:
    void addCell(int row, int column, QLabel* label) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid_->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    }

    void addHeadings(std::optional<Side> side, const Step& step, const QStringList& headings) {
        const QString table =
            step.gathers() ? ReconciliationView::tr("All files") : step.titleOf(side.value_or(Side::Primary));
        addCell(0, 0,
                plainLabel(side ? table : ReconciliationView::tr("Result"), side ? colourOf(*side) : Colour::Text,
                           Look::Heading));
        int column = 1;
        for (const QString& heading : headings)
            addCell(0, column++,
                    plainLabel(fontMetrics().elidedText(heading, Qt::ElideRight, widestHeading), Colour::Muted));
    }

    void addLine(const Account::Line& line, Colour meaning, Look look) {
        const int row = grid_->rowCount();
        addCell(row, 0, plainLabel(withVisibleControls(line.label), meaning, look));
        addCell(row, 1, plainLabel(grouped(line.rows), meaning, look));
        int column = 2;
        for (const std::size_t total : summed_) {
            const bool isSummed = total < line.sums.size() && line.sums[total];
            addCell(row, column++,
                    plainLabel(isSummed ? amountInWords(*line.sums[total], *whole_.sums[total]) : "–", meaning, look));
        }
    }

    void addRule() {
        auto* rule = new QFrame;
        rule->setObjectName("rule");
        rule->setFixedHeight(1);
        grid_->addWidget(rule, grid_->rowCount(), 0, 1, -1);
    }

    QGridLayout* grid_;
    Account::Line whole_;
    /// The totals that this account has.
    std::vector<std::size_t> summed_;
};

QString rowsInAndOut(const Summary& summary) {
    RowCounts all;
    for (const Side side : summary.step.sides()) {
        all.read += summary.tables[side].value_or(RowCounts()).read;
        all.rejected += summary.tables[side].value_or(RowCounts()).rejected;
    }
    QString counts = ReconciliationView::tr("%1 read, %2 written").arg(grouped(all.read), grouped(summary.rowsWritten));
    if (all.rejected > 0)
        counts += ReconciliationView::tr(", %1 set aside in %2")
                      .arg(grouped(all.rejected), QFileInfo(summary.step.rejectsPath).fileName());
    return counts + '.';
}

VerdictLine* createVerdict(const JobSummary& run) {
    const std::span steps(run.steps);
    const Judgement judgement = judgeRun(steps);
    const QString rows = steps.size() == 1
                             ? rowsInAndOut(steps.front())
                             : ReconciliationView::tr("%1 written.").arg(countedRows(steps.back().rowsWritten));
    auto* verdict = new VerdictLine(QBoxLayout::LeftToRight);
    verdict->setObjectName("runVerdict");
    verdict->showVerdict(judgement.verdict, judgement.title(),
                         judgement.reasons.join(' ') +
                             (steps.size() == 1 && !steps.front().findings.isEmpty() ? "" : ' ' + rows));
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
        parts << counted(totals, ReconciliationView::tr("%1 total row"), ReconciliationView::tr("%1 total rows"));
    if (skipped > 0)
        parts << ReconciliationView::tr("%1 in titles and footers").arg(grouped(skipped));
    if (empty > 0)
        parts << ReconciliationView::tr("%1 empty").arg(grouped(empty));
    return parts.isEmpty() ? QString() : ReconciliationView::tr("These lines were not data: %1.").arg(parts.join(", "));
}

QString otherFiles(const JobSummary& summary) {
    QStringList files;
    for (const FileRecord& file : summary.files) {
        if (file.isInput || file.path == summary.job.output().path)
            continue;
        const QString name = withVisibleControls(QFileInfo(file.path).fileName());
        files << (file.rows ? ReconciliationView::tr("%1 (%2)").arg(name, countedRows(*file.rows)) : name);
    }
    return files.isEmpty() ? QString() : ReconciliationView::tr("Also written: %1.").arg(files.join(", "));
}

/// Gives the room of `sums` to the rows below, and takes it back.
QToolButton* createFoldButton(QWidget* sums) {
    auto* button = new QToolButton;
    button->setObjectName("foldSums");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto offer = [button](bool areHidden) {
        button->setText(areHidden ? ReconciliationView::tr("Show the accounts")
                                  : ReconciliationView::tr("Hide the accounts"));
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
    chart->setAccessibleName(ReconciliationView::tr("Chart of the changes by field"));
    chart->showAll(ranking, chartWidth);
    auto* card = new QWidget;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* title = new QHBoxLayout;
    title->setSpacing(8);
    title->addWidget(plainLabel(ReconciliationView::tr("Changes by field"), Colour::Accent, Look::Heading));
    title->addWidget(plainLabel(ReconciliationView::tr("Click one to see its rows"), Colour::Muted), 1);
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
        findings->addWidget(new StatementGrid(statement));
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
        auto* grid = new AccountGrid(account, summary.step);
        grid->setObjectName(!account.side                   ? "resultAccount"
                            : account.side == Side::Primary ? "primaryAccount"
                                                            : "secondaryAccount");
        accounts->addWidget(grid);
    }
    // Where they agree, the verdict says so, and the room in view goes to the accounts.
    if (QWidget* stated = createStatedTotalsGrid(summary))
        layout->insertWidget(judgeRun(summary).verdict == Verdict::Differs ? 0 : -1, stated, 0, Qt::AlignLeft);
    addRemark(layout, "linesPassedOver", linesPassedOver(summary));
    return page;
}

/// The first step that does not tie is shown first, and else the last.
QWidget* createAccountsOfSteps(std::span<const Summary> steps) {
    auto* all = new QWidget;
    auto* tabs = new QTabBar;
    tabs->setObjectName("accountsOfSteps");
    tabs->setAccessibleName(ReconciliationView::tr("Accounts of each step"));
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
        tabs->addTab(ReconciliationView::tr("%1 · %2")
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

ReconciliationView::ReconciliationView(const JobSummary& run, QWidget* parent) : QFrame(parent) {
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
