#pragma once

#include "core/expression/conversion.h"
#include "core/expression/parser.h"
#include "core/expression/program.h"
#include "core/table/field_names.h"

namespace interfile::expression {

/// A part of an expression that waits for its operator or function. A field becomes a step only then, because its use
/// decides whether it is read as text or as a value.
struct Operand {
    enum class Kind {
        Value,
        Field,
        Literal, ///< Text in quotes, which may turn out to be a format.
        Blank,   ///< A field that this table lacks. It fits every type.
    };

    Kind kind = Kind::Value;
    Type type = Type::Text;
    Span span;
    /// A value's step, or a field's position.
    std::size_t index = 0;
    QString literal;
    /// Of text that is known to be written in it.
    std::optional<ValueFormat> format;
    /// Of text that is chosen from fields whose type is unsettled: what it may well be.
    Type likelyType = Type::Text;
    /// Of a field. In all else it is the field itself.
    bool isFilledDown = false;
};

/// Makes the steps of one program. Its methods throw Mistake.
class Builder {
public:
    /// `fields` and `aliases` must outlive it.
    Builder(const Fields& fields, const FieldIndex& index, const FieldAliases& aliases)
        : fields_(fields), aliases_(aliases), index_(index) {}

    /// For a term without operands.
    Operand leaf(const Term& term);
    Operand add(Step step);

    /// The step that gives `operand` as `type`.
    std::size_t as(Type type, const Operand& operand);
    /// Reads a field as a number or a date, whatever its own type. `operand` is a field.
    std::size_t parsed(Type type, const Operand& operand);
    /// Any operand as text: a field as it was read, and a value as it is written in a cell.
    Operand written(const Operand& operand);

    /// Null unless `operand` is a field.
    const Field* fieldOf(const Operand& operand) const;
    /// Whether `operand` is of the type, or a field that was taken for text and may well be.
    bool mayBe(Type type, const Operand& operand) const;
    /// Whether `operand` is a field that has no values so far, or one that this table lacks.
    bool hasNoType(const Operand& operand) const;
    /// Its own type, or that of many values in a field that was only guessed to be text.
    Type likelyType(const Operand& operand) const;
    /// "text", "a number", "the date field "Posted"".
    QString inWords(const Operand& operand) const;

    Program finish(const std::optional<ValueFormat>& format);

private:
    Operand field(const Term& term) const;
    Mistake wrongType(Type wanted, const Operand& operand) const;

    const Fields& fields_;
    const FieldAliases& aliases_;
    const FieldIndex& index_;
    Program program_;
    /// So that a field is read once as each type, as it stands and filled down.
    std::map<std::tuple<std::size_t, Type, bool>, std::size_t> fieldSteps_;
};

} // namespace interfile::expression
