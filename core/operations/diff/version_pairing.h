#pragma once

#include "core/operations/diff/row_contrast.h"
#include "core/pipeline/keyed_input.h"

namespace interfile {

/// Takes what became of the rows of two versions of a table. Rows lie in Buffers, and last for the call.
class VersionSink : public Interface {
public:
    /// In no order for rows that are the same. The others come with the removed ones, in the primary's order.
    /// `details` have just found `contrast` between the two.
    virtual void pair(std::string_view primary, std::string_view secondary, Contrast contrast,
                      RowContrast& details) = 0;
    virtual void removed(std::string_view row) = 0;
    /// Last, in the secondary's order.
    virtual void added(std::string_view row) = 0;
};

struct Versions {
    std::function<KeyedSource&(Side, Rekeying)> rowsOf;
    std::span<const ComparedField> fields;
    /// Without a key, only rows that are the same are partners.
    bool hasKey = false;
    /// About how many bytes it has.
    std::size_t secondarySize = 0;
};

/// Among the rows of one key, pairs those that are equal, then those within the tolerances, and then the rest in their
/// order. Reads each table once, and has the same outcome in any budget. Returns how many pairs only their order has
/// made, since the key had more rows left. Throws Failure or Cancelled.
std::int64_t pairVersions(const Versions& versions, VersionSink& sink, const Context& context);

} // namespace interfile
