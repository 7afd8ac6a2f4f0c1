#include "core/combine/tally.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/decimal.h"
#include "core/table/value_check.h"

namespace interfile {
namespace {

Decimal withinDigits(const std::optional<Decimal>& total, const QString& field) {
    if (total) [[likely]]
        return *total;
    throw Failure(Failure::Kind::Data, Message{{.field = field}, QObject::tr("The total has more than 38 digits.")});
}

} // namespace

Decimal exactSum(Decimal left, Decimal right, const QString& field) {
    return withinDigits(sum(left, right), field);
}

Tally::Tally(SummedFields fields) : fields_(std::move(fields)) {
    for (const std::optional<SummedField>& summed : fields_) {
        sums_.push_back(summed ? std::optional(Decimal()) : std::nullopt);
        cellsNeeded_ = std::max(cellsNeeded_, summed ? summed->position + 1 : 0);
    }
}

void Tally::add(std::string_view row, std::int64_t times) {
    rows_ += times;
    if (fields_.empty())
        return;
    Sums sums(sums_.size(), Decimal());
    sumCells(row, cellsNeeded_, sums);
    for (std::size_t total = 0; total < fields_.size(); ++total) {
        if (!fields_[total])
            continue;
        const QString& name = fields_[total]->field.name;
        sums_[total] = exactSum(*sums_[total], withinDigits(product(*sums[total], {times}), name), name);
    }
}

void Tally::addRows(std::string_view rows, std::size_t fieldCount) {
    // Without quotes, a row ends at the next line feed.
    const bool isPlain = rows.find('"') == std::string_view::npos;
    for (; !rows.empty(); ++rows_) {
        const std::size_t end = isPlain ? rows.find('\n') + 1 : 0;
        std::string_view cells = rows;
        sumCells(cells, isPlain ? cellsNeeded_ : fieldCount, sums_);
        rows = isPlain ? rows.substr(end) : cells;
    }
}

void Tally::add(const RowBatch& rows) {
    rows_ += static_cast<std::int64_t>(rows.size());
    for (std::size_t total = 0; total < fields_.size(); ++total) {
        for (std::size_t row = 0; fields_[total] && row < rows.size(); ++row)
            sumValue(total, rows.cell(row, fields_[total]->position, scratch_), *sums_[total]);
    }
}

void Tally::sumCells(std::string_view& text, std::size_t count, Sums& sums) {
    for (std::size_t position = 0; position < count; ++position) {
        const std::string_view stored = takeStoredCell(text);
        for (std::size_t total = 0; total < fields_.size(); ++total) {
            if (fields_[total] && fields_[total]->position == position)
                sumValue(total, cellText(stored, scratch_), *sums[total]);
        }
    }
}

void Tally::sumValue(std::size_t total, std::string_view cell, Decimal& sum) const {
    const Field& field = fields_[total]->field;
    if (const auto number = readNumber(cell, field.format.number)) {
        // Nearly all amounts have the places of their sum, and both are far from 38 digits.
        constexpr int safeBits = 120;
        if (sum.scale == number->value.scale &&
            (magnitude(sum).units | magnitude(number->value).units) >> safeBits == 0) [[likely]]
            sum.units += number->value.units;
        else
            sum = exactSum(sum, number->value, field.name);
    } else if (!isBlank(cell)) {
        throw Failure(Failure::Kind::Data,
                      Message{{.field = field.name},
                              QObject::tr("The result cannot be summed, since it mixes number formats. %1")
                                  .arg(field.whyNot(FieldType::Number, toQString(cell))),
                              {{Fix::Action::Harmonize}}});
    }
}

SharedTable withCheckedTotals(const SharedTable& table, const Tally::SummedFields& totals) {
    if (totals.empty())
        return table;
    auto typed = std::make_shared<Table>(*table);
    std::vector<std::size_t> positions;
    for (const auto& summed : totals) {
        if (summed)
            typed->info.fields[positions.emplace_back(summed->position)] = summed->field;
    }
    return withCheckedValues(typed, positions);
}

Tally::Sums plus(const Tally::Sums& left, const Tally::Sums& right) {
    Tally::Sums sums = left;
    sums.resize(std::max(left.size(), right.size()));
    for (std::size_t total = 0; total < right.size(); ++total) {
        if (right[total])
            sums[total] = exactSum(sums[total].value_or(Decimal()), *right[total]);
    }
    return sums;
}

Tally::Sums minus(const Tally::Sums& left, Tally::Sums right) {
    for (std::optional<Decimal>& number : right) {
        if (number)
            number = negated(*number);
    }
    return plus(left, right);
}

} // namespace interfile
