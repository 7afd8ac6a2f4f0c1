#pragma once

#include "core/io/odbc_calls.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>

namespace interfile::sql {

/// One statement of an ODBC connection. All text is UTF-8, or else not valid as that: no letter is replaced.
class OdbcStatement {
public:
    struct Driver {
        SQLHANDLE connection = nullptr;
        /// Whether to use the calls for UTF-16. For a driver without them, unixODBC's stand-ins lose letters.
        bool isWide = true;
        /// Throws, for an error in the driver's words.
        std::function<void(const QString&)> fail;
    };

    struct Column {
        QByteArray name;
        SQLSMALLINT type = 0;
        SQLULEN size = 0;
        SQLSMALLINT decimals = 0;
    };

    explicit OdbcStatement(Driver driver);

    // One of these three starts it.

    void run(const QString& sql);
    void listTables();
    void listTypesLike(SQLSMALLINT type);

    const std::vector<Column>& columns() const { return columns_; }
    /// Moves to the next row. Returns false at the end.
    bool fetch() const;
    /// As the driver writes it, which keeps every digit. Each may be had once, from the left.
    std::string cell(std::size_t column) const;

private:
    struct Freeing {
        void operator()(SQLHANDLE statement) const { SQLFreeHandle(SQL_HANDLE_STMT, statement); }
    };

    bool check(SQLRETURN result) const;
    void describe();
    std::optional<QByteArray> bytesOf(std::size_t column, SQLSMALLINT form) const;

    Driver driver_;
    std::unique_ptr<void, Freeing> handle_;
    std::vector<Column> columns_;
};

} // namespace interfile::sql
