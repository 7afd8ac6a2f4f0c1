#include "core/formats/ods/cell.h"

#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/formats/sheet/cell_value.h"
#include "core/table/date.h"

#include <QRegularExpression>

namespace interfile::ods {
namespace {

/// Of a duration in ISO 8601, such as PT36H00M00S.
std::optional<double> daysIn(std::string_view duration) {
    static const QRegularExpression form(
        R"(\A(-?)P(?:0Y)?(?:0M)?(?:(\d{1,9})D)?(?:T(?:(\d{1,9})H)?(?:(\d{1,9})M)?(?:(\d{1,9}(?:\.\d+)?)S)?)?\z)");
    const QRegularExpressionMatch parts = form.match(toQString(duration));
    if (!parts.hasMatch())
        return std::nullopt;
    const auto part = [&](int number) { return parts.capturedView(number).toDouble(); };
    const double days = part(2) + ((part(3) * 60 + part(4)) * 60 + part(5)) / secondsInDay;
    return parts.capturedLength(1) > 0 ? -days : days;
}

} // namespace

void Cell::start(const XmlTag& tag) {
    struct Kind {
        std::string_view name;
        Type type;
        std::string_view attribute;
    };
    static constexpr std::array<Kind, 7> kinds{{{"string", Type::Text, "string-value"},
                                                {"float", Type::Number, "value"},
                                                {"date", Type::Date, "date-value"},
                                                {"currency", Type::Number, "value"},
                                                {"percentage", Type::Number, "value"},
                                                {"time", Type::Time, "time-value"},
                                                {"boolean", Type::Truth, "boolean-value"}}};
    const auto* kind = std::ranges::find(kinds, tag.attribute("value-type"), &Kind::name);
    type_ = kind == kinds.end() ? Type::Number : kind->type;
    value_ = tag.attribute(kind == kinds.end() ? "value" : kind->attribute);
    formula_ = tag.attribute("formula");
    text_.clear();
    paragraphs_ = 0;
    inParagraph_ = false;
}

bool Cell::open(const XmlTag& tag) {
    const std::string_view name = tag.name();
    if (!inParagraph_) {
        inParagraph_ = name == "p" || name == "h";
        if (inParagraph_ && paragraphs_++ > 0)
            text_ += '\n';
        return inParagraph_ || name.starts_with("list");
    }
    if (name == "s")
        text_.append(std::min(numberIn<std::size_t>(tag.attribute("c")).value_or(1), maxRowBytes + 1), ' ');
    else if (name == "tab" || name == "line-break")
        text_ += name == "tab" ? '\t' : '\n';
    return name != "annotation" && name != "note" && name != "ruby-text" && name != "frame";
}

void Cell::close(std::string_view name) {
    inParagraph_ &= name != "p" && name != "h";
}

void Cell::addText(std::string_view text) {
    if (inParagraph_)
        text_ += text;
}

void Cell::addTo(RowDraft& draft, std::size_t column, const FormatCode& format, DateSystem system) const {
    if (!formula_.empty()) {
        draft.noteFormula(column, fromOpenFormula(formula_));
        if (value_.empty() && paragraphs_ == 0 && type_ != Type::Text)
            draft.noteMissingResult(column);
    }
    const auto days = type_ == Type::Time ? daysIn(value_) : std::nullopt;
    if (value_.empty() || (!formula_.empty() && isErrorOrTruth(text_))) {
        draft.addText(column, text_);
    } else if (type_ == Type::Number) {
        draft.addNumber(column, value_, format, system);
    } else if (type_ == Type::Date) {
        draft.addIsoDate(column, value_, format.otherwise());
    } else if (days) {
        draft.addTime(column, *days, format.of(*days));
    } else {
        draft.addText(column, type_ == Type::Truth ? truthText(value_) : value_);
    }
}

} // namespace interfile::ods
