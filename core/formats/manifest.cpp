#include "core/formats/manifest.h"

#include "core/io/record.h"

#include <QDir>

namespace interfile {
namespace {

/// A change to any list of members below, to the encoding of keys or to the guessing of types needs a new version.
constexpr SealedFormat manifestFormat{"manifest", 1};

} // namespace

// NOLINTBEGIN(misc-use-anonymous-namespace): Record finds these in the namespace of their arguments.
template <typename T>
static void members(Record& record, Setting<T>& setting) {
    record(setting.value, setting.isChosen);
}

static void members(Record& record, Dialect& dialect) {
    record(dialect.format, dialect.isCompressed, dialect.sheet, dialect.encoding, dialect.hasByteOrderMark,
           dialect.delimiter, dialect.hasSpaceAfterDelimiter, dialect.lineEnd, dialect.skip, dialect.hasHeader);
}

static void members(Record& record, Field::Extent& extent) {
    record(extent.start, extent.length);
}

static void members(Record& record, Field::Sample& sample) {
    record(sample.hasValues, sample.length, sample.decimals, sample.isWhole, sample.hasThousandsMarks,
           sample.hasCurrency, sample.example);
}

static void members(Record& record, Field& field) {
    record(field.name, field.extent, field.format, field.isDeclared, field.rivalDate, field.sample);
}

static void members(Record& record, TableInfo& info) {
    record(info.dialect, info.sheets, info.fields);
}

static void members(Record& record, Segment& segment) {
    record(segment.file, segment.fingerprint, segment.rows, segment.skipped, segment.emptyLines, segment.first.encoded,
           segment.first.label, segment.last.encoded, segment.last.label, segment.hasBlanks, segment.hasRepeats);
}

static void members(Record& record, Manifest& manifest) {
    record(manifest.field, manifest.keyOptions, manifest.collationVersion, manifest.reading, manifest.formats,
           manifest.segments, manifest.opened);
}
// NOLINTEND(misc-use-anonymous-namespace)

QString manifestPathOf(const QString& folder) {
    return QDir(folder).filePath(manifestName.toString());
}

QStringList readingOf(const ReadOptions& options, const Context& context) {
    const auto layout = options.layout.isEmpty() ? std::nullopt : context.files->status(options.layout);
    const bool canHashLayout = layout && layout->kind == FileStatus::Kind::File;
    return {options.encoding.toLower(),
            options.delimiter ? QString(QChar::fromLatin1(*options.delimiter)) : QString(),
            QString::number(options.skip.value_or(-1)),
            QString::number(options.footer.value_or(0)),
            options.hasHeader ? "header" : "",
            options.sheet,
            canHashLayout ? QString::number(hashOf(*context.files->open(options.layout), layout->size, context.stop))
                          : options.layout};
}

std::variant<Manifest, Flaw> readManifest(const TableSpec& spec, const QStringList& tablePaths,
                                          const Context& context) {
    const auto file = SealedFile::open(manifestPathOf(spec.path), manifestFormat, context);
    if (const auto* flaw = std::get_if<Flaw>(&file))
        return *flaw;
    Manifest manifest;
    if (!Record::read(std::get<SealedFile>(file).record(), manifest))
        return Flaw::Damaged;
    if (manifest.reading != readingOf(spec.options, context))
        return Flaw::OtherReading;
    const auto nameOf = [](const QString& path) { return QFileInfo(path).fileName(); };
    if (!std::ranges::equal(manifest.segments, tablePaths, {}, &Segment::file, nameOf))
        return Flaw::Stale;
    return manifest;
}

SealedWriter writeManifest(const QString& folder, const Manifest& manifest, FileSystem& files) {
    SealedWriter writer(manifestPathOf(folder), manifestFormat, files);
    writer.seal(Record::of(manifest));
    return writer;
}

} // namespace interfile
