#pragma once

#include "core/combine/match_tallies.h"
#include "core/pipeline/inputs.h"
#include "core/pipeline/result_writer.h"
#include "core/pipeline/summary.h"

namespace interfile {

/// Where the rows of a run go. All may be null or empty, which makes it a dry run.
struct Destinations {
    /// Its file, and the next steps.
    std::vector<TableWriter*> result;
    TableWriter* changes = nullptr;
    PerSide<TableWriter*> unmatched;
    TableWriter* rejects = nullptr;
    bool marksChanges = false;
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

    // The rest is for the operation. It calls one of the first three, which also make the tables' accounts.

    /// Writes the rows of all tables, in key order if there is a key. Returns what each table has given.
    std::vector<Account::Line> stackRows();
    /// The same, but `write` makes the result of the tables' rows.
    std::vector<Account::Line> readRows(const std::function<void(std::span<KeyedSource* const>)>& write);
    /// Gives `rows` each pair of partners, and each row without one.
    std::unique_ptr<MatchTallies> matchInto(MatchSink& rows);
    /// The parts must add up to the rows and sums that were written.
    void explainResult(std::vector<Account::Line> parts) { parts_ = std::move(parts); }

    RowOutput& output() { return output_; }
    /// For a list that is written while rows are matched. Null for a null writer.
    RowOutput* sideOutput(TableWriter* writer);
    /// As it is read, with the values that the step needs checked.
    SharedTable checkedTable(Side side) const;

    const Step& step;
    const Plan& plan;
    const Destinations& destinations;
    const Context& context;
    Summary summary;

private:
    Inputs::Input inputFor(Side side) const;
    Account accountOf(Side side, const FateTallies* fates) const;
    FateCounts findPartners(MatchSink& sink);
    void writeRejects() const;
    void collectNotes();

    const PerSide<SharedTable>& tables_;
    PerSide<Shortcut> shortcuts_;
    Inputs inputs_;
    ResultWriter written_;
    RowOutput output_;
    std::list<RowOutput> sideOutputs_;
    std::int64_t pairs_ = 0;
    std::vector<Account::Line> parts_;
};

} // namespace interfile
