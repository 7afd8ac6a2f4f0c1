#pragma once

#include "core/table/answers.h"
#include "core/table/field_declaration.h"

namespace interfile {

/// How to read a table. What is left empty is guessed.
struct ReadOptions {
    /// Counts only for a file without a byte-order mark.
    QString encoding;
    std::optional<char> delimiter;
    /// Lines above the header.
    std::optional<std::int64_t> skip;
    /// Non-empty rows to leave out at the end.
    std::optional<std::int64_t> footer;
    bool hasHeader = true;
    /// The rows whose cells join to make the names.
    std::optional<std::int64_t> headerRows;
    /// Of a workbook or a web page; its first visible sheet if empty.
    QString sheet;
    /// The path of a layout, which makes the table one of fixed width.
    QString layout;
    std::vector<FieldDeclaration> fields;
    /// The fields that give the rows of a cluster's table an order. Other tables have their own, and ignore these.
    QStringList orderBy;
    Answers answers;
    /// For a file that Interfile wrote itself: the first line is the header, every other is a row, and nothing is
    /// asked.
    bool isVerbatim = false;
    /// Whether the options were chosen for another file, as those of a saved job are. This is not saved.
    bool areReused = false;

    bool operator==(const ReadOptions&) const = default;
};

/// A field whose cells come from an expression.
struct Conversion {
    enum class Kind {
        Convert, ///< Rewrites a field.
        Compute, ///< Adds one at the end.
    };

    Kind kind = Kind::Convert;
    QString field;
    QString expression;

    bool operator==(const Conversion&) const = default;
};

/// Where a table is and how to read it.
struct TableSpec {
    QString path;
    ReadOptions options;
    /// What messages call a single file or a server's table, if not by its own name. A folder ignores it.
    QString name;

    bool operator==(const TableSpec&) const = default;
};

} // namespace interfile
