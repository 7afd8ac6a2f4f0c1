#include "core/names/name_lists.h"

#include "core/table/decimal.h"

namespace interfile {
namespace {

Bytes rowWithGroup(std::vector<std::string> cells, const LoneKey& lone) {
    if (!lone.within.isEmpty())
        cells.push_back(lone.within.toStdString());
    return rowTextOf(cells);
}

} // namespace

std::vector<Bytes> suggestionRowsOf(const LoneKey& lone) {
    std::vector<Bytes> rows;
    for (const auto& [partner, percent] : lone.waiting) {
        const similar::Doubt doubt = rows.empty() ? lone.doubt : similar::Doubt::NotTheBest;
        rows.push_back(rowWithGroup({{},
                                     lone.key.name(),
                                     partner.name(),
                                     plainText(Decimal{percent, 2}),
                                     doubt == similar::Doubt::None ? "yes" : "no",
                                     std::to_string(lone.key.rows.primary),
                                     similarNameRule,
                                     doubtInWords(doubt).toStdString()},
                                    lone));
    }
    return rows;
}

Bytes acceptedRowOf(const LoneKey& lone) {
    return rowWithGroup({spell(lone.match->acceptance).toStdString(), lone.key.name(), lone.match->partner.name(),
                         std::to_string(lone.key.rows.primary)},
                        lone);
}

} // namespace interfile
