#include "core/index/manifest_builder.h"

#include "core/formats/open_table.h"
#include "core/formats/table_types.h"
#include "core/index/segment_survey.h"
#include "core/plan/file_alignment.h"
#include "core/plan/plan.h"
#include "core/plan/prepare.h"

namespace interfile {
namespace {

SharedTable openWhole(const TableSpec& spec, const Fields& known, const Context& context) {
    const SharedTable opened = answered(openTable(spec, Side::Primary, context));
    if (known.empty())
        return withFilesAligned({}, withSettledTypes(opened, context.stop), context);
    auto table = std::make_shared<Table>(*opened);
    table->fieldsOfFiles.clear();
    table->info.fields.clear();
    for (const Field& field : known)
        table->info.fields.push_back(
            {.name = field.name, .format = field.format, .rivalDates = field.rivalDates, .sample = field.sample});
    return table;
}

/// Empty if a file gives a note or a question, which only opening it can give again.
std::optional<TableInfo> infoOnOpening(TableSpec spec, const Fields& known, const Context& context) {
    spec.options.fields.clear();
    const Outcome<SharedTable> opened = attempt([&] { return openWhole(spec, known, context); });
    throwIfStopped(context.stop);
    const auto* failure = std::get_if<Failure>(&opened);
    if (failure != nullptr && failure->kind() == Failure::Kind::System)
        throw Failure(*failure);
    if (failure != nullptr)
        return std::nullopt;
    const TableInfo& info = std::get<SharedTable>(opened)->info;
    const auto isOnFolder = [&](const Message& note) { return note.place == info.place; };
    return std::ranges::all_of(info.notes, isOnFolder) ? std::optional(info) : std::nullopt;
}

} // namespace

Indexed buildManifest(const TableSpec& folder, const KeyPart& part, const Context& context, const Fields& known) {
    const SharedTable table = openWhole(folder, known, context);
    const Key key = resolveKey({part}, table->info);
    context.progress->phase = Phase::Reading;
    SegmentSurvey survey = surveySegments(*table, key.front(), context);
    if (!survey.obstacles.empty())
        throw Failure(Failure::Kind::Data, survey.obstacles);

    Manifest& manifest = survey.manifest;
    manifest.reading = readingOf(folder.options, context);
    manifest.isVerbatim = folder.options.isVerbatim;
    manifest.opened = infoOnOpening(folder, known, context);
    for (Segment& segment : manifest.segments)
        segment.fingerprint = fingerprintOf(folder.path + '/' + segment.file, context);

    context.progress->phase = Phase::Saving;
    SealedWriter sealed = writeManifest(folder.path, manifest, *context.files);
    for (const auto& file : table->files)
        file->verifyUnchanged();
    throwIfStopped(context.stop);
    sealed.commit();
    survey.notes.insert(survey.notes.begin(), table->info.notes.begin(), table->info.notes.end());
    return {manifestPathOf(folder.path), survey.counts, std::ssize(manifest.segments), survey.notes};
}

} // namespace interfile
