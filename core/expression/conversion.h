#pragma once

#include "core/table/read_options.h"
#include "core/table/table.h"

#include <QHash>

namespace interfile {

/// For a name in an expression, the field that stands in for it in this table; an empty name stands for blanks.
using FieldAliases = QHash<QString, QString>;

/// `table` with more fields converted or computed, one after the other. A row whose value cannot be had is a bad row.
/// Reads the first rows, to give each field its type, format and sample: once for all, and again only where one
/// conversion builds on another. Throws Failure, with the position of an error in an expression, or Cancelled.
SharedTable withConversions(const SharedTable& table, const std::vector<Conversion>& conversions,
                            const std::stop_token& stop, const FieldAliases& aliases = {});

} // namespace interfile
