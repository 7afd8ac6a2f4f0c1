#include "app/cli/option_values.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/plan/drift.h"
#include "core/table/option_text.h"

#include <QRegularExpression>

#include <cmath>

namespace interfile::cli {

char parseDelimiter(const QString& text) {
    for (const char named : {',', ';', '\t', '|', ' '}) {
        if (text.compare(delimiterName(named), Qt::CaseInsensitive) == 0)
            return named;
    }
    if (text == "\\t")
        return '\t';
    if (text.size() != 1 || text[0].unicode() > 127 || QStringView(u"\"\r\n").contains(text[0])) {
        throw wrongCall(QObject::tr("%1 cannot be a delimiter. Give one ASCII character other than a quote, or comma, "
                                    "semicolon, tab, pipe or space.")
                            .arg(quoted(text)));
    }
    return text[0].toLatin1();
}

std::size_t parseMemory(const QString& text) {
    static const QRegularExpression form(R"(^(\d{1,7}(?:\.\d+)?) ?([KMGT])(?:I?B)?$)");
    const auto match = form.match(text.toUpper());
    const auto power = static_cast<double>(QStringView(u"KMGT").indexOf(match.captured(2)) + 1);
    const double bytes = match.captured(1).toDouble() * std::pow(1024.0, power);
    if (bytes < minMemory)
        throw wrongCall(
            QObject::tr("--memory takes a size of at least 16M, such as 256M or 2G, not %1.").arg(quoted(text)));
    return static_cast<std::size_t>(bytes);
}

std::vector<NamedPair> parseMap(const QString& text) {
    std::vector<NamedPair> pairs;
    for (SplitText rest{.after = text}; rest.after;) {
        rest = splitAtMark(*rest.after, '|');
        const auto [secondary, primary] = splitAtMark(rest.before, '~');
        if (!primary || unescapeName(secondary).isEmpty())
            throw wrongCall(
                QObject::tr("--map takes pairs of the form SECONDARY~PRIMARY, not %1.").arg(quoted(rest.before)));
        pairs.push_back({unescapeName(*primary), unescapeName(secondary)});
    }
    return pairs;
}

Conversion parseConversion(Conversion::Kind kind, const QString& text) {
    const auto [field, expression] = splitAtMark(text, '=');
    if (!expression || unescapeName(field).isEmpty())
        throw wrongCall(QObject::tr("%1 is not of the form FIELD=EXPRESSION.").arg(quoted(text)));
    return {kind, unescapeName(field), *expression};
}

void parseSetRule(const QString& text, MatchRules& rules) {
    const auto [field, word] = splitAtMark(text, '=');
    const auto rule = spelled<SetRule>(word.value_or(field));
    if (!rule) {
        throw wrongCall(QObject::tr("--set takes overwrite, unless-blank or fill-blank, alone or after FIELD=, not %1.")
                            .arg(quoted(text)));
    }
    if (word)
        rules.fieldRules.push_back({unescapeName(field), *rule});
    else
        rules.set = *rule;
}

void parseAcceptance(const QString& text, Job& job, std::span<const Side> sides) {
    const auto [field, newName] = splitAtMark(text, '=');
    bool isExpected = false;
    for (const Side side : sides)
        isExpected |= acceptDrift(job.expected[side], unescapeName(field), unescapeName(newName.value_or("")));
    if (!isExpected)
        throw wrongCall(QObject::tr("The job expects no field %1.").arg(quoted(unescapeName(field))));
}

} // namespace interfile::cli
