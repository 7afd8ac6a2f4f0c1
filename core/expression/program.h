#pragma once

// A checked expression is a list of steps. Each step fills a column of values, for a slice of a batch's rows, from the
// columns of earlier steps. So the choice of what to do is made once for a slice, and the loops inside are plain.

#include "core/table/decimal.h"
#include "core/table/field.h"

#include <map>
#include <variant>

namespace interfile::expression {

class Regex;
class Slice;
struct TextSet;

enum class Type { Text, Number, Date, Test };

/// The outcomes for which a comparison holds.
struct Relation {
    bool less = false;
    bool equal = false;
    bool greater = false;
};

/// What a blank beside a number gives in a sum or a difference. Two blanks always give a blank.
enum class BlankRule {
    Ask, ///< A blank, and a question where zero would give the row another result.
    IsZero,
    StaysBlank,
};

/// How REFORMAT writes numbers.
struct NumberStyle {
    NumberMarks marks;
    std::optional<int> impliedDecimals;
};

/// Fills one step's column.
using Kernel = void (*)(Slice&);

struct Step {
    /// What the kernel needs that is the same for every row: a literal, a format, a pattern.
    using Constant = std::variant<std::monostate, std::string, Decimal, DateTime, Relation, NumberFormat, NumberStyle,
                                  DateFormat, std::shared_ptr<const Regex>, std::shared_ptr<const TextSet>>;

    Kernel kernel = nullptr;
    Type type = Type::Text;
    /// Earlier steps.
    std::vector<std::size_t> inputs;
    Constant constant;
    /// The position of the field that it reads, as text or as a value.
    std::optional<std::size_t> field;
};

/// Immutable, so that every reader of a table can share it.
struct Program {
    /// The last one gives the result: a test, or the text of a cell.
    std::vector<Step> steps;
    /// By position.
    std::map<std::size_t, Field> fieldsRead;
    /// The positions of the fields that it fills down, each with the number of conversions after which it has its
    /// cells.
    std::map<std::size_t, std::size_t> fieldsFilled;
    /// In which the result is written, if the expression settles that.
    std::optional<ValueFormat> format;
    /// As the user wrote it.
    QString expression;
    BlankRule blanks = BlankRule::Ask;
};

} // namespace interfile::expression
