#include "core/formats/trino/trino_server.h"

#include "core/base/wording.h"
#include "core/formats/trino/catalog.h"
#include "core/formats/trino/new_table.h"
#include "core/formats/trino/sql_text.h"
#include "core/formats/trino/statement.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace interfile::trino {
namespace {

/// A coordinator gives up a query whose client has been silent for five minutes.
constexpr std::chrono::seconds longestSilence(60);

QString selectionFrom(const ServerAddress& address, const std::stop_token& stop) {
    const bool isQuery = !address.query.isEmpty();
    // This also proves of a query that it only reads.
    const auto columns = isQuery || !address.orderBy.isEmpty() ? columnsOf(address, stop) : std::vector<Column>();
    QStringList order;
    for (const std::size_t position : orderingColumns(columns, address.orderBy, {.table = address.name()}))
        order << QString::number(position + 1) + " NULLS FIRST";
    QString clauses = order.isEmpty() ? QString() : " ORDER BY " + order.join(", ");
    if (address.options.contains("limit"))
        clauses += " LIMIT " + QString::number(address.options["limit"].toUInt());
    // In brackets, a query would lose its own order.
    return isQuery && clauses.isEmpty() ? queryOf(address) : "SELECT * FROM " + relationOf(address) + clauses;
}

FieldType fieldTypeFor(const Type& type) {
    using enum Type::Kind;
    if (type.kind == Number || type.kind == Inexact)
        return FieldType::Number;
    return type.kind == Date || type.kind == Timestamp ? FieldType::Date : FieldType::Text;
}

/// Decimals and dates arrive as text.
std::string cellFrom(const QJsonValue& value, const Type& type) {
    if (value.isArray())
        return QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact).toStdString();
    if (value.isObject())
        return QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact).toStdString();
    if (value.isString() && type.name == "varbinary")
        return hexCell(QByteArray::fromBase64(value.toString().toLatin1()));
    std::string text = value.toVariant().toString().toStdString();
    if (type.isPadded())
        text.resize(text.find_last_not_of(' ') + 1);
    return text;
}

class PageCursor final : public ServerCursor {
public:
    PageCursor(const ServerAddress& address, const Context& context)
        : statement_(address, selectionFrom(address, context.stop), Effect::Reads, context) {
        for (const auto& [name, type] : statement_.columns())
            description_.columns.push_back({name, fieldTypeFor(type), type.length, type.scale});
        description_.longestPause = longestSilence;
        if (address.options.contains("limit")) {
            description_.notes
                << QObject::tr("This is a preview of at most %1.").arg(countedRows(address.options["limit"].toUInt()));
        } else if (!hasRowOrder(address)) {
            description_.notes << QObject::tr("A cluster's table has no row order, so its rows may come in another "
                                              "one next time.");
        }
    }

    Description description() const override { return description_; }

    bool fetch(RowBatch& batch, std::size_t bytes) override {
        const bool mustAsk = silenceEnds_.hasExpired();
        for (; next_ < page_.size() && (mustAsk || batch.storage.text.size() < bytes); ++next_) {
            for (auto column = statement_.columns().begin(); const QJsonValue value : page_.at(next_).toArray())
                batch.addCell(cellFrom(value, column++->type));
            batch.endRow(0);
        }
        if (next_ == page_.size()) {
            page_ = statement_.nextRows();
            next_ = 0;
            silenceEnds_ = QDeadlineTimer(longestSilence);
        }
        return !page_.isEmpty();
    }

private:
    Statement statement_;
    Description description_;
    QJsonArray page_;
    qsizetype next_ = 0;
    QDeadlineTimer silenceEnds_;
};

class TrinoServer final : public Server {
public:
    std::unique_ptr<ServerCursor> read(const ServerAddress& address, const Context& context) const override {
        return std::make_unique<PageCursor>(address, context);
    }

    std::vector<ServerAddress> listTables(const ServerAddress& address, const Context& context) const override {
        QString query = R"(SELECT "table_cat", "table_schem", "table_name" FROM "system"."jdbc"."tables" )"
                        R"(WHERE "table_schem" <> 'information_schema' AND "table_cat" )";
        query += address.database.isEmpty() ? "<> 'system'" : "= " + literal(address.database.toLower());
        if (!address.schema.isEmpty())
            query += R"( AND "table_schem" = )" + literal(address.schema.toLower());
        std::vector<ServerAddress> tables;
        for (const QJsonValue row : execute(address, query + " ORDER BY 1, 2, 3", Effect::Reads, context)) {
            ServerAddress& table = tables.emplace_back(address);
            table.database = row[0].toString();
            table.schema = row[1].toString();
            table.table = row[2].toString();
            table.query.clear();
        }
        return tables;
    }

    std::optional<StoredTable> tableAt(const ServerAddress& address, const Context& context) const override {
        return findTable(address, context.stop);
    }

    bool reads(const ServerAddress& address, const StoredTable& table, const Context& context) const override {
        return std::ranges::count(tablesBehind(address, context.stop), table) > 0;
    }

    std::unique_ptr<NewServerTable> createTable(const ServerAddress& address, const Fields& fields, IfExists ifExists,
                                                const QStringList& /*sources*/, const Context& context) const override {
        return std::make_unique<NewTable>(address, fields, ifExists, context);
    }
};

} // namespace

const Server& server() {
    static const TrinoServer trino;
    return trino;
}

bool hasRowOrder(const ServerAddress& address) {
    // One that is followed by a bracket that it has not opened belongs to a window or an inner query.
    static const QRegularExpression outerOrder(R"(\border\s+by\b([^()]++|\((?1)*+\))*+\z)",
                                               QRegularExpression::CaseInsensitiveOption);
    return !address.orderBy.isEmpty() || address.query.contains(outerOrder);
}

} // namespace interfile::trino
