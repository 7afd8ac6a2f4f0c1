#include "tests/support/model_diff.h"

namespace interfile::test {
namespace {

class NaiveDiff {
public:
    NaiveDiff(const ModelDiffRules& rules, const PerSide<Version>& versions) : rules_(rules), versions_(versions) {}

    ModelDiff run() && {
        pairInOrder(rules_.key + rules_.compared);
        pairWithinTolerance();
        if (!rules_.key.isEmpty())
            pairInOrder(rules_.key);
        outcome_.result.fields = QStringList{"change"} + rules_.fields;
        outcome_.changes.fields = rules_.key + QStringList{"field", "old", "new"};
        for (const Side side : bothSides) {
            for (const VersionRow& row : versions_[side]) {
                if (!partners_.contains(&row))
                    listAlone(side, row);
                else if (side == Side::Primary)
                    listPair(row, *partners_[&row]);
            }
        }
        return outcome_;
    }

private:
    struct Leftover {
        std::vector<std::optional<qint64>> toleratedValues;
        Side side;
        const VersionRow* row;
    };

    static bool agreeIn(const QStringList& fields, const VersionRow& one, const VersionRow& other) {
        return std::ranges::all_of(fields,
                                   [&](const QString& field) { return one.values[field] == other.values[field]; });
    }

    QStringList differingFields(const VersionRow& one, const VersionRow& other) const {
        QStringList fields;
        for (const QString& field : rules_.compared) {
            const auto [left, right] = std::pair{one.values[field], other.values[field]};
            if (left && right ? qAbs(*left - *right) > rules_.tolerances.value(field) : left != right)
                fields << field;
        }
        return fields;
    }

    bool areFree(const VersionRow& one, const VersionRow& other) const {
        return !partners_.contains(&one) && !partners_.contains(&other);
    }

    void pair(const VersionRow& one, const VersionRow& other) {
        partners_[&one] = &other;
        partners_[&other] = &one;
    }

    void pairInOrder(const QStringList& equalFields) {
        for (const VersionRow& older : versions_.primary) {
            for (const VersionRow& newer : versions_.secondary) {
                if (areFree(older, newer) && agreeIn(equalFields, older, newer))
                    pair(older, newer);
            }
        }
    }

    std::vector<Leftover> leftoversInTurn() const {
        std::vector<Leftover> leftovers;
        for (const Side side : bothSides) {
            for (const VersionRow& row : versions_[side]) {
                if (partners_.contains(&row))
                    continue;
                leftovers.push_back({{}, side, &row});
                for (const QString& field : rules_.compared) {
                    if (rules_.tolerances.contains(field))
                        leftovers.back().toleratedValues.push_back(row.values[field]);
                }
            }
        }
        std::ranges::stable_sort(leftovers, {}, &Leftover::toleratedValues);
        return leftovers;
    }

    void pairWithinTolerance() {
        const std::vector<Leftover> leftovers = leftoversInTurn();
        for (auto taken = leftovers.begin(); taken != leftovers.end(); ++taken) {
            for (auto earlier = leftovers.begin(); earlier != taken; ++earlier) {
                const VersionRow& one = *earlier->row;
                const VersionRow& other = *taken->row;
                if (earlier->side != taken->side && areFree(one, other) && agreeIn(rules_.key, one, other) &&
                    differingFields(one, other).isEmpty())
                    pair(one, other);
            }
        }
    }

    void listAlone(Side side, const VersionRow& row) {
        outcome_.alone[side].push_back(row);
        outcome_.result.rows.push_back({row.cells});
        outcome_.result.rows.back().cells["change"] = side == Side::Primary ? "removed" : "added";
    }

    void listPair(const VersionRow& older, const VersionRow& newer) {
        const QStringList fields = differingFields(older, newer);
        ++(fields.isEmpty() ? outcome_.unchanged : outcome_.changed);
        ModelRow result{older.cells};
        result.cells["change"] = "changed";
        for (const QString& field : fields) {
            result.cells[field] = newer.cells[field];
            ++outcome_.changesByField[field];
            outcome_.changes.rows.push_back({older.cells});
            outcome_.changes.rows.back().cells.insert(
                {{"field", field}, {"old", older.cells[field]}, {"new", newer.cells[field]}});
        }
        if (fields.isEmpty())
            return;
        outcome_.result.rows.push_back(result);
        for (const QString& field : fields)
            outcome_.growthByField[field] += newer.values[field].value_or(0) - older.values[field].value_or(0);
    }

    const ModelDiffRules& rules_;
    const PerSide<Version>& versions_;
    QHash<const VersionRow*, const VersionRow*> partners_;
    ModelDiff outcome_;
};

} // namespace

ModelDiff modelDiff(const ModelDiffRules& rules, const PerSide<Version>& versions) {
    return NaiveDiff(rules, versions).run();
}

} // namespace interfile::test
