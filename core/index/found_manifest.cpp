#include "core/index/found_manifest.h"

#include "core/base/wording.h"
#include "core/formats/folder.h"
#include "core/index/key_identity.h"
#include "core/io/paths.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

Message otherOptionsNote(const Place& folder, const Manifest& manifest) {
    const QString options = manifest.keyOptions.isEmpty() ? "text" : manifest.keyOptions.join(',');
    return {folder.at(0, manifest.field),
            QObject::tr("The folder is segmented under the key options %1, and this key has others, so all of it is "
                        "read. Use the same options, or split it anew with these.")
                .arg(quoted(options))};
}

} // namespace

FoundManifest findManifest(const TableSpec& spec, const Table& folder, const Key& key, const Context& context) {
    const QString path = manifestPathOf(spec.path);
    if (!context.files->status(path))
        return {};
    const auto ignored = [&](Flaw flaw) { return FoundManifest{.notes = {flawNote(folder.info.place, path, flaw)}}; };
    auto found = readManifest(spec, tablePathsOf(spec, *context.files), context);
    if (const auto* flaw = std::get_if<Flaw>(&found))
        return ignored(*flaw);

    auto& manifest = std::get<Manifest>(found);
    const auto part =
        std::ranges::find_if(key, [&](const KeyField& one) { return isSameName(one.field.name, manifest.field); });
    if (part == key.end())
        return {};
    const auto isUnchanged = [&](const Segment& segment) {
        return segment.fingerprint.fits(pathIn(spec.path, segment.file), context);
    };
    if (manifest.segments.size() != folder.files.size() || !std::ranges::all_of(manifest.segments, isUnchanged))
        return ignored(Flaw::Stale);
    if (part->options.words() != manifest.keyOptions)
        return {.notes = {otherOptionsNote(folder.info.place, manifest)}};
    if (manifest.collationVersion != collationVersionOf(part->options) || firstUnproven({*part}, manifest.formats))
        return ignored(Flaw::OtherReading);
    return {std::move(manifest), static_cast<std::size_t>(part - key.begin())};
}

} // namespace interfile
