#include "core/similar/likelihood.h"

#include <QObject>

namespace interfile::similar {
namespace {

float leadOf(const Case& found) {
    return found.best.score() - found.second.score();
}

/// A clear lead over the runner-up counts as much as likeness does, up to this.
constexpr float mostLead = 0.3F;

/// The score, less a little for each of two bad signs. Users shorten names and seldom lengthen them, so the longer name
/// is more often a part of the shorter than the same. And the first word is the last to be left out.
float meritOf(const Likeness& likeness) {
    const bool isLonger = likeness.own.primary > 0 && likeness.own.secondary == 0;
    return likeness.score() - (isLonger ? 0.1F : 0) - (likeness.startsOtherwise ? 0.1F : 0);
}

bool isStartOf(const Likeness& likeness) {
    return likeness.own.primary == 0 && likeness.own.secondary > 0 && !likeness.startsOtherwise &&
           likeness.blurred == 0;
}

float strengthOf(const Case& found) {
    return meritOf(found.best) + std::min(leadOf(found), mostLead);
}

/// What holds in any table.
Doubt plainDoubtAbout(const Likeness& likeness) {
    if (likeness.numbersDiffer || likeness.lacksNumber)
        return Doubt::OtherNumber;
    if (likeness.legalFormsDiffer)
        return Doubt::OtherLegalForm;
    // Too little of the name may be left to go by, as in "IBM".
    return likeness.doubtsGivenName || likeness.blurred > 0.22F * (likeness.blurred + likeness.shared)
               ? Doubt::TooUnlike
               : Doubt::None;
}

} // namespace

QString doubtInWords(Doubt doubt) {
    switch (doubt) {
    case Doubt::None:
        return QObject::tr("The names are very similar, and no other comes close.");
    case Doubt::OtherNumber:
        return QObject::tr(
            "The names differ in a number, a code, or a word such as North or Holdings. That usually means "
            "another thing.");
    case Doubt::OtherLegalForm:
        return QObject::tr("The legal forms differ, so these may be two companies.");
    case Doubt::Rival:
        return QObject::tr("Another name is nearly as similar.");
    case Doubt::TooUnlike:
        return QObject::tr("Two different companies or people may well have names as similar as these.");
    case Doubt::Taken:
        return QObject::tr("Another row of the table that is updated fits this name just as well.");
    case Doubt::DecidedOtherwise:
        return QObject::tr("You decided otherwise on this name, or on another spelling of it, before.");
    case Doubt::NotTheBest:
        return QObject::tr("Another name is at least as similar.");
    }
    return {};
}

void Yardstick::count(const Name& name) {
    ++names_;
    withLegalForm_ += std::ranges::count(name, Word::Kind::LegalForm, &Word::kind) > 0 ? 1 : 0;
}

void Yardstick::learn(const Case& wrong) {
    // Two spellings of the same words are more likely one thing that was entered twice.
    if (wrong.best.hasSameWords() || plainDoubtAbout(wrong.best) != Doubt::None)
        return;
    const float strength = strengthOf(wrong);
    strengths_.insert(std::ranges::upper_bound(strengths_, strength, std::greater()), strength);
}

/// Halfway between the strength that is enough in a usual table, and that which a tenth of this one's own names reach.
float Yardstick::bar() const {
    constexpr float usual = 0.85F;
    constexpr float lowest = 0.6F;
    const auto tenth = static_cast<std::size_t>(names_ / 10);
    return (usual + std::max(lowest, tenth < strengths_.size() ? strengths_[tenth] : 0)) / 2;
}

/// Whether these two must not differ in a whole word.
bool Yardstick::rulesOutOtherWords(const Likeness& likeness) const {
    // Fewer cannot show whether a word more or less makes another thing here.
    constexpr std::int64_t enoughNames = 100;
    // The companies of one group differ in just a word. Only a name without its legal form may be cut short.
    const bool areCompanies = 10 * withLegalForm_ > names_ || likeness.hasLegalForm != PerSide<bool>();
    const bool isCutShort = isStartOf(likeness) && !likeness.hasLegalForm.primary;
    return names_ < enoughNames || (areCompanies && !isCutShort);
}

Doubt Yardstick::doubtAbout(const Case& found) const {
    if (const Doubt doubt = plainDoubtAbout(found.best); doubt != Doubt::None)
        return doubt;
    if (found.best.hasSameWords())
        return found.second.hasSameWords() && !found.second.legalFormsDiffer ? Doubt::Rival : Doubt::None;
    const bool hasOtherWord = found.best.own != PerSide<float>() || found.best.hasDoubtfulWord;
    if (meritOf(found.best) + mostLead < bar() || (hasOtherWord && rulesOutOtherWords(found.best)))
        return leadOf(found) < leastLead ? Doubt::Rival : Doubt::TooUnlike;
    // "Delta" is the start of "Delta Dental" just as well as of "Delta Air Lines".
    const bool fitsBoth = isStartOf(found.best) && isStartOf(found.second);
    return fitsBoth || leadOf(found) < leastLead || strengthOf(found) < bar() ? Doubt::Rival : Doubt::None;
}

} // namespace interfile::similar
