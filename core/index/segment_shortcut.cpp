#include "core/index/found_manifest.h"
#include "core/index/key_identity.h"
#include "core/index/link_needs.h"
#include "core/index/picked_rows.h"
#include "core/index/segment_survey.h"
#include "core/index/shortcut_search.h"

namespace interfile {
namespace {

/// Surveys a folder whose manifest does not vouch for it, and throws unless it is segmented on `part`.
FoundManifest insistOn(const Table& folder, const Key& key, std::size_t part, const Context& context) {
    context.progress->workExpected += folder.info.size;
    SegmentSurvey survey = surveySegments(folder, key[part], context);
    if (!survey.obstacles.empty()) {
        survey.obstacles.insert(
            survey.obstacles.begin(),
            {folder.info.place, QObject::tr("The folder is not split into segments by %1, which the job requires.")
                                    .arg(quoted(key[part].field.name))});
        throw Failure(Failure::Kind::Data, survey.obstacles);
    }
    return {std::move(survey.manifest),
            part,
            {{folder.info.place, QObject::tr("Every file was read to check that the folder is segmented on %1. Index "
                                             "the folder on that field to spare this.")
                                     .arg(quoted(key[part].field.name))}}};
}

FoundManifest manifestFor(const ShortcutSearch& search, Side side) {
    const Table& folder = *search.tables[side];
    const Key& key = search.keys[side];
    FoundManifest found = findManifest(search.step.tables[side], folder, key, search.context);
    // As of takes its last part ascending, so no choice of options would make segments that descend serve it.
    if (search.step.key.back().options.descending && !key.back().options.descending)
        std::erase_if(found.notes, [&](const Message& note) { return note.place.field == key.back().field.name; });
    if (const QString reason = found.manifest ? search.whyNotAsStored(side, key[found.part]) : QString();
        !reason.isEmpty())
        found = {.notes = {{folder.info.place, QObject::tr("The manifest was not used: %1.").arg(reason)}}};

    const auto insisted = search.looksUpIn(side) ? search.insistedPart() : std::nullopt;
    if (!insisted || (found.manifest && found.part == *insisted))
        return found;
    FoundManifest surveyed = insistOn(folder, key, *insisted, search.context);
    surveyed.notes.insert(surveyed.notes.begin(), found.notes.begin(), found.notes.end());
    return surveyed;
}

/// In key order, and those without rows last.
std::vector<std::size_t> allPositions(const std::vector<Segment>& segments) {
    std::vector<std::size_t> order = inKeyOrder(segments);
    for (std::size_t at = 0; at < segments.size(); ++at) {
        if (segments[at].rows == 0)
            order.push_back(at);
    }
    return order;
}

/// Sorted files that share no value, taken by their ranges, are just what a presort would give.
Shortcut inOrderOfRanges(const Table& folder, const Manifest& manifest) {
    auto table = std::make_shared<Table>(folder);
    table->files.clear();
    for (const std::size_t at : allPositions(manifest.segments))
        table->files.push_back(folder.files[at]);
    return {.table = table, .isInKeyOrder = true};
}

Shortcut onlySegments(const Table& folder, const Manifest& manifest, const std::vector<bool>& isNeeded) {
    auto table = std::make_shared<Table>(folder);
    Shortcut shortcut{table};
    for (const std::size_t at : allPositions(manifest.segments)) {
        const Segment& one = manifest.segments[at];
        shortcut.segments.push_back({one.file, one.first.label, one.last.label, one.rows, isNeeded[at]});
        if (isNeeded[at])
            continue;
        table->files[at] = pickRows({folder.files[at], one.skipped, one.emptyLines});
        table->info.size -= folder.files[at]->info().size;
        shortcut.rowsSpared += one.rows;
    }
    return shortcut;
}

Shortcut lookUp(const ShortcutSearch& search, const Manifest& manifest, std::size_t part) {
    const Table& folder = *search.tables.secondary;
    QString reason = search.whyEveryRow();
    if (const KeyField* field = firstUnproven(search.keys.secondary, manifest.formats); field && reason.isEmpty())
        reason = QObject::tr("the key field %1 may have values that cannot be read").arg(quoted(field->field.name));
    if (reason.isEmpty()) {
        return onlySegments(
            folder, manifest,
            segmentsNeeded(search.step, *search.tables.primary, search.keys.primary, part, manifest, search.context));
    }
    Shortcut shortcut = onlySegments(folder, manifest, std::vector(manifest.segments.size(), true));
    shortcut.notes.push_back({folder.info.place, QObject::tr("Every segment was read: %1.").arg(reason)});
    return shortcut;
}

} // namespace

Shortcut ShortcutSearch::throughSegments(Side side) const {
    const Table& folder = *tables[side];
    // A scope counts rows in the order of the files' names, and bad rows are listed in it.
    if (!looksUpIn(side) && (keys[side].size() > 1 || !folder.stages.empty()))
        return {tables[side]};
    const FoundManifest found = manifestFor(*this, side);
    Shortcut shortcut{tables[side]};
    if (found.manifest)
        shortcut =
            looksUpIn(side) ? lookUp(*this, *found.manifest, found.part) : inOrderOfRanges(folder, *found.manifest);
    shortcut.notes.insert(shortcut.notes.begin(), found.notes.begin(), found.notes.end());
    return shortcut;
}

} // namespace interfile
