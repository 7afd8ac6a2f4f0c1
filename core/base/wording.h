#pragma once

#include <QObject>
#include <QString>

#include <cstdint>
#include <string_view>

class QLocale;

namespace interfile {

/// Keeps a U+FEFF at the start, which Qt's own functions drop: in a cell it is text like any other.
QString toQString(std::string_view utf8);

/// A user's text for a message: in quotes, on one line, without control characters, and shortened if it is long.
QString quoted(const QString& text);

/// `text` with a visible symbol in place of each control character.
QString withVisibleControls(QString text);

/// With a capital first letter, to start a sentence.
QString capitalized(const QString& text);

/// Has counts and sums in messages and reports written with the marks of `locale`, and no longer as in English. No cell
/// depends on it. Call it before any work starts.
void writeFiguresAs(const QLocale& locale);

/// "1,840,212".
QString grouped(std::int64_t count);
/// The same for a number that is written like "-1250.50".
QString withThousandsMarks(const QString& number);

/// `one` or `many`, with the grouped count in place of its %1.
QString counted(std::int64_t count, const QString& one, const QString& many);

/// "1 row", "7,951 rows".
QString countedRows(std::int64_t count);

/// "426.1 MiB".
QString sizeInWords(std::int64_t bytes);

/// "4 s", "2 min 10 s", "1 h 5 min".
QString durationInWords(double seconds);

} // namespace interfile
