#include "core/names/similar_keys.h"

#include "core/base/failure.h"
#include "core/combine/row_cells.h"
#include "core/similar/name_reading.h"
#include "core/sort/external_sort.h"
#include "core/sort/key_encoder.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

struct KeyHead {
    PerSide<std::int64_t> rows;
    std::uint32_t keySize = 0;
    std::uint32_t groupSize = 0;
};

void readKey(std::string_view record, NamedKey& key) {
    const auto head = takePlain<KeyHead>(record);
    key.rows = head.rows;
    key.groupSize = head.groupSize;
    key.encoded = record.substr(0, head.keySize);
    key.cells = record.substr(head.keySize);
}

/// Each row becomes its side and its key's cells.
void addKeyCells(const Table& table, const Key& key, Side side, ExternalSort& sort, const Context& context) {
    TableReader reader(table, {context.resources.batchBytes(), context.stop});
    KeyEncoder encoder(key);
    StringColumn keys;
    for (RowBatch rows; reader.read(rows);) {
        encoder.encode(rows, keys);
        stopAtQuestions(rows);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            // A name that is blank, or that the key's options make so, is one byte.
            if (keys[row].size() - groupSizeOf(keys[row], key) == 1)
                continue;
            appendFromBuffer(sort.nextKey(), keys[row]);
            sort.nextRow().push(static_cast<char>(side));
            for (const KeyField& part : key)
                RowCells::appendCell(sort.nextRow(), rows.stored(row, part.position));
            sort.nextRow().back() = '\n';
            sort.endRow();
        }
        context.progress->advance(rows.findings.work, rows.size());
    }
}

} // namespace

std::string NamedKey::name() const {
    std::string_view last;
    for (std::string_view rest = cells; !rest.empty();)
        last = takeStoredCell(rest);
    Bytes scratch;
    return std::string(cellText(last, scratch));
}

SimilarKeys::SimilarKeys(const PerSide<SharedTable>& tables, PerSide<Key> keys, similar::Spellings spellings,
                         const Context& context)
    : keys(std::move(keys)), spellings(spellings), named_(context.resources.sortMemory() / 16, context),
      findings_(context.resources.sortMemory() / 32, context) {
    // How much work the search is shows only once the tables are read.
    const std::int64_t reading = tables.primary->info.size + tables.secondary->info.size;
    const std::int64_t guess = 20 * reading;
    context.progress->phase = Phase::SeekingNames;
    context.progress->workExpected += reading + guess;
    const similar::NameList names = listKeys(tables, context);
    context.progress->workExpected += similar::workOfSearch(names) - guess;

    Bytes record;
    similar::search(names, spellings, context, [&](const similar::Finding& finding) {
        record.clear();
        appendPlain(record, finding);
        findings_.add(viewOf(record));
    });
}

similar::NameList SimilarKeys::listKeys(const PerSide<SharedTable>& tables, const Context& context) {
    ExternalSort sort(context.resources.sortMemory() / 2, context);
    // The sort is stable, so a key that both have is written as in the secondary.
    for (const Side side : {Side::Secondary, Side::Primary})
        addKeyCells(*tables[side], keys[side], side, sort, context);

    similar::NameList names(context);
    std::string group;
    std::uint32_t groups = 0;
    Bytes record;
    NamedKey key;
    for (MergingCursor cursor(sort); !cursor.atEnd();) {
        key.rows = {};
        key.encoded = cursor.key();
        key.groupSize = groupSizeOf(key.encoded, keys.primary);
        key.cells = cursor.row().substr(1);
        for (; !cursor.atEnd() && cursor.key() == key.encoded; cursor.advance())
            ++key.rows[static_cast<Side>(cursor.row().front())];
        if (key.encodedGroup() != group) {
            group = key.encodedGroup();
            ++groups;
        }
        record.clear();
        appendPlain(record, KeyHead{key.rows, static_cast<std::uint32_t>(key.encoded.size()),
                                    static_cast<std::uint32_t>(key.groupSize)});
        record.append(key.encoded);
        record.append(key.cells);
        const std::int64_t place = named_.add(viewOf(record));
        if (const similar::Name words = similar::nameIn(key.name()); !words.empty())
            names.add({place, groups, key.isLone() ? Side::Primary : Side::Secondary, key.rows.primary > 0}, words);
    }
    return names;
}

void SimilarKeys::forEach(const std::stop_token& stop, const std::function<void(const Found&)>& visit) const {
    RecordFile::Reader inOrder(named_);
    RecordFile::Reader partners(named_);
    RecordFile::Reader findings(findings_);
    const auto nextFinding = [&] {
        std::string_view record = findings.next() < findings_.end() ? findings.at(findings.next()) : "";
        return record.empty() ? std::nullopt : std::optional(takePlain<similar::Finding>(record));
    };
    std::optional<similar::Finding> finding = nextFinding();
    for (Found found; inOrder.next() < named_.end();) {
        throwIfStopped(stop);
        const std::int64_t place = inOrder.next();
        readKey(inOrder.at(place), found.key);
        found.candidates.clear();
        if (finding && finding->tag == place) {
            found.doubt = finding->doubt;
            for (const auto& [tag, percent] : finding->candidates())
                readKey(partners.at(tag), found.candidates.emplace_back(Candidate{.percent = percent}).key);
            finding = nextFinding();
        }
        visit(found);
    }
}

similar::Spellings spellingsIn(const Step& step) {
    return step.traits().carries() ? similar::Spellings::One : similar::Spellings::Many;
}

std::size_t groupSizeOf(std::string_view key, const Key& parts) {
    std::size_t size = 0;
    for (const KeyField& part : std::span(parts).first(parts.size() - 1))
        size += encodedPartLength(part.options, key.substr(size));
    return size;
}

} // namespace interfile
