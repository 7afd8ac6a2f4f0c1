#include "core/cluster/table_sql.h"

#include "core/base/wording.h"
#include "core/cluster/expression_sql.h"
#include "core/expression/checker.h"
#include "core/expression/conversion_stage.h"
#include "core/job/options.h"

namespace interfile::cluster {
namespace {

/// Builds a table's queries, each of which adds columns to the one before.
class TableTranslation {
public:
    TableTranslation(Side side, const ClusterTable& table, NamedQueries& queries)
        : side_(side), table_(table), info_(table.prepared->info), queries_(queries) {}

    void readColumns() {
        QStringList names;
        for (const trino::Column& column : table_.columns)
            names << newCell(column.name);
        for (const std::size_t source : table_.sources) {
            sql_.cells.push_back({names[static_cast<qsizetype>(source)], table_.columns[source].type,
                                  info_.fields[sql_.cells.size()].name});
        }
        for (const std::size_t position : trino::orderingColumns(table_.columns, table_.address.orderBy, info_.place))
            sql_.order << names[static_cast<qsizetype>(position)];
        last_ = queries_.add(sideWord(side_), sql(R"(SELECT * FROM %1 AS "table" (%2))",
                                                  trino::relationOf(table_.address), names.join(", ")));
    }

    void convert() {
        for (const auto& makeStage : table_.prepared->stages) {
            const std::unique_ptr<RowStage> stage = makeStage();
            const auto* converting = dynamic_cast<const expression::ConversionStage*>(stage.get());
            if (!converting)
                continue;
            for (const expression::BoundConversion& conversion : converting->conversions())
                convertField(conversion);
        }
    }

    void limitScope(const Scope& scope) {
        QStringList tests;
        if (scope.from > 1 || scope.count || !scope.whileTest.isEmpty()) {
            const QString row = addColumn("row", sql("row_number() OVER (ORDER BY %1)", orderList(sql_.order)));
            tests << sql("%1 >= %2", row, QString::number(scope.from));
            if (scope.count)
                tests << sql("%1 - %2 < %3", row, QString::number(scope.from), QString::number(*scope.count));
            if (!scope.whileTest.isEmpty()) {
                const QString end = addColumn("end", sql("min(IF(%1 AND NOT %2, %3)) OVER ()", tests.join(" AND "),
                                                         testOf(scope.whileTest), row));
                tests << sql("coalesce(%1 < %2, true)", row, end);
            }
        }
        if (!scope.ifTest.isEmpty())
            tests << testOf(scope.ifTest);
        sql_.isInScope = tests.isEmpty() ? "true" : addColumn("is in scope", tests.join(" AND "));
        sql_.read = last_;
        if (!tests.isEmpty())
            last_ = queries_.add(sideWord(side_), sql("SELECT * FROM %1 WHERE %2", last_, sql_.isInScope));
    }

    void makeKey(const Key& key, const MatchPolicy& policy) {
        for (const KeyField& part : key) {
            const KeyForm form = keyFormOf(sql_.cells[part.position], part);
            sql_.key << addColumn(QString("key %1").arg(sql_.key.size() + 1), form.text);
            if (policy.asOfGroup && &part == &key.back())
                sql_.asOfOrder = addColumn("as of", form.order);
        }
        sql_.hasBlankKey = key.empty() ? "false" : sql_.key.join(" = '' AND ") + " = ''";
        if (!policy.blankKey.empty()) {
            const QString matchesNothing = policy.asOfGroup ? sql_.key.back() + " = ''" : sql_.hasBlankKey;
            sql_.key.front() = addColumn("key unless blank", sql("IF(%1, NULL, %2)", matchesNothing, sql_.key.front()));
        }
        sql_.keyed = last_;
    }

    TableSql result() && { return std::move(sql_); }

private:
    QString newCell(const QString& name) { return identifier(QString::number(++cellCount_) + ' ' + name); }

    QString addColumn(const QString& name, const QString& value) { return define(identifier(name), value); }

    QString define(const QString& column, const QString& value) {
        last_ = queries_.add(sideWord(side_), sql("SELECT *, %1 AS %2 FROM %3", value, column, last_));
        return column;
    }

    void convertField(const expression::BoundConversion& target) {
        const Value value = translated(*target.program, info_.conversions[target.number].expression, target.name);
        const Value cell{define(newCell(target.name), value.sql), value.type, target.name};
        const bool isNew = target.position == sql_.cells.size();
        sql_.changes << sql("%1 <> %2", textOf(cell), isNew ? QString("''") : textOf(sql_.cells[target.position]));
        (isNew ? sql_.cells.emplace_back() : sql_.cells[target.position]) = cell;
    }

    QString testOf(const QString& test) const {
        return translated(*expression::compile(test, info_, FieldIndex(info_.fields), ExpressionUse::Test), test, {})
            .sql;
    }

    Value translated(const expression::Program& program, const QString& expression, const QString& field) const {
        try {
            return expressionAsSql(program, sql_.cells);
        } catch (const Failure& failure) {
            Message message = failure.messages().front();
            message.place = info_.place.at(0, message.place.field.isEmpty() ? field : message.place.field);
            message.text = QObject::tr("In %1: %2").arg(quoted(expression), message.text);
            throw Failure(failure.kind(), message);
        }
    }

    Side side_;
    const ClusterTable& table_;
    const TableInfo& info_;
    NamedQueries& queries_;
    TableSql sql_;
    /// The newest of the queries.
    QString last_;
    int cellCount_ = 0;
};

} // namespace

QString NamedQueries::add(const QString& name, const QString& query) {
    QString quotedName = identifier(name + " step " + QString::number(++uses_[name]));
    definitions_ << sql("%1 AS (%2)", quotedName, query);
    return quotedName;
}

QString NamedQueries::before(const QString& query) const {
    return sql("WITH\n  %1\n%2", definitions_.join(",\n  "), query);
}

TableSql tableAsSql(const Step& step, const Plan& plan, Side side, const ClusterTable& table, NamedQueries& queries) {
    TableTranslation translation(side, table, queries);
    translation.readColumns();
    translation.convert();
    translation.limitScope(side == Side::Primary ? step.scope : Scope());
    translation.makeKey(plan.keys[side], plan.policy);
    return std::move(translation).result();
}

QString orderList(const QStringList& columns, bool isReversed) {
    const QString direction = isReversed ? " DESC NULLS LAST" : " NULLS FIRST";
    return columns.join(direction + ", ") + direction;
}

} // namespace interfile::cluster
