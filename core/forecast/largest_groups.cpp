#include "core/forecast/largest_groups.h"

#include "core/base/resources.h"
#include "core/table/decimal.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

bool isLargerFigure(Decimal one, Decimal other) {
    return std::is_gt(compare(magnitude(one), magnitude(other)));
}

} // namespace

std::vector<Ranking> largestGroups(const Table& summary, std::size_t keyFields, std::size_t count,
                                   const std::stop_token& stop) {
    std::vector<Ranking> rankings;
    for (const Field& field : std::span(summary.info.fields).subspan(keyFields))
        rankings.push_back({field.name});
    const auto rank = [&](const RowBatch& rows, std::size_t row, std::int64_t number, std::size_t field) {
        std::vector<Ranking::Group>& groups = rankings[field - keyFields].groups;
        const Decimal figure = readNumber(rows.stored(row, field), {NumberFormat::Mark::Point}).value().value;
        if (groups.size() == count && !isLargerFigure(figure, groups.back().figure))
            return;
        Ranking::Group group{number, {}, figure};
        for (std::size_t part = 0; part < keyFields; ++part)
            group.key << rows.cellString(row, part);
        groups.insert(std::ranges::upper_bound(groups, figure, isLargerFigure, &Ranking::Group::figure), group);
        groups.resize(std::min(groups.size(), count));
    };
    TableReader reader(summary, {.batchBytes = Resources().batchBytes(), .stop = stop});
    std::int64_t number = 0;
    for (RowBatch rows; reader.read(rows);) {
        for (std::size_t row = 0; row < rows.size(); ++row, ++number) {
            for (std::size_t field = keyFields; field < rows.fieldCount(); ++field)
                rank(rows, row, number, field);
        }
    }
    return rankings;
}

} // namespace interfile
