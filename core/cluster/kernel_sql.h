#pragma once

#include "core/cluster/cell_sql.h"
#include "core/expression/kernels.h"

namespace interfile::cluster {

namespace kernels = expression::kernels;

/// What one step of an expression gives. Text and tests are never NULL; a blank number or date is.
struct KernelSql {
    Value value;
    /// Of text, the typed value that it is the text of. Of a number whose decimals vary, its text if that is known.
    std::optional<Value> cell;
};

KernelSql textOfCell(const Value& cell);

/// One step of an expression, with the translations of those before it.
struct KernelCall {
    const expression::Program& program;
    const expression::Step& step;
    const std::vector<KernelSql>& earlier;

    const KernelSql& operator[](std::size_t input) const { return earlier[step.inputs[input]]; }
    const QString& sqlOf(std::size_t input) const { return (*this)[input].value.sql; }
    Value cellOf(std::size_t input) const { return (*this)[input].cell.value_or((*this)[input].value); }
    /// Refuses anything but a whole number that is written out, from `least` to `most`.
    int count(std::size_t input, int least = 0, int most = 65'535) const;
};

/// With which a query fails where a blank meets a number, and the job has not said what that gives.
QString blankInSumText();

// Each is empty for a kernel that it does not translate, and throws a refusal for a use of one that it cannot.
std::optional<KernelSql> translateLogic(const KernelCall& in);
std::optional<KernelSql> translateNumber(const KernelCall& in);
std::optional<KernelSql> translateDate(const KernelCall& in);
std::optional<KernelSql> translateText(const KernelCall& in);

} // namespace interfile::cluster
