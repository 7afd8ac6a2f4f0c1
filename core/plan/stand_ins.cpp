#include "core/plan/stand_ins.h"

#include "core/base/wording.h"

namespace interfile {
namespace {

/// Two fields without a partner that may be the same, and what is known of them.
struct LikelyRenaming {
    NamedPair names;
    QString remark;
};

void addPairsAmong(const std::vector<Fix>& fixes, const QString& remark, std::vector<LikelyRenaming>& found) {
    for (const Fix& fix : fixes) {
        const NamedPair names{fix.field, fix.value};
        if (fix.action == Fix::Action::PairFields && std::ranges::count(found, names, &LikelyRenaming::names) == 0)
            found.push_back({names, remark});
    }
}

/// Of numbers whose names have nothing in common, as in two languages: they stand in the same place, or are the only
/// ones left.
void addPairsOfNumbers(const Planning& planning, std::vector<LikelyRenaming>& found) {
    PerSide<std::vector<std::size_t>> numbers;
    for (const FieldPair& line : planning.plan.comparison) {
        const Side side = line.field.primary ? Side::Primary : Side::Secondary;
        if (!line.field[otherSide(side)] && line.fixes.empty() &&
            planning.fieldsOf(side)[*line.field[side]].format.type == FieldType::Number)
            numbers[side].push_back(*line.field[side]);
    }
    const bool areAlone = numbers.primary.size() == 1 && numbers.secondary.size() == 1;
    for (const std::size_t position : numbers.primary) {
        if (!areAlone && !std::ranges::binary_search(numbers.secondary, position))
            continue;
        const QString& name = planning.fieldsOf(Side::Secondary)[areAlone ? numbers.secondary.front() : position].name;
        found.push_back({{planning.fieldsOf(Side::Primary)[position].name, name},
                         planning.plan.comparison[position].remark + ' ' +
                             QObject::tr("%1 may be the same field.").arg(quoted(name))});
    }
}

bool haveLikeValues(const Field& one, const Field& other) {
    constexpr int longestByChance = 5;
    return one.format.type == other.format.type && one.sample.length == other.sample.length &&
           one.sample.length > longestByChance;
}

/// Of the fields that a diff would not compare, those with like names, and those with like values in the same place.
std::vector<LikelyRenaming> renamingsUncompared(const Planning& planning) {
    const Comparison& comparison = planning.plan.comparison;
    const auto isAlone = [&](Side side, const QString& name) {
        const auto position = planning.indexes[side].find(name);
        return planning.plan.uncompared.contains(name) && std::ranges::any_of(comparison, [&](const FieldPair& line) {
                   return line.field[side] == position && !line.field[otherSide(side)];
               });
    };
    std::vector<LikelyRenaming> found;
    for (const FieldPair& line : comparison)
        addPairsAmong(line.fixes, {}, found);
    const Fields& older = planning.fieldsOf(Side::Primary);
    const Fields& newer = planning.fieldsOf(Side::Secondary);
    for (std::size_t position = 0; position < std::min(older.size(), newer.size()); ++position) {
        if (haveLikeValues(older[position], newer[position]))
            found.push_back({{older[position].name, newer[position].name}});
    }
    std::erase_if(found, [&](const LikelyRenaming& one) {
        return !isAlone(Side::Primary, one.names.primary) || !isAlone(Side::Secondary, one.names.secondary);
    });
    return found;
}

bool isKeptApart(const Step& step, const QString& secondary) {
    return std::ranges::any_of(step.structure.map, [&](const NamedPair& pair) {
        return pair.primary.isEmpty() && isSameName(pair.secondary, secondary);
    });
}

void askAboutUncompared(Planning& planning) {
    for (const auto& [names, remark] : renamingsUncompared(planning)) {
        if (isKeptApart(planning.step, names.secondary))
            continue;
        const QString text =
            QObject::tr("Only the older table has %1, and only the newer one has %2. Are they the same "
                        "field? If not, neither is compared.")
                .arg(quoted(names.primary), quoted(names.secondary));
        planning.addProblem(Problem::Topic::Structure, Failure::Kind::Data,
                            question({}, text,
                                     {{Fix::Action::PairFields, names.primary, names.secondary},
                                      {Fix::Action::PairFields, {}, names.secondary}}));
        return;
    }
}

std::vector<LikelyRenaming> renamingsLetPass(const Planning& planning) {
    std::vector<LikelyRenaming> found;
    const Comparison& comparison = planning.plan.comparison;
    if (planning.step.gathers()) {
        for (const Message& note : planning.info(Side::Primary).notes)
            addPairsAmong(note.fixes, note.text, found);
    } else if (planning.step.traits().stacks() &&
               std::ranges::count(comparison, FieldPair::Verdict::Unsettled, &FieldPair::verdict) == 0) {
        for (const FieldPair& line : comparison)
            addPairsAmong(line.fixes, line.remark, found);
        addPairsOfNumbers(planning, found);
    }
    return found;
}

} // namespace

void askAboutStandIns(Planning& planning) {
    const Step& step = planning.step;
    if (!planning.plan.uncompared.isEmpty())
        askAboutUncompared(planning);
    const auto isSummed = [&](const QString& name) { return listsName(step.totals, name); };
    for (const auto& [names, remark] :
         step.totals.isEmpty() ? std::vector<LikelyRenaming>() : renamingsLetPass(planning)) {
        if (isKeptApart(step, names.secondary) || (!isSummed(names.primary) && !isSummed(names.secondary)))
            continue;
        const QString& summed = isSummed(names.primary) ? names.primary : names.secondary;
        Fix pairing{Fix::Action::PairFields, names.primary, names.secondary};
        // Among gathered files a pair can take either name, and must keep that of the total.
        if (step.gathers() && summed != names.primary)
            std::swap(pairing.field, pairing.value);
        planning.addProblem(
            Problem::Topic::Structure, Failure::Kind::Data,
            question({},
                     remark + ' ' +
                         QObject::tr("The total of %1 depends on whether they are one field.").arg(quoted(summed)),
                     {pairing, {Fix::Action::PairFields, {}, names.secondary}}));
    }
}

} // namespace interfile
