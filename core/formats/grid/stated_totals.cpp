#include "core/formats/grid/stated_totals.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/formats/grid/cell_kinds.h"
#include "core/formats/grid/total_label.h"
#include "core/table/decimal.h"
#include "core/table/field_names.h"

#include <map>
#include <ranges>

namespace interfile {
namespace {

/// A sum that outgrows 38 digits stays as it is, and so ties with nothing.
Decimal add(Decimal left, Decimal right) {
    return sum(left, right).value_or(left);
}

/// One field under one decimal mark, as it stands at each candidate.
struct ColumnSums {
    struct AtCandidate {
        /// Of the rows above that are no candidates.
        Decimal sum;
        std::optional<Decimal> stated;
        /// Whether that is the field's value in the row above or, as in a list with the newest on top, in the first.
        bool repeatsValue = false;
    };

    std::size_t field = 0;
    NumberFormat format;
    std::int64_t misfits = 0;
    Decimal sum;
    std::optional<Decimal> first;
    std::optional<Decimal> last;
    std::vector<AtCandidate> at;

    std::optional<Decimal> read(std::string_view cell) {
        const auto number = readNumber(cell, format);
        misfits += number || isBlank(cell) ? 0 : 1;
        return number ? std::optional(number->value) : std::nullopt;
    }

    void seeRow(std::string_view cell) {
        if (const auto number = read(cell)) {
            sum = add(sum, *number);
            first = first.value_or(*number);
            last = number;
        }
    }

    void seeCandidate(std::string_view cell) {
        const auto stated = holdsNumber(cell) ? read(cell) : std::nullopt;
        const auto equals = [&](const auto& value) { return stated && value && std::is_eq(compare(*stated, *value)); };
        at.push_back({sum, stated, equals(first) || equals(last)});
    }
};

/// The sums of one field from the top to each total row so far. Each is a place from which a total may count.
class Starts {
public:
    Starts() { mark({}); }

    void mark(Decimal sumSoFar) {
        byValue_.try_emplace(sumSoFar, sums_.size());
        sums_.push_back(sumSoFar);
    }

    Decimal operator[](std::size_t start) const { return sums_[start]; }

    /// The earliest at which the sum was `value`.
    std::optional<std::size_t> find(Decimal value) const {
        const auto found = byValue_.find(value);
        return found == byValue_.end() ? std::nullopt : std::optional(found->second);
    }

    /// Of those that leave some rows to sum, the one that comes nearest to `value`.
    std::size_t nearest(Decimal value, Decimal sumSoFar) const {
        const auto distance = [&](std::size_t start) { return magnitude(add(sums_[start], negated(value))); };
        std::size_t best = 0;
        auto near = byValue_.lower_bound(value);
        for (int step = 0; step < 2 && near != byValue_.begin(); ++step)
            --near;
        for (int step = 0; step < 4 && near != byValue_.end(); ++step, ++near) {
            if (std::is_neq(compare(near->first, sumSoFar)) &&
                std::is_lt(compare(distance(near->second), distance(best))))
                best = near->second;
        }
        return best;
    }

private:
    struct IsLess {
        bool operator()(Decimal left, Decimal right) const { return std::is_lt(compare(left, right)); }
    };

    std::vector<Decimal> sums_;
    std::map<Decimal, std::size_t, IsLess> byValue_;
};

class TotalsTie {
public:
    TotalsTie(const TableInfo& file, std::span<const TotalCandidate> candidates)
        : file_(file), candidates_(candidates) {}

    void addField(std::size_t field, const std::vector<FieldDeclaration>& declarations) {
        for (const FieldDeclaration& declared : declarations | std::views::reverse) {
            if (declared.givesFormat && declared.format.type == FieldType::Number &&
                isSameName(declared.name, file_.fields[field].name)) {
                columns_.push_back({field, declared.format.number});
                break;
            }
        }
        for (const auto mark : {NumberFormat::Mark::Point, NumberFormat::Mark::Comma})
            columns_.push_back({field, {mark}});
    }

    void see(const RowBatch& rows, std::size_t row) {
        const bool isCandidate = seen_.size() < candidates_.size() && candidates_[seen_.size()].line == rows.line(row);
        for (ColumnSums& column : columns_) {
            const std::string_view cell = rows.cell(row, column.field, scratch_);
            if (isCandidate)
                column.seeCandidate(cell);
            else
                column.seeRow(cell);
        }
        if (isCandidate)
            seen_.push_back({rows.quoted(row), rowsAbove_});
        else
            ++rowsAbove_;
    }

    StatedTotals finish() && {
        keepBestFormats();
        std::vector<Tied> tied = tie(true);
        const auto speaksForItself = [](const Tied& one) {
            return one.isSure || std::ranges::all_of(one.row.totals, &StatedTotal::ties);
        };
        const auto isTelling = [](const Tied& one) { return !one.isSure && one.rowsSummed > 1; };
        const auto disagreements = [](const std::vector<Tied>& rows) {
            return std::ranges::count_if(
                rows, [](const Tied& one) { return std::ranges::none_of(one.row.totals, &StatedTotal::ties); });
        };
        StatedTotals found;
        if (!tied.empty() && isTelling(tied.back()) && !speaksForItself(tied.back()))
            found.halfTied = seen_.back().row;
        if (std::vector<Tied> sure = tie(false); !std::ranges::all_of(tied, speaksForItself) ||
                                                 std::ranges::none_of(tied, isTelling) ||
                                                 disagreements(sure) < disagreements(tied))
            tied = std::move(sure);
        for (Tied& one : tied)
            found.rows.push_back(std::move(one.row));
        return found;
    }

private:
    struct Seen {
        QuotedRow row;
        std::int64_t rowsAbove = 0;
    };

    struct Tied {
        TotalRow row;
        bool isSure = true;
        /// By the number that ties over the most, other than a zero.
        std::int64_t rowsSummed = 0;
    };

    /// Where two read as many values, the first stays: the declared one, or the point.
    void keepBestFormats() {
        std::vector<ColumnSums> best;
        for (ColumnSums& column : columns_) {
            if (best.empty() || best.back().field != column.field)
                best.push_back(std::move(column));
            else if (column.misfits < best.back().misfits ||
                     (column.misfits == best.back().misfits && tiesAlone(column, best.back())))
                best.back() = std::move(column);
        }
        columns_ = std::move(best);
    }

    /// 1.250 and 750 make 2.000 under one mark only.
    static bool tiesAlone(const ColumnSums& column, const ColumnSums& other) {
        const auto ties = [](const ColumnSums::AtCandidate& at) {
            return at.stated && std::is_eq(compare(*at.stated, at.sum));
        };
        return std::ranges::any_of(column.at, ties) && std::ranges::none_of(other.at, ties);
    }

    /// Without `takesUnsure`, the candidates that are not sure are rows like any other.
    std::vector<Tied> tie(bool takesUnsure) const {
        std::vector<Tied> tied;
        std::vector<Starts> starts(columns_.size());
        std::vector<std::int64_t> rowsAtStart{0};
        std::vector<Decimal> unsure(columns_.size());
        std::vector<Decimal> sums(columns_.size());
        for (std::size_t index = 0; index < seen_.size(); ++index) {
            const bool isTotal = takesUnsure || candidates_[index].isSure;
            for (std::size_t column = 0; column < columns_.size(); ++column) {
                const ColumnSums::AtCandidate& at = columns_[column].at[index];
                unsure[column] = add(unsure[column], isTotal ? Decimal() : at.stated.value_or(Decimal()));
                sums[column] = add(at.sum, unsure[column]);
            }
            if (!isTotal)
                continue;
            if (Tied one = tieOne(index, sums, starts, rowsAtStart); !one.row.totals.empty())
                tied.push_back(std::move(one));
            for (std::size_t column = 0; column < columns_.size(); ++column)
                starts[column].mark(sums[column]);
            rowsAtStart.push_back(seen_[index].rowsAbove);
        }
        return tied;
    }

    Tied tieOne(std::size_t index, std::span<const Decimal> sums, std::span<const Starts> starts,
                std::span<const std::int64_t> rowsAtStart) const {
        const auto& [row, rowsAbove] = seen_[index];
        const auto startOf = [&](std::size_t column, Decimal stated) {
            return starts[column].find(add(sums[column], negated(stated)));
        };
        // A number that does not tie is shown beside the sum of the rows over which another does.
        std::optional<std::size_t> shared;
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            const auto& stated = columns_[column].at[index].stated;
            if (const auto start = stated && stated->units != 0 ? startOf(column, *stated) : std::nullopt)
                shared = std::min(shared.value_or(*start), *start);
        }
        const bool mayHaveBalance = shared || std::ranges::any_of(row.cells, [](const QString& cell) {
                                        return namesBalance(cell.toStdString());
                                    });

        Tied tied{{file_.place.at(row.line), row.cells},
                  candidates_[index].isSure,
                  shared ? rowsAbove - rowsAtStart[*shared] : 0};
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            const auto& [sumOfOthers, stated, repeatsValue] = columns_[column].at[index];
            if (!stated)
                continue;
            const auto own = startOf(column, *stated);
            const std::size_t start = own ? *own
                                      : shared
                                          ? *shared
                                          : starts[column].nearest(add(sums[column], negated(*stated)), sums[column]);
            tied.row.totals.push_back({file_.fields[columns_[column].field].name, *stated,
                                       add(sums[column], negated(starts[column][start])), own.has_value(),
                                       !own && repeatsValue && mayHaveBalance});
        }
        return tied;
    }

    const TableInfo& file_;
    std::span<const TotalCandidate> candidates_;
    std::vector<ColumnSums> columns_;
    std::vector<Seen> seen_;
    std::int64_t rowsAbove_ = 0;
    Bytes scratch_;
};

} // namespace

StatedTotals tieTotals(const TableFile& file, std::span<const TotalCandidate> candidates,
                       std::span<const std::int64_t> skipped, const std::vector<bool>& hasStatedNumber,
                       const std::vector<FieldDeclaration>& declarations, const std::stop_token& stop) {
    TotalsTie tie(file.info(), candidates);
    for (std::size_t field = 0; field < hasStatedNumber.size(); ++field) {
        if (hasStatedNumber[field])
            tie.addField(field, declarations);
    }
    const auto rows = file.rows({.batchBytes = 256 * kibibyte, .stop = stop});
    for (RowBatch batch; rows->read(batch);) {
        throwIfStopped(stop);
        for (std::size_t row = 0; row < batch.size(); ++row) {
            if (!std::ranges::binary_search(skipped, batch.line(row)))
                tie.see(batch, row);
        }
    }
    return std::move(tie).finish();
}

} // namespace interfile
