#include "core/review/reconciliation_review.h"

#include "core/base/wording.h"
#include "core/browse/row_index.h"
#include "core/lists/kept_rows.h"
#include "core/plan/plan.h"
#include "core/sort/key_encoder.h"
#include "core/table/field_names.h"

#include <map>

namespace interfile {
namespace {

constexpr std::size_t mostCandidates = 25;

void forEachBatch(const Table& table, const Context& context, const std::function<bool(RowBatch&)>& goesOn) {
    TableReader reader(table, {context.resources.batchBytes(), context.stop});
    for (RowBatch rows; reader.read(rows) && goesOn(rows);) {
    }
}

/// One table's part of the lines of a result.
class SideOfResult {
public:
    struct Row {
        ReviewedRow shown;
        /// Its key and its amount, which its candidates share.
        std::string kind;
        std::optional<std::int64_t> day;
    };

    SideOfResult(const Summary& summary, Side side)
        : side_(side), table_(summary.infos[side]), labels_(table_),
          reversesSign_(side == Side::Secondary && summary.step.traits().reversesSign),
          first_(summary.fields.size() - summary.infos.secondary.fields.size() -
                 (side == Side::Primary ? table_.fields.size() : 0)),
          amount_(*summary.summed[side].front()), encoder_(inResult(resolveKey(summary.step.key, table_))) {
        const FieldIndex index(table_.fields);
        const Traits traits = summary.step.traits();
        date_ = index.find(traits.date[side]);
        reference_ = index.find(traits.reference[side]);
    }

    bool hasDate() const { return date_.has_value(); }
    bool hasReference() const { return reference_.has_value(); }

    /// The rest is about this batch.
    void read(RowBatch& lines) {
        lines_ = &lines;
        encoder_.encode(lines, keys_);
    }
    /// With the byte after it. Empty for a line without this side.
    std::string_view text(std::size_t line) const {
        const std::string_view cells = lines_->stored(line, first_, table_.fields.size());
        return cells.size() < table_.fields.size() ? std::string_view()
                                                   : std::string_view(cells.data(), cells.size() + 1);
    }
    std::string kindOf(std::size_t line) {
        const auto number =
            readNumber(lines_->cell(line, first_ + amount_.position, scratch_), amount_.field.format.number);
        Bytes kind;
        kind.append(keys_[line]);
        if (number)
            appendNumberKey(reversesSign_ ? negated(number->value) : number->value, kind);
        return std::string(viewOf(kind));
    }
    std::optional<std::int64_t> dayOf(std::size_t line) {
        const auto date = date_ ? table_.fields[*date_].format.date.read(lines_->cell(line, first_ + *date_, scratch_))
                                : std::nullopt;
        return date ? std::optional(date->seconds() / secondsInDay) : std::nullopt;
    }

    Row rowAt(std::size_t line) {
        Row row{{side_, toQString(labels_.of(text(line)))}, kindOf(line), dayOf(line)};
        const std::array matchedBy{date_, std::optional(amount_.position), reference_};
        for (const std::optional<std::size_t> position : matchedBy) {
            if (position)
                row.shown.cells.push_back({lines_->cellString(line, first_ + *position)});
        }
        row.shown.cells.push_back({cellsInWords(*lines_, line, first_, table_.fields, [&](std::size_t position) {
            return std::ranges::count(matchedBy, position) == 0 &&
                   !amount_.field.madeFrom.contains(table_.fields[position].name);
        })});
        return row;
    }

private:
    Key inResult(Key key) const {
        for (KeyField& part : key)
            part.position += first_;
        return key;
    }

    Side side_;
    const TableInfo& table_;
    RowLabels labels_;
    bool reversesSign_;
    std::size_t first_;
    Tally::SummedField amount_;
    KeyEncoder encoder_;
    std::optional<std::size_t> date_;
    std::optional<std::size_t> reference_;
    const RowBatch* lines_ = nullptr;
    StringColumn keys_;
    Bytes scratch_;
};

class Reviewing {
public:
    Reviewing(Summary summary, const Context& context)
        : review_{std::move(summary)}, context_(context), sides_{SideOfResult(review_.summary, Side::Primary),
                                                                 SideOfResult(review_.summary, Side::Secondary)} {}

    Review of(const Table& result) && {
        if (sides_.primary.hasDate())
            review_.columns << QObject::tr("Date");
        review_.columns << QObject::tr("Amount");
        if (sides_.primary.hasReference())
            review_.columns << QObject::tr("Reference");
        review_.columns << QObject::tr("Other fields");
        review_.lineColumns = review_.columns;
        review_.allSuggestions = review_.summary.lists.at(List::Suggestions).rows;
        readSuggestions();
        readTheirRows();
        readOpenRows(result);
        for (std::size_t index = 0; index < rows_.size(); ++index)
            complete(index);
        return std::move(review_);
    }

private:
    using Row = SideOfResult::Row;

    void readSuggestions() {
        const Table& list = *review_.summary.lists.at(List::Suggestions).table;
        const FieldIndex index(list.info.fields);
        forEachBatch(list, context_, [&](const RowBatch& rows) {
            for (std::size_t row = 0; row < rows.size() && review_.suggestions.size() < Review::mostSuggestions;
                 ++row) {
                const auto cell = [&](const char* name) { return rows.cellString(row, index.find(name).value()); };
                byNumber_[cell("match")] = review_.suggestions.size();
                review_.suggestions.push_back(
                    {{Decision::Word::Accept, {cell("primary"), cell("secondary")}, cell("rule")},
                     cell("likely") == "yes",
                     cell("reason")});
            }
            return review_.suggestions.size() < Review::mostSuggestions;
        });
        rows_.resize(review_.suggestions.size());
        candidates_.resize(rows_.size());
    }

    void readTheirRows() {
        forEachBatch(*review_.summary.lists.at(List::Suggested).table, context_, [&](RowBatch& lines) {
            for (const Side side : bothSides)
                sides_[side].read(lines);
            for (std::size_t line = 0; line < lines.size(); ++line) {
                const auto found = byNumber_.find(lines.cellString(line, 0));
                if (found == byNumber_.end())
                    return false;
                for (const Side side : bothSides) {
                    if (!sides_[side].text(line).empty())
                        rows_[found->second][side].push_back(sides_[side].rowAt(line));
                }
            }
            return true;
        });
        // A row can take the place of a side if the other side is one row of its kind.
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            for (const Side side : bothSides) {
                if (rows_[index][side].size() == 1)
                    seekers_[otherSide(side)][rows_[index][side].front().kind].push_back(index);
            }
        }
    }

    void readOpenRows(const Table& result) {
        for (const Side side : bothSides) {
            TableInfo info{.place = review_.summary.infos[side].place, .fields = review_.summary.infos[side].fields};
            KeepingWriter open(std::move(info), {}, context_);
            forEachBatch(result, context_, [&](RowBatch& lines) {
                sides_[side].read(lines);
                Bytes text;
                for (std::size_t line = 0; line < lines.size(); ++line) {
                    if (!lines.stored(line, 0).empty() || sides_[side].text(line).empty())
                        continue;
                    appendFromBuffer(text, sides_[side].text(line));
                    text.back() = '\n';
                    offerOpenRow(side, line);
                }
                open.write(viewOf(text));
                return true;
            });
            review_.openRows[side] = open.table();
            review_.openCounts[side] = review_.summary.tables[side]->unmatched;
        }
    }

    /// In days, from the other side of that suggestion.
    std::int64_t distanceOf(std::optional<std::int64_t> day, Side side, std::size_t index) const {
        return std::abs(day.value_or(0) - rows_[index][otherSide(side)].front().day.value_or(0));
    }

    void offerOpenRow(Side side, std::size_t line) {
        const auto seekers =
            seekers_[side].empty() ? seekers_[side].end() : seekers_[side].find(sides_[side].kindOf(line));
        if (seekers == seekers_[side].end())
            return;
        const std::optional<std::int64_t> day = sides_[side].dayOf(line);
        for (const std::size_t index : seekers->second) {
            offer(index, distanceOf(day, side, index), [&] {
                Row row = sides_[side].rowAt(line);
                row.shown.isFree = true;
                return row;
            });
        }
    }

    template <typename MakeRow>
    void offer(std::size_t index, std::int64_t distance, const MakeRow& makeRow) {
        std::multimap<std::int64_t, Row>& nearest = candidates_[index];
        review_.suggestions[index].hasMoreCandidates = nearest.size() == mostCandidates;
        if (nearest.size() == mostCandidates && distance >= nearest.rbegin()->first)
            return;
        nearest.emplace(distance, makeRow());
        if (nearest.size() > mostCandidates)
            nearest.erase(std::prev(nearest.end()));
    }

    void complete(std::size_t index) {
        throwIfStopped(context_.stop);
        Suggestion& suggestion = review_.suggestions[index];
        const PerSide<std::vector<Row>>& own = rows_[index];
        for (const Side side : bothSides) {
            const std::vector<Row>& others = own[otherSide(side)];
            for (const Row& row : own[side])
                suggestion.rows.push_back(others.size() == 1 && (side == Side::Secondary || own[side].size() > 1)
                                              ? against(row, others.front(), own[side].size() > 1)
                                              : row.shown);
            for (std::size_t other = 0; others.size() == 1 && other < rows_.size(); ++other) {
                const std::vector<Row>& rivals = rows_[other][side];
                if (rivals.size() == 1 && rivals.front().kind == others.front().kind &&
                    rivals.front().shown.label != own[side].front().shown.label)
                    offer(index, distanceOf(rivals.front().day, side, index), [&] { return rivals.front(); });
            }
        }
        // Of several rows against one, the one says most.
        suggestion.line = (own.primary.size() > 1 ? own.secondary.back() : own.primary.front()).shown.cells;
        for (const auto& [distance, row] : candidates_[index])
            suggestion.candidates.push_back(against(row, own[otherSide(row.shown.side)].front()));
    }

    /// `row`, with its differences from a row of the other table.
    ReviewedRow against(const Row& row, const Row& other, bool isPart = false) const {
        ReviewedRow shown = row.shown;
        auto cell = shown.cells.begin();
        if (sides_.primary.hasDate()) {
            const std::int64_t days = row.day && other.day ? *row.day - *other.day : 0;
            if (days != 0)
                cell->difference = days > 0
                                       ? counted(days, QObject::tr("%1 day later"), QObject::tr("%1 days later"))
                                       : counted(-days, QObject::tr("%1 day earlier"), QObject::tr("%1 days earlier"));
            ++cell;
        }
        if (row.kind != other.kind)
            cell->difference = isPart ? QObject::tr("part") : QObject::tr("differs");
        if (sides_.primary.hasReference()) {
            const QString own = (++cell)->text.trimmed();
            const QString theirs =
                other.shown.cells[static_cast<std::size_t>(cell - shown.cells.begin())].text.trimmed();
            if (!own.isEmpty() && !theirs.isEmpty() && own != theirs)
                cell->difference = QObject::tr("differs");
        }
        return shown;
    }

    Review review_;
    const Context& context_;
    PerSide<SideOfResult> sides_;
    std::map<QString, std::size_t> byNumber_;
    /// These two have an entry for each suggestion. Its candidates are by their distance.
    std::vector<PerSide<std::vector<Row>>> rows_;
    std::vector<std::multimap<std::int64_t, Row>> candidates_;
    /// The suggestions that a row of this side and kind is a candidate for.
    PerSide<std::map<std::string, std::vector<std::size_t>>> seekers_;
};

} // namespace

std::vector<Decision> rejectionsOf(const PickedRows& picked, const Summary& summary, const Context& context) {
    std::map<QString, PerSide<QStringList>> labelsOfMatches;
    for (const std::int64_t row : picked.rows)
        labelsOfMatches[picked.index->readBlock(picked.index->blockOfRow(row), context.stop).cell(row, 0)];
    PerSide<SideOfResult> sides{SideOfResult(summary, Side::Primary), SideOfResult(summary, Side::Secondary)};
    forEachBatch(*summary.lists.at(List::Matched).table, context, [&](RowBatch& lines) {
        for (const Side side : bothSides) {
            sides[side].read(lines);
            for (std::size_t line = 0; line < lines.size(); ++line) {
                const auto match = labelsOfMatches.find(lines.cellString(line, 0));
                if (match != labelsOfMatches.end() && !sides[side].text(line).empty())
                    match->second[side] << sides[side].rowAt(line).shown.label;
            }
        }
        return true;
    });
    std::vector<Decision> rejections;
    rejections.reserve(labelsOfMatches.size());
    for (const auto& [number, labels] : labelsOfMatches)
        rejections.push_back({Decision::Word::Reject, {labels.primary.join('\n'), labels.secondary.join('\n')}});
    return rejections;
}

Review reviewOf(Summary summary, const Table& result, const Context& context) {
    return Reviewing(std::move(summary), context).of(result);
}

} // namespace interfile
