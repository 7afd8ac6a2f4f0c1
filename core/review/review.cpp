#include "core/review/review.h"

namespace interfile {

Decision Suggestion::acceptanceWith(const ReviewedRow& candidate) const {
    Decision decision = acceptance;
    decision.rows[candidate.side] = candidate.label;
    // No rule of a reconciliation has suggested its other candidates.
    if (!isOfNames())
        decision.rule.clear();
    return decision;
}

std::vector<Decision> Suggestion::rejections() const {
    std::vector<Decision> decisions{acceptance};
    for (const ReviewedRow& candidate : isOfNames() ? candidates : std::span<const ReviewedRow>())
        decisions.push_back(acceptanceWith(candidate));
    for (Decision& decision : decisions)
        decision = {Decision::Word::Reject, decision.rows, {}, decision.within};
    return decisions;
}

QString cellsInWords(const RowBatch& rows, std::size_t row, std::size_t first, const Fields& fields,
                     const std::function<bool(std::size_t)>& isWanted) {
    QStringList cells;
    for (std::size_t position = 0; position < fields.size(); ++position) {
        if (isWanted(position) && !isStoredBlank(rows.stored(row, first + position)))
            cells << QObject::tr("%1: %2").arg(fields[position].name, rows.cellString(row, first + position));
    }
    return cells.join(" · ");
}

} // namespace interfile
