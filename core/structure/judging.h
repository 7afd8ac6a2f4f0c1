#pragma once

#include "core/structure/comparison.h"

namespace interfile {

/// Whether the field has values or a declaration. One without agrees with every type.
bool hasType(const Field& field);
bool agreeInType(const Field& left, const Field& right);

/// Whether both fields come from layouts, which give them another start or length.
bool extentsDiffer(const Field& left, const Field& right);

/// Gives the lines of a comparison their verdicts, remarks and fixes.
class Judge {
public:
    /// Without `names`, the remarks speak of the primary and the secondary.
    Judge(const StructureRules& rules, Purpose purpose, PerSide<QString> names = {});

    void judgePair(FieldPair& pair, const Field& primary, const Field& secondary) const;
    /// For a line with one field, which is in the table on `side`. `similar` is a likely partner, or null.
    void judgeLeftover(FieldPair& pair, Side side, const Field& field, const Field* similar) const;

private:
    using BothFields = PerSide<const Field*>;

    QString tableInWords(Side side) const;
    QString contrast(const QString& primary, const QString& secondary) const;
    /// Keys that are matched and not stacked never conflict.
    bool isMatchedKey(const FieldPair& pair) const;
    bool typesConflict(const Field& left, const Field& right) const;
    /// Adds a difference that stops the run, unless it is let through.
    void addConflict(FieldPair& pair, const QString& difference, const QString& consequence) const;
    void judgeValues(FieldPair& pair, const BothFields& fields) const;
    void judgeDoubt(FieldPair& pair, const BothFields& fields) const;
    void offerCure(FieldPair& pair, const BothFields& fields) const;
    void judgeExtents(FieldPair& pair, const Field::Extent& primary, const Field::Extent& secondary) const;
    void judgeUnstacked(FieldPair& pair, Side side) const;

    PerSide<QString> names_;
    Purpose purpose_;
    KeptFields kept_;
    bool isStrict_;
    bool passesAsIs_;
    bool harmonizes_;
    /// Whether a map says which fields an update carries.
    bool hasMap_;
};

} // namespace interfile
