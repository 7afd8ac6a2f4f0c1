#include "core/cluster/cluster.h"

#include "core/cluster/kernel_sql.h"
#include "core/cluster/row_order.h"
#include "core/cluster/tallies.h"
#include "core/formats/trino/new_table.h"
#include "core/formats/trino/statement.h"
#include "core/job/options.h"
#include "core/pipeline/match_notes.h"
#include "core/plan/field_binding.h"
#include "core/plan/opening.h"
#include "core/table/type_guess.h"

#include <numeric>

namespace interfile::cluster {
namespace {

/// Empty unless `path` is on a cluster.
QString clusterAccountOf(const QString& path) {
    auto address = addressIn(path);
    if (!address || address->kind != ServerKind::Trino)
        return {};
    address->host = address->host.toLower();
    return address->account();
}

/// Whatever is not known to give the same result there is refused.
void refuseOptions(Step step) {
    static const QStringList allowed =
        QString("key presort match-blank-keys duplicates kind order keep set harmonize as-is map fields strict first "
                "next from while if source-field output dialect total order-by field optional-field convert compute "
                "blank-numbers encoding delimiter sheet layout skip no-header header-rows quotes short-rows "
                "total-rows merged-cells name")
            .split(' ');
    if (!step.traits().hasSql)
        throw refusal(QObject::tr("The operation %1").arg(step.operation.name()));
    for (const auto& [name, value] : optionsOf(step).given()) {
        const QString bare = QString(name).remove(QRegularExpression("^(primary|secondary)-"));
        if (!allowed.contains(bare) && !(bare == "footer" && value == "0"))
            throw refusal(QObject::tr("The option --%1").arg(name));
    }
    for (const Side side : step.sides()) {
        if (parseAddress(step.tables[side].path).options.contains("limit"))
            throw refusal(QObject::tr("An address with a limit"));
    }
}

/// The statements run in one session, whose catalog and schema give a query's names their meaning.
ServerAddress sessionFor(const Step& step) {
    std::optional<ServerAddress> session;
    for (const Side side : step.sides()) {
        const ServerAddress address = parseAddress(step.tables[side].path);
        if (address.query.isEmpty())
            continue;
        if (session && (session->database != address.database || session->schema != address.schema))
            throw refusal(QObject::tr("Combining queries from two schemas"));
        session = address;
    }
    return session.value_or(parseAddress(step.tables.primary.path));
}

ClusterTable clusterTableOf(const PlannedStep& planned, Side side, const Context& context) {
    const TableInfo& opened = planned.opened[side]->info;
    ClusterTable table{.address = parseAddress(opened.path), .prepared = planned.prepared.harmonized[side]};
    table.address.orderBy = planned.step.tables[side].options.orderBy;
    table.columns = trino::columnsOf(table.address, context.stop);
    if (table.columns.size() != opened.fields.size())
        throw serverFailure(table.address, QObject::tr("The table's fields changed during the run."));
    table.sources.resize(table.columns.size());
    std::iota(table.sources.begin(), table.sources.end(), 0);
    if (!planned.step.expected[side].empty())
        table.sources = bindFields(opened, planned.step.expected[side]).sources;
    return table;
}

/// The cluster vouches for the values of its own number and date types, and for no others.
void refuseStrictChecks(const TableInfo& table, std::span<const Value> cells) {
    for (std::size_t position = 0; position < cells.size(); ++position) {
        const ValueFormat& format = table.fields[position].format;
        const Value& cell = cells[position];
        if (cell.type.kind == trino::Type::Kind::Inexact)
            continue;
        if ((format.type == FieldType::Number && numberIn(cell, format.number).sql != cell.sql) ||
            (format.type == FieldType::Date && dateIn(cell, format.date).sql != cell.sql))
            throw refusal(QObject::tr("The strict check of every value"), table.place.at(0, cell.field));
    }
}

StepSql translate(const PlannedStep& planned, const Context& context) {
    const Step& step = planned.step;
    PerSide<ClusterTable> tables;
    for (const Side side : step.sides())
        tables[side] = clusterTableOf(planned, side, context);
    StepSql parts = stepAsSql(step, planned.plan, tables);
    for (const Side side : step.sides()) {
        if (step.traits().stacks() && step.structure.strict)
            refuseStrictChecks(tables[side].prepared->info, parts.tables[side].cells);
    }
    return parts;
}

QString scriptOf(const Step& step, const Plan& plan, const StepSql& parts) {
    const QString table = trino::relationOf(parseAddress(step.output.path));
    return sql("-- %1\n%2;\n\n-- %3\nCREATE TABLE %4 AS\n%5;\n\n-- %6\n%7;", QObject::tr("Account for every row."),
               inputTalliesQuery(step, plan, parts),
               QObject::tr("Write the result. It has a draft's name until its count ties with those above."), table,
               parts.queries.before(parts.result), QObject::tr("Count what was written."),
               resultTallyQuery(plan, parts, table));
}

Summary summaryBeforeCounting(const PlannedStep& planned, const StepSql& parts) {
    Summary summary{
        .step = planned.step, .fields = planned.plan.fields, .sql = scriptOf(planned.step, planned.plan, parts)};
    summary.notes.push_back(
        {.text = QObject::tr("The job ran on the cluster, whose tables have no row order. Nor has the result.")});
    for (const Side side : planned.step.sides()) {
        summary.infos[side] = planned.prepared.scoped[side]->info;
        std::ranges::copy(summary.infos[side].notes, std::back_inserter(summary.notes));
    }
    std::ranges::copy(planned.plan.notes, std::back_inserter(summary.notes));
    std::ranges::copy(parts.notes, std::back_inserter(summary.notes));
    return summary;
}

Summary countAndWrite(const PlannedStep& planned, const StepSql& parts, trino::NewTable* table,
                      const Context& context) {
    const auto& [step, opened, prepared, plan] = planned;
    const ServerAddress session = sessionFor(step);
    const auto ask = [&](const QString& query) {
        return trino::execute(session, query, trino::Effect::Reads, context);
    };
    Summary summary = summaryBeforeCounting(planned, parts);
    context.progress->workExpected += (table != nullptr ? 3 : 2) * trino::Statement::work;
    context.progress->phase = step.matches() ? Phase::Matching : Phase::Reading;

    Tallies tallies;
    tallies.add(ask(inputTalliesQuery(step, plan, parts)));
    tallies.refuseRepeatedKeys(step, summary.infos.secondary.place);
    tallies.countTables(step, summary);
    requireOrderOfRepeats(step, summary);

    const QString result = parts.queries.before(parts.result);
    if (table != nullptr) {
        context.progress->phase = Phase::Writing;
        table->fillWith(result, session);
        std::ranges::move(table->notes(), std::back_inserter(summary.notes));
    }
    tallies.add(ask(resultTallyQuery(plan, parts, table != nullptr ? table->draft() : '(' + result + ')')));
    tallies.makeAccounts(step, plan, summary);
    if (matchedNothing(summary))
        summary.notes.push_back(
            {.text = QObject::tr("No row matched. A local forecast says which key options would help.")});
    return summary;
}

} // namespace

bool staysOnCluster(const Step& step) {
    QSet<QString> accounts;
    for (const Side side : step.sides()) {
        if (!step.tables[side].path.isEmpty())
            accounts << clusterAccountOf(step.tables[side].path);
    }
    return !step.runsLocally && !step.gathers() && accounts.size() == 1 && !accounts.contains(QString());
}

bool runsOnCluster(const Step& step) {
    return staysOnCluster(step) && clusterAccountOf(step.output.path) == clusterAccountOf(step.tables.primary.path);
}

TableSpec previewOf(TableSpec table) {
    auto address = addressIn(table.path);
    if (!address || address->kind != ServerKind::Trino)
        return table;
    if (!address->options.contains("limit"))
        address->options["limit"] = QString::number(sampleRows);
    table.path = address->text();
    table.options.orderBy.clear();
    return table;
}

PerSide<SharedTable> openPreviews(const Step& step, const Context& context) {
    refuseOptions(step);
    Step preview = step;
    for (const Side side : step.sides())
        preview.tables[side] = previewOf(step.tables[side]);
    PerSide<SharedTable> tables = openTables(preview, context);
    for (const Side side : step.sides()) {
        auto table = std::make_shared<Table>(*tables[side]);
        table->info.path = step.tables[side].path;
        table->info.notes.clear();
        tables[side] = table;
    }
    return tables;
}

Summary runOnCluster(const PlannedStep& planned, Outputs& outputs, const Context& context) {
    const StepSql parts = translate(planned, context);
    try {
        // Null in a dry run.
        auto* table = dynamic_cast<trino::NewTable*>(outputs.createServerTable(0, planned.plan.fields, context));
        return countAndWrite(planned, parts, table, context);
    } catch (const trino::QueryFailure& failure) {
        // The first is from a check in the translation. A local run reads the value, or names its row.
        if (failure.name() != "GENERIC_USER_ERROR" && failure.name() != "NUMERIC_VALUE_OUT_OF_RANGE")
            throw;
        if (failure.reason().contains(blankInSumText())) {
            throw Failure(
                Failure::Kind::Data,
                question({}, blankInSumText(), {answering(Answer::BlankIsZero), answering(Answer::BlankStaysBlank)}));
        }
        const QString reason = failure.reason().endsWith('.') ? failure.reason() : failure.reason() + '.';
        throw Failure(Failure::Kind::Data, Message{{}, reason, {{Fix::Action::RunLocally}}});
    }
}

QString explain(const Step& step, const Context& context) {
    if (!runsOnCluster(step)) {
        throw Failure(Failure::Kind::Request,
                      Message{.text = QObject::tr("This job runs locally, so it has no SQL. A job runs on a cluster "
                                                  "when its tables and its result are there, under one user.")});
    }
    requireOrderOfScope(step);
    const PerSide<SharedTable> opened = openPreviews(step, context);
    const PreparedTables prepared = prepareTables(step, opened, context);
    const Plan plan = planStep(step, prepared.scoped);
    refuseProblems(plan);
    return scriptOf(step, plan, translate({step, opened, prepared, plan}, context));
}

} // namespace interfile::cluster
