#pragma once

#include "core/browse/arranged_rows.h"
#include "core/view/filter.h"

namespace interfile {

struct ViewedField {
    /// In the table.
    QString name;
    /// Empty while it has its own.
    QString newName;
    bool isHidden = false;
    Filter filter;

    const QString& shownName() const { return newName.isEmpty() ? name : newName; }

    bool operator==(const ViewedField&) const = default;
};

struct SortLevel {
    std::size_t field = 0;
    bool isDescending = false;

    bool operator==(const SortLevel&) const = default;
};

/// A way of looking at one table. It changes no job until it is kept. A field is named by its position in the table.
struct View {
    /// One for each of the table's.
    std::vector<ViewedField> fields;
    /// All fields, from left to right.
    std::vector<std::size_t> layout;
    /// Outermost first.
    std::vector<SortLevel> order;

    View() = default;
    /// The table as it is.
    explicit View(const Fields& table);

    /// The same for another reading of the table, as far as that has fields of the same names.
    View carriedTo(const Fields& table) const;
    View withAllRows() const;

    /// From left to right.
    std::vector<std::size_t> shownFields() const;
    /// Whether a field other than `besides` is called so, in any case.
    bool isNameTaken(const QString& name, std::size_t besides) const;

    bool isFiltered() const;
    bool isSorted() const { return !order.empty(); }
    bool hidesFields() const;
    bool renamesFields() const;
    bool movesFields() const { return !std::ranges::is_sorted(layout); }
    bool changesFields() const { return hidesFields() || renamesFields() || movesFields(); }
    bool isPlain() const { return !isFiltered() && !isSorted() && !changesFields(); }
    bool hasSameRowsAs(const View& other) const;

    /// "Amount from 100", "sorted by Date, descending", "2 fields hidden".
    QStringList inWords() const;

    bool operator==(const View&) const = default;
};

// These throw a Failure where a filter cannot be read, or rests on a format that is in doubt.

/// All filters, as the If of a scope. Empty for none.
QString testOf(const View& view, const TableInfo& table);
/// Numbers and dates by value, and text whatever its case and accents.
std::vector<KeyPart> keyOf(const std::vector<SortLevel>& order, const Fields& fields);
Arrangement arrangementOf(const View& view, const TableInfo& table);

} // namespace interfile
