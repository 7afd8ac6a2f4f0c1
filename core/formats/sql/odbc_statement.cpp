#include "core/formats/sql/odbc_statement.h"

#include "core/formats/server/server.h"

namespace interfile::sql {
namespace {

static_assert(sizeof(SQLWCHAR) == sizeof(char16_t));

/// Half a surrogate pair becomes a byte that UTF-8 never has.
QByteArray utf8Of(QStringView text) {
    return text.isValidUtf16() ? text.toUtf8() : "\xff";
}

/// For a driver to fill with text, in one form or the other. The last unit stays zero, whatever the driver does.
struct OdbcText {
    static constexpr SQLSMALLINT capacity = 2048;
    std::array<SQLWCHAR, capacity + 1> wide{};
    std::array<SQLCHAR, capacity + 1> narrow{};

    QByteArray toUtf8() const {
        return utf8Of(reinterpret_cast<const char16_t*>(wide.data())) + reinterpret_cast<const char*>(narrow.data());
    }
};

SQLSMALLINT formFor(SQLSMALLINT type, bool isWide) {
    if (type == SQL_BINARY || type == SQL_VARBINARY || type == SQL_LONGVARBINARY)
        return SQL_C_BINARY;
    return isWide || type == SQL_WCHAR || type == SQL_WVARCHAR || type == SQL_WLONGVARCHAR ? SQL_C_WCHAR : SQL_C_CHAR;
}

} // namespace

OdbcStatement::OdbcStatement(Driver driver) : driver_(std::move(driver)) {
    SQLHANDLE handle = nullptr;
    const SQLRETURN result = SQLAllocHandle(SQL_HANDLE_STMT, driver_.connection, &handle);
    handle_.reset(handle);
    check(result);
    SQLSetStmtAttr(handle, SQL_ATTR_CURSOR_TYPE, reinterpret_cast<SQLPOINTER>(SQL_CURSOR_FORWARD_ONLY),
                   SQL_IS_UINTEGER);
}

void OdbcStatement::run(const QString& sql) {
    std::u16string wide = sql.toStdU16String();
    std::string narrow = sql.toStdString();
    check(driver_.isWide ? SQLExecDirectW(handle_.get(), reinterpret_cast<SQLWCHAR*>(wide.data()), SQL_NTS)
                         : SQLExecDirect(handle_.get(), reinterpret_cast<SQLCHAR*>(narrow.data()), SQL_NTS));
    describe();
}

void OdbcStatement::listTables() {
    std::array<SQLCHAR, 11> kinds{"TABLE,VIEW"};
    check(SQLTables(handle_.get(), nullptr, 0, nullptr, 0, nullptr, 0, kinds.data(), SQL_NTS));
    describe();
}

void OdbcStatement::listTypesLike(SQLSMALLINT type) {
    check(SQLGetTypeInfo(handle_.get(), type));
}

bool OdbcStatement::fetch() const {
    return check(SQLFetch(handle_.get()));
}

std::string OdbcStatement::cell(std::size_t column) const {
    const SQLSMALLINT type = columns_.at(column).type;
    const SQLSMALLINT form = formFor(type, driver_.isWide);
    const std::optional<QByteArray> bytes = bytesOf(column, form);
    if (!bytes)
        return {};
    if (form == SQL_C_BINARY)
        return hexCell(*bytes);
    const QStringView units(reinterpret_cast<const char16_t*>(bytes->constData()), bytes->size() / 2);
    std::string text = (form == SQL_C_WCHAR ? utf8Of(units) : *bytes).toStdString();
    if (type == SQL_CHAR || type == SQL_WCHAR)
        text.resize(text.find_last_not_of(' ') + 1);
    return text;
}

/// Returns false if there is no more data.
bool OdbcStatement::check(SQLRETURN result) const {
    if (SQL_SUCCEEDED(result) || result == SQL_NO_DATA)
        return result != SQL_NO_DATA;
    OdbcText state;
    OdbcText text;
    SQLINTEGER code = 0;
    SQLSMALLINT length = 0;
    if (driver_.isWide)
        SQLGetDiagRecW(SQL_HANDLE_STMT, handle_.get(), 1, state.wide.data(), &code, text.wide.data(),
                       OdbcText::capacity, &length);
    else
        SQLGetDiagRec(SQL_HANDLE_STMT, handle_.get(), 1, state.narrow.data(), &code, text.narrow.data(),
                      OdbcText::capacity, &length);
    const QString reason = text.toUtf8();
    driver_.fail(reason.isEmpty() ? QObject::tr("the driver failed") : reason);
    return false;
}

void OdbcStatement::describe() {
    SQLSMALLINT count = 0;
    check(SQLNumResultCols(handle_.get(), &count));
    for (SQLUSMALLINT number = 1; std::cmp_less_equal(number, count); ++number) {
        auto& [name, type, size, decimals] = columns_.emplace_back();
        OdbcText text;
        SQLSMALLINT length = 0;
        check(driver_.isWide ? SQLDescribeColW(handle_.get(), number, text.wide.data(), OdbcText::capacity, &length,
                                               &type, &size, &decimals, nullptr)
                             : SQLDescribeCol(handle_.get(), number, text.narrow.data(), OdbcText::capacity, &length,
                                              &type, &size, &decimals, nullptr));
        name = text.toUtf8();
    }
}

/// Empty for NULL. A long cell comes in pieces, and each piece of text ends in a zero.
std::optional<QByteArray> OdbcStatement::bytesOf(std::size_t column, SQLSMALLINT form) const {
    alignas(SQLWCHAR) std::array<char, 4096> piece{};
    const SQLLEN textEnd = form == SQL_C_WCHAR ? 2 : 1;
    const SQLLEN room = std::ssize(piece) - (form == SQL_C_BINARY ? 0 : textEnd);
    QByteArray whole;
    SQLLEN left = 0;
    while (check(
        SQLGetData(handle_.get(), static_cast<SQLUSMALLINT>(column + 1), form, piece.data(), piece.size(), &left))) {
        if (left == SQL_NULL_DATA)
            return std::nullopt;
        const bool isLast = left != SQL_NO_TOTAL && left <= room;
        whole.append(piece.data(), isLast ? left : room);
        if (isLast)
            break;
    }
    return whole;
}

} // namespace interfile::sql
