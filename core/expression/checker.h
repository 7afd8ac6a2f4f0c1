#pragma once

#include "core/expression/conversion.h"
#include "core/expression/language.h"
#include "core/expression/program.h"
#include "core/table/field_names.h"

namespace interfile::expression {

/// `index` is that of `fields`. Throws Mistake.
Program check(const QString& expression, const Fields& fields, const FieldIndex& index, ExpressionUse use,
              const FieldAliases& aliases = {});

/// As `check`, with the table's answers. Throws a Failure that quotes the expression and gives the error's position.
/// `field` is the one that the expression makes, if any.
std::shared_ptr<const Program> compile(const QString& expression, const TableInfo& table, const FieldIndex& index,
                                       ExpressionUse use, const QString& field = {}, const FieldAliases& aliases = {});

} // namespace interfile::expression
