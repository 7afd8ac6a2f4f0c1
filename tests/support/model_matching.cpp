#include "tests/support/model_matching.h"

#include <set>

namespace interfile::test {
namespace {

bool isBlankCell(const QString& cell) {
    return cell.trimmed().isEmpty();
}

class Model {
public:
    Model(const Job& job, const ModelKey& key, const PerSide<ModelTable>& tables)
        : job_(job), rules_(job.match), key_(key), primary_(tables.primary), secondary_(tables.secondary) {
        for (const ModelKeyPart& part : key)
            keyNames_ << part.name;
        if (job.needsOrder()) {
            sortStably(primary_.rows, key);
            sortStably(secondary_.rows, key);
        }
    }

    ModelOutcome run() && {
        outcome_.unmatched = {{primary_.fields}, {secondary_.fields}};
        outcome_.changes.fields = keyNames_ + QStringList{"field", "old", "new"};
        outcome_.result.fields = primary_.fields + addedFields();
        for (const ModelRow& row : primary_.rows)
            takePrimary(row);
        for (const ModelRow& row : secondary_.rows)
            takeSecondary(row);
        if (job_.needsOrder())
            sortStably(outcome_.result.rows, key_);
        return outcome_;
    }

private:
    using Rows = std::vector<const ModelRow*>;

    bool is(Operation operation) const { return job_.operation == operation; }
    bool isLink(LinkKind kind) const { return is(Operation::Link) && rules_.linkKind == kind; }
    bool isJoin(JoinKind kind) const {
        return is(Operation::Join) && (rules_.joinKind == kind || rules_.joinKind == JoinKind::Full);
    }

    QStringList addedFields() const {
        if (is(Operation::Update) || isLink(LinkKind::Include) || isLink(LinkKind::Exclude))
            return {};
        QStringList fields = secondary_.fields;
        fields.removeIf([this](const QString& name) { return keyNames_.contains(name); });
        return rules_.keep.isEmpty() ? fields : rules_.keep;
    }

    bool canMatch(const ModelRow& row) const {
        const auto isBlank = [](const auto& rank) { return rank.empty(); };
        return rules_.matchesBlankKeys ||
               !(isLink(LinkKind::AsOf) ? isBlank(row.ranks.back()) : std::ranges::all_of(row.ranks, isBlank));
    }

    Rows withKeyOf(const ModelRow& row) const {
        Rows rows;
        for (const ModelRow& other : secondary_.rows) {
            if (canMatch(other) && other.ranks == row.ranks)
                rows.push_back(&other);
        }
        return rows;
    }

    Rows latestFor(const ModelRow& row) const {
        const ModelRow* latest = nullptr;
        for (const ModelRow& other : secondary_.rows) {
            if (canMatch(other) && std::equal(row.ranks.begin(), row.ranks.end() - 1, other.ranks.begin()) &&
                other.ranks.back() <= row.ranks.back() && (latest == nullptr || other.ranks > latest->ranks))
                latest = &other;
        }
        return latest == nullptr ? Rows() : withKeyOf(*latest);
    }

    const ModelRow* chosenOf(const Rows& rows) const {
        return rules_.duplicates == Duplicates::Last ? rows.back() : rows.front();
    }

    void takePrimary(const ModelRow& row) {
        const Rows partners = isLink(LinkKind::AsOf) ? latestFor(row) : withKeyOf(row);
        hit_.insert(partners.begin(), partners.end());
        if (partners.empty()) {
            outcome_.unmatched.primary.rows.push_back(row);
            if (is(Operation::Join) ? isJoin(JoinKind::Left) : !isLink(LinkKind::Select) && !isLink(LinkKind::Include))
                outcome_.result.rows.push_back(row);
            return;
        }
        ++outcome_.matched.primary;
        for (const ModelRow* partner : is(Operation::Join) ? partners : Rows{chosenOf(partners)}) {
            if (!isLink(LinkKind::Exclude))
                outcome_.result.rows.push_back(is(Operation::Update) ? updated(row, *partner) : joined(row, *partner));
        }
    }

    ModelRow joined(ModelRow row, const ModelRow& partner) const {
        for (const QString& field : addedFields())
            row.cells[field] = partner.cells[field];
        return row;
    }

    ModelRow updated(const ModelRow& row, const ModelRow& partner) {
        ModelRow result = row;
        for (const QString& field : primary_.fields) {
            const auto own = std::ranges::find(rules_.fieldRules, field, &MatchRules::FieldRule::field);
            const SetRule rule = own == rules_.fieldRules.end() ? rules_.set : own->rule;
            const QString old = row.cells[field];
            const QString offered = partner.cells[field];
            if (keyNames_.contains(field) || !secondary_.fields.contains(field) || old == offered ||
                (rule == SetRule::UnlessBlank && isBlankCell(offered)) ||
                (rule == SetRule::FillBlank && !isBlankCell(old)))
                continue;
            result.cells[field] = offered;
            outcome_.changes.rows.push_back(row);
            outcome_.changes.rows.back().cells.insert({{"field", field}, {"old", old}, {"new", offered}});
        }
        outcome_.changedRows += result.cells != row.cells ? 1 : 0;
        return result;
    }

    bool addDifferentCells(const ModelRow& one, const ModelRow& other) const {
        return std::ranges::any_of(addedFields(), [&](const QString& field) {
            return one.cells[field] != other.cells[field] &&
                   !(isBlankCell(one.cells[field]) && isBlankCell(other.cells[field]));
        });
    }

    void takeSecondary(const ModelRow& row) {
        const Rows equals = withKeyOf(row);
        const bool isRepeat = !is(Operation::Join) && !equals.empty() && chosenOf(equals) != &row;
        outcome_.isRefused |=
            isRepeat && (rules_.duplicates == Duplicates::Stop || (is(Operation::Update) && !rules_.duplicates));
        outcome_.isRefused |=
            isRepeat && !rules_.duplicates && hit_.contains(&row) && addDifferentCells(*equals.front(), row);
        if (isRepeat && (hit_.contains(&row) || is(Operation::Update))) {
            ++outcome_.superseded;
        } else if (hit_.contains(&row)) {
            ++outcome_.matched.secondary;
        } else {
            outcome_.unmatched.secondary.rows.push_back(row);
            if (is(Operation::Update) || isJoin(JoinKind::Right))
                outcome_.result.rows.push_back(row);
        }
    }

    const Job& job_;
    const MatchRules& rules_;
    const ModelKey& key_;
    ModelTable primary_;
    ModelTable secondary_;
    QStringList keyNames_;
    std::set<const ModelRow*> hit_;
    ModelOutcome outcome_;
};

} // namespace

ModelOutcome modelMatching(const Job& job, const ModelKey& key, const PerSide<ModelTable>& tables) {
    return Model(job, key, tables).run();
}

} // namespace interfile::test
