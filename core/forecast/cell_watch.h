#pragma once

#include "core/combine/row_cells.h"
#include "core/sort/key_part.h"
#include "core/table/table.h"

namespace interfile {

/// Looks at every cell of one table as it is read, for what the user would want to know before the run: keys that a
/// spreadsheet has damaged, cells that it would run as formulas, and values that do not fit their field's type.
class CellWatch {
public:
    /// `table`, with a stage that reports here and must not outlive this. Formulas are sought in the fields `written`.
    SharedTable watching(const SharedTable& table, const Key& key, const Sources& written);

    /// From the last reading of that table.
    std::vector<Message> warnings() const;

private:
    class Stage;
    enum class Concern { DamagedKey, Formula, Misfit };

    struct Check {
        Concern concern;
        std::size_t position;
        Field field;
        std::int64_t count = 0;
        Place firstPlace;
        QString firstValue;

        bool objectsTo(std::string_view cell) const;
        QString inWords() const;
    };

    std::vector<Check> checks_;
};

} // namespace interfile
