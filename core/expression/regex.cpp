// ICU's matcher reads UTF-8 where it lies, and counts its steps, so a limit on them gives the same outcome on any
// machine.

#include "core/expression/regex.h"

#include "core/base/wording.h"
#include "core/expression/kernels.h"
#include "core/expression/slice.h"

#include <unicode/regex.h>

namespace interfile::expression {

class Regex {
public:
    /// Of the replacement: some text, and then perhaps a group of the match.
    struct Piece {
        std::string text;
        std::optional<int> group;
    };

    std::unique_ptr<const icu::RegexPattern> pattern;
    std::vector<Piece> replacement;
};

namespace {

bool failed(UErrorCode status) {
    return U_FAILURE(status) != 0;
}

/// `$1` to `$9` are groups, `$0` is the whole match, and `$$` is a dollar sign.
std::vector<Regex::Piece> piecesOf(std::string_view replacement) {
    std::vector<Regex::Piece> pieces(1);
    while (!replacement.empty()) {
        const bool isGroup = replacement.size() > 1 && replacement[0] == '$' && isDigit(replacement[1]);
        if (isGroup) {
            pieces.back().group = replacement[1] - '0';
            pieces.emplace_back();
        } else {
            pieces.back().text += replacement.front();
        }
        replacement.remove_prefix(isGroup || replacement.starts_with("$$") ? 2 : 1);
    }
    return pieces;
}

/// In ICU's units of 10,000 steps. An ordinary pattern such as `.*@` runs to the end of the value from each of its
/// characters, so the limit grows with the square of the length. A match cannot be cancelled, hence the ceiling.
std::int32_t stepLimitFor(std::string_view text) {
    constexpr std::size_t ceiling = 5000;
    return static_cast<std::int32_t>(std::min(2 + text.size() / 16 + text.size() * text.size() / 2500, ceiling));
}

class Replacer {
public:
    explicit Replacer(const Regex& regex) : regex_(regex), matcher_(regex.pattern->matcher(status_)) {
        if (failed(status_))
            throw std::bad_alloc();
    }

    bool hasGivenUp() const { return failed(status_); }

    Fault replaceAll(Bytes& out, std::string_view text) {
        subject_.adoptInstead(
            utext_openUTF8(subject_.orphan(), text.data(), static_cast<std::int64_t>(text.size()), &status_));
        matcher_->reset(subject_.getAlias());
        matcher_->setTimeLimit(stepLimitFor(text), status_);
        const std::size_t limit = out.size() + maxRowBytes;
        std::size_t copied = 0;
        while (matcher_->find(status_) != 0) {
            const std::string_view match = group(text, 0);
            const auto start = static_cast<std::size_t>(match.data() - text.data());
            out.append(text.substr(copied, start - copied));
            copied = start + match.size();
            for (const Regex::Piece& piece : regex_.replacement) {
                const std::string_view captured = piece.group ? group(text, *piece.group) : "";
                if (out.size() + piece.text.size() + captured.size() > limit)
                    return Fault::TooLong;
                out.append(piece.text);
                out.append(captured);
            }
        }
        out.append(text.substr(copied));
        return Fault::None;
    }

private:
    /// Empty for a group that took no part in the match.
    std::string_view group(std::string_view text, int number) {
        const std::int64_t start = matcher_->start64(number, status_);
        return start < 0 ? "" : std::string_view(text.data() + start, text.data() + matcher_->end64(number, status_));
    }

    const Regex& regex_;
    UErrorCode status_ = U_ZERO_ERROR;
    icu::LocalUTextPointer subject_;
    std::unique_ptr<icu::RegexMatcher> matcher_;
};

/// Not a bad row: setting such rows aside, one slow value after another, would look like a hang.
Failure tooSlow(const Slice& slice, std::string_view text) {
    return {
        Failure::Kind::Data,
        Message{slice.rows().origin().at(slice.rows().line(slice.currentRow())),
                QObject::tr("The pattern of REGEXREPLACE takes too many steps on %1. Simplify it: a repeat inside a "
                            "repeat, as in (a+)+, is the usual cause. On a very long value, start the pattern with ^.")
                    .arg(quoted(toQString(text)))}};
}

} // namespace

std::shared_ptr<const Regex> compileRegex(const QString& pattern, Span span, const QString& replacement,
                                          Span replacementSpan) {
    UErrorCode status = U_ZERO_ERROR;
    UParseError place{};
    auto regex = std::make_shared<Regex>();
    regex->pattern.reset(
        icu::RegexPattern::compile(icu::UnicodeString::fromUTF8(pattern.toStdString()), place, status));
    if (failed(status))
        throw Mistake(
            span,
            QObject::tr("This is not a regular expression: it goes wrong at its character %1.").arg(place.offset));
    regex->replacement = piecesOf(replacement.toStdString());
    const std::unique_ptr<icu::RegexMatcher> matcher(regex->pattern->matcher(status));
    for (const Regex::Piece& piece : regex->replacement) {
        if (piece.group && *piece.group > matcher->groupCount())
            throw Mistake(replacementSpan,
                          QObject::tr("The pattern has no group %1. A dollar sign is written $$.").arg(*piece.group));
    }
    return regex;
}

void kernels::regexReplace(Slice& slice) {
    Replacer replacer(*slice.constant<std::shared_ptr<const Regex>>());
    slice.forEachRow([&](Bytes& out, std::string_view text) {
        const Fault fault = text.empty() ? Fault::None : replacer.replaceAll(out, text);
        if (replacer.hasGivenUp())
            throw tooSlow(slice, text);
        return fault;
    });
}

} // namespace interfile::expression
