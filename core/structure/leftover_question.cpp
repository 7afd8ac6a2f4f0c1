#include "core/structure/leftover_question.h"

#include "core/base/wording.h"

namespace interfile {
namespace {

/// The comparison shows the rest.
constexpr qsizetype mostLeftoversNamed = 8;

QString leftoversInWords(const QStringList& names, Side side) {
    QString list = names.mid(0, mostLeftoversNamed).join(", ");
    if (names.size() > mostLeftoversNamed)
        list = QObject::tr("%1 and %2 more").arg(list, grouped(names.size() - mostLeftoversNamed));
    const QString other = side == Side::Primary ? QObject::tr("the secondary") : QObject::tr("the primary");
    return (names.size() == 1 ? QObject::tr("%1 has no partner in %2.") : QObject::tr("%1 have no partner in %2."))
        .arg(list, other);
}

/// Each likely pair is a fix of both its fields.
std::vector<Fix> likelyPairsAmong(const Comparison& comparison) {
    std::vector<Fix> pairs;
    for (const FieldPair& line : comparison) {
        if (line.verdict == FieldPair::Verdict::Unsettled && line.field.primary &&
            std::ssize(pairs) < mostLeftoversNamed) {
            std::ranges::copy_if(line.fixes, std::back_inserter(pairs),
                                 [](const Fix& fix) { return fix.action == Fix::Action::PairFields; });
        }
    }
    return pairs;
}

} // namespace

std::optional<Message> leftoverQuestion(const Comparison& comparison, const Fields& primary, const Fields& secondary) {
    PerSide<QStringList> names;
    for (const FieldPair& line : comparison) {
        if (line.verdict != FieldPair::Verdict::Unsettled)
            continue;
        if (line.field.primary)
            names.primary << quoted(primary[*line.field.primary].name);
        else
            names.secondary << quoted(secondary[*line.field.secondary].name);
    }
    QStringList sentences;
    for (const Side side : bothSides) {
        if (!names[side].isEmpty())
            sentences << leftoversInWords(names[side], side);
    }
    if (sentences.isEmpty())
        return std::nullopt;

    std::vector<Fix> answers = likelyPairsAmong(comparison);
    for (const Fix& pair : answers)
        sentences << QObject::tr("%1 may be the same field as %2.").arg(quoted(pair.value), quoted(pair.field));
    if (answers.empty() && !names.primary.isEmpty() && !names.secondary.isEmpty())
        answers.push_back({Fix::Action::PairFields});
    for (const KeptFields rule : {KeptFields::Union, KeptFields::Primary, KeptFields::Common, KeptFields::Position}) {
        if (rule != KeptFields::Position || names.primary.size() == names.secondary.size())
            answers.push_back({Fix::Action::KeepFields, {}, keptFieldsName(rule)});
    }
    sentences << QObject::tr("What becomes of the fields without a partner?");
    return question({}, sentences.join(' '), answers);
}

} // namespace interfile
