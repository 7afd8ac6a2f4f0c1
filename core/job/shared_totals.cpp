#include "core/job/shared_totals.h"

#include "core/table/field_names.h"

namespace interfile {
namespace {

bool convertsField(const Step& step, const QString& field) {
    return std::ranges::any_of(step.sides(), [&](Side side) {
        return std::ranges::any_of(step.conversions[side],
                                   [&](const Conversion& conversion) { return isSameName(conversion.field, field); });
    });
}

/// What the last of `steps` calls a total of the first. Empty if another field has taken its name on the way.
QString carriedOn(QString total, std::span<const Step> steps) {
    total = steps.front().nameBeforeSelection(total);
    for (const Step& step : steps) {
        const QString after = step.nameAfterSelection(total);
        if (!isSameName(step.nameBeforeSelection(after), total))
            return {};
        total = after;
    }
    return total;
}

/// What the first of `steps` calls a total of the last. Empty if it is converted on the way, since it may hold no
/// numbers at all before that.
QString tracedBack(QString total, std::span<const Step> steps) {
    for (const Step& step : steps.subspan(1) | std::views::reverse) {
        total = step.nameBeforeSelection(total);
        if (convertsField(step, total))
            return {};
    }
    return total;
}

} // namespace

QStringList totalsSharedWith(std::span<const Step> steps, std::size_t index) {
    const Step& step = steps[index];
    const bool groups = step.traits().groups;
    QStringList totals = groups ? step.totals : QStringList();
    const auto add = [&](const QString& total) {
        if (!total.isEmpty() && !listsName(totals, total))
            totals << total;
    };
    for (std::size_t asking = 0; asking < (groups ? index : steps.size()); ++asking) {
        for (const QString& total : steps[asking].totals) {
            add(asking < index ? carriedOn(total, steps.subspan(asking, index - asking + 1))
                               : tracedBack(total, steps.subspan(index, asking - index + 1)));
        }
    }
    return totals;
}

} // namespace interfile
