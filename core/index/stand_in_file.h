#pragma once

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/table.h"

namespace interfile {

/// Gives some of a file's rows, or all in another order, and still accounts for the lines that are not rows.
class StandInFile : public TableFile {
public:
    struct Original {
        std::shared_ptr<const TableFile> file;
        std::int64_t skipped = 0;
        std::int64_t emptyLines = 0;
    };

    explicit StandInFile(Original original) : original_(std::move(original)) {}

    const TableInfo& info() const override { return original().info(); }
    std::int64_t skippedLines() const override { return original_.skipped; }
    std::int64_t leadingEmptyLines() const override { return original_.emptyLines; }
    void verifyUnchanged() const override { original().verifyUnchanged(); }

protected:
    const TableFile& original() const { return *original_.file; }

private:
    Original original_;
};

/// For a file whose rows are not where its index has them.
inline Failure indexMisfit(const Place& table) {
    return {Failure::Kind::System,
            {table, QObject::tr("The rows are not where the index has them. Index the table again.")}};
}

} // namespace interfile
