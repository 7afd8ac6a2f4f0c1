#pragma once

#include "core/job/operation.h"

namespace interfile {

enum class JoinKind { Inner, Left, Right, Full };
enum class JoinOrder { Primary, Key };

template <>
inline constexpr auto spellings<JoinKind> = std::array{"inner", "left", "right", "full"};
template <>
inline constexpr auto spellings<JoinOrder> = std::array{"primary", "key"};

/// Every pair of matching rows.
struct Join final : OperationOf<Join> {
    JoinKind kind = JoinKind::Inner;
    JoinOrder order = JoinOrder::Primary;
    /// The secondary's fields that are added. If empty, all but its keys.
    QStringList keep;

    Traits traits() const override;
    Wording wording() const override;
    void describe(Options& options) override;
    void bind(Planning& planning) const override;
    void run(Pipeline& pipeline) const override;
};

} // namespace interfile
