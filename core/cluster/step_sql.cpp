#include "core/cluster/step_sql.h"

#include <QObject>

namespace interfile::cluster {
namespace {

/// Empty if a column of either type would change how the other's values are written.
std::optional<trino::Type> sharedType(const trino::Type& one, const trino::Type& other) {
    using enum trino::Type::Kind;
    if (one.name == other.name || (one.kind == Text && other.kind == Text))
        return one;
    if (one.kind == Number && other.kind == Number && one.scale == other.scale)
        return one.length > other.length ? one : other;
    return {};
}

/// Whether two cells of numbers, or of dates, differ in value.
QString differInValue(const PerSide<ValueFormat>& formats, const PerSide<Value>& cells) {
    const auto valueOf = [&](Side side) {
        return formats[side].type == FieldType::Number
                   ? numberIn(cells[side], formats[side].number).sql
                   : sql("CAST(%1 AS timestamp(9))", dateIn(cells[side], formats[side].date).sql);
    };
    return sql("coalesce(%1 <> %2, true)", valueOf(Side::Primary), valueOf(Side::Secondary));
}

/// Whether an update takes the secondary's value, and thereby changes the cell.
QString changesCell(SetRule rule, const PerSide<Value>& cells) {
    const auto isBlank = [](const Value& cell) {
        return hasText(cell) ? isBlankText(textOf(cell)) : cell.sql + " IS NULL";
    };
    QString differs = hasText(cells.primary) ? sql("%1 <> %2", textOf(cells.primary), textOf(cells.secondary))
                                             : sql("%1 IS DISTINCT FROM %2", cells.primary.sql, cells.secondary.sql);
    if (rule == SetRule::Overwrite)
        return differs;
    return rule == SetRule::FillBlank ? sql("%1 AND %2", differs, isBlank(cells.primary))
                                      : sql("%1 AND NOT %2", differs, isBlank(cells.secondary));
}

class StepTranslation {
public:
    StepTranslation(const Step& step, const Plan& plan, const PerSide<ClusterTable>& tables)
        : step_(step), plan_(plan), tables_(tables) {}

    StepSql result() && {
        for (const Side side : step_.sides())
            sql_.tables[side] = tableAsSql(step_, plan_, side, tables_[side], sql_.queries);
        if (!step_.matches()) {
            stack();
            return std::move(sql_);
        }
        if (plan_.policy.asOfGroup)
            seekLatest();
        if (plan_.policy.partners != MatchPolicy::Partners::All)
            findSpares();
        join();
        selectFromJoined();
        return std::move(sql_);
    }

private:
    /// Both tables' cells for one field of the result, of one type. A table that has none gives NULL.
    PerSide<Value> sourcesOf(std::size_t field, const PerSide<std::vector<Value>>& cells, bool needsSecondary = true) {
        const auto primary = plan_.sources.primary[field];
        const auto secondary = needsSecondary ? plan_.sources.secondary[field] : std::nullopt;
        if (!primary || !secondary) {
            const Value& cell = primary ? cells.primary[*primary] : cells.secondary[secondary.value()];
            const Value blank{"NULL", cell.type};
            return {primary ? cell : blank, primary ? blank : cell};
        }
        PerSide<Value> pair{cells.primary[*primary], cells.secondary[*secondary]};
        const auto shared = sharedType(pair.primary.type, pair.secondary.type);
        if (!shared) {
            sql_.notes.push_back({{.field = plan_.fields[field].name},
                                  QObject::tr("The tables have it as %1 and as %2. The result has it as text, so that "
                                              "no cell changes.")
                                      .arg(pair.primary.type.name, pair.secondary.type.name)});
        }
        for (const Side side : bothSides)
            pair[side] = shared ? Value{pair[side].sql, *shared} : Value{sql("nullif(%1, '')", textOf(pair[side]))};
        return pair;
    }

    /// Returns `value` with the name of the result's next field.
    QString nextField(const Value& value) {
        const QString& name = plan_.fields[sql_.resultCells.size()].name;
        return value.sql + " AS " + sql_.resultCells.emplace_back(Value{identifier(name), value.type, name}).sql;
    }

    void stack() {
        const bool hasSecondary = step_.sides().size() == 2;
        PerSide<QStringList> columns;
        for (std::size_t field = 0; field < plan_.sources.primary.size(); ++field) {
            const auto pair = sourcesOf(field, {sql_.tables.primary.cells, sql_.tables.secondary.cells}, hasSecondary);
            columns.primary << nextField(pair.primary);
            columns.secondary << pair.secondary.sql;
        }
        QStringList parts;
        for (const Side side : step_.sides()) {
            const Value origin{sql("CAST(%1 AS varchar)", literal(tables_[side].prepared->info.place.table))};
            if (!step_.sourceField.isEmpty())
                columns[side] << (side == Side::Primary ? nextField(origin) : origin.sql);
            parts << sql("SELECT %1 FROM %2", columns[side].join(", "), sql_.tables[side].keyed);
        }
        sql_.result = parts.join("\nUNION ALL\n");
    }

    /// Gives each primary row, as its key's last part, the secondary's greatest that is not above its own. What follows
    /// is then an ordinary link.
    void seekLatest() {
        auto& [primary, secondary] = sql_.tables;
        const QString key = primary.key.join(", ");
        const QString group = primary.key.first(primary.key.size() - 1).join(", ");
        const QString values = sql_.queries.add(
            "values", sql(R"(SELECT %1, max(%2) AS %2, bool_or("is offered") AS "is offered" FROM ()"
                          R"(SELECT %1, %2, false AS "is offered" FROM %3 UNION ALL SELECT %1, %2, true FROM %4))"
                          R"( WHERE %5 IS NOT NULL GROUP BY %1)",
                          key, primary.asOfOrder, primary.keyed, secondary.keyed, primary.key.front()));
        const QString latest = sql_.queries.add(
            "latest", sql(R"(SELECT %1, last_value(IF("is offered", %2)) IGNORE NULLS OVER (%3ORDER BY %4 )"
                          R"(ROWS UNBOUNDED PRECEDING) AS "latest" FROM %5)",
                          key, primary.key.back(), group.isEmpty() ? group : "PARTITION BY " + group + ' ',
                          orderList({primary.asOfOrder}), values));
        primary.keyed =
            sql_.queries.add("primary", sql(R"(SELECT "p".*, "s"."latest" FROM %1 AS "p" LEFT JOIN %2 AS "s" ON %3)",
                                            primary.keyed, latest, keysAreEqual(primary.key, primary.key)));
        primary.key.back() = identifier("latest");
    }

    /// Without an order the choice is arbitrary, and the run is refused if there is one to make.
    void findSpares() {
        TableSql& secondary = sql_.tables.secondary;
        const bool takesLast = plan_.policy.partners == MatchPolicy::Partners::Last;
        const QString order =
            secondary.order.isEmpty() ? QString() : " ORDER BY " + orderList(secondary.order, takesLast);
        sql_.isSpare = identifier("is spare");
        secondary.keyed = sql_.queries.add(
            "secondary", sql("SELECT *, %1 IS NOT NULL AND row_number() OVER (PARTITION BY %2%3) > 1 AS %4 FROM %5",
                             secondary.key.front(), secondary.key.join(", "), order, sql_.isSpare, secondary.keyed));
    }

    PerSide<bool> keepsUnmatched() const {
        return step_.traits().carries() ? PerSide<bool>{true, true} : plan_.join.keepsUnmatched;
    }

    void join() {
        const auto& [primary, secondary] = sql_.tables;
        const PerSide<bool> keeps = keepsUnmatched();
        const QString kind =
            keeps.primary ? (keeps.secondary ? "FULL" : "LEFT") : (keeps.secondary ? "RIGHT" : "INNER");
        sql_.joined = sql(R"((SELECT *, true AS "is there" FROM %1) AS "p")"
                          "\n  %2 JOIN "
                          R"((SELECT *, true AS "is there" FROM %3 WHERE NOT %4) AS "s")"
                          "\n  ON %5",
                          primary.keyed, kind, secondary.keyed, sql_.isSpare, keysAreEqual(primary.key, secondary.key));
        for (const Side side : bothSides) {
            const QString alias = identifier(side == Side::Primary ? "p" : "s") + '.';
            sql_.isThere[side] = alias + R"("is there" IS NOT NULL)";
            for (const Value& cell : sql_.tables[side].cells)
                sql_.joinedCells[side].push_back({alias + cell.sql, cell.type, cell.field});
        }
    }

    void selectFromJoined() {
        QStringList columns;
        QStringList changes;
        for (std::size_t field = 0; field < plan_.fields.size(); ++field) {
            const bool isPrimarys = plan_.sources.primary[field].has_value();
            const auto pair = sourcesOf(field, sql_.joinedCells, !isPrimarys || keepsUnmatched().secondary);
            Value cell = pair[isPrimarys ? Side::Primary : Side::Secondary];
            QString keepsOwn = sql_.isThere.primary;
            if (const UpdateShape::CarriedField* carried = carriedAs(field)) {
                changes << changeOf(*carried, pair);
                keepsOwn += sql(" AND NOT (%1 AND %2)", sql_.isThere.secondary, changes.back());
            }
            if (isPrimarys && plan_.sources.secondary[field] && keepsUnmatched().secondary)
                cell.sql = sql("IF(%1, %2, %3)", keepsOwn, pair.primary.sql, pair.secondary.sql);
            columns << nextField(sql_.joinedResult.emplace_back(cell));
        }
        if (!changes.isEmpty())
            sql_.isChanged = '(' + changes.join(" OR ") + ')';
        sql_.result = sql("SELECT\n  %1\nFROM %2", columns.join(",\n  "), sql_.joined);
        if (!plan_.join.keepsPairs)
            sql_.result += "\nWHERE NOT " + sql_.isThere.secondary;
    }

    /// Null unless an update carries the field.
    const UpdateShape::CarriedField* carriedAs(std::size_t field) const {
        const auto& carried = plan_.update.carried;
        const auto found = std::ranges::find(carried, field, [](const auto& one) { return one.position.primary; });
        return found == carried.end() ? nullptr : &*found;
    }

    /// `pair` are the field's cells as the result would have them. Those of one exact type have one text for each
    /// value.
    QString changeOf(const UpdateShape::CarriedField& field, const PerSide<Value>& pair) const {
        QString change = changesCell(field.rule, pair);
        if (!field.formats || pair.primary.type.kind != trino::Type::Kind::Text)
            return change;
        const PerSide<Value> cells{sql_.joinedCells.primary[field.position.primary],
                                   sql_.joinedCells.secondary[*plan_.sources.secondary[field.position.primary]]};
        return sql("IF(%1, %2, false)", change, differInValue(*field.formats, cells));
    }

    const Step& step_;
    const Plan& plan_;
    const PerSide<ClusterTable>& tables_;
    StepSql sql_;
};

} // namespace

StepSql stepAsSql(const Step& step, const Plan& plan, const PerSide<ClusterTable>& tables) {
    return StepTranslation(step, plan, tables).result();
}

QString keysAreEqual(const QStringList& ofP, const QStringList& ofS) {
    QStringList tests;
    for (qsizetype part = 0; part < ofP.size(); ++part)
        tests << sql(R"("p".%1 = "s".%2)", ofP[part], ofS[part]);
    return tests.join(" AND ");
}

} // namespace interfile::cluster
