#include "core/formats/server/address.h"

#include "core/base/failure.h"
#include "core/formats/server/secrets.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace interfile {
namespace {

using namespace std::chrono_literals;

Failure malformedAddress() {
    return wrongCall(QObject::tr("This is not a server address that Interfile knows. Write sqlite:FILE?table=T, "
                                 "postgresql://USER@HOST:PORT/DATABASE?table=T, odbc:DSN?table=T or "
                                 "trino://USER@HOST:PORT/CATALOG/SCHEMA/TABLE."));
}

QString percentDecoded(const QString& text) {
    static const QRegularExpression lonePercent("%(?![0-9A-Fa-f]{2})");
    return QUrl::fromPercentEncoding(QString(text).replace(lonePercent, "%25").toUtf8());
}

/// Encodes only the percent sign and `marks`, so that names stay readable.
QString percentEncoded(QString text, QStringView marks) {
    text.replace('%', "%25");
    for (const QChar mark : marks)
        text.replace(mark, '%' + QString::number(mark.unicode(), 16).toUpper());
    return text;
}

/// SQL as it is typed has spaces, and its percent signs are its own.
bool isTypedSql(const QString& query) {
    return std::ranges::any_of(query, [](QChar character) { return character.isSpace(); });
}

void readNetworkLocation(const QString& location, ServerAddress& address) {
    static const QRegularExpression form(R"(\A//(?:([^/]*)@)?(?:\[([^\]]+)\]|([^/:]*))(?::(\d{1,5}))?(?:/(.*))?\z)");
    const auto match = form.match(location);
    const QStringList path = match.captured(5).split('/', Qt::SkipEmptyParts);
    address.user = percentDecoded(match.captured(1));
    address.host = percentDecoded(match.captured(2) + match.captured(3));
    address.port = match.captured(4).toInt();
    if (!match.hasMatch() || address.port > 65'535 || path.size() > (address.kind == ServerKind::Trino ? 3 : 1))
        throw malformedAddress();
    address.database = percentDecoded(path.value(0));
    address.schema = percentDecoded(path.value(1));
    address.table = percentDecoded(path.value(2));
}

void readLocation(const QString& scheme, const QString& location, ServerAddress& address) {
    using enum ServerKind;
    static const QMap<QString, ServerKind> kinds{{"sqlite", Sqlite}, {"postgresql", Postgresql},
                                                 {"odbc", Odbc},     {"postgres", Postgresql},
                                                 {"trino", Trino},   {"trinos", Trino}};
    if (!kinds.contains(scheme) || location.isEmpty())
        throw malformedAddress();
    address.kind = kinds[scheme];
    address.usesTls = scheme == "trinos";
    if (address.kind == Sqlite || address.kind == Odbc)
        address.database = percentDecoded(location.startsWith("//") ? location.sliced(2) : location);
    else
        readNetworkLocation(location, address);
}

/// A point divides schema and table, unless it is encoded. SQLite has no schemas.
void readTableName(const QString& value, ServerAddress& address) {
    const qsizetype point = address.kind == ServerKind::Sqlite ? -1 : value.indexOf('.');
    if (point >= 0)
        address.schema = percentDecoded(value.first(point));
    address.table = percentDecoded(value.sliced(point + 1));
}

QStringList optionsOf(ServerKind kind) {
    switch (kind) {
    case ServerKind::Postgresql:
        return {"timeout", "sslmode", "cacert"};
    case ServerKind::Odbc:
        return {"timeout", "user"};
    case ServerKind::Trino:
        return {"timeout", "cacert", "limit"};
    default:
        return {"timeout"};
    }
}

void readParameter(const QString& parameter, ServerAddress& address) {
    static const QRegularExpression seconds(R"(\A[1-9]\d{0,5}\z)");
    static const QStringList sslModes{"disable", "allow", "prefer", "require", "verify-ca", "verify-full"};
    const QString key = parameter.section('=', 0, 0).toLower();
    const QString value = parameter.section('=', 1);
    if (key == "table") {
        readTableName(value, address);
    } else if (!optionsOf(address.kind).contains(key)) {
        throw wrongCall(QObject::tr("The address has an unknown parameter. After its ? it may have table, %1 and, "
                                    "last, query.")
                            .arg(optionsOf(address.kind).join(", ")));
    } else if (key == "timeout" && !value.contains(seconds)) {
        throw wrongCall(QObject::tr("The address's timeout must be a number of seconds."));
    } else if (key == "sslmode" && !sslModes.contains(value)) {
        throw wrongCall(QObject::tr("The address's sslmode must be one of %1.").arg(sslModes.join(", ")));
    } else if (key == "limit" && value.toUInt() == 0) {
        throw wrongCall(QObject::tr("The address's limit must be a number of rows."));
    } else {
        (key == "user" ? address.user : address.options[key]) = percentDecoded(value);
    }
}

QString locationOf(const ServerAddress& address) {
    if (address.kind == ServerKind::Sqlite || address.kind == ServerKind::Odbc) {
        // Two slashes at the start belong to the scheme, so a file on a share needs four.
        return (address.kind == ServerKind::Sqlite ? "sqlite:" : "odbc:") +
               percentEncoded(address.database.startsWith("//") ? "//" + address.database : address.database, u"?");
    }
    const bool isTrino = address.kind == ServerKind::Trino;
    QString text = isTrino ? QString(address.usesTls ? "trinos://" : "trino://") : "postgresql://";
    if (!address.user.isEmpty())
        text += percentEncoded(address.user, u":/?@") + '@';
    text += address.host.contains(':') ? '[' + address.host + ']' : percentEncoded(address.host, u"/?@");
    if (address.port != 0)
        text += ':' + QString::number(address.port);
    const QStringList path{address.database, address.schema, address.table};
    for (const QString& part : path.first(isTrino ? 3 : 1)) {
        if (!part.isEmpty())
            text += '/' + percentEncoded(part, u"/?@=");
    }
    return text;
}

} // namespace

QString serverKindName(ServerKind kind) {
    constexpr std::array names{"SQLite", "PostgreSQL", "ODBC", "Trino"};
    return names.at(static_cast<std::size_t>(kind));
}

QString ServerAddress::text() const {
    QStringList parameters;
    if (!table.isEmpty() && kind != ServerKind::Trino) {
        const QStringView marks = kind == ServerKind::Sqlite ? u"&@=" : u"&@=.";
        parameters << "table=" + (schema.isEmpty() ? "" : percentEncoded(schema, marks) + '.') +
                          percentEncoded(table, marks);
    }
    if (kind == ServerKind::Odbc && !user.isEmpty())
        parameters << "user=" + percentEncoded(user, u"&");
    for (const auto& [key, value] : options.asKeyValueRange())
        parameters << key + '=' + percentEncoded(value, u"&@");
    if (!query.isEmpty())
        parameters << "query=" + (isTypedSql(query) ? query : percentEncoded(query, {}));
    return locationOf(*this) + (parameters.isEmpty() ? "" : '?' + parameters.join('&'));
}

QString ServerAddress::account() const {
    const bool isOnNetwork = kind == ServerKind::Postgresql || kind == ServerKind::Trino;
    return ServerAddress{kind, usesTls, user, host, port, isOnNetwork ? QString() : database}.text();
}

QString ServerAddress::name() const {
    if (!query.isEmpty())
        return QObject::tr("query");
    return table.isEmpty() ? serverKindName(kind) : table;
}

std::chrono::seconds ServerAddress::connectTimeout() const {
    return options.contains("timeout") ? answerTimeout() : 15s;
}

std::chrono::seconds ServerAddress::answerTimeout() const {
    return options.contains("timeout") ? std::chrono::seconds(options["timeout"].toInt()) : 10min;
}

bool isServerAddress(const QString& path) {
    static const QRegularExpression scheme(
        R"(\A((sqlite|odbc|jdbc|postgres|postgresql|trinos?):|\w{2,}://|(dsn|driver|server|provider)=.*;))",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(scheme);
}

ServerAddress parseAddress(const QString& text) {
    static const QRegularExpression queryStart("[?&]query=", QRegularExpression::CaseInsensitiveOption);
    const auto query = queryStart.match(text);
    const QString head = query.hasMatch() ? text.first(query.capturedStart()) : text;
    refusePassword(head);

    ServerAddress address;
    readLocation(head.section(':', 0, 0).toLower(), head.section('?', 0, 0).section(':', 1), address);
    refusePassword(':' + address.database);
    for (const QString& parameter : head.section('?', 1).split('&', Qt::SkipEmptyParts))
        readParameter(parameter, address);
    if (address.kind == ServerKind::Odbc)
        refuseOdbcSecrets(address);
    if (query.hasMatch()) {
        const QString sql = text.sliced(query.capturedEnd());
        address.query = isTypedSql(sql) ? sql : percentDecoded(sql);
    }
    if (!address.table.isEmpty() && !address.query.isEmpty())
        throw wrongCall(QObject::tr("The address names both a table and a query. Keep one of them."));
    return address;
}

std::optional<ServerAddress> addressIn(const QString& path) {
    if (!isServerAddress(path))
        return std::nullopt;
    const Outcome<ServerAddress> parsed = attempt([&] { return parseAddress(path); });
    const auto* address = std::get_if<ServerAddress>(&parsed);
    return address ? std::optional(*address) : std::nullopt;
}

bool isThisComputer(const QString& host) {
    static const QRegularExpression local(R"(\A(|localhost|127(\.\d+){3}|::1|[/@].*)\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    return host.contains(local);
}

QStringList filesBehind(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!isServerAddress(path))
            files << path;
        else if (const auto address = addressIn(path); address && address->kind == ServerKind::Sqlite)
            files << address->database;
    }
    return files;
}

QString tableNameOf(const QString& path) {
    if (const auto address = addressIn(path))
        return address->name();
    return isServerAddress(path) ? QObject::tr("server table") : QDir(path).dirName();
}

} // namespace interfile
