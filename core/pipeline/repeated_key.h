#pragma once

#include "core/base/failure.h"
#include "core/io/context.h"
#include "core/job/step.h"
#include "core/table/table.h"

namespace interfile {

/// That `key` is at `place` and `elsewhere` too. It is a question, unless the job itself says to refuse repeats.
Message repeatedKeyMessage(const Step& step, const Place& place, const QString& key, const QString& elsewhere);

/// Finds the key of the table's good row number `row`, from 0, and the first row that has it too, and words a Failure
/// that names and quotes both lines.
Failure repeatedKeyFailure(const Step& step, const Table& table, const Key& key, std::int64_t row,
                           const Context& context);

} // namespace interfile
