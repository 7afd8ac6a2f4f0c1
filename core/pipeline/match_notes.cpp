#include "core/pipeline/match_notes.h"

#include "core/base/wording.h"
#include "core/sort/key_options.h"

namespace interfile {
namespace {

Message supersededNote(const Step& step, const Summary& summary) {
    QString choice = step.duplicates == Duplicates::Last ? QObject::tr("Only the last row of each key was used.")
                                                         : QObject::tr("Only the first row of each key was used.");
    if (!step.duplicates)
        choice = QObject::tr("The first row of each key was used, and any other would give the same result.");
    return {summary.infos.secondary.place,
            counted(summary.tables.secondary->superseded, QObject::tr("%1 row repeats a key, and was not used."),
                    QObject::tr("%1 rows repeat a key, and were not used.")) +
                ' ' + choice};
}

} // namespace

std::vector<Message> notesOnMatching(const Step& step, const Summary& summary, std::int64_t pairs) {
    const RowCounts& primary = *summary.tables.primary;
    const RowCounts& secondary = *summary.tables.secondary;
    const Place& secondaryPlace = summary.infos.secondary.place;
    std::vector<Message> notes;
    if (pairs > primary.matched) {
        notes.push_back(
            {secondaryPlace,
             QObject::tr("Duplicate keys multiply %3's rows: %1 became %2. A look-up would take one match for each.")
                 .arg(countedRows(primary.matched), grouped(pairs), step.inWords(Side::Primary))});
    }
    if (secondary.superseded > 0)
        notes.push_back(supersededNote(step, summary));
    if (step.traits().carries() && !step.matchesBlankKeys && secondary.blankKeys > 0) {
        const std::vector<Fix> fixes(primary.blankKeys > 0 ? 1 : 0, {Fix::Action::MatchBlankKeys});
        notes.push_back({secondaryPlace,
                         counted(secondary.blankKeys, QObject::tr("%1 row was added with a blank key."),
                                 QObject::tr("%1 rows were added with a blank key.")),
                         fixes});
    }
    return notes;
}

bool hasCensus(const Step& step) {
    return !step.key.empty() && !step.traits().reconciles;
}

bool matchedNothing(const Summary& summary) {
    const auto [primary, secondary] = summary.tables;
    return secondary && primary->matched + primary->suggested == 0 && primary->unmatched > 0 &&
           secondary->unmatched > 0 && summary.similarNames.value_or(WaitingNames()).rows == 0;
}

Message nothingMatchedNote(const Step& step, const std::vector<KeyCensus::Hint>& hints) {
    if (step.traits().reconciles)
        return {.text = QObject::tr("No row matched. Check the sign of the amounts, and the days allowed.")};
    if (step.key.empty())
        return {.text = QObject::tr("No row is the same in both tables. A key would show which cells differ.")};
    if (hints.empty())
        return {.text = QObject::tr("No row matched, and no key option would help. Check that the key's fields hold "
                                    "the same kind of value.")};
    const KeyCensus::Hint& best = hints.front();
    Message note{.text =
                     QObject::tr("No row matched, but %1 would by %2.").arg(countedRows(best.gain), hintInWords(best))};
    // A message's fixes are alternatives, so options for several parts cannot be among them.
    if (best.fixes.size() == 1)
        note.fixes = best.fixes;
    return note;
}

QString hintInWords(const KeyCensus::Hint& hint) {
    QStringList parts;
    for (const Fix& fix : hint.fixes) {
        QStringList options;
        std::ranges::transform(fix.value.split(','), std::back_inserter(options), keyOptionAsHint);
        parts << QObject::tr("%1 in %2").arg(options.join(QObject::tr(" and ")), fix.field);
    }
    return parts.join(QObject::tr(", and "));
}

} // namespace interfile
