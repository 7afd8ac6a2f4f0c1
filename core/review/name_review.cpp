#include "core/review/name_review.h"

#include "core/base/wording.h"
#include "core/lists/kept_rows.h"
#include "core/names/name_lists.h"
#include "core/review/letter_marks.h"
#include "core/sort/key_encoder.h"

#include <map>
#include <unordered_map>

namespace interfile {
namespace {

/// Takes rows one by one, and keeps them as a table.
class TableOfRows {
public:
    TableOfRows(TableInfo info, const Context& context)
        : writer_(std::move(info), {}, context), batchBytes_(context.resources.batchBytes()) {}

    void add(std::string_view row) {
        rows_.append(row);
        if (rows_.size() >= batchBytes_)
            flush();
    }

    SharedTable finish() {
        flush();
        return writer_.table();
    }

private:
    void flush() {
        writer_.write(viewOf(rows_));
        rows_.clear();
    }

    KeepingWriter writer_;
    std::size_t batchBytes_;
    Bytes rows_;
};

TableInfo infoOfLoneKeys(const Key& key, const TableInfo& primary) {
    TableInfo info{.place = primary.place};
    std::ranges::transform(key, std::back_inserter(info.fields), &KeyField::field);
    info.fields.push_back({.name = QObject::tr("Rows"), .format = {FieldType::Number}, .isDeclared = true});
    return info;
}

class NameReviewing {
public:
    NameReviewing(const SimilarKeys& found, const Step& step, const PerSide<SharedTable>& tables,
                  const Context& context)
        : found_(found), tables_(tables), context_(context), review_{.summary = {step}} {}

    Review run() && {
        const Step& step = review_.summary.step;
        review_.summary.infos = {tables_.primary->info, tables_.secondary->info};
        review_.lineColumns = {step.titleOf(Side::Primary), step.titleOf(Side::Secondary), QObject::tr("Similarity"),
                               QObject::tr("Rows"), QObject::tr("Next best")};
        review_.columns = {QObject::tr("Name"), QObject::tr("Similarity"), QObject::tr("Other fields")};
        decide();
        for (const Side side : bothSides)
            readOtherFields(side);
        for (const auto& [rank, lone] : first_)
            review_.suggestions.push_back(suggestionFor(lone));
        return std::move(review_);
    }

private:
    void decide() {
        Summary& summary = review_.summary;
        TableOfRows list({.fields = fieldsOfSuggestions(summary.step)}, context_);
        TableOfRows open(infoOfLoneKeys(found_.keys.primary, summary.infos.primary), context_);
        const DecidedNames decided = decideNames(found_, summary.step, context_, [&](const LoneKey& lone) {
            if (lone.match)
                return;
            ++review_.openCounts.primary;
            const std::string& cells = lone.key.cells;
            open.add(cells.substr(0, cells.size() - 1) + ',' + std::to_string(lone.key.rows.primary) + '\n');
            for (const Bytes& row : suggestionRowsOf(lone))
                list.add(viewOf(row));
            if (!lone.waiting.empty())
                first_.emplace(std::pair(!lone.isLikely(), -lone.waiting.front().percent), lone);
            if (first_.size() > Review::mostSuggestions)
                first_.erase(std::prev(first_.end()));
        });
        review_.openRows = {open.finish(), tables_.secondary};
        review_.allSuggestions = decided.waiting.names;
        summary.lists[List::Suggestions].table = list.finish();
        summary.decisions = decided.counts;
        summary.similarNames = decided.waiting;
        summary.findings = (openNamesInWords(decided.waiting) + ' ' + decided.counts.inWords()).trimmed();
    }

    QString openNamesInWords(const WaitingNames& waiting) const {
        const std::int64_t names = review_.openCounts.primary;
        if (names == 0)
            return QObject::tr("Every name has a match.");
        const QString open =
            counted(names, QObject::tr("%1 name has no match."), QObject::tr("%1 names have no match."));
        return waiting.names == 0 ? open
                                  : open + ' ' +
                                        QObject::tr("For %1 there is a similar one in %2.")
                                            .arg(grouped(waiting.names), review_.summary.step.inWords(Side::Secondary));
    }

    /// Of the first row of each key that is shown.
    void readOtherFields(Side side) {
        auto& others = otherFields_[side];
        for (const auto& [rank, lone] : first_) {
            for (const SimilarKeys::Candidate& candidate : lone.waiting)
                others[(side == Side::Primary ? lone.key : candidate.key).encoded];
        }
        TableReader reader(*tables_[side], {context_.resources.batchBytes(), context_.stop});
        KeyEncoder encoder(found_.keys[side]);
        StringColumn keys;
        std::size_t missing = others.size();
        for (RowBatch rows; missing > 0 && reader.read(rows);) {
            encoder.encode(rows, keys);
            for (std::size_t row = 0; row < rows.size(); ++row) {
                const auto wanted = others.find(std::string(keys[row]));
                if (wanted == others.end() || wanted->second)
                    continue;
                wanted->second = cellsInWords(rows, row, 0, tables_[side]->info.fields, [&](std::size_t position) {
                    return position != found_.keys[side].back().position;
                });
                --missing;
            }
        }
    }

    Suggestion suggestionFor(const LoneKey& lone) const {
        Suggestion suggestion{lone.decision(Decision::Word::Accept, lone.waiting.front().key), lone.isLikely(),
                              doubtInWords(lone.doubt)};
        const QString name = toQString(lone.key.name());
        for (const auto& [key, percent] : lone.waiting) {
            const QString partner = toQString(key.name());
            const PerSide<QBitArray> marks = differingLetters({name, partner});
            const ReviewedRow::Cell alike{QObject::tr("%1%").arg(percent)};
            const ReviewedRow row{
                Side::Secondary, partner, {{partner, {}, marks.secondary}, alike, otherFieldsOf(Side::Secondary, key)}};
            if (suggestion.rows.empty()) {
                const ReviewedRow::Cell own{name, {}, marks.primary};
                suggestion.rows = {{Side::Primary, name, {own, {}, otherFieldsOf(Side::Primary, lone.key)}}, row};
                suggestion.line = {own, row.cells.front(), alike, {grouped(lone.key.rows.primary)}, {}};
            } else {
                if (suggestion.candidates.empty())
                    suggestion.line.back().text = QObject::tr("%1 (%2)").arg(partner, alike.text);
                suggestion.candidates.push_back(row);
            }
        }
        return suggestion;
    }

    ReviewedRow::Cell otherFieldsOf(Side side, const NamedKey& key) const {
        return {otherFields_[side].at(key.encoded).value_or(QString())};
    }

    const SimilarKeys& found_;
    const PerSide<SharedTable>& tables_;
    const Context& context_;
    Review review_;
    /// Those that are shown, in their order.
    std::multimap<std::pair<bool, int>, LoneKey> first_;
    PerSide<std::unordered_map<std::string, std::optional<QString>>> otherFields_;
};

} // namespace

Review reviewOfNames(const SimilarKeys& found, const Step& step, const PerSide<SharedTable>& tables,
                     const Context& context) {
    return NameReviewing(found, step, tables, context).run();
}

} // namespace interfile
