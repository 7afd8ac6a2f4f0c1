#pragma once

#include <QByteArrayList>
#include <QMap>
#include <QtEndian>

namespace interfile::test {

/// The bytes of some numbers, each in the size of its type.
template <typename... T>
QByteArray packed(T... values) {
    QByteArray bytes;
    const auto add = [&](auto value) {
        bytes.resize(bytes.size() + qsizetype{sizeof value});
        qToLittleEndian(value, bytes.end() - sizeof value);
    };
    (add(values), ...);
    return bytes;
}

/// Of numbers of two bytes.
QByteArray words(std::initializer_list<int> values);

QByteArray record(int type, const QByteArray& body = {});
/// A record of a cell, whose `body` follows its place and its style.
QByteArray cellRecord(int type, int row, int column, const QByteArray& body, int style = 0);
/// With its length in two bytes, as version 8 has it.
QByteArray unicodeText(const QString& text);
/// The record of shared texts, with as many Continue records as it takes at `limit` bytes each.
QByteArray sharedStringRecords(const QStringList& texts, qsizetype limit = 8224);

/// An old workbook written by hand.
struct BiffParts {
    /// The records of each, without its first and its last. They are named S1, S2 and so on.
    QByteArrayList sheets;
    QByteArray globals;
    int version = 8;
    /// From 0.
    int hiddenSheet = -1;

    QByteArray stream() const;
    /// The stream in its compound file.
    QByteArray file() const;
};

/// A compound file with these streams, whose sectors stand in reverse order so that none follows its forerunner.
QByteArray compoundFile(const QMap<QString, QByteArray>& streams);

} // namespace interfile::test
