#include "tests/fuzz/fuzz_input.h"

#include "core/base/failure.h"
#include "core/formats/file_kind.h"
#include "core/formats/open_table.h"
#include "core/table/table_reader.h"

#include <QTemporaryDir>

namespace interfile::test {
namespace {

QString fileWith(const QString& name, const QByteArray& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    file.remove();
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

void checkCells(const RowBatch& batch, std::size_t row) {
    Bytes scratch;
    Bytes stored;
    for (std::size_t field = 0; field < batch.fieldCount(); ++field) {
        appendStored(stored, batch.cell(row, field, scratch));
        stored.push(field + 1 < batch.fieldCount() ? ',' : '\n');
    }
    if (viewOf(stored) != batch.rowText(row) || !QByteArrayView(batch.rowText(row)).isValidUtf8())
        qFatal("Line %lld is not row text", qint64{batch.line(row)});
}

/// Empty if the table is refused.
std::string transcriptOf(const Table& table, std::size_t batchBytes) {
    std::string rows;
    std::string badRows;
    TableReader reader(table, {batchBytes});
    try {
        for (RowBatch batch; reader.read(batch);) {
            for (std::size_t row = 0; row < batch.size(); ++row) {
                checkCells(batch, row);
                rows.append(std::to_string(batch.line(row))).append(":").append(batch.rowText(row));
            }
            for (const BadRow& row : batch.findings.badRows)
                badRows += std::to_string(row.reason.place.line) + ':' + row.text;
        }
    } catch (const Failure&) {
        return {};
    }
    for (const std::int64_t count : {reader.counts().read, reader.counts().skipped, reader.counts().emptyLines}) {
        if (count < 0)
            qFatal("A count is negative");
        rows += std::to_string(count) + ' ';
    }
    return rows + badRows;
}

bool isSmallWorkbook(const InputFile& file, const ReadOptions& options) {
    constexpr std::size_t mostBytes = 50'000;
    const WorkbookReader read = formatOf(file).readWorkbook;
    if (read == nullptr)
        return false;
    std::size_t bytes = 0;
    for (const auto& sheet : read(file, options.encoding, {}).sheets) {
        const auto reader = sheet->read({});
        for (const SheetRow* row = reader->next(); row != nullptr && bytes <= mostBytes; row = reader->next())
            bytes += 1 + row->texts.footprint() + (row->columns.empty() ? 0 : row->columns.back());
    }
    return bytes <= mostBytes;
}

} // namespace

QByteArrayList piecesOf(const QByteArray& input, qsizetype count) {
    constexpr QByteArrayView cut = "\n%%\n";
    QByteArrayList pieces{input};
    while (pieces.size() < count) {
        const qsizetype at = pieces.back().indexOf(cut);
        const QByteArray rest = at < 0 ? QByteArray("") : pieces.back().mid(at + cut.size());
        pieces.back().truncate(at < 0 ? pieces.back().size() : at);
        pieces << rest;
    }
    return pieces;
}

ReadOptions optionsFrom(const QByteArray& letters) {
    const auto has = [&](char letter) { return letters.contains(letter); };
    return {.encoding = has('w')   ? "windows-1252"
                        : has('j') ? "Shift_JIS"
                        : has('u') ? "UTF-16LE"
                                   : "",
            .delimiter = has('b') ? std::optional(' ') : std::nullopt,
            .skip = has('s') ? std::optional<std::int64_t>(letters.count('s') - 1) : std::nullopt,
            .footer = has('f') ? std::optional<std::int64_t>(letters.count('f')) : std::nullopt,
            .hasHeader = !has('n'),
            .sheet = has('t') ? "Two" : ""};
}

SharedTable openBytesAsTable(const QByteArray& bytes, ReadOptions options, const QByteArray& layout) {
    if (!layout.isNull())
        options.layout = fileWith("layout", layout);
    try {
        return openTable({fileWith("table", bytes), options}, Side::Primary, {});
    } catch (const Failure&) {
        return nullptr;
    }
}

void checkReading(const Table& table) {
    if (transcriptOf(table, 16) != transcriptOf(table, 64 * kibibyte))
        qFatal("What is read depends on the size of the batches");
}

void checkWorkbook(const QByteArray& bytes, const ReadOptions& options) {
    try {
        if (!isSmallWorkbook({fileWith("table", bytes), Side::Primary, {}}, options))
            return;
    } catch (const Failure&) {
        return;
    }
    if (const auto table = openBytesAsTable(bytes, options))
        checkReading(*table);
}

} // namespace interfile::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    return 0;
}
