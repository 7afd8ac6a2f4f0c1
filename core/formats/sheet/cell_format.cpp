#include "core/formats/sheet/cell_format.h"

#include "core/base/wording.h"

#include <QRegularExpression>

#include <map>

namespace interfile {
namespace {

using Kind = CellFormat::Kind;

/// The zeros right after `mark`.
std::uint8_t zerosAfter(const QString& parts, const QString& mark) {
    constexpr qsizetype mostPlaces = 30;
    const QString rest = parts.section(mark, 1).left(mostPlaces);
    return static_cast<std::uint8_t>(std::ranges::find_if(rest, [](QChar part) { return part != '0'; }) - rest.begin());
}

/// Empty for an exponent, a common fraction, and a number shown in thousands.
std::optional<std::uint8_t> fixedPlacesOf(const QString& parts) {
    static const QRegularExpression notFixed(R"(e[+-]|/[?\d]|[0#?],(?![0#?]))");
    if (parts.contains(notFixed))
        return std::nullopt;
    return static_cast<std::uint8_t>(zerosAfter(parts, ".") + (parts.contains('%') ? 2 : 0));
}

/// `parts` is in lower case, without decoration or condition.
CellFormat formatOfSection(const QString& parts) {
    static const QRegularExpression zeroFilled(R"(\A[-0 ()/+]+\z)");
    if (parts.contains('['))
        return {.kind = Kind::Duration, .places = zerosAfter(parts, ".")};
    if (parts.contains(zeroFilled))
        return {Kind::Number, static_cast<std::uint8_t>(parts.count('0')), 0};
    // Programs leave a unit or a currency unquoted, as in 0.00 USD. A date has zeros only in fractions of a second.
    if (parts.contains('#') || (parts.contains('0') && !parts.contains("s.0")))
        return {.places = fixedPlacesOf(parts)};
    const bool hasTime = parts.contains('h') || parts.contains('s');
    const bool hasDate = parts.contains('y') || parts.contains('d') || (parts.contains('m') && !hasTime);
    if (!hasDate && !hasTime)
        return {};
    return {.kind = hasDate ? Kind::Date : Kind::Time, .places = zerosAfter(parts, "s.")};
}

} // namespace

QDate epochOf(DateSystem system) {
    return system == DateSystem::From1900 ? QDate(1899, 12, 30) : QDate(1904, 1, 1);
}

CellFormat CellFormat::builtIn(std::uint32_t id) {
    static const std::map<std::uint32_t, std::uint8_t> placesOfId{
        {1, 0},  {2, 2},  {3, 0},  {4, 2},  {5, 0},  {6, 0},  {7, 2},  {8, 2},  {9, 2},
        {10, 4}, {37, 0}, {38, 0}, {39, 2}, {40, 2}, {41, 0}, {42, 0}, {43, 2}, {44, 2},
        {47, 1}, {59, 0}, {60, 2}, {61, 0}, {62, 2}, {67, 2}, {68, 4}, {80, 1}};
    const auto within = [id](std::uint32_t first, std::uint32_t last) { return id >= first && id <= last; };
    CellFormat format;
    if (id == 46 || id == 79)
        format.kind = Kind::Duration;
    else if (within(18, 21) || within(32, 33) || within(45, 47) || within(75, 76) || within(78, 80))
        format.kind = Kind::Time;
    else if (within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81))
        format.kind = Kind::Date;
    if (const auto found = placesOfId.find(id); found != placesOfId.end())
        format.places = found->second;
    return format;
}

FormatCode::FormatCode(std::string_view code) {
    constexpr std::size_t longestCode = 255;
    // Quoted and escaped text, spacing, and brackets other than those of a condition or of elapsed time say nothing of
    // the value.
    static const QRegularExpression decoration(R"("[^"]*"|[\\_*].|\[(?![hms]+\]|[<=>])[^\]]*\]|general)");
    static const QRegularExpression condition(R"(\[([<=>]+)([^\]]*)\])");
    const QString parts = toQString(code.substr(0, longestCode)).toLower().remove(decoration);
    // The fourth section is for text, and so is an earlier last one with an @.
    QStringList sections = parts.split(';').mid(0, 3);
    if (sections.size() > 1 && sections.last().contains('@'))
        sections.removeLast();
    if (!parts.contains(condition))
        sections.resize(1);
    for (qsizetype index = 0; index < sections.size(); ++index) {
        const QRegularExpressionMatch stated = condition.match(sections[index]);
        const CellFormat format = formatOfSection(QString(sections[index]).remove(condition));
        if (stated.hasMatch())
            conditional_.push_back({stated.captured(1), stated.captured(2).toDouble(), format});
        else if (index + 1 < sections.size())
            conditional_.push_back({index == 0 ? ">" : "<", 0, format});
        else
            otherwise_ = format;
    }
    // An amount that shows as a dash or a word has the places of the other amounts.
    for (Section& section : conditional_) {
        if (section.format == CellFormat() && otherwise_.kind == Kind::Number)
            section.format.places = otherwise_.places;
    }
}

FormatCode FormatCode::named(std::string_view name) {
    static const std::map<std::string_view, std::string_view> codes{
        {"General Number", ""}, {"Scientific", ""},    {"Yes/No", ""},
        {"True/False", ""},     {"On/Off", ""},        {"Fixed", "0.00"},
        {"Standard", "0.00"},   {"Currency", "0.00"},  {"Euro Currency", "0.00"},
        {"Percent", "0.00%"},   {"General Date", "d"}, {"Long Date", "d"},
        {"Medium Date", "d"},   {"Short Date", "d"},   {"Long Time", "h"},
        {"Medium Time", "h"},   {"Short Time", "h"}};
    const auto found = codes.find(name);
    return FormatCode(found == codes.end() ? name : found->second);
}

CellFormat FormatCode::of(double value) const {
    for (const auto& [relations, limit, format] : conditional_) {
        if (relations.contains(value < limit ? '<' : value > limit ? '>' : '='))
            return format;
    }
    return otherwise_;
}

} // namespace interfile
