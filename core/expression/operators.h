#pragma once

#include "core/expression/builder.h"

namespace interfile::expression {

/// Checks an operator's one or two operands, and adds its step. Throws Mistake.
Operand applyOperator(Builder& builder, const Term& term, std::span<const Operand> operands);

/// The type in which two operands meet: a value decides over a field, and a field over a blank.
Type commonType(const Builder& builder, const Operand& left, const Operand& right);

/// What two operands are, as far as their values have shown, and numbers if those have shown nothing. Text if either is
/// plainly text.
Type likelyCommonType(const Builder& builder, const Operand& left, const Operand& right);

} // namespace interfile::expression
