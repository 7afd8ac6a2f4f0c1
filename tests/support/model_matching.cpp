#include "tests/support/model_matching.h"

#include "core/operations/join/join.h"
#include "core/operations/link/link.h"
#include "core/operations/update/update.h"

#include <set>

namespace interfile::test {
namespace {

bool isBlankCell(const QString& cell) {
    return cell.trimmed().isEmpty();
}

class Model {
public:
    Model(const Step& step, const ModelKey& key, const PerSide<ModelTable>& tables)
        : step_(step), key_(key), primary_(tables.primary), secondary_(tables.secondary) {
        for (const ModelKeyPart& part : key)
            keyNames_ << part.name;
        if (step.needsOrder()) {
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
        if (step_.needsOrder())
            sortStably(outcome_.result.rows, key_);
        return outcome_;
    }

private:
    using Rows = std::vector<const ModelRow*>;

    template <typename Kind>
    const Kind* as() const {
        return step_.operation.as<Kind>();
    }
    template <typename Kind>
    bool is() const {
        return as<Kind>() != nullptr;
    }
    bool isLink(LinkKind kind) const { return is<Link>() && as<Link>()->kind == kind; }
    bool isJoin(JoinKind kind) const {
        return is<Join>() && (as<Join>()->kind == kind || as<Join>()->kind == JoinKind::Full);
    }

    QStringList addedFields() const {
        if (is<Update>() || isLink(LinkKind::Include) || isLink(LinkKind::Exclude))
            return {};
        QStringList fields = secondary_.fields;
        fields.removeIf([this](const QString& name) { return keyNames_.contains(name); });
        const QStringList& keep = is<Join>() ? as<Join>()->keep : as<Link>()->keep;
        return keep.isEmpty() ? fields : keep;
    }

    bool canMatch(const ModelRow& row) const {
        const auto isBlank = [](const auto& rank) { return rank.empty(); };
        return step_.matchesBlankKeys ||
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
        return step_.duplicates == Duplicates::Last ? rows.back() : rows.front();
    }

    void takePrimary(const ModelRow& row) {
        const Rows partners = isLink(LinkKind::AsOf) ? latestFor(row) : withKeyOf(row);
        hit_.insert(partners.begin(), partners.end());
        if (partners.empty()) {
            outcome_.unmatched.primary.rows.push_back(row);
            if (is<Join>() ? isJoin(JoinKind::Left) : !isLink(LinkKind::Select) && !isLink(LinkKind::Include))
                outcome_.result.rows.push_back(row);
            return;
        }
        ++outcome_.matched.primary;
        for (const ModelRow* partner : is<Join>() ? partners : Rows{chosenOf(partners)}) {
            if (!isLink(LinkKind::Exclude))
                outcome_.result.rows.push_back(is<Update>() ? updated(row, *partner) : joined(row, *partner));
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
            const auto own = std::ranges::find(as<Update>()->fieldRules, field, &Update::FieldRule::field);
            const SetRule rule = own == as<Update>()->fieldRules.end() ? as<Update>()->set : own->rule;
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
        const bool isRepeat = !is<Join>() && !equals.empty() && chosenOf(equals) != &row;
        outcome_.isRefused |= isRepeat && (step_.duplicates == Duplicates::Stop || (is<Update>() && !step_.duplicates));
        outcome_.isRefused |=
            isRepeat && !step_.duplicates && hit_.contains(&row) && addDifferentCells(*equals.front(), row);
        if (isRepeat && (hit_.contains(&row) || is<Update>())) {
            ++outcome_.superseded;
        } else if (hit_.contains(&row)) {
            ++outcome_.matched.secondary;
        } else {
            outcome_.unmatched.secondary.rows.push_back(row);
            if (is<Update>() || isJoin(JoinKind::Right))
                outcome_.result.rows.push_back(row);
        }
    }

    const Step& step_;
    const ModelKey& key_;
    ModelTable primary_;
    ModelTable secondary_;
    QStringList keyNames_;
    std::set<const ModelRow*> hit_;
    ModelOutcome outcome_;
};

} // namespace

ModelOutcome modelMatching(const Step& step, const ModelKey& key, const PerSide<ModelTable>& tables) {
    return Model(step, key, tables).run();
}

} // namespace interfile::test
