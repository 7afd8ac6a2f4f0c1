#pragma once

#include "core/job/operation.h"

namespace interfile {

enum class LinkKind {
    Exact,   ///< Every primary row, with its match's fields or blanks.
    Select,  ///< The matched rows, with their matches' fields.
    Include, ///< The matched rows as they are.
    Exclude, ///< The unmatched rows as they are.
    AsOf,    ///< As Exact, but on the key's last part the match has the greatest value that is not above the row's.
};

template <>
inline constexpr auto spellings<LinkKind> = std::array{"exact", "select", "include", "exclude", "asof"};

/// Looks up one secondary row for each primary row.
struct Link final : OperationOf<Link> {
    LinkKind kind = LinkKind::Exact;
    /// The secondary's fields that are added. If empty, all but its keys.
    QStringList keep;
    /// A key field on which the secondary must be segmented.
    QString segmentedBy;

    /// Whether it only picks rows of the primary, and adds no field.
    bool onlyFilters() const { return kind == LinkKind::Include || kind == LinkKind::Exclude; }

    Traits traits() const override;
    Wording wording() const override;
    void describe(Options& options) override;
    void bind(Planning& planning) const override;
    void run(Pipeline& pipeline) const override;
};

} // namespace interfile
