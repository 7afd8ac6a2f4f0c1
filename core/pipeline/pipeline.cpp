#include "core/pipeline/pipeline.h"

#include "core/combine/merge.h"
#include "core/combine/merge_match.h"
#include "core/formats/open_writer.h"
#include "core/names/name_lists.h"
#include "core/pipeline/accounts.h"
#include "core/pipeline/match_notes.h"
#include "core/pipeline/repeated_key.h"
#include "core/table/value_check.h"

namespace interfile {
namespace {

void append(std::vector<Message>& to, const std::vector<Message>& messages) {
    to.insert(to.end(), messages.begin(), messages.end());
}

Phase mainPhaseOf(const Step& step) {
    if (step.matches())
        return Phase::Matching;
    if (step.traits().groups)
        return Phase::Reading;
    return step.needsOrder() ? Phase::Merging : Phase::Writing;
}

} // namespace

Pipeline::Pipeline(const Step& step, const PerSide<SharedTable>& tables, const Plan& plan,
                   const Destinations& destinations, const Context& context)
    : step(step), plan(plan), destinations(destinations), context(context), summary{step, plan.fields}, tables_(tables),
      shortcuts_(findShortcuts(step, tables, plan.keys, needsEveryRow(), context)),
      inputs_({inputFor(Side::Primary), inputFor(Side::Secondary)}, mainPhaseOf(step), context),
      written_(destinations.result, plan), output_(written_, context.resources) {
    summary.step.totals = plan.totals;
    summary.fieldsBeforeSelection = plan.fieldsBeforeSelection;
    summary.summed = plan.tableTotals;
    summary.summedInResult = plan.resultTotals;
}

Summary Pipeline::run() && {
    try {
        step.operation->run(*this);
    } catch (const Failure& failure) {
        // That an index could not be used is likely to be the cause.
        std::vector<Message> messages = failure.messages();
        for (const Side side : step.sides())
            append(messages, shortcuts_[side].notes);
        throw Failure(failure.kind(), messages);
    }
    for (const auto& [primary, secondary] : plan.amountsThatMeet)
        inputs_[Side::Primary].currencies().checkAgainst(primary, inputs_[Side::Secondary].currencies(), secondary);
    output_.finish();
    summary.rowsWritten = output_.rowCount() + onlyCounted_.rows;
    summary.accounts.push_back(
        {{}, {QObject::tr("Rows written"), summary.rowsWritten, plus(written_.sums(), onlyCounted_.sums)}, parts_});
    checkAccountsTie(summary.accounts, plan.totals);
    finishLists();
    collectNotes();
    return std::move(summary);
}

SharedTable Pipeline::checkedTable(Side side) const {
    const SharedTable table = withCheckedTotals(shortcuts_[side].table, plan.tableTotals[side]);
    // An amount that went into a workbook as text would be missing from the sheet's sum.
    std::vector<std::size_t> amounts;
    for (std::size_t field = 0; namesWorkbook(step.output.path) && field < plan.sources[side].size(); ++field) {
        const auto source = plan.sources[side][field];
        if (source && plan.fields[field].format.type == FieldType::Number &&
            table->info.fields[*source].format.type == FieldType::Number)
            amounts.push_back(*source);
    }
    return withCheckedValues(table, amounts, true);
}

bool Pipeline::needsEveryRow() const {
    const auto isSummed = [](const auto& total) { return total.has_value(); };
    return destinations.needsWholeLists || step.seeksNames() || !step.unmatchedPaths.secondary.isEmpty() ||
           std::ranges::any_of(plan.tableTotals.secondary, isSummed);
}

Inputs::Input Pipeline::inputFor(Side side) const {
    if (!tables_[side])
        return {};
    const Traits traits = step.traits();
    const SharedTable table = destinations.observe ? destinations.observe(checkedTable(side)) : checkedTable(side);
    const bool mustSort =
        traits.order == Traits::Order::Made || (step.needsOrder() && step.presort[side]) || shortcuts_[side].needsSort;
    const bool sorts = mustSort && !shortcuts_[side].isInKeyOrder;
    const bool checksOrder = (mustSort || step.needsOrder()) && !sorts;
    // Stacked rows that go nowhere count the same in any order.
    const bool orderMatters = !destinations.result.empty() || traits.matches();
    const BadRows settled = destinations.lists.contains(List::BadRows) ? BadRows::SetAside : BadRows::PassOver;
    // To explain rows out of order, a repeated key or an erased value takes a second look at the tables.
    const bool isOnlyPass =
        side == Side::Primary && !checksOrder && !traits.listsChanges() && !step.seeksNames() && !destinations.observe;
    return {{.table = table,
             .key = plan.keys[side],
             .projection = plan.projections[side],
             .totals = plan.tableTotals[side],
             .badRows = step.rejectsPath.isEmpty() ? BadRows::Stop : settled,
             .checksOrder = checksOrder,
             .currencies = {plan.tableTotals[side], plan.keys[side]},
             .isOnlyPass = isOnlyPass,
             .listsLinesSetAside = destinations.lists.contains(List::SetAside),
             .stopsAtLateValue = destinations.stopsAtLateValue && traits.compares()},
            sorts && orderMatters};
}

std::vector<Account::Line> Pipeline::stackRows() {
    return readRows([this](std::span<KeyedSource* const> tables) { merge(tables, output_); });
}

std::vector<Account::Line> Pipeline::readRows(const std::function<void(std::span<KeyedSource* const>)>& write) {
    std::vector<KeyedSource*> sources;
    for (const Side side : step.sides())
        sources.push_back(&inputs_.rows(side));
    write(sources);
    PerSide<Tally> inScope;
    for (const Side side : step.sides()) {
        inScope[side] = inputs_[side].tally();
        accountFor(side, partsOfTable(inScope[side]));
    }
    for (std::size_t file = 0; step.gathers() && file < tables_.primary->files.size(); ++file) {
        const QString& name = tables_.primary->files[file]->info().place.table;
        const Tally tally = inputs_[Side::Primary].tallyOf(name);
        summary.files.push_back({tables_.primary->info.pathsOfFiles.value(static_cast<qsizetype>(file)),
                                 summary.tables.primary->readByFile[name],
                                 {name, tally.rows(), tally.sums()}});
    }
    return stackedParts(step, plan, {&inScope.primary, tables_.secondary ? &inScope.secondary : nullptr});
}

std::unique_ptr<MatchTallies> Pipeline::matchInto(MatchSink& rows) {
    if (step.seeksNames())
        settleNames();
    auto fates = std::make_unique<MatchTallies>(
        rows, plan.tableTotals,
        MatchTallies::Lists{{list(List::UnmatchedPrimary), list(List::UnmatchedSecondary)}, list(List::Superseded)});
    FateCounts secondary = findPartners(*fates);

    summary.tables = {inputs_[Side::Primary].counts(), inputs_[Side::Secondary].counts()};
    summary.tables.primary->matched = fates->of(Side::Primary, Fate::Matched).rows();
    summary.tables.primary->unmatched = fates->of(Side::Primary, Fate::Unmatched).rows();
    RowCounts& counts = *summary.tables.secondary;
    counts.read += shortcuts_.secondary.rowsSpared;
    for (const SegmentUse& segment : shortcuts_.secondary.segments) {
        if (!segment.isRead)
            counts.readByFile[segment.file] = segment.rows;
    }
    counts.matched = secondary[Fate::Matched];
    counts.unmatched = secondary[Fate::Unmatched] + shortcuts_.secondary.rowsSpared;
    counts.superseded = secondary[Fate::Superseded];
    summary.rowsSpared = shortcuts_.secondary.rowsSpared;
    summary.segments = shortcuts_.secondary.segments;
    summary.matchedByDecision = inputs_[Side::Primary].aliased().rows();
    for (const Side side : bothSides)
        accountFor(side, partsOfTable(side, *summary.tables[side], *fates, inputs_[side].aliased()));
    pairs_ = fates->paired.primary.rows();
    if (const auto& [primaryRows, secondaryRows] = fates->onlyCounted; primaryRows.rows() > 0)
        onlyCounted_ = pairedPart({}, primaryRows.rows(), {&primaryRows, &secondaryRows}, plan);
    return fates;
}

RowOutput* Pipeline::list(List which) {
    const auto writers = destinations.lists.find(which);
    if (writers == destinations.lists.end())
        return nullptr;
    return &lists_.try_emplace(which, writers->second, context.resources).first->second.rows;
}

RowCounts& Pipeline::accountFor(Side side, std::vector<Account::Line> parts) {
    const KeyedInput& input = inputs_[side];
    if (!summary.tables[side])
        summary.tables[side] = input.counts();
    summary.accounts.push_back(
        tableAccount(side, *summary.tables[side], input.tally(), input.outOfScope().tally(), std::move(parts)));
    return *summary.tables[side];
}

void Pipeline::settleNames() {
    const SimilarKeys found({checkedTable(Side::Primary), checkedTable(Side::Secondary)}, plan.keys, spellingsIn(step),
                            context);
    RowOutput* const suggestions = list(List::Suggestions);
    RowOutput* const accepted = list(List::Accepted);
    const DecidedNames decided = decideNames(found, step, context, [&](const LoneKey& lone) {
        for (const Bytes& row : suggestions != nullptr ? suggestionRowsOf(lone) : std::vector<Bytes>())
            suggestions->add(viewOf(row));
        if (accepted != nullptr && lone.match)
            accepted->add(viewOf(acceptedRowOf(lone)));
    });
    summary.decisions = decided.counts;
    summary.findings = decided.counts.inWords();
    summary.similarNames = decided.waiting;
    summary.aliases = decided.aliases;
    if (!decided.noteOnUnused.isEmpty())
        summary.notes.push_back({.text = decided.noteOnUnused});
    inputs_.useAliases(decided.aliases, step.needsOrder());
}

FateCounts Pipeline::findPartners(MatchSink& sink) {
    MatchPolicy policy = plan.policy;
    policy.countsFurtherPairs = destinations.result.empty() || destinations.onlyTriesCells;
    if (step.needsOrder())
        return matchInKeyOrder({&inputs_.rows(Side::Primary), &inputs_.rows(Side::Secondary)}, policy, sink, context);
    try {
        return match(inputs_, policy, sink, context);
    } catch (const RepeatedKey& repeat) {
        throw repeatedKeyFailure(step, *checkedTable(Side::Secondary), plan.keys.secondary, repeat.row, context);
    }
}

void Pipeline::finishLists() {
    for (auto& [which, output] : lists_) {
        output.rows.finish();
        summary.lists[which].rows = output.rows.rowCount();
    }
    if (summary.rowsSpared > 0 && lists_.contains(List::UnmatchedSecondary))
        summary.lists[List::UnmatchedSecondary] = {.rows = summary.tables.secondary->unmatched, .isWhole = false};
    for (const List which : {List::SetAside, List::BadRows}) {
        if (!destinations.lists.contains(which))
            continue;
        SharedWriter writer(destinations.lists.at(which));
        for (const Side side : step.sides()) {
            const KeyedInput& input = inputs_[side];
            const ListedLines& lines = which == List::BadRows ? input.rejects().lines() : input.linesSetAside();
            lines.writeTo(writer);
            summary.lists[which].rows += lines.count();
        }
        writer.finish();
    }
    for (auto& [which, listed] : summary.lists)
        listed.path = kindOf(which, step).pathOf(step);
}

void Pipeline::collectNotes() {
    for (const Side side : step.sides()) {
        summary.infos[side] = tables_[side]->info;
        append(summary.notes, tables_[side]->info.notes);
        append(summary.notes, inputs_[side].notes());
        if (const auto& note = inputs_[side].outOfScope().note())
            summary.notes.push_back(*note);
        append(summary.notes, shortcuts_[side].notes);
    }
    append(summary.notes, plan.notes);
    if (step.matches())
        append(summary.notes, notesOnMatching(step, summary, pairs_));
}

} // namespace interfile
