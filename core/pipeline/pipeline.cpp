#include "core/pipeline/pipeline.h"

#include "core/combine/merge.h"
#include "core/combine/merge_match.h"
#include "core/formats/open_writer.h"
#include "core/operations/update/short_rows.h"
#include "core/pipeline/accounts.h"
#include "core/pipeline/inputs.h"
#include "core/pipeline/match_notes.h"
#include "core/pipeline/repeated_key.h"
#include "core/table/value_check.h"

#include <list>

namespace interfile {
namespace {

/// Sums the rows on their way to a writer, if there is one.
class TallyingWriter final : public TableWriter {
public:
    TallyingWriter(TableWriter* writer, const Plan& plan)
        : writer_(writer), fieldCount_(plan.fields.size()), tally_(plan.resultTotals) {}

    void write(std::string_view rows) override {
        if (!tally_.sums().empty())
            tally_.addRows(rows, fieldCount_);
        if (writer_ != nullptr)
            writer_->write(rows);
    }
    void finish() override {
        if (writer_ != nullptr)
            writer_->finish();
    }

    const Tally::Sums& sums() const { return tally_.sums(); }

private:
    TableWriter* writer_;
    std::size_t fieldCount_;
    Tally tally_;
};

/// A value that is to be summed and is no number makes a bad row.
SharedTable withCheckedTotals(const SharedTable& table, const Tally::SummedFields& totals) {
    if (totals.empty())
        return table;
    auto typed = std::make_shared<Table>(*table);
    std::vector<std::size_t> positions;
    for (const auto& summed : totals) {
        if (summed)
            typed->info.fields[positions.emplace_back(summed->position)] = summed->field;
    }
    return withCheckedValues(typed, positions);
}

void append(std::vector<Message>& to, const std::vector<Message>& messages) {
    to.insert(to.end(), messages.begin(), messages.end());
}

class Pipeline {
public:
    Pipeline(const Step& step, const PerSide<SharedTable>& tables, const Plan& plan, const Destinations& destinations,
             const Context& context)
        : step_(step), tables_(tables), plan_(plan), destinations_(destinations), context_(context),
          shortcuts_(findShortcuts(step, tables, plan.keys, plan.policy.reports(Fate::Unmatched), context)),
          inputs_({inputFor(Side::Primary), inputFor(Side::Secondary)}, mainPhase(), context),
          written_(destinations.result, plan), output_(written_, context.resources) {}

    Summary run() && {
        std::vector<Account::Line> parts;
        try {
            parts = step_.matches() ? matchRows() : stackRows();
        } catch (const Failure& failure) {
            // That an index could not be used is likely to be the cause.
            std::vector<Message> messages = failure.messages();
            for (const Side side : step_.sides())
                append(messages, shortcuts_[side].notes);
            throw Failure(failure.kind(), messages);
        }
        for (const auto& [primary, secondary] : plan_.amountsThatMeet)
            inputs_[Side::Primary].currencies().checkAgainst(primary, inputs_[Side::Secondary].currencies(), secondary);
        output_.finish();
        summary_.rowsWritten = output_.rowCount();
        summary_.accounts.push_back({{}, {QObject::tr("Rows written"), output_.rowCount(), written_.sums()}, parts});
        checkAccountsTie(summary_.accounts, step_.totals);
        writeRejects();
        collectNotes();
        return std::move(summary_);
    }

private:
    Phase mainPhase() const {
        if (step_.matches())
            return Phase::Matching;
        return step_.operation == Operation::Merge ? Phase::Merging : Phase::Writing;
    }

    SharedTable checkedTable(Side side) const {
        const SharedTable table = withCheckedTotals(shortcuts_[side].table, plan_.tableTotals[side]);
        // An amount that went into a workbook as text would be missing from the sheet's sum.
        std::vector<std::size_t> amounts;
        for (std::size_t field = 0; namesWorkbook(step_.output.path) && field < plan_.sources[side].size(); ++field) {
            const auto source = plan_.sources[side][field];
            if (source && plan_.fields[field].format.type == FieldType::Number &&
                table->info.fields[*source].format.type == FieldType::Number)
                amounts.push_back(*source);
        }
        return withCheckedValues(table, amounts, true);
    }

    Inputs::Input inputFor(Side side) const {
        if (!tables_[side])
            return {};
        SharedTable table = checkedTable(side);
        if (side == Side::Secondary)
            table = shortRows_.watching(table);
        if (destinations_.observe)
            table = destinations_.observe(table);
        const bool mustSort = step_.operation == Operation::Sort || (step_.needsOrder() && step_.presort[side]) ||
                              shortcuts_[side].needsSort;
        const bool sorts = mustSort && !shortcuts_[side].isInKeyOrder;
        // Stacked rows that go nowhere count the same in any order.
        const bool orderMatters = destinations_.result != nullptr || step_.matches();
        const BadRows settled = destinations_.rejects != nullptr ? BadRows::SetAside : BadRows::PassOver;
        return {{.table = table,
                 .key = plan_.keys[side],
                 .projection = plan_.projections[side],
                 .totals = plan_.tableTotals[side],
                 .badRows = step_.rejectsPath.isEmpty() ? BadRows::Stop : settled,
                 .checksOrder = (mustSort || step_.needsOrder()) && !sorts,
                 .currencies = {plan_.tableTotals[side], plan_.keys[side]}},
                sorts && orderMatters};
    }

    std::vector<Account::Line> stackRows() {
        std::vector<KeyedSource*> sources;
        for (const Side side : step_.sides())
            sources.push_back(&inputs_.rows(side));
        merge(sources, output_);
        PerSide<const Tally*> inScope;
        for (const Side side : step_.sides()) {
            inScope[side] = &inputs_[side].tally();
            summary_.tables[side] = inputs_[side].counts();
            summary_.accounts.push_back(accountOf(side, nullptr));
        }
        return stackedParts(plan_, inScope);
    }

    std::vector<Account::Line> matchRows() {
        if (step_.operation != Operation::Update) {
            JoinedRows join(plan_.join, output_);
            return joinedParts(plan_, *matchInto(join));
        }
        const auto marks = destinations_.marksChanges ? std::make_shared<ChangeMarks>(context_) : nullptr;
        RowOutput* changes = sideOutput(destinations_.changes);
        UpdatedRows update(plan_.update, output_, {changes, marks.get()}, plan_.resultTotals);
        const auto fates = matchInto(update);
        shortRows_.check({checkedTable(Side::Primary), checkedTable(Side::Secondary)}, context_);
        if (marks)
            marks->finish();
        summary_.marks = marks;
        const std::int64_t changed = update.afterChange().rows();
        summary_.update = {changed, summary_.tables.primary->matched - changed, summary_.tables.secondary->unmatched,
                           changes ? changes->rowCount() : 0};
        return updatedParts(plan_, *fates, update.beforeChange(), update.afterChange());
    }

    /// Also makes both tables' accounts.
    std::unique_ptr<MatchTallies> matchInto(MatchSink& operation) {
        auto fates = std::make_unique<MatchTallies>(operation, plan_.tableTotals,
                                                    PerSide<RowOutput*>{sideOutput(destinations_.unmatched.primary),
                                                                        sideOutput(destinations_.unmatched.secondary)});
        FateCounts secondary = findPartners(*fates);
        for (RowOutput& output : sideOutputs_)
            output.finish();

        summary_.tables = {inputs_[Side::Primary].counts(), inputs_[Side::Secondary].counts()};
        summary_.tables.primary->matched = fates->of(Side::Primary, Fate::Matched).rows();
        summary_.tables.primary->unmatched = fates->of(Side::Primary, Fate::Unmatched).rows();
        RowCounts& counts = *summary_.tables.secondary;
        counts.read += shortcuts_.secondary.rowsSpared;
        for (const SegmentUse& segment : shortcuts_.secondary.segments) {
            if (!segment.isRead)
                counts.readByFile[segment.file] = segment.rows;
        }
        counts.matched = secondary[Fate::Matched];
        counts.unmatched = secondary[Fate::Unmatched] + shortcuts_.secondary.rowsSpared;
        counts.superseded = secondary[Fate::Superseded];
        summary_.rowsSpared = shortcuts_.secondary.rowsSpared;
        summary_.segments = shortcuts_.secondary.segments;
        for (const Side side : bothSides)
            summary_.accounts.push_back(accountOf(side, fates.get()));
        pairs_ = fates->inPairs(Side::Primary).rows();
        return fates;
    }

    Account accountOf(Side side, const FateTallies* fates) const {
        return tableAccount(side, *summary_.tables[side], inputs_[side].tally(), inputs_[side].outOfScope().tally(),
                            fates);
    }

    FateCounts findPartners(MatchSink& sink) {
        if (step_.needsOrder()) {
            return matchInKeyOrder({&inputs_.rows(Side::Primary), &inputs_.rows(Side::Secondary)}, plan_.policy, sink,
                                   context_);
        }
        try {
            return match(inputs_, plan_.policy, sink, context_);
        } catch (const RepeatedKey& repeat) {
            throw repeatedKeyFailure(step_, *checkedTable(Side::Secondary), plan_.keys.secondary, repeat.row, context_);
        }
    }

    RowOutput* sideOutput(TableWriter* writer) {
        return writer == nullptr ? nullptr : &sideOutputs_.emplace_back(*writer, context_.resources);
    }

    void writeRejects() const {
        if (destinations_.rejects == nullptr)
            return;
        for (const Side side : step_.sides())
            inputs_[side].rejects().writeTo(*destinations_.rejects);
        destinations_.rejects->finish();
    }

    void collectNotes() {
        for (const Side side : step_.sides()) {
            summary_.infos[side] = tables_[side]->info;
            append(summary_.notes, tables_[side]->info.notes);
            append(summary_.notes, inputs_[side].notes());
            if (const auto& note = inputs_[side].outOfScope().note())
                summary_.notes.push_back(*note);
            append(summary_.notes, shortcuts_[side].notes);
        }
        append(summary_.notes, plan_.notes);
        if (step_.matches())
            append(summary_.notes, notesOnMatching(step_, summary_, pairs_));
    }

    const Step& step_;
    const PerSide<SharedTable>& tables_;
    const Plan& plan_;
    const Destinations& destinations_;
    const Context& context_;
    PerSide<Shortcut> shortcuts_;
    ShortRowGuard shortRows_{step_, plan_};
    Inputs inputs_;
    TallyingWriter written_;
    RowOutput output_;
    std::list<RowOutput> sideOutputs_;
    std::int64_t pairs_ = 0;
    Summary summary_;
};

} // namespace

Summary runPipeline(const Step& step, const PerSide<SharedTable>& tables, const Plan& plan,
                    const Destinations& destinations, const Context& context) {
    return Pipeline(step, tables, plan, destinations, context).run();
}

} // namespace interfile
