#include "core/base/wording.h"
#include "core/operations/reconcile/decided_rows.h"
#include "core/operations/reconcile/item_reading.h"
#include "core/operations/reconcile/statement.h"
#include "core/plan/decision_file.h"
#include "core/plan/plan_matching.h"

namespace interfile {
namespace {

/// After the last rule. The log knows which rows are open.
class NoRule final : public Rule {
public:
    void add(const Item& /*item*/) override {}
    void apply() override {}
};

/// The last to run comes first.
std::vector<std::unique_ptr<Rule>> rulesFor(Reconciling& run) {
    const Reconcile& settings = run.settings;
    std::vector<std::unique_ptr<Rule>> rules;
    rules.push_back(std::make_unique<NoRule>());
    if (settings.combinations) {
        rules.push_back(combinationRule(run, Side::Secondary, *rules.back()));
        rules.push_back(combinationRule(run, Side::Primary, *rules.back()));
    }
    if (settings.tolerance)
        rules.push_back(toleranceRule(run, *rules.back()));
    if (settings.group != PerSide<QString>())
        rules.push_back(sumRule(run, *rules.back()));
    rules.push_back(amountRule(run, *rules.back()));
    if (!settings.reference.field.primary.isEmpty())
        rules.push_back(referenceRule(run, *rules.back()));
    return rules;
}

/// Returns how many rows have a blank amount, date or key.
std::int64_t readItems(Pipeline& pipeline, Side side, Reconciling& run, DecidedRows& decided, Rule& first) {
    const ItemFields fields(run.settings, pipeline.infoOf(side), side);
    KeyedSource& rows = pipeline.rowsOf(side, itemsOfRows(fields, pipeline.plan.policy.blankKey));
    std::int64_t number = 0;
    std::int64_t blanks = 0;
    Item item;
    for (KeyedBatch batch; rows.read(batch);) {
        run.log.hold(side, batch.rows);
        for (std::size_t row = 0; row < batch.size(); ++row) {
            item.read(batch.keys[row]);
            item.head.number = number++;
            if (decided.keeps(item, batch.rows[row]))
                continue;
            if (item.head.mayMatch)
                first.add(item);
            else
                ++blanks;
        }
    }
    return blanks;
}

void addNote(Summary& summary, const Place& place, std::int64_t count, const QString& one, const QString& many) {
    if (count > 0)
        summary.notes.push_back({place, counted(count, one, many)});
}

/// Open rows go on to the next month, whose job may well convert them again.
void noteConvertedOpenRows(Pipeline& pipeline, Side side) {
    for (const Conversion& conversion : pipeline.step.conversions[side]) {
        if (conversion.kind != Conversion::Kind::Compute && pipeline.summary.tables[side]->unmatched > 0)
            pipeline.summary.notes.push_back({pipeline.infoOf(side).place.at(0, conversion.field),
                                              QObject::tr("The open items hold this field as converted. If you carry "
                                                          "them forward, do not convert it again.")});
    }
}

} // namespace

void Reconcile::bind(Planning& planning) const {
    Plan& plan = planning.plan;
    planKeys(planning, planning.step.key);
    compareTables(planning);
    const ValueFormat withPoint{FieldType::Number, {NumberFormat::Mark::Point}};
    planning.addField({.name = "match", .format = withPoint, .isDeclared = true}, {});
    planning.addField({.name = "status"}, {});
    planning.addField({.name = "rule"}, {});
    planning.addField({.name = "difference", .format = withPoint, .isDeclared = true, .sample = {.isWhole = false}},
                      {});
    for (const Side side : bothSides) {
        for (std::size_t position = 0; const Field& field : planning.fieldsOf(side)) {
            PerSide<std::optional<std::size_t>> source;
            source[side] = position++;
            planning.addField(field, source);
        }
        plan.projections[side] = Projection(firstFields(planning.fieldsOf(side).size()));
        planning.attempt(Problem::Topic::Operation, [&] { return ItemFields(*this, planning.info(side), side); });
    }
    if (planning.hasKeys()) {
        plan.policy = policyFor(planning.step, plan.keys.secondary);
        noteKeyFormats(planning);
    }
    if (amount.primary.isEmpty())
        planning.addProblem(
            Problem::Topic::Operation, Failure::Kind::Request,
            {.text = QObject::tr("Choose the amounts that must agree."), .fixes = {{Fix::Action::ChooseAmount}}});
    if (date.primary.isEmpty() && days != DaySpan())
        planning.addProblem(
            Problem::Topic::Operation, Failure::Kind::Request,
            {.text = QObject::tr("To allow some days between two rows, choose a date field in each table.")});
}

void Reconcile::run(Pipeline& pipeline) const {
    const Context& context = pipeline.context;
    const PerSide<const TableInfo*> tables{&pipeline.infoOf(Side::Primary), &pipeline.infoOf(Side::Secondary)};
    const std::int64_t size = tables.primary->size + tables.secondary->size;
    context.progress->workExpected += size;
    // Six sorts can be at work at once, and the rows get the rest.
    const std::size_t share = context.resources.sortMemory() / 8;
    MatchLog log(2 * share, share, static_cast<std::size_t>(size), context);
    Reconciling run{.settings = *this, .log = log, .memory = share, .context = context};
    DecidedRows decided(decisionsOf(pipeline.step, context), tables, run);
    std::vector<std::unique_ptr<Rule>> rules = rulesFor(run);
    for (const Side side : bothSides) {
        addNote(pipeline.summary, tables[side]->place, readItems(pipeline, side, run, decided, *rules.back()),
                QObject::tr("%1 row stays open, since its amount, date or key is blank."),
                QObject::tr("%1 rows stay open, since their amount, date or key is blank."));
    }
    decided.apply(*rules.back());
    for (; !rules.empty(); rules.pop_back())
        rules.back()->apply();

    context.progress->phase = Phase::Writing;
    ReconciledRows rows(pipeline);
    log.forEachMatch(
        [&](const Match& match, const auto& itsRows) { rows.writeMatch(decided.weighed(match, itsRows), itsRows); });
    for (const Side side : bothSides)
        log.forEachOpenRow(side, std::bind_front(&ReconciledRows::writeOpen, &rows, side));
    ReconciledTallies tallies = rows.tallies();
    tallies.decisions.rejected = decided.counts().rejected;
    tallies.decisions.unused = decided.counts().unused;
    concludeReconciliation(pipeline, tallies);
    if (!tallies.decisions.unused.empty())
        pipeline.summary.notes.push_back({.text = unusedDecisionsInWords(std::ssize(tallies.decisions.unused), true)});
    for (const Side side : bothSides)
        noteConvertedOpenRows(pipeline, side);
    addNote(pipeline.summary, {}, run.passedOver,
            QObject::tr("%1 row has over 40 rows within the days allowed, which are too many to try its combinations."),
            QObject::tr(
                "%1 rows have over 40 rows within the days allowed, which are too many to try their combinations."));
}

} // namespace interfile
