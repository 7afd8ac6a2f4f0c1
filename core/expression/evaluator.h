#pragma once

#include "core/expression/slice.h"

namespace interfile::expression {

/// Runs a program over batches, a slice of rows at a time, so that its columns stay in the processor's cache. One
/// thread uses it.
class Evaluator {
public:
    explicit Evaluator(std::shared_ptr<const Program> program);

    /// Must see every batch of the table in order, also one of which no row is evaluated. If the program looks at the
    /// rows above, the batch loses its bookmark.
    void startBatch(RowBatch& rows);

    /// Evaluates some rows from `first` on, and returns the row after them. Their results last until the next call, or
    /// until `rows` changes. Throws Failure.
    std::size_t evaluate(const RowBatch& rows, std::size_t first);

    bool isBad(std::size_t row) const { return columns_.back().statuses[row - first_].fault > Fault::Blank; }
    std::string_view text(std::size_t row) const { return columns_.back().values<std::string_view>()[row - first_]; }
    bool passes(std::size_t row) const { return columns_.back().values<bool>()[row - first_]; }

    /// The bytes of text that the last evaluation holds.
    std::size_t textMade() const;

    /// The place has only a field, and only if that field's cell could not be read.
    Message whyBad(std::size_t row) const;

    /// Adds a question to the batch's findings if the row's result depends on whether a blank counts as zero, and the
    /// job has not said. `field` is the one that the result is for. It asks once at most.
    void askAboutBlanks(RowBatch& rows, std::size_t row, const QString& field = {}) {
        if (hasAlternative_ && dependsOnBlanks(row - first_)) [[unlikely]]
            ask(rows, row, field);
    }

private:
    QString shown(std::size_t step, std::size_t row) const;
    bool dependsOnBlanks(std::size_t index) const;
    void ask(RowBatch& rows, std::size_t row, const QString& field);

    std::shared_ptr<const Program> program_;
    std::vector<Column> columns_;
    /// By the field's position.
    std::map<std::size_t, FilledCells> filled_;
    std::size_t sliceRows_;
    std::size_t first_ = 0;
    bool mayAsk_;
    /// The same rows with blanks as zeros, where that may make a difference and is still to be asked.
    std::vector<Column> alternative_;
    bool hasAlternative_ = false;
};

/// Puts a batch's bad rows in the order of their lines.
void orderBadRows(RowBatch& rows);

} // namespace interfile::expression
