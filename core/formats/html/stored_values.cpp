#include "core/formats/html/stored_values.h"

#include "core/base/wording.h"
#include "core/formats/grid/cell_kinds.h"
#include "core/formats/sheet/cell_value.h"
#include "core/formats/sheet/number_in.h"

#include <QLocale>
#include <QRegularExpression>
#include <unicode/uloc.h>

namespace interfile::html {
namespace {

constexpr QStringView formatProperty = u"mso-number-format:";

/// From declarations such as `mso-number-format:"\#\,\#\#0\.00\0022 kg\0022"; color:red`.
FormatCode formatOfStyle(const QString& declarations) {
    static const QRegularExpression value(
        R"re(mso-number-format:\s*(?|"((?:\\.|[^"\\])*+)"|'((?:\\.|[^'\\])*+)'|((?:\\.|[^;\\])*+)))re");
    static const QRegularExpression quote(R"(\\0022)");
    static const QRegularExpression escape(R"(\\(?:[0-9A-Fa-f]{4}|(.)))");
    return FormatCode::named(
        value.match(declarations).captured(1).trimmed().replace(quote, "\"").replace(escape, R"(\1)").toStdString());
}

bool hasDecimalComma(std::uint32_t windowsLanguage) {
    std::array<char, ULOC_FULLNAME_CAPACITY> name{};
    UErrorCode status = U_ZERO_ERROR;
    uloc_getLocaleForLCID(windowsLanguage, name.data(), name.size() - 1, &status);
    return QLocale(QString(name.data())).decimalPoint() == ",";
}

/// From `1031;0;#.##0,00`: the page's language, the format's own or 0, and its code as that language spells it.
FormatCode formatOfLibreOffice(const QString& sdnum) {
    static const QRegularExpression wordForGeneral(R"(\A\p{Lu}\p{Ll}{3,}\z)");
    QString code = sdnum.section(';', 2);
    const std::uint32_t own = sdnum.section(';', 1, 1).toUInt();
    if (hasDecimalComma(own != 0 ? own : sdnum.section(';', 0, 0).toUInt()))
        code.remove('.').replace(',', '.');
    return code.contains(wordForGeneral) ? FormatCode() : FormatCode(code.toStdString());
}

/// A page does not say from which year its dates count, but the text that it shows does.
DateSystem systemShownBy(std::string_view text, double days) {
    static const QRegularExpression noDigits(R"(\D+)");
    QList<int> numbers;
    for (const QString& digits : toQString(text).split(noDigits, Qt::SkipEmptyParts))
        numbers << digits.toInt();
    const auto isShown = [&](DateSystem system) {
        const QDate day = epochOf(system).addDays(static_cast<qint64>(std::clamp(days, 0.0, 1e7)));
        return numbers.contains(day.day()) && (numbers.contains(day.year()) || numbers.contains(day.year() % 100));
    };
    return !isShown(DateSystem::From1900) && isShown(DateSystem::From1904) ? DateSystem::From1904
                                                                           : DateSystem::From1900;
}

} // namespace

bool StoredValue::addTo(RowDraft& draft, std::size_t column, std::string_view text) const {
    if (!formula.empty())
        draft.noteFormula(column, {formula});
    const auto value = numberIn<double>(number);
    const bool isDate = value && format.of(*value).kind != CellFormat::Kind::Number;
    // A word stands for a truth value in some language, and a date whose format is unknown is best left as it shows.
    const bool isWord = value && (*value == 0 || *value == 1) && !text.empty() && toQString(text).front().isLetter() &&
                        std::ranges::none_of(text, isDigit);
    if (!value || !std::isfinite(*value) || isErrorOrTruth(text) || isWord ||
        (!isDate && kindOfCell(text) == CellKind::Date)) {
        draft.addText(column, text);
        return false;
    }
    draft.addNumber(column, number, format, isDate ? systemShownBy(text, *value) : DateSystem::From1900);
    return true;
}

void StoredValues::see(const StyleRule& rule) {
    static const QRegularExpression className(R"(\.([\w-]{1,64})\z)");
    if (!rule.declarations.contains(formatProperty))
        return;
    const FormatCode format = formatOfStyle(rule.declarations);
    for (const QString& selector : rule.selectors)
        ofClasses_[className.match(selector).captured(1).toStdString()] = format;
}

StoredValue StoredValues::of(const Token& cell) {
    if (const auto number = cell.attribute("sdval"))
        return {std::string(*number),
                cached(ofLibreOffice_, cell.attribute("sdnum").value_or(""), formatOfLibreOffice)};
    StoredValue value{.number = std::string(cell.attribute("x:num").value_or("")),
                      .formula = std::string(cell.attribute("x:fmla").value_or(""))};
    if (value.number.empty())
        return value;
    const std::string_view style = cell.attribute("style").value_or("");
    const auto ofClass = ofClasses_.find(cell.attribute("class").value_or("."));
    if (toQString(style).contains(formatProperty))
        value.format = cached(ofStyles_, style, formatOfStyle);
    else if (ofClass != ofClasses_.end())
        value.format = ofClass->second;
    return value;
}

const FormatCode& StoredValues::cached(Formats& formats, std::string_view key, FormatCode (*make)(const QString&)) {
    const auto found = formats.find(key);
    return (found != formats.end() ? found : formats.emplace(key, make(toQString(key))).first)->second;
}

} // namespace interfile::html
