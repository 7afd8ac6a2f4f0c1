#include "tests/support/biff_records.h"

namespace interfile::test {
namespace {

constexpr qsizetype sectorSize = 512;
constexpr quint32 endOfChain = 0xffff'fffe;
constexpr quint32 none = 0xffff'ffff;

qsizetype roundedUp(qsizetype size, qsizetype step) {
    return (size + step - 1) / step * step;
}

/// Sectors of one size, and the table that chains them.
struct Sectors {
    qsizetype size = sectorSize;
    QByteArray bytes;
    QByteArray table;

    quint32 count() const { return static_cast<quint32>(bytes.size() / size); }

    /// Returns the chain's first sector.
    quint32 add(const QByteArray& content) {
        quint32 next = endOfChain;
        for (qsizetype end = roundedUp(content.size(), size); end > 0; end -= size) {
            table += packed(std::exchange(next, count()));
            bytes += content.mid(end - size, size).leftJustified(size, '\0');
        }
        return next;
    }
};

QByteArray utf16Of(const QString& text) {
    QByteArray bytes;
    for (const QChar unit : text)
        bytes += words({unit.unicode()});
    return bytes;
}

QByteArray directoryEntry(const QString& name, char type, quint32 sibling, quint32 child, quint32 first,
                          qsizetype size) {
    const QByteArray start = utf16Of(name).leftJustified(64, '\0') + words({static_cast<int>(2 * name.size() + 2)}) +
                             type + '\1' + packed(none, sibling, child);
    return start.leftJustified(116, '\0') + packed(first, qint64{size});
}

} // namespace

QByteArray words(std::initializer_list<int> values) {
    QByteArray bytes;
    for (const int value : values)
        bytes += packed(static_cast<quint16>(value));
    return bytes;
}

QByteArray record(int type, const QByteArray& body) {
    return words({type, static_cast<int>(body.size())}) + body;
}

QByteArray cellRecord(int type, int row, int column, const QByteArray& body, int style) {
    return record(type, words({row, column, style}) + body);
}

QByteArray unicodeText(const QString& text) {
    return words({static_cast<int>(text.size())}) + '\1' + utf16Of(text);
}

QByteArray sharedStringRecords(const QStringList& texts, qsizetype limit) {
    QByteArrayList bodies{packed(static_cast<quint32>(texts.size()), static_cast<quint32>(texts.size()))};
    for (QString text : texts) {
        if (bodies.back().size() + 5 > limit)
            bodies << QByteArray();
        bodies.back() += words({static_cast<int>(text.size())});
        for (bool isFirst = true; isFirst || !text.isEmpty(); isFirst = false) {
            if (!isFirst)
                bodies << QByteArray();
            const QString piece = text.left((limit - bodies.back().size() - 1) / 2);
            const bool isNarrow = QString::fromLatin1(piece.toLatin1()) == piece;
            bodies.back() += isNarrow ? '\0' + piece.toLatin1() : '\1' + utf16Of(piece);
            text.remove(0, piece.size());
        }
    }
    QByteArray records;
    for (const QByteArray& body : std::as_const(bodies))
        records += record(records.isEmpty() ? 0x00fc : 0x003c, body);
    return records;
}

QByteArray BiffParts::stream() const {
    const auto substream = [this](int kind, const QByteArray& records) {
        return record(0x0809, words({version == 8 ? 0x0600 : 0x0500, kind, 0, 0})) + records + record(0x000a);
    };
    const auto commonPart = [&](qsizetype position) {
        QByteArray records = globals;
        for (int sheet = 0; sheet < sheets.size(); ++sheet) {
            const QByteArray name = 'S' + QByteArray::number(sheet + 1);
            records +=
                record(0x0085, packed(static_cast<quint32>(position)) + words({sheet == hiddenSheet ? 1 : 0}) +
                                   static_cast<char>(name.size()) + QByteArray(version == 8 ? 1 : 0, '\0') + name);
            position += substream(0x0010, sheets[sheet]).size();
        }
        return substream(0x0005, records);
    };
    QByteArray all = commonPart(commonPart(0).size());
    for (const QByteArray& sheet : sheets)
        all += substream(0x0010, sheet);
    return all;
}

QByteArray BiffParts::file() const {
    return compoundFile({{version == 8 ? "Workbook" : "Book", stream()}});
}

QByteArray compoundFile(const QMap<QString, QByteArray>& streams) {
    constexpr qsizetype listedInHeader = 109;
    constexpr qsizetype listedInSector = 127;
    Sectors large;
    Sectors small{64};
    QByteArray entries;
    quint32 number = 0;
    for (const auto& [name, content] : streams.asKeyValueRange()) {
        const quint32 first = (content.size() < 4096 ? small : large).add(content);
        entries += directoryEntry(name, 2, ++number < streams.size() ? number + 1 : none, none, first, content.size());
    }
    const quint32 smallTable = large.add(small.table.leftJustified(roundedUp(small.table.size(), sectorSize), '\xff'));
    const quint32 root = large.add(small.bytes);
    const quint32 directory = large.add(directoryEntry("Root Entry", 5, none, 1, root, small.bytes.size()) + entries);

    // The table has room for its own sectors, and for those that list them.
    const qsizetype tableSectors = large.count() / 120 + 1;
    QByteArray list;
    for (qsizetype sector = 0; sector < tableSectors; ++sector)
        list += packed(static_cast<quint32>(large.count() + sector));
    large.bytes += large.table.leftJustified(tableSectors * sectorSize, '\xff');
    const quint32 firstList = tableSectors > listedInHeader ? large.count() : endOfChain;
    for (qsizetype done = listedInHeader; done < tableSectors; done += listedInSector) {
        const quint32 next = done + listedInSector < tableSectors ? large.count() + 1 : endOfChain;
        large.bytes += list.mid(4 * done, 4 * listedInSector).leftJustified(4 * listedInSector, '\xff') + packed(next);
    }
    const QByteArray header =
        QByteArray("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1").leftJustified(24, '\0') +
        words({0x3e, 3, 0xfffe, 9, 6, 0, 0, 0, 0, 0}) +
        packed(static_cast<quint32>(tableSectors), directory, 0, 4096, smallTable, 1, firstList, 0);
    return (header + list).leftJustified(sectorSize, '\xff', true) + large.bytes;
}

} // namespace interfile::test
