#include "core/operations/reconcile/reconciled_rows.h"

#include <charconv>

namespace interfile {
namespace {

using namespace std::string_view_literals;

std::string_view nameOfRule(MatchRule rule) {
    return spellings<MatchRule>.at(static_cast<std::size_t>(rule));
}

QString doubtInWords(Match::Doubt doubt) {
    if (doubt == Match::Doubt::Rivals)
        return QObject::tr("One table has more rows with this amount than the other. Check that this is the right "
                           "pair, since one of them stays open.");
    if (doubt == Match::Doubt::PerhapsRejected)
        return QObject::tr(
            "You rejected a match of one of these rows, and this may be the same match, written differently.");
    return doubt == Match::Doubt::Combination
               ? QObject::tr(
                     "These are the only rows within the days allowed that add up to this amount, which may be chance.")
               : QObject::tr("The references differ.");
}

} // namespace

ReconciledRows::ReconciledRows(Pipeline& pipeline) : pipeline_(pipeline) {
    for (const Side side : bothSides) {
        tallies_.matched.rows[side] = tallies_.suggested.rows[side] = tallies_.open.rows[side] =
            Tally(pipeline.plan.tableTotals[side]);
        ownFields_[side] = firstFields(pipeline.infoOf(side).ownFields().size());
    }
}

void ReconciledRows::writeMatch(Match match, const Rows& rows) {
    ++matches_;
    const bool isTakenAsLikely =
        match.doubt == Match::Doubt::Rivals && (match.isDecided || pipeline_.step.acceptsLikely);
    const bool isSuggested = match.doubt != Match::Doubt::None && !isTakenAsLikely;
    ReconciledTallies::Group& group = isSuggested ? tallies_.suggested : tallies_.matched;
    group.lines += std::ssize(rows.primary.size() > rows.secondary.size() ? rows.primary : rows.secondary);
    for (const Side side : bothSides) {
        for (const std::string_view row : rows[side]) {
            group.rows[side].add(row);
            advance(row.size());
        }
    }
    // The other rules match equal amounts, and the statement proves that they did.
    const Decimal gap = match.isDecided || match.rule == MatchRule::Tolerance ? differenceOf(rows) : Decimal();
    const std::string difference = gap.units == 0 ? std::string() : plainText(gap);
    if (gap.units != 0) {
        group.difference = exactSum(group.difference, gap);
        match.rule = match.rule == MatchRule::Tolerance ? match.rule : MatchRule::Manual;
    }
    ++tallies_.byRule[match.rule][isSuggested ? 1 : 0];

    const std::string_view status = isSuggested ? "suggested"sv : "matched"sv;
    writeLines(&pipeline_.output(), match, status, difference, rows);
    writeLines(isSuggested ? suggestedList_ : matchedList_, match, status, difference, rows);
    if (match.isDecided || isTakenAsLikely)
        listAcceptance(match, difference, rows);
    if (isSuggested && suggestions_ != nullptr)
        listSuggestion(match, difference, rows);
}

void ReconciledRows::writeOpen(Side side, std::string_view row) {
    ++tallies_.open.lines;
    tallies_.open.rows[side].add(row);
    advance(row.size());
    Bytes& text = pipeline_.output().text();
    text.append(",open,,,"sv);
    for (const Side each : bothSides)
        appendSide(text, each, each == side ? row : std::string_view());
    pipeline_.output().endRow();
    if (openLists_[side] != nullptr) {
        cells_.split(row);
        cells_.appendTo(openLists_[side]->text(), ownFields_[side]);
        openLists_[side]->endRow();
    }
}

Decimal ReconciledRows::differenceOf(const Rows& rows) const {
    PerSide<Decimal> sums;
    for (const Side side : bothSides) {
        Tally tally({pipeline_.plan.tableTotals[side].front()});
        for (const std::string_view row : rows[side])
            tally.add(row);
        sums[side] = *tally.sums().front();
    }
    return exactSum(sums.primary, reversesSign_ ? sums.secondary : negated(sums.secondary));
}

void ReconciledRows::writeLines(RowOutput* output, const Match& match, std::string_view status,
                                std::string_view difference, const Rows& rows) {
    for (std::size_t line = 0; output != nullptr && line < std::max(rows.primary.size(), rows.secondary.size());
         ++line) {
        Bytes& text = output->text();
        constexpr std::size_t longestNumber = 20;
        char* start = text.extend(longestNumber);
        text.resize(static_cast<std::size_t>(std::to_chars(start, start + longestNumber, matches_).ptr - text.data()));
        text.push(',');
        for (const std::string_view cell : {status, nameOfRule(match.rule), line == 0 ? difference : ""sv}) {
            text.append(cell);
            text.push(',');
        }
        for (const Side side : bothSides)
            appendSide(text, side, line < rows[side].size() ? rows[side][line] : std::string_view());
        output->endRow();
    }
}

/// Blanks for an empty `row`.
void ReconciledRows::appendSide(Bytes& text, Side side, std::string_view row) const {
    if (row.empty()) {
        const std::size_t count = pipeline_.fieldsOf(side).size();
        std::fill_n(text.extend(count), count, ',');
    } else {
        appendFromBuffer(text, row);
        text.back() = ',';
    }
}

void ReconciledRows::listAcceptance(const Match& match, std::string_view difference, const Rows& rows) {
    const Acceptance way = match.rule == MatchRule::Manual     ? Acceptance::ByHand
                           : match.doubt == Match::Doubt::None ? Acceptance::OnReview
                                                               : Acceptance::AsLikely;
    ++tallies_.decisions.of(way);
    writeLines(acceptedList_, match, spell(way).toStdString(), difference, rows);
}

void ReconciledRows::listSuggestion(const Match& match, std::string_view difference, const Rows& rows) {
    PerSide<std::string> labels;
    for (const Side side : bothSides) {
        for (const std::string_view row : rows[side])
            labels[side].append(labels[side].empty() ? "" : "\n").append(labels_[side].of(row));
    }
    suggestions_->add(viewOf(rowTextOf({{},
                                        labels.primary,
                                        labels.secondary,
                                        {},
                                        match.doubt == Match::Doubt::Rivals ? "yes" : "no",
                                        std::to_string(matches_),
                                        std::string(nameOfRule(match.rule)),
                                        std::string(difference),
                                        doubtInWords(match.doubt).toStdString()})));
}

void ReconciledRows::advance(std::size_t bytes) {
    bytesUntold_ += bytes;
    if (bytesUntold_ >= 64 * kibibyte)
        pipeline_.context.progress->workDone += static_cast<std::int64_t>(std::exchange(bytesUntold_, 0));
}

} // namespace interfile
