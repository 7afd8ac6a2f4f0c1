#include "core/index/index_file.h"

#include "core/formats/manifest.h"
#include "core/index/key_identity.h"
#include "core/io/record.h"
#include "core/sort/key_encoder.h"

#include <QRegularExpression>

namespace interfile {
namespace {

/// A change to the blocks, to a list of members below or to the encoding of keys needs a new version.
constexpr SealedFormat indexFormat{"index", 2};
constexpr std::size_t blockBytes = 16 * kibibyte;

void appendNumber(Bytes& out, std::integral auto number) {
    auto rest = static_cast<std::uint64_t>(number);
    for (; rest >= 0x80; rest >>= 7)
        out.push(static_cast<char>(rest | 0x80));
    out.push(static_cast<char>(rest));
}

void appendText(Bytes& out, std::string_view text) {
    appendNumber(out, text.size());
    out.append(text);
}

std::uint64_t takeNumber(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80)
            break;
    }
    return number;
}

std::string_view takeText(std::string_view& bytes) {
    const std::size_t size = takeNumber(bytes);
    const std::string_view text = bytes.substr(0, size);
    bytes.remove_prefix(text.size());
    return text;
}

QStringList namesAndOptionsOf(const Key& key) {
    QStringList parts;
    for (const KeyField& part : key)
        parts << part.field.name.toCaseFolded() + ':' + part.options.words().join(',');
    return parts;
}

/// As things turned out, so that it makes no difference whether an option was chosen or guessed.
QStringList readingOf(const Table& table, const Key& key) {
    const TableInfo& file = table.files.front()->info();
    const Dialect& dialect = file.dialect;
    QStringList reading = namesAndOptionsOf(key);
    for (const KeyField& part : key)
        reading << collationVersionOf(part.options);
    reading << dialect.encoding.value.toLower() << QChar::fromLatin1(dialect.delimiter.value) << dialect.sheet.value
            << QString::number(dialect.skip.value) << QString::number(table.info.footer.value_or(0))
            << (dialect.hasHeader ? "header" : "");
    for (const Field& field : file.fields) {
        if (field.extent)
            reading << field.name << QString::number(field.extent->start) << QString::number(field.extent->length);
    }
    if (file.header.size() > 1)
        reading << QString::number(file.header.size());
    return reading << answersOnReading(table.info.answers, table.info.footer);
}

/// Version 1 took total rows and remarks for rows. A file that has any has one at its end.
bool endsInOtherLines(const TableFile& file, const IndexRecord& index, const std::stop_token& stop) {
    constexpr std::ptrdiff_t lastBlocks = 4;
    if (index.bookmarks.empty())
        return false;
    const auto rows = file.rows({bytesBetweenBookmarks(file), stop,
                                 *(index.bookmarks.end() - std::min(std::ssize(index.bookmarks), lastBlocks))});
    bool hasOtherLines = false;
    for (RowBatch batch; rows->read(batch);)
        hasOtherLines |=
            batch.findings.skipped > 0 || !batch.findings.totalRows.empty() || !batch.findings.questions.empty();
    return hasOtherLines;
}

bool hasMisreadPart(std::string_view encoded, const Key& key) {
    return std::ranges::any_of(key, [&encoded](const KeyField& source) {
        std::string part(encoded.substr(0, encodedPartLength(source.options, encoded)));
        encoded.remove_prefix(part.size());
        if (source.options.descending)
            std::ranges::transform(part, part.begin(), [](char byte) { return static_cast<char>(~byte); });
        // Each part ends in a zero. White space alone was a value under `exact`.
        const bool isSpaces = part.size() > 1 && isBlank(std::string_view(part).substr(0, part.size() - 1));
        return source.options.readsAs() == FieldType::Text && (isSpaces || mayHaveBeenMisread(part));
    });
}

void migrate(Index& index, const TableFile& file, const Key& key, const std::stop_token& stop) {
    index.record.otherLines += endsInOtherLines(file, index.record, stop) ? 1 : 0;
    // A workbook's numbers now read with the places that they show.
    index.hasTrueKeys = file.info().dialect.format != Dialect::Format::Workbook;
    for (EntryCursor entry(index); index.hasTrueKeys && entry.advance({});)
        index.hasTrueKeys = !hasMisreadPart(entry.key(), key);
}

} // namespace

// NOLINTBEGIN(misc-use-anonymous-namespace): Record finds these in the namespace of their arguments.
static void members(Record& record, Bookmark& bookmark) {
    record(bookmark.offset, bookmark.line);
}

static void members(Record& record, IndexRecord::Stretch& stretch) {
    record(stretch.rows, stretch.bytes);
}

static void members(Record& record, IndexRecord& index) {
    record(index.fingerprint, index.reading, index.formats, index.rows, index.otherLines, index.emptyLines,
           index.hasRepeats, index.isInKeyOrder, index.bookmarks);
    if (std::vector<std::int64_t> lastLines; record.isOlderThan(2))
        record(lastLines);
    record(index.stretches, index.entries.start, index.entries.end, index.places.start, index.places.end);
}
// NOLINTEND(misc-use-anonymous-namespace)

QString indexPathOf(const Table& table, const Key& key) {
    static const QRegularExpression unsafe("[^a-z0-9]");
    RunningHash hash;
    hash.add((namesAndOptionsOf(key) << table.info.dialect.sheet.value).join('\n').toStdString());
    const QString field = key.front().field.name.toCaseFolded().remove(unsafe).left(16);
    const QString tag = QString::number(static_cast<quint32>(hash.value()), 16).rightJustified(8, '0');
    return table.info.path + '.' + (field.isEmpty() ? tag : field + '-' + tag) + indexEnding.toString();
}

std::size_t bytesBetweenBookmarks(const TableFile& file) {
    constexpr std::size_t mostBookmarks = 65'536;
    return std::max(4 * kibibyte, static_cast<std::size_t>(file.info().size) / mostBookmarks);
}

std::variant<Index, Flaw> openIndex(const Table& table, const Key& key, const Context& context) {
    auto file = SealedFile::open(indexPathOf(table, key), indexFormat, context);
    if (const auto* flaw = std::get_if<Flaw>(&file))
        return *flaw;
    Index index{std::get<SealedFile>(std::move(file))};
    if (!Record::read(index.file.record(), index.record, index.file.version()))
        return Flaw::Damaged;
    if (!index.record.fingerprint.fits(table.info.path, context))
        return Flaw::Stale;
    if (index.record.reading != readingOf(table, key) || firstUnproven(key, index.record.formats))
        return Flaw::OtherReading;
    if (index.file.version() == 1)
        migrate(index, *table.files.front(), key, context.stop);
    return index;
}

IndexWriter::IndexWriter(const Table& table, const Key& key, FileSystem& files)
    : file_(indexPathOf(table, key), indexFormat, {table.info.path}, files),
      reading_(readingOf(table, key)), entries_{file_.end()} {}

void IndexWriter::addEntry(std::string_view key, std::int64_t line) {
    hasRepeats_ |= key == key_;
    const auto shared =
        block_.empty() ? 0 : static_cast<std::size_t>(std::ranges::mismatch(key, key_).in1 - key.begin());
    appendNumber(block_, shared);
    appendText(block_, key.substr(shared));
    appendNumber(block_, line);
    key_ = key;
    if (block_.size() >= blockBytes)
        endEntryBlock();
}

void IndexWriter::endEntryBlock() {
    Bytes whole;
    appendText(whole, key_);
    whole.append(block_.span());
    file_.addBlock(viewOf(whole));
    block_.clear();
}

void IndexWriter::endEntries() {
    endEntryBlock();
    entries_.end = file_.end();
}

void IndexWriter::addPlace(std::int64_t line, std::int64_t rank) {
    appendNumber(block_, line - std::exchange(line_, line));
    appendNumber(block_, rank);
    if (block_.size() >= blockBytes) {
        file_.addBlock(viewOf(block_));
        block_.clear();
    }
}

SealedWriter IndexWriter::finish(IndexRecord record) && {
    file_.addBlock(viewOf(block_));
    record.reading = reading_;
    record.hasRepeats = hasRepeats_;
    record.entries = entries_;
    record.places = {entries_.end, file_.end()};
    file_.seal(Record::of(std::move(record)));
    return std::move(file_);
}

bool EntryCursor::advance(std::string_view floor) {
    while (rest_.empty()) {
        if (offset_ >= index_.record.entries.end)
            return false;
        offset_ = index_.file.readBlock(offset_, block_);
        rest_ = viewOf(block_);
        if (takeText(rest_) < floor)
            rest_ = {};
    }
    key_.resize(std::min<std::size_t>(takeNumber(rest_), key_.size()));
    key_ += takeText(rest_);
    line_ = static_cast<std::int64_t>(takeNumber(rest_));
    return true;
}

std::optional<std::int64_t> PlaceCursor::rankOf(std::int64_t line) {
    while (line_ < line && (!rest_.empty() || offset_ < index_.record.places.end)) {
        if (rest_.empty()) {
            offset_ = index_.file.readBlock(offset_, block_);
            rest_ = viewOf(block_);
        }
        line_ += static_cast<std::int64_t>(takeNumber(rest_));
        const std::uint64_t rank = takeNumber(rest_);
        if (line_ == line && std::cmp_less(rank, index_.record.rows))
            return static_cast<std::int64_t>(rank);
    }
    return std::nullopt;
}

} // namespace interfile
