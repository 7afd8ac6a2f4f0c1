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

using CandidateKind = TotalCandidate::Kind;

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

    /// The earliest at which the sum was `value`. What a spreadsheet has divided agrees only to some places.
    std::optional<std::size_t> find(Decimal value) const {
        constexpr int exactPlaces = 9;
        const Decimal noise{value.scale > exactPlaces ? 1 : 0, exactPlaces};
        const auto found = byValue_.lower_bound(add(value, negated(noise)));
        return found == byValue_.end() || std::is_gt(compare(found->first, add(value, noise)))
                   ? std::nullopt
                   : std::optional(found->second);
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
        StatedTotals found;
        Reading reading;
        std::vector<Tied> tied = tie(reading);
        const auto prefer = [&](Reading other, const auto& isBetter) {
            if (std::vector<Tied> rival = tie(other); isBetter(rival)) {
                tied = std::move(rival);
                reading = other;
            }
        };
        prefer({.takesUnlabelled = true}, [&](const std::vector<Tied>& rival) {
            if (!rival.empty() && rival.back().isTelling() && !rival.back().speaksForItself())
                found.halfTied = seen_[rival.back().index].row;
            return std::ranges::all_of(rival, &Tied::speaksForItself) && std::ranges::any_of(rival, &Tied::isTelling) &&
                   disagreements(rival) <= disagreements(tied);
        });
        prefer({reading.takesUnlabelled, false, false}, [&](const std::vector<Tied>& rival) {
            return disagreements(rival, CandidateKind::Sure) < disagreements(tied, CandidateKind::Sure);
        });
        const auto before = disagreements(tied);
        prefer({reading.takesUnlabelled, reading.takesDatedNames, true},
               [&](const std::vector<Tied>& rival) { return disagreements(rival) <= before; });

        const bool areHintsBorneOut = disagreements(tied) < before;
        for (Tied& one : tied) {
            if (!found.doubtful && (one.kind == CandidateKind::Hinted ? !areHintsBorneOut : one.hasOwnNumber()))
                found.doubtful = seen_[one.index].row;
            found.rows.push_back(std::move(one.row));
        }
        return found;
    }

private:
    struct Seen {
        QuotedRow row;
        std::int64_t rowsAbove = 0;
    };

    /// Which candidates are taken for totals. The others are rows like any other.
    struct Reading {
        bool takesUnlabelled = false;
        bool takesDatedNames = true;
        bool takesHinted = false;

        bool takes(const TotalCandidate& candidate) const {
            if (candidate.kind == CandidateKind::Named)
                return takesDatedNames || !candidate.isDated;
            return candidate.kind == CandidateKind::Sure ||
                   (candidate.kind == CandidateKind::Hinted ? takesHinted : takesUnlabelled);
        }
    };

    struct Tied {
        TotalRow row;
        std::size_t index = 0;
        CandidateKind kind = CandidateKind::Sure;
        /// By the number that ties over the most, other than a zero.
        std::int64_t rowsSummed = 0;
        /// Whether a number that ties is more than one value again, as a code that stands alone in its field may be.
        bool addsValues = false;

        std::ptrdiff_t tying() const { return std::ranges::count(row.totals, true, &StatedTotal::ties); }
        bool speaksForItself() const { return kind != CandidateKind::Unlabelled || tying() == std::ssize(row.totals); }
        bool isTelling() const { return kind == CandidateKind::Unlabelled && rowsSummed > 1; }
        bool bearsOutHint() const { return rowsSummed > 1 && addsValues && 2 * tying() >= std::ssize(row.totals); }
        /// As a vendor's row has its invoice number, beside an amount that is a sum by chance.
        bool hasOwnNumber() const {
            return kind == CandidateKind::Named && rowsSummed > 0 &&
                   std::ranges::any_of(row.totals, [](const StatedTotal& one) { return !one.ties && !one.isBalance; });
        }
    };

    /// For each column, the places from which a total may count, and how many rows stand above each.
    struct Marks {
        std::vector<Starts> starts;
        std::vector<std::int64_t> rowsAbove{0};
        /// That of the last grand total.
        std::size_t grand = 0;
    };

    static std::ptrdiff_t disagreements(const std::vector<Tied>& rows, std::optional<CandidateKind> kind = {}) {
        return std::ranges::count_if(
            rows, [kind](const Tied& one) { return one.tying() == 0 && one.kind == kind.value_or(one.kind); });
    }

    static bool hasLabel(const QuotedRow& row, bool (*names)(std::string_view)) {
        return std::ranges::any_of(row.cells, [names](const QString& cell) { return names(cell.toStdString()); });
    }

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

    std::vector<Tied> tie(Reading reading) const {
        std::vector<Tied> tied;
        Marks marks{std::vector<Starts>(columns_.size())};
        std::vector<Decimal> ofRows(columns_.size());
        std::vector<Decimal> sums(columns_.size());
        std::int64_t candidatesAsRows = 0;
        for (std::size_t index = 0; index < seen_.size(); ++index) {
            for (std::size_t column = 0; column < columns_.size(); ++column)
                sums[column] = add(columns_[column].at[index].sum, ofRows[column]);
            const std::int64_t rowsAbove = seen_[index].rowsAbove + candidatesAsRows;
            Tied one = reading.takes(candidates_[index]) ? tieOne(index, sums, rowsAbove, marks) : Tied();
            const bool isTotal = !one.row.totals.empty() && (one.kind != CandidateKind::Hinted || one.bearsOutHint());
            for (std::size_t column = 0; column < columns_.size(); ++column) {
                if (isTotal)
                    marks.starts[column].mark(sums[column]);
                else
                    ofRows[column] = add(ofRows[column], columns_[column].at[index].stated.value_or(Decimal()));
            }
            if (!isTotal) {
                ++candidatesAsRows;
                continue;
            }
            marks.grand = hasLabel(seen_[index].row, namesGrandTotal) ? marks.rowsAbove.size() : marks.grand;
            marks.rowsAbove.push_back(rowsAbove);
            tied.push_back(std::move(one));
        }
        return tied;
    }

    Tied tieOne(std::size_t index, std::span<const Decimal> sums, std::int64_t rowsAbove, const Marks& marks) const {
        const QuotedRow& row = seen_[index].row;
        const std::vector<Starts>& starts = marks.starts;
        const bool isGrand = hasLabel(row, namesGrandTotal);
        const auto startOf = [&](std::size_t column, Decimal stated) {
            const auto start = starts[column].find(add(sums[column], negated(stated)));
            return isGrand && start > marks.grand ? std::nullopt : start;
        };
        // A number that does not tie is shown beside the sum of the rows over which another does.
        std::optional<std::size_t> shared;
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            const auto& stated = columns_[column].at[index].stated;
            if (const auto start = stated && stated->units != 0 ? startOf(column, *stated) : std::nullopt)
                shared = std::min(shared.value_or(*start), *start);
        }
        const bool mayHaveBalance = shared || hasLabel(row, namesBalance);

        Tied tied{{file_.place.at(row.line), row.cells},
                  index,
                  candidates_[index].kind,
                  shared ? rowsAbove - marks.rowsAbove[*shared] : 0};
        if (isGrand)
            shared = shared.value_or(marks.grand);
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            const auto& [sumOfOthers, stated, repeatsValue] = columns_[column].at[index];
            if (!stated)
                continue;
            const auto own = startOf(column, *stated);
            tied.addsValues |= own && !repeatsValue;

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
