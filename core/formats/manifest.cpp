#include "core/formats/manifest.h"

#include "core/base/characters.h"
#include "core/base/wording.h"
#include "core/formats/grid/total_label.h"
#include "core/io/paths.h"
#include "core/io/record.h"

#include <QRegularExpression>

namespace interfile {
namespace {

/// A change to any list of members below, to the encoding of keys or to the guessing of types needs a new version.
constexpr SealedFormat manifestFormat{"manifest", 3};

/// Version 1 took a total row for a row, and its label for a key. In a sorted file either kind of odd key is a bound.
/// False if a range may be wrong.
bool migrate(Manifest& manifest, const ReadOptions& options) {
    for (Segment& segment : manifest.segments) {
        for (const std::string& key : {segment.first.label.toStdString(), segment.last.label.toStdString()}) {
            if (mayHaveBeenMisread(key))
                return false;
            segment.hasOtherLines |= totalLabelOf(key) != TotalLabel::None || options.footer > 0;
        }
    }
    return true;
}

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
    if (!record.isOlderThan(3))
        record(sample.likelyType, sample.hasNonNumbers);
}

static void members(Record& record, Field& field) {
    record(field.name, field.extent, field.format, field.isDeclared, field.rivalDates, field.sample);
    // Version 1 guessed from the folder's first rows alone.
    field.sample.isOpen = record.isOlderThan(2);
}

static void members(Record& record, TableInfo& info) {
    record(info.dialect, info.sheets, info.fields);
}

static void members(Record& record, Segment& segment) {
    record(segment.file, segment.fingerprint, segment.rows, segment.skipped, segment.emptyLines, segment.first.encoded,
           segment.first.label, segment.last.encoded, segment.last.label, segment.hasBlanks, segment.hasRepeats);
    if (!record.isOlderThan(2))
        record(segment.hasOtherLines);
}

static void members(Record& record, Manifest& manifest) {
    record(manifest.field, manifest.keyOptions, manifest.collationVersion, manifest.reading, manifest.formats,
           manifest.segments, manifest.opened);
    if (!record.isOlderThan(2))
        record(manifest.isVerbatim);
}
// NOLINTEND(misc-use-anonymous-namespace)

QString manifestPathOf(const QString& folder) {
    return pathIn(folder, manifestName.toString());
}

QStringList answersOnReading(const Answers& answers, std::optional<std::int64_t> footer) {
    QStringList words;
    for (const AnswerOption& option : answerOptions()) {
        const auto* choice = answers.to(option);
        if (choice != nullptr && choice->answer != Answer::BlankIsZero && choice->answer != Answer::BlankStaysBlank)
            words << option.name + ' ' + choice->word;
    }
    return footer == 0 ? words << "footer 0" : words;
}

bool mayHaveBeenMisread(std::string_view cell) {
    static const QRegularExpression changed(R"(["\p{Cf}])");
    const auto isSuspect = [](char byte) { return byte == '"' || isBeyondAscii(byte); };
    return std::ranges::any_of(cell, isSuspect) && toQString(cell).contains(changed);
}

QStringList readingOf(const ReadOptions& options, const Context& context) {
    const auto layout = options.layout.isEmpty() ? std::nullopt : context.files->status(options.layout);
    const bool canHashLayout = layout && layout->kind == FileStatus::Kind::File;
    QStringList reading{options.encoding.toLower(),
                        options.delimiter ? QString(QChar::fromLatin1(*options.delimiter)) : QString(),
                        QString::number(options.skip.value_or(-1)),
                        QString::number(options.footer.value_or(0)),
                        options.hasHeader ? "header" : "",
                        options.sheet,
                        canHashLayout
                            ? QString::number(hashOf(*context.files->open(options.layout), layout->size, context.stop))
                            : options.layout};
    if (options.headerRows)
        reading << QString::number(*options.headerRows);
    return reading << answersOnReading(options.answers, options.footer);
}

std::variant<Manifest, Flaw> readManifest(const TableSpec& spec, const QStringList& tablePaths,
                                          const Context& context) {
    const auto file = SealedFile::open(manifestPathOf(spec.path), manifestFormat, context);
    if (const auto* flaw = std::get_if<Flaw>(&file))
        return *flaw;
    Manifest manifest;
    const auto& sealed = std::get<SealedFile>(file);
    if (!Record::read(sealed.record(), manifest, sealed.version()))
        return Flaw::Damaged;
    if (sealed.version() == 1 && !migrate(manifest, spec.options))
        return Flaw::OtherReading;
    // Its fields lack their likely types, and unlike those of version 1 are not open, so nothing would find them again.
    if (sealed.version() == 2)
        manifest.opened.reset();
    if (manifest.reading != readingOf(spec.options, context))
        return Flaw::OtherReading;
    const auto nameOf = [](const QString& path) { return QFileInfo(path).fileName(); };
    if (!std::ranges::equal(manifest.segments, tablePaths, {}, &Segment::file, nameOf))
        return Flaw::Stale;
    return manifest;
}

SealedWriter writeManifest(const QString& folder, const Manifest& manifest, FileSystem& files) {
    QStringList segments;
    for (const Segment& segment : manifest.segments)
        segments << pathIn(folder, segment.file);
    SealedWriter writer(manifestPathOf(folder), manifestFormat, segments, files);
    writer.seal(Record::of(manifest));
    return writer;
}

} // namespace interfile
