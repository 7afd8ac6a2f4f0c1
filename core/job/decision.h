#pragma once

#include "core/base/side.h"
#include "core/base/spelling.h"
#include "core/table/table.h"

#include <QString>
#include <string_view>

namespace interfile {

/// The user's word on a match.
struct Decision {
    /// The second is said of many suggestions at once, which need not have been looked at.
    enum class Word { Accept, AcceptLikely, Reject };

    Word word = Word::Accept;
    /// Each side's rows by their labels, one on a line, or its name. No position is in it, so it cannot fall on other
    /// rows.
    PerSide<QString> rows;
    /// The rule that suggested the match. Empty for one that is made by hand.
    QString rule;
    /// Of names in a key of several parts: the other parts, as a label. If empty, it holds whatever they are.
    QString within;

    bool operator==(const Decision&) const = default;
};

template <>
inline constexpr auto spellings<Decision::Word> = std::array{"accept", "accept-likely", "reject"};

/// How a match came to be accepted.
enum class Acceptance { OnReview, ByHand, AsLikely };

template <>
inline constexpr auto spellings<Acceptance> = std::array{"accepted", "by hand", "accepted as likely"};

/// How suggestions were settled, in matches.
struct DecisionCounts {
    std::int64_t accepted = 0;
    std::int64_t byHand = 0;
    std::int64_t asLikely = 0;
    std::int64_t rejected = 0;
    /// The places of the decisions that found no rows, rising. The job's own come before those of its files.
    std::vector<std::size_t> unused{};

    std::int64_t& of(Acceptance way) {
        return way == Acceptance::OnReview ? accepted : way == Acceptance::ByHand ? byHand : asLikely;
    }
    /// "Matches decided: 3 accepted on review, 1 rejected." Empty if none was.
    QString inWords() const;
};

/// Reads one line of CSV: the word, the primary's rows, the secondary's, and perhaps the rule and the other parts of
/// the key. Throws Failure.
Decision parseDecision(const QString& text);
QString spellDecision(const Decision& decision);
/// In lower case, of the decisions as they are spelled, each with a line feed.
QString sha256Of(std::span<const Decision> decisions);
/// `areOnRows` for those of a reconciliation, and otherwise they are on names.
QString unusedDecisionsInWords(std::int64_t count, bool areOnRows);

/// Names rows by their content: "Date: 2025-03-03; Amount: 250.00". Blank cells and computed fields are left out.
class RowLabels {
public:
    explicit RowLabels(const TableInfo& table);

    /// `row` is row text that starts with the table's fields. The label lasts until the next call.
    std::string_view of(std::string_view row);

private:
    std::vector<std::string> names_;
    Bytes label_;
    Bytes scratch_;
};

} // namespace interfile
