#include "ui/widgets/job/account_figures.h"

#include "core/base/wording.h"
#include "core/table/decimal.h"
#include "ui/widgets/common/amounts.h"

namespace interfile {
namespace {

/// An append has a part for each of its files, which may be thousands.
std::vector<Account::Line> partsToShow(Account account) {
    constexpr std::size_t mostParts = 40;
    if (account.parts.size() <= mostParts)
        return account.parts;
    const auto others = static_cast<std::int64_t>(account.parts.size() - mostParts + 1);
    account.parts.resize(mostParts - 1);
    Account::Line rest = account.difference();
    rest.label = QObject::tr("%1 more: see the report").arg(grouped(others));
    account.parts.push_back(rest);
    return account.parts;
}

struct StatedLine {
    Place place;
    StatedTotal total;
    bool differs = false;
};

/// After those that differ, each file's last, which is likely to be its grand total.
std::vector<StatedLine> statedLinesOf(const Summary& summary) {
    std::vector<StatedLine> last;
    std::vector<StatedLine> earlier;
    for (const Side side : bothSides) {
        const std::span<const TotalRow> rows = summary.totalRowsOf(side);
        for (auto row = rows.begin(); row != rows.end(); ++row) {
            const bool isLast = row + 1 == rows.end() || row[1].place.table != row->place.table;
            for (std::size_t index = 0; index < row->totals.size(); ++index)
                (isLast ? last : earlier).push_back({row->place, row->totals[index], row->dispute == index});
        }
    }
    last.insert(last.end(), earlier.begin(), earlier.end());
    std::ranges::stable_partition(last, &StatedLine::differs);
    return last;
}

QString findingOn(const StatedLine& line) {
    if (!line.differs)
        return line.total.ties ? QObject::tr("Ties") : QObject::tr("Not a sum of the rows");
    const auto difference = sum(line.total.stated, negated(line.total.sum));
    return difference ? QObject::tr("Differs by %1").arg(amountInWords(magnitude(*difference)))
                      : QObject::tr("Differs");
}

} // namespace

Figures figuresOf(const Account& account, const Step& step) {
    Figures figures{{QObject::tr("Result"), QObject::tr("Rows")}, Colour::Text};
    if (account.side) {
        figures.headings.front() = step.gathers() ? QObject::tr("All files") : step.titleOf(*account.side);
        figures.colourOfTitle = colourOf(*account.side);
    }
    std::vector<std::size_t> summed;
    for (std::size_t total = 0; total < account.whole.sums.size(); ++total) {
        if (account.whole.sums[total]) {
            summed.push_back(total);
            figures.headings << step.totals.value(static_cast<qsizetype>(total));
        }
    }
    const auto cellsOf = [&](const QString& label, const Account::Line& line) {
        QStringList cells{label, grouped(line.rows)};
        for (const std::size_t total : summed) {
            const bool isSummed = total < line.sums.size() && line.sums[total];
            cells << (isSummed ? amountInWords(*line.sums[total], *account.whole.sums[total]) : "–");
        }
        return cells;
    };
    for (const Account::Line& part : partsToShow(account))
        figures.lines.push_back({cellsOf(part.label, part)});
    figures.lines.push_back({cellsOf(account.whole.label, account.whole), true});
    figures.lines.push_back({cellsOf(QObject::tr("Difference"), account.difference()), false, Colour::Muted});
    return figures;
}

Figures statedTotalsOf(const Summary& summary) {
    constexpr std::size_t mostShown = 6;
    const std::vector<StatedLine> lines = statedLinesOf(summary);
    Figures figures{{QObject::tr("Totals that the files state"), QObject::tr("Field"), QObject::tr("Stated"),
                     QObject::tr("Sum of the rows"), QObject::tr("Finding")},
                    Colour::Text};
    for (const StatedLine& line : std::span(lines).first(std::min(lines.size(), mostShown))) {
        figures.lines.push_back(
            {{QObject::tr("%1, line %2").arg(line.place.table, QString::number(line.place.line)), line.total.field,
              amountInWords(line.total.stated, line.total.sum),
              line.total.ties || line.differs ? amountInWords(line.total.sum, line.total.stated) : "–",
              findingOn(line)},
             line.differs,
             line.differs ? Colour::Error : Colour::Text});
    }
    if (lines.size() > mostShown) {
        const QString more = grouped(static_cast<std::int64_t>(lines.size() - mostShown));
        figures.lines.push_back({{QObject::tr("%1 more: see the report").arg(more)}, false, Colour::Muted});
    }
    return figures;
}

} // namespace interfile
