#include "core/structure/signed_amount.h"

#include "core/expression/language.h"
#include "core/structure/amounts.h"

namespace interfile {
namespace {

/// A field of numbers, and which of the first rows have an amount other than zero in it.
struct AmountColumn {
    SignedAmount::Part part;
    int signInName = 0;
    std::vector<bool> isFilled;
};

AmountColumn amountColumnAt(const FirstRows& first, std::size_t position) {
    const Field& field = first.field(position);
    AmountColumn column{{field.name}, signInName(field.name)};
    bool hasPositive = false;
    Bytes scratch;
    for (std::size_t row = 0; row < first.rows.size(); ++row) {
        const auto number = readNumber(first.rows.cell(row, position, scratch), field.format.number);
        const Int128 units = number ? number->value.units : 0;
        column.isFilled.push_back(units != 0);
        column.part.isWrittenNegative |= units < 0;
        hasPositive |= units > 0;
    }
    column.part.isWrittenNegative &= !hasPositive;
    return column;
}

std::vector<AmountColumn> amountColumnsOf(const FirstRows& first) {
    constexpr std::size_t mostColumns = 48;
    std::vector<AmountColumn> columns;
    for (std::size_t position = 0; position < first.info->fields.size() && columns.size() < mostColumns; ++position) {
        const Field& field = first.field(position);
        const bool mayHoldNumbers =
            field.format.type == FieldType::Number || (!field.sample.hasValues && !field.isDeclared);
        if (mayHoldNumbers && mayNameAmounts(field.name))
            columns.push_back(amountColumnAt(first, position));
    }
    return columns;
}

/// 2 for names of opposite sides, and 1 more where the rows take turns.
int likelihoodOfPair(const AmountColumn& left, const AmountColumn& right) {
    std::size_t inLeft = 0;
    std::size_t inRight = 0;
    bool overlap = false;
    for (std::size_t row = 0; row < left.isFilled.size(); ++row) {
        overlap |= left.isFilled[row] && right.isFilled[row];
        inLeft += left.isFilled[row] ? 1 : 0;
        inRight += right.isFilled[row] ? 1 : 0;
    }
    const bool takeTurns = !overlap && inLeft > 0 && inRight > 0 && 4 * (inLeft + inRight) >= 3 * left.isFilled.size();
    return (left.signInName * right.signInName < 0 ? 2 : 0) + (takeTurns ? 1 : 0);
}

} // namespace

QString SignedAmount::expression() const {
    const QString first = fieldInExpression(positive.field);
    const QString second = fieldInExpression(negative.field);
    const QString firstAlone = positive.isWrittenNegative ? '-' + first : first;
    const QString secondAlone = negative.isWrittenNegative ? second : '-' + second;
    return QString("IF(ISBLANK(%1), %2, IF(ISBLANK(%3), %4, %2 %5 %1))")
        .arg(second, firstAlone, first, secondAlone, negative.isWrittenNegative ? "+" : "-");
}

std::optional<SignedAmount> findSignedAmount(const FirstRows& first) {
    const std::vector<AmountColumn> columns = amountColumnsOf(first);
    std::optional<SignedAmount> best;
    int bestLikelihood = 0;
    for (auto left = columns.begin(); left != columns.end(); ++left) {
        for (auto right = left + 1; right != columns.end(); ++right) {
            const int likelihood = likelihoodOfPair(*left, *right);
            if (likelihood <= bestLikelihood)
                continue;
            bestLikelihood = likelihood;
            const SignedAmount pair{left->part, right->part};
            // Signs that the table has are kept.
            const bool isReversed = left->part.isWrittenNegative != right->part.isWrittenNegative
                                        ? left->part.isWrittenNegative
                                        : left->signInName < right->signInName;
            best = isReversed ? pair.swapped() : pair;
        }
    }
    return best;
}

} // namespace interfile
