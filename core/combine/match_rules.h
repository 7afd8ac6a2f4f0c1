#pragma once

#include "core/base/spelling.h"

#include <vector>

namespace interfile {

enum class JoinKind { Inner, Left, Right, Full };

enum class LinkKind {
    Exact,   ///< Every primary row, with its match's fields or blanks.
    Select,  ///< The matched rows, with their matches' fields.
    Include, ///< The matched rows as they are.
    Exclude, ///< The unmatched rows as they are.
    AsOf,    ///< As Exact, but on the key's last part the match has the greatest value that is not above the row's.
};

enum class JoinOrder { Primary, Key };

/// Which of the secondary's rows an update or a link uses where its key repeats.
enum class Duplicates { Stop, First, Last };

/// When an update takes the secondary's value.
enum class SetRule {
    Overwrite,
    UnlessBlank, ///< When that value is not blank.
    FillBlank,   ///< When the primary's is blank.
};

/// What became of a row in an update, a join or a link.
enum class Fate {
    Matched,
    Unmatched,
    Superseded, ///< A secondary row that lost to another with the same key.
};

template <>
inline constexpr std::array spellings<JoinKind>{"inner", "left", "right", "full"};
template <>
inline constexpr std::array spellings<LinkKind>{"exact", "select", "include", "exclude", "asof"};
template <>
inline constexpr std::array spellings<JoinOrder>{"primary", "key"};
template <>
inline constexpr std::array spellings<Duplicates>{"stop", "first", "last"};
template <>
inline constexpr std::array spellings<SetRule>{"overwrite", "unless-blank", "fill-blank"};
template <>
inline constexpr std::array spellings<Fate>{"matched", "unmatched", "superseded"};

/// The settings of update, join and link. Each operation ignores those of the others.
struct MatchRules {
    struct FieldRule {
        /// Of the primary.
        QString field;
        SetRule rule = SetRule::Overwrite;

        bool operator==(const FieldRule&) const = default;
    };

    bool matchesBlankKeys = false;
    /// If empty, a repeated key is a question: in an update always, and in a link where it would change the result.
    std::optional<Duplicates> duplicates;

    /// For the fields that have no rule of their own.
    SetRule set = SetRule::Overwrite;
    std::vector<FieldRule> fieldRules;

    JoinKind joinKind = JoinKind::Inner;
    JoinOrder order = JoinOrder::Primary;
    LinkKind linkKind = LinkKind::Exact;
    /// The secondary's fields that a join or a link adds. If empty, all but its keys.
    QStringList keep;
    /// A key field on which a link insists that the secondary is segmented.
    QString segmentedBy;

    /// Whether a link only picks rows of the primary, and adds no field.
    bool linkOnlyFilters() const { return linkKind == LinkKind::Include || linkKind == LinkKind::Exclude; }

    bool operator==(const MatchRules&) const = default;
};

} // namespace interfile
