#pragma once

#include "core/job/expected_field.h"
#include "core/table/table.h"

namespace interfile {

/// A table's fields as a saved job knows them.
struct FieldBinding {
    /// The expected ones that are there, in the saved order, spelling and format, and then the new ones.
    Fields fields;
    /// For each of those, its position in the table.
    std::vector<std::size_t> sources;
    std::vector<Message> notes;
};

/// Throws a Failure, with fixes, for each missing field and changed format.
FieldBinding bindFields(const TableInfo& table, const std::vector<ExpectedField>& expected);

} // namespace interfile
