#pragma once

#include "core/base/limits.h"
#include "core/expression/filled_cells.h"
#include "core/expression/program.h"

#include <tuple>

namespace interfile::expression {

/// The most text that an expression may make of one batch. Batches cannot be split, so more is refused.
inline constexpr std::size_t maxTextPerBatch = 256 * mebibyte;

/// Throws the Failure for that, at `row`.
[[noreturn]] void refuseTooMuchText(const RowBatch& rows, std::size_t row);

/// Why a row has no value. Blank text is simply empty; all but the first two make a bad row.
enum class Fault : std::uint8_t {
    None,
    Blank,
    NotANumber,
    NotADate,
    NotASerialDate,
    TooManyDigits,
    DivisionByZero,
    BadLength,
    BadStart,
    BadInstance,
    BadDecimals,
    BadFill,
    DoesNotFit,
    LosesDecimals,
    LosesPartOfDate,
    TooLong,
    HiddenByBadRow,
};

/// A fault travels through later steps like a value, so that IF, AND and OR can pass over one that does not matter. It
/// is put into words only if it reaches the result.
struct Status {
    Fault fault = Fault::None;
    /// Where it arose.
    std::uint32_t step = 0;
};

/// One step's values. Only the buffer of the step's type is in use.
struct Column {
    Buffer<Status> statuses;
    std::tuple<Buffer<std::string_view>, Buffer<Decimal>, Buffer<DateTime>, Buffer<bool>> buffers;
    /// Text that the step made. Other text lies in the batch, the program or an earlier column.
    Bytes madeText;

    template <typename T>
    const T* values() const {
        return std::get<Buffer<T>>(buffers).data();
    }
};

/// What a kernel sees: its step, and a few consecutive rows.
class Slice {
public:
    Slice(const Program& program, std::vector<Column>& columns, const RowBatch& rows,
          const std::map<std::size_t, FilledCells>& filled, std::size_t first, std::size_t size, bool blankIsZero)
        : program_(program), columns_(columns), rows_(rows), filled_(filled), first_(first), size_(size),
          blankIsZero_(blankIsZero) {}

    /// Returns whether a blank stood beside a number in a sum or a difference.
    bool runSteps();

    const RowBatch& rows() const { return rows_; }
    /// In `rows`.
    std::size_t first() const { return first_; }
    std::size_t size() const { return size_; }
    const Step& step() const { return program_.steps[step_]; }
    const Column& input(std::size_t index) const { return columns_[step().inputs[index]]; }
    Column& output() { return columns_[step_]; }
    /// Of the step's field.
    const FilledCells& filledCells() const { return filled_.at(step().field.value()); }
    void fail(std::size_t row, Fault fault) { output().statuses[row] = {fault, step_}; }

    template <typename T>
    const T& constant() const {
        return std::get<T>(step().constant);
    }

    /// Room for the step's values. Their statuses say that all is well.
    template <typename T>
    T* results() {
        auto& buffer = std::get<Buffer<T>>(output().buffers);
        buffer.resize(size_);
        std::ranges::fill(output().statuses.span(), Status());
        return buffer.data();
    }

    /// Calls `Fault function(Result&, Inputs...)` for each row whose inputs all have values; the other rows take over
    /// the blank or the fault. A result of type Bytes is text, to be appended.
    template <typename Function>
    void forEachRow(const Function& function) {
        deduce(function, &Function::operator());
    }

    /// The row that `forEachRow` is at, in `rows`, while it makes text.
    std::size_t currentRow() const { return first_ + current_; }

    /// Gives a test this outcome where it is blank.
    void settleBlanks(bool outcome);
    /// Of a sum or a difference: gives the rows in which just one input is blank their result, if a blank is zero.
    void settleLoneBlanks(bool subtracts);

private:
    template <typename Function, typename Result, typename... Inputs>
    void deduce(const Function& function, Fault (Function::* /*signature*/)(Result&, Inputs...) const) {
        [&]<std::size_t... index>(std::index_sequence<index...>) {
            fill<Result>(function, input(index).template values<std::decay_t<Inputs>>()...);
        }
        (std::index_sequence_for<Inputs...>());
    }

    template <typename Result, typename Function, typename... Inputs>
    void fill(const Function& function, const Inputs*... inputs) {
        constexpr bool makesText = std::is_same_v<Result, Bytes>;
        auto* values = results<std::conditional_t<makesText, std::string_view, Result>>();
        Status* statuses = inheritStatuses();
        Bytes& text = output().madeText;
        for (std::size_t row = 0, size = size_; row < size; ++row) {
            Fault fault = Fault::None;
            if constexpr (makesText) {
                const std::size_t start = text.size();
                current_ = row;
                if (statuses[row].fault == Fault::None)
                    fault = function(text, inputs[row]...);
                if (fault != Fault::None || text.size() > maxRowBytes) [[unlikely]]
                    fault = limitText(fault, start);
                values[row] = {text.data(), text.size() - start};
            } else if (statuses[row].fault == Fault::None) {
                fault = function(values[row], inputs[row]...);
            }
            if (fault != Fault::None) [[unlikely]]
                statuses[row] = {fault, step_};
        }
        if constexpr (makesText)
            placeText(values);
    }

    Status* inheritStatuses();
    /// Takes back a value that failed or is too long, which starts at `start`.
    Fault limitText(Fault fault, std::size_t start);
    /// Points values that so far only have their sizes at the text, which no longer moves.
    void placeText(std::string_view* values);

    const Program& program_;
    std::vector<Column>& columns_;
    const RowBatch& rows_;
    const std::map<std::size_t, FilledCells>& filled_;
    std::size_t first_;
    std::size_t size_;
    bool blankIsZero_;
    bool hasLoneBlank_ = false;
    std::uint32_t step_ = 0;
    std::size_t current_ = 0;
    /// By the steps before this one.
    std::size_t textMade_ = 0;
};

} // namespace interfile::expression
