#pragma once

#include "core/base/failure.h"
#include "core/formats/trino/column.h"
#include "core/formats/trino/connection.h"
#include "core/io/context.h"

#include <QJsonArray>

namespace interfile::trino {

/// A statement that the cluster took up and could not finish.
class QueryFailure : public Failure {
public:
    QueryFailure(const Failure& failure, QString name, QString reason)
        : Failure(failure), name_(std::move(name)), reason_(std::move(reason)) {}

    /// Trino's own: "TABLE_NOT_FOUND".
    const QString& name() const { return name_; }
    const QString& reason() const { return reason_; }

private:
    QString name_;
    QString reason_;
};

/// One statement on its way through Trino's client protocol. Destroying it before its end cancels it. One thread makes,
/// uses and destroys it. Its methods throw Failure or Cancelled.
class Statement {
public:
    /// What a statement adds to the context's work done, as the cluster gets on with it.
    static constexpr std::int64_t work = 1000;

    Statement(const ServerAddress& address, const QString& text, Effect effect, const Context& context);
    ~Statement();
    Statement(const Statement&) = delete;
    Statement& operator=(const Statement&) = delete;

    /// Waits until they are known.
    const std::vector<Column>& columns();
    /// The next rows, each an array with a value for every column. Empty only at the end.
    QJsonArray nextRows();

private:
    void advance();
    void take(QByteArray page);
    void report(const QJsonObject& statistics);

    ServerAddress address_;
    std::shared_ptr<Progress> progress_;
    Connection connection_;
    /// Empty once the statement has ended.
    QUrl next_;
    std::vector<Column> columns_;
    QJsonArray rows_;
    std::int64_t workReported_ = 0;
    std::int64_t rowsReported_ = 0;
};

/// Runs a statement to its end, and returns its few rows.
QJsonArray execute(const ServerAddress& address, const QString& text, Effect effect, const Context& context);

/// Of the address's table or query. Only a query that changes nothing has any.
std::vector<Column> columnsOf(const ServerAddress& address, const std::stop_token& stop);

} // namespace interfile::trino
