#include "core/table/total_dispute.h"

#include "core/base/wording.h"
#include "core/table/answers.h"
#include "core/table/decimal.h"
#include "core/table/field_names.h"

#include <QObject>

namespace interfile {
namespace {

QString differenceInWords(const StatedTotal& total) {
    const auto inWords = [](Decimal number) { return toQString(plainText(number)); };
    return QObject::tr("This row states a total of %1, but the rows above it add up to %2. The difference is %3.")
        .arg(inWords(total.stated), inWords(total.sum),
             inWords(sum(total.stated, negated(total.sum)).value_or(total.stated)));
}

} // namespace

std::optional<std::size_t> disputeIn(const TotalRow& row, const QStringList& summedFields) {
    // That a field without amounts sums to zero says nothing.
    const bool someTie =
        std::ranges::any_of(row.totals, [](const StatedTotal& one) { return one.ties && one.stated.units != 0; });
    std::optional<std::size_t> likeliest;
    for (std::size_t index = 0; index < row.totals.size(); ++index) {
        const StatedTotal& total = row.totals[index];
        if (total.ties)
            continue;
        if (std::ranges::any_of(summedFields, [&](const QString& name) { return isSameName(name, total.field); }))
            return index;
        if (!someTie && !total.isBalance && (!likeliest || total.sum.scale > row.totals[*likeliest].sum.scale))
            likeliest = index;
    }
    return likeliest;
}

Message disputeQuestion(const TotalRow& row) {
    const StatedTotal& total = row.totals[*row.dispute];
    return question(row.place.at(row.place.line, total.field), differenceInWords(total),
                    {answering(Answer::SkipTotalRows), answering(Answer::KeepTotalRows)},
                    {{row.place.line, row.cells}});
}

std::vector<Message> notesOnTotals(std::span<const TotalRow> rows) {
    std::vector<Message> notes;
    if (const auto count = std::ranges::count(rows, false, &TotalRow::isInFooter); count > 0) {
        const TotalRow& first = rows.front();
        notes.push_back({first.place, counted(count, QObject::tr("Set aside %1 total row: "),
                                              QObject::tr("Set aside %1 total rows, such as ")) +
                                          QuotedRow{first.place.line, first.cells}.inWords()});
    }
    for (const TotalRow& row : rows) {
        const auto odd =
            std::ranges::find_if(row.totals, [](const StatedTotal& one) { return !one.ties && !one.isBalance; });
        if (odd == row.totals.end() || row.dispute)
            continue;
        notes.push_back(
            {row.place.at(row.place.line, odd->field),
             differenceInWords(*odd) + ' ' + QObject::tr("If the field is an amount, make it a control total.")});
        break;
    }
    return notes;
}

} // namespace interfile
