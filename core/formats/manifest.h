#pragma once

#include "core/formats/proven_formats.h"
#include "core/io/fingerprint.h"
#include "core/io/sealed_file.h"
#include "core/table/table.h"

namespace interfile {

inline constexpr QStringView manifestName = u"interfile.manifest";
/// How the name of every index ends.
inline constexpr QStringView indexEnding = u".interfile-index";

/// One file of a folder, seen under one key field.
struct Segment {
    struct Bound {
        /// Orders as the key does.
        std::string encoded;
        /// The cell, for people.
        QString label;
    };

    QString file;
    Fingerprint fingerprint;
    std::int64_t rows = 0;
    std::int64_t skipped = 0;
    std::int64_t emptyLines = 0;
    /// In key order. Empty if there are no rows.
    Bound first;
    Bound last;
    bool hasBlanks = false;
    bool hasRepeats = false;
    /// Whether it has total rows or other lines below its header that are not rows. Only reading it can tell of those.
    bool hasOtherLines = false;
};

/// What reading all of a segmented folder has shown, so that it need not be read again.
struct Manifest {
    QString field;
    /// As `--key` spells them.
    QStringList keyOptions;
    /// Of the collation, if the key has one.
    QString collationVersion;
    /// The options that the files were read with.
    QStringList reading;
    ProvenFormats formats;
    /// In the order of their names.
    std::vector<Segment> segments;
    /// The dialect, sheets and fields that opening the folder finds, before the user's declarations. Empty if opening
    /// it also gives notes.
    std::optional<TableInfo> opened;
    /// Whether Interfile wrote the files itself, so that every line below the first is a row.
    bool isVerbatim = false;
};

QString manifestPathOf(const QString& folder);

/// The user's answers that decide which rows and cells a file has. There are none for most.
QStringList answersOnReading(const Answers& answers, std::optional<std::int64_t> footer);

/// Whether version 1 of an index or a manifest may have taken the key `cell` for another than it is today: it has an
/// invisible mark, or quotes that are now taken off.
bool mayHaveBeenMisread(std::string_view cell);

/// All of `options` that decide which rows and cells a folder has.
QStringList readingOf(const ReadOptions& options, const Context& context);

/// The manifest of the folder, if it is whole, was made with the spec's options, and lists just `tablePaths`. The
/// files' fingerprints are left to the caller. Throws Cancelled.
std::variant<Manifest, Flaw> readManifest(const TableSpec& spec, const QStringList& tablePaths, const Context& context);

/// Complete, and waiting for its commit.
SealedWriter writeManifest(const QString& folder, const Manifest& manifest, FileSystem& files);

} // namespace interfile
