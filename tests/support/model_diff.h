#pragma once

#include "core/base/side.h"
#include "tests/support/model_table.h"

#include <QMap>
#include <optional>

namespace interfile::test {

/// A row of one version of a table. Its cells and values are under the primary's names.
struct VersionRow : ModelRow {
    /// What each cell means, however it is spelled: cents, a day, or the number of a text. A blank has none.
    QHash<QString, std::optional<qint64>> values;
};

using Version = std::vector<VersionRow>;

struct ModelDiffRules {
    /// All of the primary's, in its order.
    QStringList fields;
    QStringList key;
    /// Those that both tables have and that are neither key nor ignored, in the primary's order.
    QStringList compared;
    /// In the unit of the field's values.
    QHash<QString, qint64> tolerances;
};

/// What a diff gives, worked out by comparing every row with every other.
struct ModelDiff {
    ModelTable result;
    ModelTable changes;
    /// The rows of each table that have no partner.
    PerSide<Version> alone;
    int changed = 0;
    int unchanged = 0;
    QMap<QString, int> changesByField;
    /// The new values less the old, in the cells that changed.
    QHash<QString, qint64> growthByField;
};

ModelDiff modelDiff(const ModelDiffRules& rules, const PerSide<Version>& versions);

} // namespace interfile::test
