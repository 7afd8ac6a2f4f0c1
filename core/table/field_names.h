#pragma once

#include "core/table/field.h"

#include <QHash>

namespace interfile {

/// Names without their outer spaces, `field_N` for the nameless, and the first free suffix for one that is taken.
QStringList uniqueNames(const QStringList& names);
Fields withUniqueNames(Fields fields);

QStringList namesOf(const Fields& fields);

/// Whether both name one field: case and outer spaces do not count.
bool isSameName(const QString& one, const QString& other);
bool listsName(const QStringList& names, const QString& name);

/// Finds fields by name, in any case. `uniqueNames` has made sure that no two differ by case alone.
class FieldIndex {
public:
    explicit FieldIndex(const Fields& fields);

    /// For a field that has been added since.
    void add(const QString& name, std::size_t position);
    std::optional<std::size_t> find(const QString& name) const;

private:
    QHash<QString, std::size_t> positions_;
};

/// From 0 for names with nothing in common to 1 for those that differ only in case, spaces and punctuation.
double nameSimilarity(const QString& left, const QString& right);

/// Lists the table's fields, and the one nearest to `name`.
Message unknownFieldMessage(const QString& name, const Fields& fields, const Place& table);

} // namespace interfile
