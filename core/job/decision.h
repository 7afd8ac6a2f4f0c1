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
    /// Each side's rows by their labels, one on a line. No position is in it, so it cannot fall on other rows.
    PerSide<QString> rows;
    /// The rule that suggested the match. Empty for one that is made by hand.
    QString rule;

    bool operator==(const Decision&) const = default;
};

template <>
inline constexpr auto spellings<Decision::Word> = std::array{"accept", "accept-likely", "reject"};

/// Reads one line of CSV: the word, the primary's rows, the secondary's, and perhaps the rule. Throws Failure.
Decision parseDecision(const QString& text);
QString spellDecision(const Decision& decision);
QString unusedDecisionsInWords(std::int64_t count);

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
