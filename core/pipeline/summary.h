#pragma once

#include "core/combine/change_marks.h"
#include "core/combine/tally.h"
#include "core/index/shortcuts.h"
#include "core/job/step.h"
#include "core/lists/step_lists.h"
#include "core/names/name_decisions.h"
#include "core/pipeline/key_census.h"
#include "core/table/number.h"
#include "core/table/table_reader.h"

namespace interfile {

/// One sum of the reconciliation: a whole, and the parts that must add up to it.
struct Account {
    struct Line {
        /// "Matched", "Added by duplicate keys".
        QString label;
        std::int64_t rows = 0;
        /// One for each of the job's totals; empty where these rows have no such field, or are not summed.
        std::vector<std::optional<Decimal>> sums;
        /// Whether these rows and amounts are in the result a further time, because keys repeat.
        bool isRepeat = false;

        bool isZero() const {
            return rows == 0 && std::ranges::all_of(sums, [](const auto& sum) { return !sum || sum->units == 0; });
        }
    };

    /// Empty for the result's account.
    std::optional<Side> side;
    /// The rows read, in scope or not, or those written. It is counted on its own, never from the parts.
    Line whole;
    std::vector<Line> parts;
    /// Of a table: these two divide the sums of the whole. The second is empty if no row is out of scope.
    std::vector<std::optional<Decimal>> sumsInScope;
    std::vector<std::optional<Decimal>> sumsOutOfScope;

    /// The whole less the parts. A run fails unless this is zero throughout.
    Line difference() const;
};

/// One of the files that a step gathers.
struct FileAccount {
    QString path;
    /// Bad rows and those out of scope too.
    std::int64_t read = 0;
    /// Under the file's name: its rows that took part, and their sums.
    Account::Line inScope;
};

/// Of an update or a diff.
struct ChangeCounts {
    struct InField {
        /// The primary's.
        QString name;
        std::int64_t cells = 0;
    };

    /// These two divide the matched primary rows.
    std::int64_t changed = 0;
    std::int64_t unchanged = 0;
    /// The last rows of the result.
    std::int64_t added = 0;
    /// Only a diff has these.
    std::optional<std::int64_t> removed{};
    /// The fields in which cells changed, in the primary's order.
    std::vector<InField> fields{};

    /// Whether a diff has found the tables to differ.
    bool tablesDiffer() const { return removed && changed + added + *removed > 0; }
};

/// Figures as an accountant would set them out, such as the bridge from one total to another.
struct Statement {
    struct Line {
        QString label;
        /// One for each column.
        std::vector<std::optional<Decimal>> figures;
        bool isTotal = false;
    };

    QString title;
    QStringList columns;
    std::vector<Line> lines;
};

/// Another setting, and how many more of the primary's rows would find a partner with it.
struct Gain {
    Alternative alternative;
    std::int64_t rows = 0;
};

/// What one step did, or what a dry run found that it would do.
struct Summary {
    struct Listed {
        std::int64_t rows = 0;
        /// Null unless they were kept.
        SharedTable table;
        /// Not so where an index or segments have spared reading some of the rows.
        bool isWhole = true;
        /// The file that has them, if one was written.
        QString path;
        /// The cells of its table that changed, if it shows any.
        std::shared_ptr<const ChangeMarks> marks{};
    };

    /// As it ran. Its totals are those that it summed.
    Step step;
    /// The result's, with the types that its cells have.
    Fields fields;
    Fields fieldsBeforeSelection;
    /// Empty for a side that the operation does not read.
    PerSide<std::optional<RowCounts>> tables;
    /// The tables as they were used: converted and harmonized.
    PerSide<TableInfo> infos;
    /// For each total, the table's own field that is summed, if there is one.
    PerSide<Tally::SummedFields> summed;
    Tally::SummedFields summedInResult;
    std::int64_t rowsWritten = 0;
    /// Null unless it was kept, for a workpaper.
    SharedTable result;
    /// Those that were written or kept.
    std::map<List, Listed> lists;
    std::optional<ChangeCounts> changes;
    std::optional<DecisionCounts> decisions;
    /// Empty unless similar names were sought.
    std::optional<WaitingNames> similarNames;
    /// The keys by which decisions have matched rows of the primary, and how many rows those are.
    SharedAliases aliases;
    std::int64_t matchedByDecision = 0;
    /// What the operation has found, in a few sentences, and its statements. Most operations have neither.
    QString findings;
    std::vector<Statement> statements;
    /// Of the result. Null unless the run was asked to keep them.
    std::shared_ptr<const ChangeMarks> marks;
    /// Of the secondary, in key order, if a link could use them.
    std::vector<SegmentUse> segments;
    /// Of the secondary, those that an index or its segments spared a link from reading.
    std::int64_t rowsSpared = 0;
    /// One for each table, and the result's last.
    std::vector<Account> accounts;
    /// From a dry run of a matching operation.
    std::optional<KeyCensus> census;
    std::vector<Gain> gains;
    /// In their order, if the step gathers many.
    std::vector<FileAccount> files;
    /// What a cluster ran, if the job ran on one.
    QString sql;

    std::vector<Message> notes;

    /// Of the result's field of this name, if that is summed.
    std::optional<Decimal> sumWritten(const QString& field) const;

    std::span<const TotalRow> totalRowsOf(Side side) const {
        return tables[side] ? tables[side]->totalRows : std::span<const TotalRow>();
    }
};

} // namespace interfile
