#include "ui/wizard/comparison_model.h"

#include "core/base/wording.h"
#include "ui/widgets/common/theme.h"

#include <QFont>

namespace interfile {
namespace {

using Aspect = ComparisonModel::Aspect;
using Verdict = FieldPair::Verdict;

struct VerdictLook {
    QString words;
    QString icon;
    Colour colour = Colour::Text;
};

VerdictLook lookOf(const FieldPair& pair) {
    switch (pair.verdict) {
    case Verdict::Same:
        return {pair.pairedBy == FieldPair::PairedBy::Map ? ComparisonModel::tr("Paired")
                                                          : ComparisonModel::tr("The same"),
                "ok", Colour::Ok};
    case Verdict::Note:
        return {ComparisonModel::tr("Note"), "note", Colour::Note};
    case Verdict::Conflict:
        return {ComparisonModel::tr("They differ"), "error", Colour::Error};
    case Verdict::Unsettled:
        return {ComparisonModel::tr("No partner"), "error", Colour::Error};
    case Verdict::Kept:
        return {ComparisonModel::tr("Kept"), "add", Colour::Ok};
    case Verdict::LeftOut:
        return {ComparisonModel::tr("Left out"), "remove", Colour::Muted};
    }
    return {};
}

/// Says what becomes of the fields, where a merge says whether they have partners.
VerdictLook matchingLookOf(const FieldPair& pair, const Sources& added) {
    const std::optional<std::size_t> secondary = pair.field.secondary;
    const bool isPair = pair.field.primary && secondary;
    if (isPair && pair.verdict != Verdict::Same)
        return lookOf(pair);
    if (isPair && pair.pairedBy == FieldPair::PairedBy::Key)
        return {ComparisonModel::tr("Key"), "key", Colour::Ok};
    if (isPair)
        return {ComparisonModel::tr("Updated"), "ok", Colour::Ok};
    if (!secondary)
        return {ComparisonModel::tr("Unchanged"), "ok", Colour::Muted};
    return std::ranges::count(added, secondary) > 0
               ? VerdictLook{ComparisonModel::tr("Added"), "add", Colour::Ok}
               : VerdictLook{ComparisonModel::tr("Left out"), "remove", Colour::Muted};
}

QString typeInWords(const Field& field) {
    if (!field.isDeclared && !field.sample.hasValues)
        return ComparisonModel::tr("blank");
    const std::array names{ComparisonModel::tr("text"), ComparisonModel::tr("number"), ComparisonModel::tr("date")};
    return names.at(static_cast<std::size_t>(field.format.type));
}

Side sideOf(int column) {
    return column < ComparisonModel::verdictColumn ? Side::Primary : Side::Secondary;
}

Aspect aspectOf(int column) {
    return static_cast<Aspect>(column % (ComparisonModel::verdictColumn + 1));
}

int alignmentOf(Aspect aspect) {
    const bool isCount =
        aspect == Aspect::Position || aspect == Aspect::Start || aspect == Aspect::Length || aspect == Aspect::Decimals;
    return static_cast<int>((isCount ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

void ComparisonModel::setComparison(const Findings& found) {
    beginResetModel();
    const Plan* plan = found.plan.value();
    matches_ = found.step.matches() && !found.step.traits().compares();
    comparison_ = plan ? plan->comparison : Comparison();
    added_ = plan ? plan->sources.secondary : Sources();
    tables_ = found.prepared.scoped;
    endResetModel();
}

bool ComparisonModel::isUsed(Side side, Aspect aspect) const {
    for (int row = 0; row < rowCount(); ++row) {
        if (!aspectText(row, side, aspect).isEmpty())
            return true;
    }
    return false;
}

const Field* ComparisonModel::field(int row, Side side) const {
    const std::optional<std::size_t> position = pair(row).field[side];
    return position ? &tables_[side]->info.fields[*position] : nullptr;
}

int ComparisonModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(comparison_.size());
}

int ComparisonModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2 * AspectCount + 1;
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int row = index.row();
    if (index.column() == verdictColumn)
        return verdictData(row, role);

    const Aspect aspect = aspectOf(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return aspectText(row, sideOf(index.column()), aspect);
    case Qt::ToolTipRole:
        return plainToolTip(aspectText(row, sideOf(index.column()), aspect));
    case Qt::TextAlignmentRole:
        return alignmentOf(aspect);
    case Qt::ForegroundRole:
        if (showsDifference(row, aspect))
            return colour(lookOf(pair(row)).colour);
        return colour(aspect == Position || aspect == Example ? Colour::Muted : Colour::Text);
    case Qt::FontRole: {
        QFont font;
        font.setWeight(aspect == Name || showsDifference(row, aspect) ? QFont::DemiBold : QFont::Normal);
        return font;
    }
    default:
        return {};
    }
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    const bool isVerdict = section == verdictColumn;
    const Aspect aspect = aspectOf(section);
    if (role == Qt::DisplayRole) {
        const QStringList titles{tr("#"),        tr("Name"),   tr("Type"),       tr("Start"),   tr("Length"),
                                 tr("Decimals"), tr("Format"), tr("Expression"), tr("Example"), tr("Verdict")};
        return titles[aspect];
    }
    if (role == Qt::ToolTipRole && aspect == Length)
        return tr("In characters: as the layout gives it, or else of the longest value in the first rows");
    if (role == Qt::ToolTipRole && aspect == Decimals)
        return tr("The most decimals in the first rows");
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(aspect);
    if (role == Qt::ForegroundRole && !isVerdict)
        return colour(colourOf(sideOf(section)));
    return {};
}

QVariant ComparisonModel::verdictData(int row, int role) const {
    const VerdictLook look = matches_ ? matchingLookOf(pair(row), added_) : lookOf(pair(row));
    switch (role) {
    case Qt::DisplayRole:
        return look.words;
    case Qt::DecorationRole:
        return icon(look.icon, look.colour);
    case Qt::ForegroundRole:
        return colour(look.colour);
    case Qt::ToolTipRole:
        return plainToolTip(pair(row).remark);
    default:
        return {};
    }
}

QString ComparisonModel::aspectText(int row, Side side, Aspect aspect) const {
    const Field* shown = field(row, side);
    if (!shown)
        return {};
    switch (aspect) {
    case Position:
        return QString::number(pair(row).field[side].value_or(0) + 1);
    case Name:
        return withVisibleControls(shown->name);
    case Type:
        return typeInWords(*shown);
    case Start:
        return shown->extent ? QString::number(shown->extent->start) : QString();
    case Length:
        return QString::number(shown->extent ? shown->extent->length : shown->sample.length);
    case Decimals:
        return shown->format.type == FieldType::Number ? QString::number(shown->sample.decimals) : QString();
    case Format:
        return shown->formatInWords();
    case Expression:
        return withVisibleControls(shown->expression);
    default:
        return withVisibleControls(shown->sample.example);
    }
}

bool ComparisonModel::showsDifference(int row, Aspect aspect) const {
    const Verdict verdict = pair(row).verdict;
    const auto isLaidOut = [&](Side side) { return field(row, side) && field(row, side)->extent; };
    const bool counts = aspect == Type || aspect == Format ||
                        ((aspect == Start || aspect == Length) && std::ranges::all_of(bothSides, isLaidOut));
    return (verdict == Verdict::Conflict || verdict == Verdict::Note) && counts &&
           aspectText(row, Side::Primary, aspect) != aspectText(row, Side::Secondary, aspect);
}

} // namespace interfile
