#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/report/report_sections.h"
#include "core/table/decimal.h"

namespace interfile::report {
namespace {

using Kind = Grid::Row::Kind;

/// More would not fit across a printed page. The others go in further grids.
constexpr std::size_t totalsInAGrid = 3;

std::optional<Decimal> sumAt(const Account::Line& line, std::size_t total) {
    return total < line.sums.size() ? line.sums[total] : std::nullopt;
}

Account::Line sumOfParts(const Account& account) {
    const Account::Line difference = account.difference();
    Account::Line line{QObject::tr("Sum of these"), account.whole.rows - difference.rows};
    for (std::size_t total = 0; total < account.whole.sums.size(); ++total) {
        const auto whole = sumAt(account.whole, total);
        const auto left = sumAt(difference, total);
        line.sums.push_back(whole && left ? sum(*whole, negated(*left)) : std::nullopt);
    }
    return line;
}

QString titleOf(const Account& account, const Summary& summary, bool isDryRun) {
    if (account.side)
        return titleOfTable(summary, *account.side, summary.infos[*account.side].place.table);
    if (isDryRun || summary.step.output.path.isEmpty() || summary.step.output.path == standardStream)
        return QObject::tr("Result");
    return QObject::tr("%1: %2").arg(QObject::tr("Result"), tableNameOf(summary.step.output.path));
}

Grid accountGrid(const Account& account, const Summary& summary, bool isDryRun, std::span<const std::size_t> totals) {
    constexpr int rowsWidth = 13;
    constexpr int totalWidth = 20;
    const int labelWidth = 100 - rowsWidth - totalWidth * static_cast<int>(totals.size());
    Grid grid{{{titleOf(account, summary, isDryRun), labelWidth}, {QObject::tr("Rows"), rowsWidth, true}}};
    for (const std::size_t total : totals)
        grid.columns.push_back({summary.step.totals.value(static_cast<qsizetype>(total)), totalWidth, true});
    const auto add = [&](const QString& label, const Account::Line& line, Kind kind) {
        grid.rows.push_back({{{label}, countCell(line.rows)}, kind});
        for (const std::size_t total : totals)
            grid.rows.back().cells.push_back(amountCell(sumAt(line, total)));
    };
    for (const Account::Line& part : account.parts)
        add(part.label, part, Kind::Part);
    if (const Account::Line parts = sumOfParts(account); account.parts.size() > 1)
        add(parts.label, parts, Kind::Total);
    const bool isForeseen = isDryRun && !account.side;
    add(isForeseen ? QObject::tr("Rows that would be written") : account.whole.label, account.whole, Kind::Plain);
    add(account.difference().isZero() ? QObject::tr("Difference: ties") : QObject::tr("Difference: DOES NOT TIE"),
        account.difference(), Kind::Total);
    return grid;
}

/// Those of the job's totals that the account's rows have.
std::vector<std::size_t> totalsOf(const Account& account) {
    std::vector<std::size_t> totals;
    for (std::size_t total = 0; total < account.whole.sums.size(); ++total) {
        if (account.whole.sums[total])
            totals.push_back(total);
    }
    return totals;
}

QString remarksOnResult(const Account& account, const Summary& summary, bool isDryRun) {
    QStringList remarks;
    if (!isDryRun)
        remarks << QObject::tr(
            "The rows of the result were counted as they were written, apart from the counts of the tables.");
    if (totalsOf(account).empty())
        return remarks.join(' ');
    if (summary.step.traits().carries() && summary.changes->changed > 0)
        remarks << QObject::tr(
            "Changed rows are summed with their old values, and their changes on a line of their own.");
    if (std::ranges::any_of(account.parts, &Account::Line::isRepeat))
        remarks << QObject::tr("A row that matches several others is summed once as matched, and each further time as "
                               "added by duplicate keys.");
    return remarks.join(' ');
}

/// What a table's account leaves out, because it is no row or no outcome.
QString remarksOnTable(const Account& account, const Summary& summary) {
    const Side side = *account.side;
    const RowCounts counts = summary.tables[side].value_or(RowCounts());
    QStringList remarks;
    const auto add = [&](std::int64_t count, const QString& one, const QString& many) {
        if (count > 0)
            remarks << counted(count, one, many);
    };
    add(counts.skipped, QObject::tr("%1 line of titles or footers was skipped."),
        QObject::tr("%1 lines of titles or footers were skipped."));
    add(counts.totalRowsSetAside(), QObject::tr("%1 total row was set aside."),
        QObject::tr("%1 total rows were set aside."));
    add(counts.emptyLines, QObject::tr("%1 empty line was skipped."), QObject::tr("%1 empty lines were skipped."));
    add(counts.blankKeys, QObject::tr("%1 of the rows has a blank key."),
        QObject::tr("%1 of the rows have a blank key."));
    if (!totalsOf(account).empty() && counts.rejected > 0)
        remarks << QObject::tr("The totals leave out the bad rows.");
    if (side == Side::Secondary && !summary.segments.empty()) {
        remarks << QObject::tr("Segments needed for the keys: %1 of %2.")
                       .arg(grouped(std::ranges::count(summary.segments, true, &SegmentUse::isRead)),
                            grouped(std::ssize(summary.segments)));
    }
    return remarks.join(' ');
}

} // namespace

Section chartSection(const Summary& summary, bool isDryRun) {
    Chart chart;
    for (const Account& account : summary.accounts) {
        Chart::Group group{titleOf(account, summary, isDryRun)};
        for (const Account::Line& part : account.parts) {
            if (part.rows > 0)
                group.bars.push_back({part.label, part.rows});
        }
        if (!group.bars.empty())
            chart.groups.push_back(group);
    }
    return chart.groups.empty() ? Section() : Section{QObject::tr("Rows by outcome"), {chart}};
}

Section accountsSection(const Summary& summary, bool isDryRun) {
    Section section{summary.step.totals.isEmpty() ? QObject::tr("Accounts of the rows")
                                                  : QObject::tr("Accounts of the rows and control totals")};
    for (const Account& account : summary.accounts) {
        const std::vector<std::size_t> totals = totalsOf(account);
        for (std::size_t first = 0; first == 0 || first < totals.size(); first += totalsInAGrid) {
            const auto shown = std::span(totals).subspan(first, std::min(totalsInAGrid, totals.size() - first));
            section.blocks.emplace_back(accountGrid(account, summary, isDryRun, shown));
        }
        const QString remarks =
            account.side ? remarksOnTable(account, summary) : remarksOnResult(account, summary, isDryRun);
        if (!remarks.isEmpty())
            section.blocks.emplace_back(Paragraph{remarks});
    }
    return section;
}

} // namespace interfile::report
