#pragma once

#include "core/table/table.h"

namespace interfile {

/// What a merge does with the fields that have no partner.
enum class KeptFields {
    Unspecified, ///< They are a question, unless neither table has a header.
    Union,
    Primary,
    Common,
    Position, ///< They pair in their order.
};

/// "union", "primary", "common" or "position", as the option and a Fix spell it.
QString keptFieldsName(KeptFields kept);
std::optional<KeptFields> keptFieldsNamed(const QString& name);

/// The names of two fields that belong together. With an empty primary, the secondary's field gets no partner.
using NamedPair = PerSide<QString>;

struct StructureRules {
    std::vector<NamedPair> map;
    KeptFields kept = KeptFields::Unspecified;
    /// Passes the cells of conflicting pairs through.
    bool asIs = false;
    /// Rewrites the secondary's cells in the primary's formats, wherever that loses nothing.
    bool harmonize = false;
    /// An audit's rules: fields pair by position only, and must be identical in structure.
    bool strict = false;

    /// Adds `names` to the map, in place of whatever it said of either field.
    void pair(const NamedPair& names);
    /// Whether the map gives any field a partner, and does not just keep some apart.
    bool listsPairs() const;
    bool operator==(const StructureRules&) const = default;
};

/// One line of the comparison: two fields that belong together, or one without a partner.
struct FieldPair {
    enum class PairedBy { Nothing, Map, Key, Name, Position };

    enum class Verdict {
        Same,
        Note,      ///< They differ in a way that the user should know of.
        Conflict,  ///< They differ in a way that stops the run.
        Unsettled, ///< No partner, and no rule for that: stops the run.
        Kept,      ///< No partner; blank in the other table's rows.
        LeftOut,   ///< No partner; not in the result.
    };

    /// Positions in each table's fields.
    PerSide<std::optional<std::size_t>> field;
    PairedBy pairedBy = PairedBy::Nothing;
    Verdict verdict = Verdict::Same;
    /// A sentence that explains the verdict; empty for Same.
    QString remark;
    /// Alternatives, the likeliest first.
    std::vector<Fix> fixes;
    /// The table that the fixes change, if they concern just one.
    std::optional<Side> fixSide;

    bool stopsRun() const { return verdict == Verdict::Conflict || verdict == Verdict::Unsettled; }
};

/// The primary's fields in their order, then the secondary's that have no partner.
using Comparison = std::vector<FieldPair>;

/// What the tables' fields are paired for.
enum class Purpose {
    Stacking,  ///< A merge: every field needs a partner, or a rule.
    Carrying,  ///< An update: the keys, and the mapped fields or, without a map, those of one name.
    Comparing, ///< A diff: by the map, the keys and the names. Values are compared, so formats never conflict.
    Matching,  ///< A join or a link: only the keys pair, and they never conflict.
};

/// Pairs fields by the map, then as `keys`, then by name, and judges each pair. Reads no file. Throws Failure if the
/// map names an unknown field or pairs one twice. The remarks call the tables by their `names`, if they have any.
Comparison compareStructures(const TableInfo& primary, const TableInfo& secondary, const StructureRules& rules,
                             const std::vector<NamedPair>& keys, Purpose purpose = Purpose::Stacking,
                             const PerSide<QString>& names = {});

} // namespace interfile
