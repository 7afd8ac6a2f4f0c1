#pragma once

#include "core/base/side.h"

#include <QJsonObject>
#include <QList>

namespace interfile::test {

/// Rows or cents: matched, suggested and open.
using ByStatus = QList<qint64>;

inline ByStatus rowsIn(const QJsonObject& summary, Side side) {
    const QJsonValue table = summary[side == Side::Primary ? "primary" : "secondary"];
    return {table["matched"].toInt(-1), table["suggested"].toInt(-1), table["unmatched"].toInt(-1)};
}

} // namespace interfile::test
