#include "core/plan/planning.h"

#include "core/table/field_names.h"

namespace interfile {

std::size_t Planning::positionOf(Side side, const QString& name) const {
    if (const auto position = indexes[side].find(name))
        return *position;
    throw Failure(Failure::Kind::Request, unknownFieldMessage(name, fieldsOf(side), info(side).place));
}

void Planning::attempt(Problem::Topic topic, const std::function<void()>& step) {
    try {
        step();
    } catch (const Failure& failure) {
        for (const Message& message : failure.messages())
            addProblem(topic, failure.kind(), message);
    }
}

void Planning::addField(const Field& field, PerSide<std::optional<std::size_t>> sources) {
    plan.fields.push_back(field);
    for (const Side side : bothSides)
        plan.sources[side].push_back(sources[side]);
}

void Planning::addPrimaryFields() {
    for (const Field& field : fieldsOf(Side::Primary))
        addField(field, {plan.fields.size()});
}

bool Planning::isFilledByBoth(std::size_t position) const {
    const bool showsSecondarysKeys =
        !step.matches() || step.traits().listsChanges() || plan.join.keepsUnmatched.secondary;
    return showsSecondarysKeys && position < plan.sources.primary.size() && plan.sources.primary[position] &&
           plan.sources.secondary[position];
}

} // namespace interfile
