#include "core/structure/likeness.h"

#include "core/base/wording.h"
#include "core/table/date_patterns.h"

#include <QRegularExpression>

namespace interfile {
namespace {

/// "Adress" and "addresses" are one word.
QString stemOf(QString word) {
    if (word.front().isDigit())
        return word;
    // Too short to be told from chance by their letters.
    static const QHash<QString, QString> shortForms{{"no", "number"}, {"cr", "credit"}, {"dr", "debit"}};
    word = shortForms.value(word, word);
    if (word.size() > 3 && word.endsWith('s'))
        word.chop(word.endsWith("sses") ? 2 : 1);
    word.truncate(std::ranges::unique(word).begin() - word.begin());
    return word;
}

/// By its start, as in "cust", or by its consonants, as in "qty".
bool abbreviates(const QString& part, const QString& whole) {
    if (part.front().isDigit() || part.front() != whole.front() || part.size() < 2 || part.size() + 2 > whole.size())
        return false;
    if (whole.startsWith(part))
        return part.size() >= 3 && part.size() + 3 <= whole.size();
    qsizetype at = 0;
    return std::all_of(part.begin() + 1, part.end(), [&](QChar letter) {
        at = whole.indexOf(letter, at + 1);
        return at > 0 && !QStringView(u"aeiou").contains(letter);
    });
}

bool areAlike(const QString& left, const QString& right) {
    return abbreviates(left, right) || abbreviates(right, left) || stemOf(left) == stemOf(right);
}

QString tellingForm(std::string_view value, const Field& field) {
    static const QSet<QString> flags{"no", "yes", "true", "false", "na", "n/a", "null", "none"};
    if (const auto date = field.format.type == FieldType::Date ? field.format.date.read(value) : std::nullopt)
        return '@' + QString::number(date->ordinal());
    value = trimmed(value);
    while (value.starts_with('0'))
        value.remove_prefix(1);
    const QString text = toQString(value).toCaseFolded();
    const bool isNumber = readNumber(value, {}).has_value();
    return text.size() < (isNumber ? 4 : 2) || flags.contains(text) ? QString() : text;
}

} // namespace

NameWords::NameWords(const QString& name) {
    constexpr qsizetype longestCompared = 80;
    static const QRegularExpression word(R"(\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}]+|\p{N}+)");
    const QString letters =
        name.left(longestCompared).normalized(QString::NormalizationForm_KD).removeIf([](QChar one) {
            return one.isMark();
        });
    for (const QRegularExpressionMatch& match : word.globalMatch(letters))
        words_ << match.captured().toCaseFolded();
    joined_ = words_.join(QString());
}

double NameWords::likenessTo(const NameWords& other) const {
    if (words_.size() > other.words_.size())
        return other.likenessTo(*this);
    if (words_.isEmpty())
        return 0;
    if (joined_ == other.joined_)
        return sameName;
    QStringList unmatched = other.words_;
    for (const QString& word : words_) {
        const auto found = std::ranges::find_if(unmatched, [&](const QString& one) { return areAlike(word, one); });
        if (found == unmatched.end())
            return 0;
        unmatched.erase(found);
    }
    if (unmatched.isEmpty())
        return abbreviatedName;
    return unmatched.size() == 1 && joined_.size() >= 3 ? extendedName : 0;
}

bool mayHoldTheSame(const Field& left, const Field& right) {
    if (left.format.type > right.format.type)
        return mayHoldTheSame(right, left);
    if (left.format.type == right.format.type || !left.sample.hasValues || !right.sample.hasValues)
        return true;
    const std::string example = left.sample.example.toStdString();
    return right.format.type == FieldType::Date ? looksLikeDate(example)
                                                : readNumber(example, left.format.number).has_value();
}

TellingValues::TellingValues(const SampledField& sampled)
    : areLongCodes_(sampled.field->format.type != FieldType::Date && sampled.field->sample.isWhole &&
                    sampled.field->sample.length >= 6) {
    for (const std::string& value : sampled.values)
        values_.insert(tellingForm(value, *sampled.field));
    values_.remove(QString());
}

double TellingValues::overlapWith(const TellingValues& other) const {
    if (values_.size() > other.values_.size())
        return other.overlapWith(*this);
    qsizetype shared = 0;
    qsizetype sharedCodes = 0;
    for (const QString& value : values_) {
        if (other.values_.contains(value)) {
            ++shared;
            sharedCodes += value.size() >= 6 ? 1 : 0;
        }
    }
    // The first rows of two large tables share few of their many codes.
    const bool sharesCodes = areLongCodes_ && other.areLongCodes_ && sharedCodes >= 20;
    const bool sharesMost = shared >= 2 && 2 * shared >= values_.size();
    return sharesCodes || sharesMost ? static_cast<double>(shared) / static_cast<double>(values_.size()) : 0;
}

} // namespace interfile
