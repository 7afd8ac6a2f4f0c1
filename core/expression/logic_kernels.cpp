#include "core/expression/kernels.h"
#include "core/expression/slice.h"
#include "core/table/type_guess.h"

namespace interfile::expression::kernels {
namespace {

std::strong_ordering compare(std::string_view left, std::string_view right) {
    return left <=> right;
}

std::strong_ordering compare(const DateTime& left, const DateTime& right) {
    return std::pair(left.ordinal(), left.nanosecond) <=> std::pair(right.ordinal(), right.nanosecond);
}

std::strong_ordering compare(bool left, bool right) {
    return left <=> right;
}

template <typename T>
constexpr bool isText = std::is_same_v<T, std::string_view>;

/// The kernels that work alike for each type of value.
template <typename T>
struct ForType {
    static void literal(Slice& slice) {
        T value{};
        T* values = slice.results<T>();
        if constexpr (isText<T>)
            value = slice.constant<std::string>();
        else if (std::holds_alternative<std::monostate>(slice.step().constant))
            std::ranges::fill(slice.output().statuses.span(), Status{Fault::Blank});
        else if constexpr (!std::is_same_v<T, bool>)
            value = slice.constant<T>();
        std::fill_n(values, slice.size(), value);
    }

    static void comparison(Slice& slice) {
        const auto relation = slice.constant<Relation>();
        slice.forEachRow([relation](bool& holds, const T& left, const T& right) {
            if constexpr (isText<T>) {
                if (interfile::isBlank(left) || interfile::isBlank(right))
                    return Fault::Blank;
            }
            const auto order = compare(left, right);
            holds = std::is_lt(order) ? relation.less : std::is_eq(order) ? relation.equal : relation.greater;
            return Fault::None;
        });
        slice.settleBlanks(relation.less && relation.greater);
    }

    static void choice(Slice& slice) {
        T* values = slice.results<T>();
        const Column& test = slice.input(0);
        for (std::size_t row = 0; row < slice.size(); ++row) {
            Status& status = slice.output().statuses[row] = test.statuses[row];
            if (status.fault != Fault::None)
                continue;
            const Column& chosen = slice.input(test.values<bool>()[row] ? 1 : 2);
            status = chosen.statuses[row];
            if (status.fault == Fault::None)
                values[row] = chosen.values<T>()[row];
        }
    }

    static void isBlank(Slice& slice) {
        slice.forEachRow([](bool& blank, [[maybe_unused]] const T& value) {
            blank = false;
            if constexpr (isText<T>)
                blank = interfile::isBlank(value);
            return Fault::None;
        });
        slice.settleBlanks(true);
    }
};

struct TypedKernels {
    Kernel literal;
    Kernel comparison;
    Kernel choice;
    Kernel isBlank;
};

template <typename T>
constexpr TypedKernels kernelsOf{ForType<T>::literal, ForType<T>::comparison, ForType<T>::choice, ForType<T>::isBlank};

const TypedKernels& kernelsFor(Type type) {
    static constexpr std::array inOrderOfType{kernelsOf<std::string_view>, kernelsOf<Decimal>, kernelsOf<DateTime>,
                                              kernelsOf<bool>};
    return inOrderOfType.at(static_cast<std::size_t>(type));
}

/// The second test counts only where the first has not come out as `decisive`.
void combineTests(Slice& slice, bool decisive) {
    bool* outcomes = slice.results<bool>();
    const Column& first = slice.input(0);
    const Column& second = slice.input(1);
    for (std::size_t row = 0; row < slice.size(); ++row) {
        const bool isDecided = first.statuses[row].fault != Fault::None || first.values<bool>()[row] == decisive;
        const Column& deciding = isDecided ? first : second;
        slice.output().statuses[row] = deciding.statuses[row];
        outcomes[row] = deciding.statuses[row].fault == Fault::None && deciding.values<bool>()[row];
    }
}

} // namespace

void readCell(Slice& slice) {
    const RowBatch& rows = slice.rows();
    const std::size_t field = *slice.step().field;
    const std::size_t first = slice.first();
    const std::size_t size = slice.size();
    auto* cells = slice.results<std::string_view>();
    std::size_t storedBytes = 0;
    for (std::size_t row = 0; row < size; ++row) {
        cells[row] = rows.stored(first + row, field);
        storedBytes += cells[row].size();
    }
    // Cells with quotes in them are copied, to room that is large enough never to move.
    Bytes& copies = slice.output().madeText;
    copies.reserve(storedBytes);
    Bytes scratch;
    for (std::size_t row = 0; row < size; ++row) {
        cells[row] = cellText(cells[row], scratch);
        if (cells[row].data() == scratch.data()) [[unlikely]] {
            cells[row] = {copies.data() + copies.size(), scratch.size()};
            copies.append(scratch.span());
        }
    }
}

void readFilledCell(Slice& slice) {
    const FilledCells& filled = slice.filledCells();
    auto* cells = slice.results<std::string_view>();
    for (std::size_t row = 0; row < slice.size(); ++row) {
        cells[row] = filled.text(slice.first() + row);
        if (filled.hidingLine(slice.first() + row) != 0) [[unlikely]]
            slice.fail(row, Fault::HiddenByBadRow);
    }
}

Kernel literal(Type type) {
    return kernelsFor(type).literal;
}

Kernel comparison(Type type) {
    return kernelsFor(type).comparison;
}

Kernel choice(Type type) {
    return kernelsFor(type).choice;
}

Kernel isBlank(Type type) {
    return kernelsFor(type).isBlank;
}

void both(Slice& slice) {
    combineTests(slice, false);
}

void either(Slice& slice) {
    combineTests(slice, true);
}

void opposite(Slice& slice) {
    slice.forEachRow([](bool& outcome, bool test) {
        outcome = !test;
        return Fault::None;
    });
}

void writeTest(Slice& slice) {
    slice.forEachRow([](Bytes& out, bool test) {
        out.append(std::string_view(test ? "TRUE" : "FALSE"));
        return Fault::None;
    });
}

void keepMarks(Slice& slice) {
    auto* values = slice.results<std::string_view>();
    const auto* cells = slice.input(0).values<std::string_view>();
    for (std::size_t row = 0; row < slice.size(); ++row) {
        const Column& kept = slice.input(isMissingValueMark(cells[row]) ? 0 : 1);
        slice.output().statuses[row] = kept.statuses[row];
        values[row] = kept.values<std::string_view>()[row];
    }
}

} // namespace interfile::expression::kernels
