#include "core/cluster/cluster.h"

#include "core/cluster/row_order.h"
#include "core/cluster/step_sql.h"
#include "core/cluster/tallies.h"
#include "core/formats/trino/new_table.h"
#include "core/formats/trino/statement.h"
#include "core/pipeline/match_notes.h"
#include "core/plan/field_binding.h"
#include "core/run/run.h"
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

void refuseOptions(const Job& job) {
    const auto refuseIf = [](bool isAsked, const QString& what) {
        if (isAsked)
            throw refusal(what);
    };
    refuseIf(!job.rejectsPath.isEmpty(), QObject::tr("Setting bad rows aside"));
    refuseIf(job.operation == Operation::Update && !job.changesPath.isEmpty(), QObject::tr("The list of changes"));
    refuseIf(job.matches() && job.unmatchedPaths != PerSide<QString>(), QObject::tr("A list of unmatched rows"));
    refuseIf(job.operation == Operation::Link && !job.match.segmentedBy.isEmpty(),
             QObject::tr("Insisting on segments"));
    refuseIf(job.operation == Operation::Sort, QObject::tr("A sorted table"));
    for (const Side side : job.sides()) {
        refuseIf(job.tables[side].options.footer > 0, QObject::tr("Leaving out a footer"));
        refuseIf(parseAddress(job.tables[side].path).options.contains("limit"), QObject::tr("An address with a limit"));
    }
}

/// The statements run in one session, whose catalog and schema give a query's names their meaning.
ServerAddress sessionFor(const Job& job) {
    std::optional<ServerAddress> session;
    for (const Side side : job.sides()) {
        const ServerAddress address = parseAddress(job.tables[side].path);
        if (address.query.isEmpty())
            continue;
        if (session && (session->database != address.database || session->schema != address.schema))
            throw refusal(QObject::tr("Combining queries from two schemas"));
        session = address;
    }
    return session.value_or(parseAddress(job.tables.primary.path));
}

ClusterTable clusterTableOf(const PlannedJob& planned, Side side, const Context& context) {
    const TableInfo& opened = planned.opened[side]->info;
    ClusterTable table{.address = parseAddress(opened.path), .prepared = planned.prepared.harmonized[side]};
    table.address.orderBy = planned.job.tables[side].options.orderBy;
    table.columns = trino::columnsOf(table.address, context.stop);
    if (table.columns.size() != opened.fields.size())
        throw serverFailure(table.address, QObject::tr("The table's fields changed during the run."));
    table.sources.resize(table.columns.size());
    std::iota(table.sources.begin(), table.sources.end(), 0);
    if (!planned.job.expected[side].empty())
        table.sources = bindFields(opened, planned.job.expected[side]).sources;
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

JobSql translate(const PlannedJob& planned, const Context& context) {
    const Job& job = planned.job;
    PerSide<ClusterTable> tables;
    for (const Side side : job.sides())
        tables[side] = clusterTableOf(planned, side, context);
    JobSql parts = jobAsSql(job, planned.plan, tables);
    for (const Side side : job.sides()) {
        if (job.operation == Operation::Merge && job.structure.strict)
            refuseStrictChecks(tables[side].prepared->info, parts.tables[side].cells);
    }
    return parts;
}

QString scriptOf(const Job& job, const Plan& plan, const JobSql& parts) {
    const QString table = trino::relationOf(parseAddress(job.output.path));
    return sql("-- %1\n%2;\n\n-- %3\nCREATE TABLE %4 AS\n%5;\n\n-- %6\n%7;", QObject::tr("Account for every row."),
               inputTalliesQuery(job, plan, parts),
               QObject::tr("Write the result. It has a draft's name until its count ties with those above."), table,
               parts.queries.before(parts.result), QObject::tr("Count what was written."),
               resultTallyQuery(plan, parts, table));
}

Summary summaryBeforeCounting(const PlannedJob& planned, const JobSql& parts) {
    Summary summary{.sql = scriptOf(planned.job, planned.plan, parts)};
    summary.notes.push_back(
        {.text = QObject::tr("The job ran on the cluster, whose tables have no row order. Nor has the result.")});
    for (const Side side : planned.job.sides()) {
        summary.infos[side] = planned.prepared.scoped[side]->info;
        std::ranges::copy(summary.infos[side].notes, std::back_inserter(summary.notes));
    }
    std::ranges::copy(planned.plan.notes, std::back_inserter(summary.notes));
    std::ranges::copy(parts.notes, std::back_inserter(summary.notes));
    return summary;
}

Summary countAndWrite(const PlannedJob& planned, const JobSql& parts, trino::NewTable* table, const Context& context) {
    const auto& [job, opened, prepared, plan] = planned;
    const ServerAddress session = sessionFor(job);
    const auto ask = [&](const QString& query) {
        return trino::execute(session, query, trino::Effect::Reads, context);
    };
    Summary summary = summaryBeforeCounting(planned, parts);
    context.progress->workExpected += (table != nullptr ? 3 : 2) * trino::Statement::work;
    context.progress->phase = job.matches() ? Phase::Matching : Phase::Reading;

    Tallies tallies;
    tallies.add(ask(inputTalliesQuery(job, plan, parts)));
    tallies.refuseRepeatedKeys(job, summary.infos.secondary.place);
    tallies.countTables(job, summary);
    requireOrderOfRepeats(job, summary);

    const QString result = parts.queries.before(parts.result);
    if (table != nullptr) {
        context.progress->phase = Phase::Writing;
        table->fillWith(result, session);
        std::ranges::move(table->notes(), std::back_inserter(summary.notes));
    }
    tallies.add(ask(resultTallyQuery(plan, parts, table != nullptr ? table->draft() : '(' + result + ')')));
    tallies.makeAccounts(job, plan, summary);
    if (matchedNothing(summary))
        summary.notes.push_back(
            {.text = QObject::tr("No row matched. A local forecast says which key options would help.")});
    return summary;
}

} // namespace

bool staysOnCluster(const Job& job) {
    QSet<QString> accounts;
    for (const Side side : job.sides()) {
        if (!job.tables[side].path.isEmpty())
            accounts << clusterAccountOf(job.tables[side].path);
    }
    return !job.runsLocally && accounts.size() == 1 && !accounts.contains(QString());
}

bool runsOnCluster(const Job& job) {
    return staysOnCluster(job) && clusterAccountOf(job.output.path) == clusterAccountOf(job.tables.primary.path);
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

PerSide<SharedTable> openPreviews(const Job& job, const Context& context) {
    refuseOptions(job);
    Job preview = job;
    for (const Side side : job.sides())
        preview.tables[side] = previewOf(job.tables[side]);
    PerSide<SharedTable> tables = openTables(preview, context);
    for (const Side side : job.sides()) {
        auto table = std::make_shared<Table>(*tables[side]);
        table->info.path = job.tables[side].path;
        table->info.notes.clear();
        tables[side] = table;
    }
    return tables;
}

Summary runOnCluster(const PlannedJob& planned, Outputs& outputs, const Context& context) {
    const JobSql parts = translate(planned, context);
    try {
        // Null in a dry run.
        auto* table = dynamic_cast<trino::NewTable*>(outputs.createServerTable(planned.plan.fields, context));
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

QString explain(const Job& job, const Context& context) {
    if (!runsOnCluster(job)) {
        throw Failure(Failure::Kind::Request,
                      Message{.text = QObject::tr("This job runs locally, so it has no SQL. A job runs on a cluster "
                                                  "when its tables and its result are there, under one user.")});
    }
    requireOrderOfScope(job);
    const PerSide<SharedTable> opened = openPreviews(job, context);
    const PreparedTables prepared = prepareTables(job, opened, context);
    const Plan plan = planJob(job, prepared.scoped);
    refuseProblems(plan);
    return scriptOf(job, plan, translate({job, opened, prepared, plan}, context));
}

} // namespace interfile::cluster
