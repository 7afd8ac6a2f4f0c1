#pragma once

#include "core/combine/match_tallies.h"
#include "core/pipeline/inputs.h"
#include "core/pipeline/list_output.h"
#include "core/pipeline/result_writer.h"
#include "core/pipeline/summary.h"

namespace interfile {

/// Where the rows of a run go. All may be empty, which makes it a dry run.
struct Destinations {
    /// Its file, and the next steps.
    TableWriters result;
    /// Whether the result's writers only look for cells that they would refuse, and so need no row twice.
    bool onlyTriesCells = false;
    /// Those that are wanted.
    std::map<List, TableWriters> lists;
    /// Whether a list that has no file must have even the rows that an index or segments could spare.
    bool needsWholeLists = false;
    bool marksChanges = false;
    /// Whether a diff throws LateValue, before it has written anything, rather than go by types that may be wrong.
    bool stopsAtLateValue = false;
    /// Gives each table a last stage that looks on.
    std::function<SharedTable(const SharedTable&)> observe;
};

/// One run of a step whose plan has no problems. It reads the tables, each on a thread of its own, lets the operation
/// combine them on the calling thread, has others write, and proves that the accounts tie.
class Pipeline {
public:
    /// All must outlive it.
    Pipeline(const Step& step, const PerSide<SharedTable>& tables, const Plan& plan, const Destinations& destinations,
             const Context& context);

    /// Throws Failure or Cancelled.
    Summary run() &&;

    // The rest is for the operation. It calls one of the first three, which also make the tables' accounts, or
    // else takes the `rowsOf` each table and must then `accountFor` them.

    /// Writes the rows of all tables, in key order if there is a key. Returns what each table has given.
    std::vector<Account::Line> stackRows();
    /// The same, but `write` makes the result of the tables' rows.
    std::vector<Account::Line> readRows(const std::function<void(std::span<KeyedSource* const>)>& write);
    /// Gives `rows` each pair of partners, and each row without one.
    std::unique_ptr<MatchTallies> matchInto(MatchSink& rows);
    KeyedSource& rowsOf(Side side, Rekeying rekey = {}) { return inputs_.rekeyedRows(side, std::move(rekey)); }
    /// The parts must add up to the rows in scope. Returns the table's counts, for the operation to divide.
    RowCounts& accountFor(Side side, std::vector<Account::Line> parts);
    /// The parts must add up to the rows and sums that were written.
    void explainResult(std::vector<Account::Line> parts) { parts_ = std::move(parts); }

    RowOutput& output() { return output_; }
    /// Where the rows of one of its lists go. Null if nothing wants them.
    RowOutput* list(List which);
    const TableInfo& infoOf(Side side) const { return tables_[side]->info; }
    const Fields& fieldsOf(Side side) const { return infoOf(side).fields; }
    /// As it is read, with the values that the step needs checked.
    SharedTable checkedTable(Side side) const;

    const Step& step;
    const Plan& plan;
    const Destinations& destinations;
    const Context& context;
    Summary summary;

private:
    /// Whether a look-up must read even the rows of the secondary that no key finds.
    bool needsEveryRow() const;
    Inputs::Input inputFor(Side side) const;

    void settleNames();
    FateCounts findPartners(MatchSink& sink);
    void finishLists();
    void collectNotes();

    const PerSide<SharedTable>& tables_;
    PerSide<Shortcut> shortcuts_;
    Inputs inputs_;
    ResultWriter written_;
    RowOutput output_;
    std::map<List, ListOutput> lists_;
    std::int64_t pairs_ = 0;
    /// The rows of a result that goes nowhere which were counted without being made.
    Account::Line onlyCounted_;
    std::vector<Account::Line> parts_;
};

} // namespace interfile
