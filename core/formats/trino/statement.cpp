#include "core/formats/trino/statement.h"

#include "core/base/wording.h"
#include "core/formats/server/server.h"
#include "core/formats/trino/sql_text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace interfile::trino {
namespace {

QueryFailure failureIn(const QJsonObject& error, const ServerAddress& address) {
    // The user has not seen the statement that this is a place in.
    static const QRegularExpression position(R"(\Aline \d+:\d+: )");
    const QString reason = withVisibleControls(error["message"].toString().remove(position));
    return {serverFailure(address, QObject::tr("The query failed: %1.").arg(reason)), error["errorName"].toString(),
            reason};
}

} // namespace

Statement::Statement(const ServerAddress& address, const QString& text, Effect effect, const Context& context)
    : address_(address), progress_(context.progress), connection_(address, context.stop) {
    take(connection_.post(text, effect));
}

Statement::~Statement() {
    if (!next_.isEmpty())
        connection_.remove(next_);
}

const std::vector<Column>& Statement::columns() {
    while (columns_.empty() && !next_.isEmpty())
        advance();
    return columns_;
}

QJsonArray Statement::nextRows() {
    while (rows_.isEmpty() && !next_.isEmpty())
        advance();
    return std::exchange(rows_, {});
}

void Statement::advance() {
    take(connection_.get(next_));
}

void Statement::take(QByteArray page) {
    // Qt would drop this character from the start of a cell, unless it is escaped.
    page.replace("\uFEFF", R"(\uFEFF)");
    // Qt keeps each whole number that fits 64 bits as one, so no bigint passes through a double.
    const QJsonObject results = QJsonDocument::fromJson(page).object();
    if (results["error"].isObject()) {
        next_.clear();
        throw failureIn(results["error"].toObject(), address_);
    }
    if (columns_.empty()) {
        for (const QJsonValue column : results["columns"].toArray())
            columns_.push_back({column["name"].toString(), Type::named(column["type"].toString())});
    }
    rows_ = results["data"].toArray();
    bool isWellFormed = results.contains("id") && !results["data"].isObject();
    for (const QJsonValue row : std::as_const(rows_))
        isWellFormed = isWellFormed && row.toArray().size() == std::ssize(columns_);
    if (!isWellFormed)
        throw serverFailure(address_, QObject::tr("The answer is not that of a Trino coordinator."));
    next_ = results["nextUri"].isString() ? connection_.ownLink(results["nextUri"].toString()) : QUrl();
    report(results["stats"].toObject());
}

void Statement::report(const QJsonObject& statistics) {
    const double share = next_.isEmpty() ? 1 : std::clamp(statistics["progressPercentage"].toDouble() / 100, 0.0, 1.0);
    const auto done = std::max(workReported_, static_cast<std::int64_t>(share * work));
    const auto rows = std::max<std::int64_t>(rowsReported_, statistics["processedRows"].toInteger());
    progress_->advance(done - workReported_, static_cast<std::size_t>(rows - rowsReported_));
    workReported_ = done;
    rowsReported_ = rows;
}

QJsonArray execute(const ServerAddress& address, const QString& text, Effect effect, const Context& context) {
    Statement statement(address, text, effect, context);
    QJsonArray all;
    for (QJsonArray rows = statement.nextRows(); !rows.isEmpty(); rows = statement.nextRows()) {
        for (const QJsonValue row : std::as_const(rows))
            all.append(row);
    }
    return all;
}

std::vector<Column> columnsOf(const ServerAddress& address, const std::stop_token& stop) {
    Statement statement(address, sql("SELECT * FROM %1 LIMIT 0", relationOf(address)), Effect::Reads, {.stop = stop});
    statement.nextRows();
    return statement.columns();
}

} // namespace interfile::trino
