#include "core/formats/sql/fittings.h"

#include <QRegularExpression>

namespace interfile::sql {
namespace {

/// What PostgreSQL would drop with the table %1, or would refuse to, less what `postgresqlFittings` gives back.
constexpr auto postgresqlDependents = R"(
    SELECT replace(pg_describe_object(classid, objid, objsubid), 'rule _RETURN on ', '') FROM pg_depend
    WHERE refclassid = 'pg_class'::regclass AND refobjid = %1 AND deptype <> 'i' AND (classid, objid) NOT IN (
              SELECT tableoid, oid FROM pg_constraint WHERE conrelid = %1
        UNION SELECT tableoid, oid FROM pg_policy WHERE polrelid = %1
        UNION SELECT tableoid, oid FROM pg_attrdef WHERE adrelid = %1
        UNION SELECT tableoid, oid FROM pg_statistic_ext WHERE stxrelid = %1
        UNION SELECT tableoid, oid FROM pg_class WHERE relkind IN ('i', 'I', 'S'))
    UNION SELECT 'the security label ' || label FROM pg_seclabel WHERE (classoid, objoid) = ('pg_class'::regclass, %1)
    ORDER BY 1)";

/// The members of a Fitting, for the table %1. A field gets its older type back, if no cell changes by that, where a
/// rule was written for the type or the type is a rule itself, as all may be from number 16384 on. A new table gets
/// default rights that the older one may not have had.
constexpr auto postgresqlFittings = R"(
    WITH t AS (SELECT *, oid::regclass AS name, coalesce(relacl, acldefault('r', relowner)) AS rights
               FROM pg_class WHERE oid = %1),
         a AS (SELECT * FROM pg_attribute WHERE attrelid = %1 AND attnum > 0 AND NOT attisdropped),
         roles AS (SELECT oid AS grantee, quote_ident(rolname) AS role FROM pg_roles UNION SELECT 0, 'PUBLIC')
    SELECT guard, field, statement FROM (
        SELECT 0, CASE WHEN is_own THEN format('type %s for %I', old_type, attname) END, attname::text,
               format('DO %L', concat(
                   format('BEGIN IF (%s, %s, %s) = (SELECT atttypid::bigint, atttypmod, attcollation::bigint '
                          'FROM pg_attribute WHERE attrelid = %L::regclass AND attname = %L) THEN RETURN; END IF; ',
                          atttypid, atttypmod, attcollation, name, attname),
                   format('IF EXISTS (SELECT FROM %s WHERE %I::text::%s::text <> %I::text) '
                          'THEN RAISE ''a value would change''; END IF; ', name, attname, old_type, attname),
                   format('ALTER TABLE %s ALTER %I TYPE %s %s USING %I::text::%s; END', name, attname, old_type,
                          (SELECT format('COLLATE %s.%I', collnamespace::regnamespace, collname) FROM pg_collation
                           WHERE oid = attcollation), attname, old_type)))
        FROM t, a, format_type(atttypid, atttypmod) old_type,
             LATERAL (SELECT greatest(atttypid, attcollation) >= 16384) o (is_own)
        WHERE is_own OR attnum IN (SELECT refobjsubid FROM pg_depend WHERE refobjid = %1
                                   AND classid IN ('pg_constraint'::regclass, 'pg_policy'::regclass))
    UNION ALL
        SELECT 1, format('rule that %I is never blank', attname), attname,
               format('ALTER TABLE %s ALTER %I SET NOT NULL', name, attname)
        FROM t, a WHERE attnotnull
    UNION ALL
        SELECT 1, '', attname, format('ALTER TABLE %s ALTER %I SET DEFAULT %s', name, attname, pg_get_expr(adbin, adrelid))
        FROM t, a JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    UNION ALL
        SELECT 1, '', '', format('COMMENT ON TABLE %s IS %L', name, obj_description(oid, 'pg_class')) FROM t
    UNION ALL
        SELECT 1, '', attname, format('COMMENT ON COLUMN %s.%I IS %L', name, attname, note)
        FROM t, a, col_description(attrelid, attnum) note WHERE note IS NOT NULL
    UNION ALL
        SELECT 2, CASE WHEN indisunique THEN 'unique index ' || indexrelid::regclass END, '', pg_get_indexdef(indexrelid)
        FROM pg_index WHERE indrelid = %1
        AND indexrelid NOT IN (SELECT conindid FROM pg_constraint WHERE conrelid = %1 AND contype <> 'f')
    UNION ALL
        SELECT CASE contype WHEN 'f' THEN 4 ELSE 3 END, format('constraint %I', conname), '',
               format('ALTER TABLE %s ADD CONSTRAINT %I %s', name, conname, pg_get_constraintdef(c.oid))
        FROM t, pg_constraint c WHERE conrelid = %1 AND contype <> 'n' AND conparentid = 0
    UNION ALL
        SELECT 5, format('policy %I', policyname), '',
               format('CREATE POLICY %I ON %s AS %s FOR %s TO %s %s %s', policyname, name, permissive, cmd,
                      (SELECT string_agg(quote_ident(member), ', ') FROM unnest(p.roles) member),
                      'USING (' || qual || ')', 'WITH CHECK (' || with_check || ')')
        FROM t, pg_policies p WHERE (quote_ident(schemaname)::regnamespace, tablename) = (relnamespace, relname)
    UNION ALL
        SELECT 5, 'row-level security', '', format('ALTER TABLE %s %s ROW LEVEL SECURITY', name, verb)
        FROM t, LATERAL (VALUES ('ENABLE', relrowsecurity), ('FORCE', relforcerowsecurity)) v (verb, is_on) WHERE is_on
    UNION ALL
        SELECT 6, 'owner', '', format('ALTER TABLE %s OWNER TO %s', name, relowner::regrole) FROM t
    UNION ALL
        SELECT 7, 'rights', '', format('REVOKE ALL ON %s FROM %s', name, role) FROM t, roles
        WHERE grantee = relowner OR grantee IN (SELECT (aclexplode(defaclacl)).grantee FROM pg_default_acl)
    UNION ALL
        SELECT 7 + g.ordinality, 'rights', field,
               format('GRANT %s %s ON %s TO %s %s', privilege_type, '(' || quote_ident(field) || ')', name, role,
                      CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END)
        FROM t, (SELECT NULL, rights FROM t UNION ALL SELECT attname, attacl FROM a) l (field, acl),
             aclexplode(acl) WITH ORDINALITY g JOIN roles USING (grantee)
    ) fittings (step, guard, field, statement) ORDER BY step, guard)";

Failure notAPlainTable(const Database& database) {
    return guardedTableFailure(database.address(), QObject::tr("it is not a plain table"));
}

void refuseDependents(const TextRows& dependents, const Database& database) {
    if (!dependents.isEmpty())
        throw guardedTableFailure(database.address(), QObject::tr("%1 depends on it").arg(dependents[0][0]));
}

std::vector<Fitting> fittingsInPostgresql(const QString& oid, Database& database) {
    if (database.ask("SELECT relkind FROM pg_class WHERE oid = " + oid) != TextRows{{"r"}})
        throw notAPlainTable(database);
    if (const TextRows parents = database.ask("SELECT inhparent::regclass FROM pg_inherits WHERE inhrelid = " + oid);
        !parents.isEmpty())
        throw guardedTableFailure(database.address(), QObject::tr("it is part of %1").arg(parents[0][0]));
    refuseDependents(database.ask(QString(postgresqlDependents).arg(oid)), database);
    std::vector<Fitting> fittings;
    for (const QStringList& row : database.ask(QString(postgresqlFittings).arg(oid)))
        fittings.push_back({row[0], row[1], row[2]});
    return fittings;
}

/// SQLite cannot add a constraint to a table that has been made, and tells of some only in the statement that made it.
void refuseConstraints(QString definition, const Database& database) {
    static const QRegularExpression notKeywords(R"("[^"]*"|'[^']*'|`[^`]*`|\[[^\]]*\]|--[^\n]*|/\*(?s).*?\*/)");
    static const QRegularExpression constraint(
        R"(\b(PRIMARY\s+KEY|UNIQUE|NOT\s+NULL|CHECK|REFERENCES|COLLATE(?!\s+decimal\b))\b)",
        QRegularExpression::CaseInsensitiveOption);
    if (!definition.startsWith("CREATE TABLE"))
        throw notAPlainTable(database);
    if (const auto found = constraint.match(definition.replace(notKeywords, " ")); found.hasMatch()) {
        throw guardedTableFailure(
            database.address(), QObject::tr("it would lose its rule %1").arg(found.captured().simplified().toUpper()));
    }
}

std::vector<Fitting> fittingsInSqlite(QString table, Database& database) {
    const QString isTheTable = " = '" + table.replace('\'', "''") + "' COLLATE NOCASE";
    refuseDependents(database.ask("SELECT 'trigger ' || name FROM sqlite_master WHERE type = 'trigger' AND tbl_name" +
                                  isTheTable +
                                  " UNION SELECT 'table ' || m.name FROM sqlite_master m, "
                                  "pragma_foreign_key_list(m.name) k WHERE m.type = 'table' AND k.[table]" +
                                  isTheTable),
                     database);
    std::vector<Fitting> fittings;
    for (const QStringList& row :
         database.ask("SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL AND tbl_name" + isTheTable)) {
        if (row[0] != "index")
            refuseConstraints(row[2], database);
        else
            fittings.push_back({row[2].startsWith("CREATE UNIQUE") ? "unique index " + row[1] : QString(), {}, row[2]});
    }
    return fittings;
}

} // namespace

std::vector<Fitting> fittingsOf(const StoredTable& table, Database& database) {
    return table.kind == ServerKind::Sqlite ? fittingsInSqlite(table.table, database)
                                            : fittingsInPostgresql(table.table, database);
}

} // namespace interfile::sql
