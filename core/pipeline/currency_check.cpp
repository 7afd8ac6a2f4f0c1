#include "core/pipeline/currency_check.h"

#include "core/base/failure.h"
#include "core/base/wording.h"

namespace interfile {
namespace {

/// Digits, marks, signs and brackets all come before the letters, and so does the dollar sign.
bool mayHaveCurrency(std::string_view cell) {
    return std::ranges::any_of(cell, [](char byte) { return static_cast<unsigned char>(byte) > '9' || byte == '$'; });
}

} // namespace

CurrencyCheck::CurrencyCheck(const Tally::SummedFields& totals, const Key& key) {
    for (const KeyField& part : key) {
        if (part.options.readsAs() == FieldType::Number)
            fields_[part.position] = {part.field};
    }
    for (const auto& total : totals) {
        if (total)
            fields_[total->position] = {total->field, true};
    }
}

void CurrencyCheck::check(const RowBatch& rows) {
    for (auto& [position, watched] : fields_) {
        checkField(rows, position, watched);
        if (watched.isSummed && rows.findings.rowsOutOfScope)
            checkField(*rows.findings.rowsOutOfScope, position, watched);
    }
}

void CurrencyCheck::checkField(const RowBatch& rows, std::size_t position, Watched& watched) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!mayHaveCurrency(rows.stored(row, position))) [[likely]]
            continue;
        const std::string_view cell = rows.cell(row, position, scratch_);
        const auto number = readNumber(cell, watched.field.format.number);
        if (!number || !number->hasCurrency)
            continue;
        const auto [before, after] = currencyOf(cell);
        const std::string_view currency = trimmed(before.empty() ? after : before);
        if (watched.first && watched.first->currency == currency)
            continue;
        const Amount amount{rows.origin().at(rows.line(row), watched.field.name), toQString(cell),
                            std::string(currency)};
        if (watched.first)
            requireSameCurrency(*watched.first, amount);
        else
            watched.first = amount;
    }
}

void CurrencyCheck::checkAgainst(std::size_t position, const CurrencyCheck& later, std::size_t laterPosition) const {
    const std::optional<Amount>& own = fields_.at(position).first;
    const std::optional<Amount>& other = later.fields_.at(laterPosition).first;
    if (own && other)
        requireSameCurrency(*own, *other);
}

void CurrencyCheck::requireSameCurrency(const Amount& first, const Amount& later) {
    if (currencyName(first.currency) == currencyName(later.currency))
        return;
    const auto [one, other] = first.place.table == later.place.table && later.place.line < first.place.line
                                  ? std::pair(&later, &first)
                                  : std::pair(&first, &later);
    throw Failure(
        Failure::Kind::Data,
        Message{other->place,
                QObject::tr("%1 is in another currency than %2 on line %3 of %4, so they can be neither summed "
                            "nor compared. Convert the field to one currency: VALUE reads the bare number.")
                    .arg(quoted(other->cell), quoted(one->cell), QString::number(one->place.line), one->place.table)});
}

} // namespace interfile
