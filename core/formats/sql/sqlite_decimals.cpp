#include "core/formats/sql/sqlite_decimals.h"

#include "core/formats/sql/lineage.h"
#include "core/table/decimal.h"

#include <QLocale>
#include <QRegularExpression>

#include <sqlite3.h>

namespace interfile::sql {
namespace {

constexpr int digitsInDouble = std::numeric_limits<double>::digits10;
/// Without REAL in the name, SQLite would store 900.00 as an integer, and drop the remainder when dividing it.
constexpr QStringView paddedDecimalType = u"DECIMAL_REAL";
/// SQLite keeps the digits in a column whose type has TEXT in its name.
constexpr auto textDecimalType = "DECIMAL_TEXT COLLATE decimal";

/// What is no number comes last.
int compareDecimals(void* /*context*/, int leftSize, const void* leftBytes, int rightSize, const void* rightBytes) {
    const std::string_view left(static_cast<const char*>(leftBytes), static_cast<std::size_t>(leftSize));
    const std::string_view right(static_cast<const char*>(rightBytes), static_cast<std::size_t>(rightSize));
    const auto one = readNumber(left, {NumberFormat::Mark::Point});
    const auto other = readNumber(right, {NumberFormat::Mark::Point});
    const std::strong_ordering order =
        one && other ? compare(one->value, other->value) : std::pair(!one, left) <=> std::pair(!other, right);
    return static_cast<int>(std::is_gt(order)) - static_cast<int>(std::is_lt(order));
}

/// A table's or a view's `definition`, for the schema that is searched first.
QString asTemporary(QString definition) {
    return definition.insert(QStringView(u"CREATE").size(), " TEMP");
}

/// The type that a column of decimals would be written with today. Both names are quoted.
QString currentTypeOf(const QString& table, const QString& column, sqlite3* connection) {
    const auto seeCell = [](void* fit, int /*count*/, char** cells, char** /*names*/) {
        static_cast<ColumnFit*>(fit)->see(*cells);
        return 0;
    };
    ColumnFit fit(FieldType::Number);
    const QByteArray cells = QString("SELECT %1 FROM main.%2 WHERE %1 NOT NULL").arg(column, table).toUtf8();
    const bool isMeasured = sqlite3_exec(connection, cells.constData(), seeCell, &fit, nullptr) == SQLITE_OK;
    return isMeasured && fit.type() != ColumnType::Text ? sqliteDecimalType(fit) : textDecimalType;
}

} // namespace

QString sqliteDecimalType(const ColumnFit& fit) {
    const auto places = fit.paddedPlaces();
    return places ? QString("%1(%2,%3)").arg(paddedDecimalType).arg(digitsInDouble).arg(*places) : textDecimalType;
}

bool isPaddedDecimal(const QString& type) {
    return type.startsWith(paddedDecimalType);
}

QByteArray paddedDecimal(double number, int places) {
    // SQLite may have read the text as the double next to the nearest.
    const double nearest = QByteArray::number(number, 'g', digitsInDouble).toDouble();
    const double meant = std::nextafter(nearest, number) == number ? nearest : number;
    QByteArray text = QByteArray::number(meant, 'f', QLocale::FloatingPointShortest);
    if (places > 0 && !text.contains('.'))
        text += '.';
    return places > 0 ? text.leftJustified(text.indexOf('.') + 1 + places, '0') : text;
}

void addDecimalCollation(sqlite3* connection) {
    sqlite3_create_collation(connection, "decimal", SQLITE_UTF8, nullptr, compareDecimals);
}

void upgradeOlderDecimals(const QString& query, Database& database, sqlite3* connection) {
    const QString olderType = R"( \KDECIMAL_TEXT(?=[,)]))";
    const QStringList read = sqliteTablesBehind(query, database);
    bool hasCopies = false;
    for (const QStringList& table : database.ask("SELECT name, sql FROM sqlite_master WHERE type = 'table'")) {
        if (!read.contains(table[0]))
            continue;
        const QString name = database.quotedName(table[0]);
        QString definition = table[1];
        QStringList columns{"_rowid_"};
        for (const QStringList& column : database.ask("PRAGMA table_info(" + name + ')')) {
            columns << database.quotedName(column[1]);
            const QRegularExpression older(QRegularExpression::escape(columns.last()) + olderType);
            if (definition.contains(older))
                definition.replace(older, currentTypeOf(name, columns.last(), connection));
        }
        if (definition == table[1])
            continue;
        database.ask(asTemporary(definition));
        database.ask(QString("INSERT INTO temp.%1 (%2) SELECT %2 FROM main.%1").arg(name, columns.join(", ")));
        hasCopies = true;
    }
    // The file's own views would go on reading the file's own tables.
    for (const QStringList& view :
         hasCopies ? database.ask("SELECT sql FROM sqlite_master WHERE type = 'view'") : TextRows())
        database.ask(asTemporary(view[0]));
}

} // namespace interfile::sql
