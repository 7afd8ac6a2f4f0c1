#include "core/job/saved_format.h"

#include "core/table/date_patterns.h"
#include "core/table/field_declaration.h"
#include "core/table/field_names.h"

#include <QRegularExpression>

namespace interfile {
namespace {

using Mark = NumberFormat::Mark;

/// None if any format will do.
std::vector<FieldDeclaration> alternativesOf(const QString& saved) {
    static const QRegularExpression between(R"((?<=\)) or (?=date\())");
    std::vector<FieldDeclaration> alternatives;
    if (!saved.isEmpty() && saved != anyFormat) {
        for (const QString& one : saved.split(between))
            alternatives.push_back(declare({}, one));
    }
    return alternatives;
}

bool readsExample(const ValueFormat& format, const Field& field) {
    const std::string example = field.sample.example.toStdString();
    return format.type == FieldType::Date ? format.date.read(example).has_value()
                                          : readNumber(example, format.number).has_value();
}

/// A declaration holds whatever the values are, so only they can show that it is out of date. A value that is merely
/// wrong is left to become a bad row.
bool contradictsItsDeclaration(const Field& field) {
    if (!field.isDeclared || field.format.type == FieldType::Text || readsExample(field.format, field))
        return false;
    if (field.format.type == FieldType::Date)
        return looksLikeDate(field.sample.example.toStdString());
    return field.format.number.decimalMark != Mark::Unknown &&
           (readsExample({.number = {Mark::Point}}, field) || readsExample({.number = {Mark::Comma}}, field));
}

bool settleNumber(Field& found, const NumberFormat& saved) {
    const Mark mark = found.format.number.decimalMark;
    if (!found.sample.isWhole && mark != Mark::Unknown && mark != saved.decimalMark)
        return false;
    if (!found.isDeclared || mark == Mark::Unknown)
        found.format.number = saved;
    return true;
}

bool settleDate(Field& found, const DateFormat& saved) {
    if (!found.mayHaveFormat(saved))
        return false;
    std::vector<DateFormat> formats{found.format.date};
    std::ranges::move(found.rivalDates, std::back_inserter(formats));
    std::erase_if(formats, [&](const DateFormat& format) { return !format.readsLike(saved); });
    // Last month's years say nothing about the century of this month's, unless the user has named it.
    if (saved.firstShortYear() != DateFormat().firstShortYear() && !found.isDeclared)
        formats = {saved};
    found.format.date = formats.front();
    found.rivalDates.assign(formats.begin() + 1, formats.end());
    return true;
}

/// Whether no guess would have arrived at `saved` for such values, as with `YYYYMMDD`. It was declared, then, for a
/// field that has another name now.
bool isBeyondGuessing(const ValueFormat& saved, const Field& found) {
    if (saved.type == FieldType::Number)
        return saved.number.impliedDecimals > 0 && readsExample(saved, found);
    const bool wouldBeGuessed =
        found.format.type == FieldType::Text && looksLikeDate(found.sample.example.toStdString());
    return !wouldBeGuessed && readsExample(saved, found);
}

std::optional<Field> settledBy(const FieldDeclaration& saved, Field found) {
    const FieldType type = saved.format.type;
    if (type == FieldType::Text || (!found.sample.hasValues && !saved.givesFormat)) {
        found.format.type = type;
        return found;
    }
    if (!found.sample.hasValues || (found.format.type != type && isBeyondGuessing(saved.format, found))) {
        found.format = saved.format;
        return found;
    }
    const bool fits = found.format.type == type &&
                      (!saved.givesFormat || (type == FieldType::Date ? settleDate(found, saved.format.date)
                                                                      : settleNumber(found, saved.format.number)));
    return fits ? std::optional(found) : std::nullopt;
}

} // namespace

QString savedFormatOf(const Field& field) {
    const ValueFormat& format = field.format;
    if ((!field.sample.hasValues && format.type == FieldType::Text) || contradictsItsDeclaration(field))
        return {};
    if (format.type == FieldType::Date && !field.rivalDates.empty())
        return field.openChoices(format.type).join(" or ");
    const bool fitsEitherMark = field.sample.isWhole && format.number.impliedDecimals == 0;
    return format.type == FieldType::Number && fitsEitherMark ? typeName(format.type) : spellFormat(format);
}

void checkSavedFormat(const QString& saved) {
    alternativesOf(saved);
}

std::optional<Field> inSavedFormat(Field found, const QString& saved) {
    const std::vector<FieldDeclaration> alternatives = alternativesOf(saved);
    if (alternatives.empty())
        return found;
    if (contradictsItsDeclaration(found))
        return std::nullopt;
    // A declaration is the user's own word, and may be newer than the saved format.
    if (found.isDeclared && (found.format.type != alternatives.front().format.type || !found.sample.hasValues))
        return found;
    if (alternatives.size() == 1)
        return settledBy(alternatives.front(), found);
    // What was in doubt settles nothing.
    const auto fits = [&](const FieldDeclaration& one) { return settledBy(one, found).has_value(); };
    return std::ranges::any_of(alternatives, fits) ? std::optional(found) : std::nullopt;
}

bool acceptDrift(std::vector<ExpectedField>& expected, const QString& field, const QString& newName) {
    const auto found =
        std::ranges::find_if(expected, [&](const ExpectedField& one) { return isSameName(one.name, field); });
    if (found == expected.end())
        return false;
    if (newName.isEmpty())
        *found = {found->name, anyFormat.toString(), found->foundAs};
    else
        found->foundAs = newName;
    return true;
}

} // namespace interfile
