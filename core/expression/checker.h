#pragma once

#include "core/expression/conversion.h"
#include "core/expression/language.h"
#include "core/expression/program.h"

namespace interfile::expression {

/// Throws Mistake.
Program check(const QString& expression, const Fields& fields, ExpressionUse use, const FieldAliases& aliases = {});

/// As `check`, with the table's answers. Throws a Failure that quotes the expression and gives the error's position.
/// `field` is the one that the expression makes, if any.
std::shared_ptr<const Program> compile(const QString& expression, const TableInfo& table, ExpressionUse use,
                                       const QString& field = {}, const FieldAliases& aliases = {});

} // namespace interfile::expression
