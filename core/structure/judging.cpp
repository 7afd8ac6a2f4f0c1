#include "core/structure/judging.h"

#include "core/base/wording.h"
#include "core/structure/format_proposal.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

using Verdict = FieldPair::Verdict;

QString valuesInWords(const Field& field) {
    switch (field.format.type) {
    case FieldType::Text:
        return QObject::tr("text");
    case FieldType::Number:
        return QObject::tr("numbers (%1)").arg(field.formatInWords());
    case FieldType::Date:
        return QObject::tr("dates (%1)").arg(field.formatInWords());
    }
    return {};
}

void addRemark(FieldPair& pair, Verdict verdict, const QString& sentence) {
    if (pair.verdict != Verdict::Conflict)
        pair.verdict = verdict;
    pair.remark += pair.remark.isEmpty() ? sentence : ' ' + sentence;
}

void addFix(FieldPair& pair, const Fix& fix) {
    if (std::ranges::count(pair.fixes, fix) == 0)
        pair.fixes.push_back(fix);
}

void noteOneSidedMarks(FieldPair& pair, const PerSide<const Field*>& fields, const PerSide<QString>& names) {
    for (const Side side : bothSides) {
        const Field::Sample& own = fields[side]->sample;
        const Field::Sample& other = fields[otherSide(side)]->sample;
        if (own.hasCurrency && !other.hasCurrency)
            addRemark(
                pair, Verdict::Note,
                QObject::tr("There are currency signs in %1, but not in %2.").arg(names[side], names[otherSide(side)]));
        if (own.hasThousandsMarks && !other.hasThousandsMarks)
            addRemark(pair, Verdict::Note,
                      QObject::tr("There are thousands marks in %1, but not in %2.")
                          .arg(names[side], names[otherSide(side)]));
    }
}

std::optional<Proposal> cureFor(const PerSide<const Field*>& fields) {
    return proposeFormat({withExample(*fields.primary), withExample(*fields.secondary)});
}

} // namespace

bool hasType(const Field& field) {
    return field.isDeclared || field.sample.hasValues;
}

bool agreeInType(const Field& left, const Field& right) {
    return !hasType(left) || !hasType(right) || left.format.type == right.format.type;
}

bool extentsDiffer(const Field& left, const Field& right) {
    return left.extent && right.extent && left.extent != right.extent;
}

Judge::Judge(const StructureRules& rules, Purpose purpose, PerSide<QString> names)
    : names_(std::move(names)), purpose_(purpose), kept_(rules.kept),
      isStrict_(rules.strict && purpose == Purpose::Stacking), passesAsIs_(rules.asIs && !isStrict_),
      harmonizes_(rules.harmonize), hasMap_(rules.listsPairs()) {}

QString Judge::tableInWords(Side side) const {
    if (!names_[side].isEmpty())
        return names_[side];
    return side == Side::Primary ? QObject::tr("the primary") : QObject::tr("the secondary");
}

QString Judge::contrast(const QString& primary, const QString& secondary) const {
    return QObject::tr("%1 has %2 and %3 has %4.")
        .arg(names_.primary.isEmpty() ? QObject::tr("The primary") : names_.primary, primary,
             tableInWords(Side::Secondary), secondary);
}

bool Judge::isMatchedKey(const FieldPair& pair) const {
    return purpose_ != Purpose::Stacking && pair.pairedBy == FieldPair::PairedBy::Key;
}

bool Judge::typesConflict(const Field& left, const Field& right) const {
    const FieldType type = left.format.type;
    if (type == right.format.type)
        return type != FieldType::Text && formatsDiffer(left, right);
    return isStrict_ || (left.isDeclared && right.isDeclared) ||
           (type != FieldType::Text && right.format.type != FieldType::Text);
}

void Judge::addConflict(FieldPair& pair, const QString& difference, const QString& consequence) const {
    if (isMatchedKey(pair) && purpose_ == Purpose::Carrying)
        addRemark(pair, Verdict::Note, difference + ' ' + QObject::tr("An added row keeps the secondary's text."));
    else if (isMatchedKey(pair) || purpose_ == Purpose::Comparing)
        addRemark(pair, Verdict::Note, difference);
    else if (passesAsIs_)
        addRemark(pair, Verdict::Note, difference + ' ' + QObject::tr("The cells stay as they are."));
    else if (isStrict_)
        addRemark(pair, Verdict::Conflict,
                  difference + ' ' + QObject::tr("The job requires identical structures, so they must be the same."));
    else
        addRemark(pair, Verdict::Conflict, (difference + ' ' + consequence).trimmed());
}

void Judge::judgePair(FieldPair& pair, const Field& primary, const Field& secondary) const {
    if (pair.pairedBy == FieldPair::PairedBy::Position && !isSameName(primary.name, secondary.name)) {
        addRemark(pair, Verdict::Note,
                  QObject::tr("It is paired with the secondary's %1 by position.").arg(quoted(secondary.name)));
    }
    if (hasType(primary) && hasType(secondary))
        judgeValues(pair, {&primary, &secondary});
    if (extentsDiffer(primary, secondary) && !isMatchedKey(pair) && purpose_ != Purpose::Comparing)
        judgeExtents(pair, *primary.extent, *secondary.extent);
    if (pair.verdict == Verdict::Conflict && !isStrict_)
        addFix(pair, {Fix::Action::PassAsIs});
}

void Judge::judgeValues(FieldPair& pair, const BothFields& fields) const {
    const Field& primary = *fields.primary;
    const Field& secondary = *fields.secondary;
    const auto difference = [&] { return contrast(valuesInWords(primary), valuesInWords(secondary)); };
    if (typesConflict(primary, secondary))
        addConflict(pair, difference(), QObject::tr("The result would mix the two."));
    else if (primary.format.type != secondary.format.type)
        addRemark(pair, Verdict::Note, difference());
    else if (primary.format.type == FieldType::Number)
        noteOneSidedMarks(pair, fields, {tableInWords(Side::Primary), tableInWords(Side::Secondary)});

    if (primary.isInDoubt() || secondary.isInDoubt())
        judgeDoubt(pair, fields);
    else if (pair.verdict != Verdict::Same && !passesAsIs_)
        offerCure(pair, fields);
}

/// Asks one side for its format; the other's turn comes when that is settled.
void Judge::judgeDoubt(FieldPair& pair, const BothFields& fields) const {
    const Side side = fields.primary->isInDoubt() ? Side::Primary : Side::Secondary;
    const Field& field = *fields[side];
    const bool dependsOnIt = isStrict_ || (harmonizes_ && agreeInType(*fields.primary, *fields.secondary) &&
                                           !isMatchedKey(pair) && cureFor(fields));
    addRemark(pair, dependsOnIt ? Verdict::Conflict : Verdict::Note,
              QObject::tr("In %1, values such as %2 could be %3.")
                  .arg(tableInWords(side), quoted(field.sample.example), field.formatInWords()));
    if (pair.verdict == Verdict::Conflict)
        addRemark(pair, Verdict::Conflict, QObject::tr("Interfile does not guess, so say which it is first."));
    for (const QString& choice : field.openChoices(field.format.type))
        addFix(pair, {Fix::Action::DeclareField, field.name, choice});
    pair.fixSide = side;
}

void Judge::offerCure(FieldPair& pair, const BothFields& fields) const {
    const std::optional<Proposal> cure = cureFor(fields);
    const bool conflicts = pair.verdict == Verdict::Conflict;
    if (cure && cure->losesNothing && harmonizes_) {
        if (conflicts) {
            addRemark(pair, pair.verdict,
                      QObject::tr("The primary's format cannot hold all of the secondary's values. Compare the "
                                  "structures for a fix that can."));
        }
    } else if (cure && cure->losesNothing) {
        addFix(pair, {Fix::Action::Harmonize});
    } else if (cure && conflicts) {
        addRemark(pair, pair.verdict, QObject::tr("A fix for %1: %2.").arg(tableInWords(cure->side), cure->title));
        pair.fixes = cure->fixes();
        pair.fixSide = cure->side;
    } else if (conflicts && !agreeInType(*fields.primary, *fields.secondary)) {
        // Anything can be read as text.
        const Side side = fields.secondary->format.type == FieldType::Text ? Side::Primary : Side::Secondary;
        addFix(pair, {Fix::Action::DeclareField, fields[side]->name, typeName(FieldType::Text)});
        pair.fixSide = side;
    }
}

void Judge::judgeExtents(FieldPair& pair, const Field::Extent& primary, const Field::Extent& secondary) const {
    const auto inWords = [&](const Field::Extent& extent) {
        if (primary.start == secondary.start)
            return QObject::tr("length %1").arg(extent.length);
        if (primary.length == secondary.length)
            return QObject::tr("start %1").arg(extent.start);
        return QObject::tr("start %1, length %2").arg(extent.start).arg(extent.length);
    };
    const QString difference = contrast(inWords(primary), inWords(secondary));
    if (harmonizes_) {
        addRemark(pair, Verdict::Note,
                  difference + ' ' +
                      QObject::tr("It is widened to length %1.").arg(std::max(primary.length, secondary.length)));
        return;
    }
    addConflict(pair, difference, {});
    if (pair.verdict == Verdict::Conflict)
        addFix(pair, {Fix::Action::Harmonize});
}

void Judge::judgeLeftover(FieldPair& pair, Side side, const Field& field, const Field* similar) const {
    const QString alone =
        QObject::tr("%1 has no partner in %2.").arg(quoted(field.name), tableInWords(otherSide(side)));
    if (purpose_ != Purpose::Stacking)
        judgeUnstacked(pair, side);
    else if (isStrict_)
        addRemark(pair, Verdict::Unsettled,
                  alone + ' ' +
                      QObject::tr("The job requires identical structures, and so the same number of fields."));
    else if (kept_ == KeptFields::Unspecified || kept_ == KeptFields::Position)
        addRemark(pair, Verdict::Unsettled, alone);
    else if (kept_ == KeptFields::Union || (kept_ == KeptFields::Primary && side == Side::Primary))
        addRemark(pair, Verdict::Kept, alone + ' ' + QObject::tr("That table's rows get a blank."));
    else
        addRemark(pair, Verdict::LeftOut, alone + ' ' + QObject::tr("The result leaves it out."));

    // Fields of one name that have no partner were kept apart on purpose.
    if (similar && !isSameName(similar->name, field.name)) {
        addRemark(pair, pair.verdict, QObject::tr("%1 may be the same field.").arg(quoted(similar->name)));
        NamedPair names;
        names[side] = field.name;
        names[otherSide(side)] = similar->name;
        // An update's first mapped pair would stop all those of one name from being carried.
        if (purpose_ != Purpose::Carrying || hasMap_)
            addFix(pair, {Fix::Action::PairFields, names.primary, names.secondary});
    }
    if (pair.verdict == Verdict::Unsettled && !isStrict_) {
        for (const KeptFields rule : {KeptFields::Union, KeptFields::Primary, KeptFields::Common})
            addFix(pair, {Fix::Action::KeepFields, {}, keptFieldsName(rule)});
    }
}

void Judge::judgeUnstacked(FieldPair& pair, Side side) const {
    if (purpose_ == Purpose::Matching)
        addRemark(pair, Verdict::Kept, QObject::tr("It is not in the key, so it needs no partner."));
    else if (purpose_ == Purpose::Comparing)
        addRemark(pair, side == Side::Primary ? Verdict::Kept : Verdict::LeftOut,
                  QObject::tr("It has no partner, so it is not compared."));
    else if (side == Side::Primary)
        addRemark(pair, Verdict::Kept, QObject::tr("It keeps its values, and is blank in an added row."));
    else
        addRemark(pair, Verdict::LeftOut, QObject::tr("It does not update the primary."));
}

} // namespace interfile
