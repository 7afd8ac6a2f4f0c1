#include "core/formats/server/secrets.h"

#include "core/base/failure.h"

#include <QRegularExpression>

namespace interfile {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

Failure passwordInAddress() {
    return wrongCall(QObject::tr("The address holds a password, which would end up in jobs and reports. Leave it "
                                 "out: Interfile asks for it, or takes it from the environment."));
}

/// Whether it says where the data is, who asks for it or how it is fetched.
bool isHarmlessKey(QString key) {
    static const QStringList harmless =
        QString("driver dsn filedsn server servername host hostname address addr system port portnumber socket "
                "protocol network instance service servicename database db dbname dbq defaultdir schema currentschema "
                "catalog warehouse role account httppath uid user username userid authentication authenticator "
                "authmech app applicationname applicationintent wsid language charset encoding fetch encrypt sslmode "
                "sslca hostnameincertificate driverid fil extensions option integratedsecurity failoverpartner "
                "columnencryption description tdsversion servernode defaultlibraries syncpragma dba")
            .split(' ');
    key = key.toLower().remove(' ').remove('_').remove('-');
    return harmless.contains(key) || key.endsWith("timeout") || key.endsWith("size");
}

bool isSwitch(const QString& value) {
    static const QRegularExpression form(R"(\A(0|1|yes|no|true|false|on|off|)\z)", anyCase);
    return value.contains(form);
}

/// As in scott/tiger@host, though not in a file's path, and as in settings within a setting.
bool carriesSecret(const QString& value) {
    static const QRegularExpression secret(
        R"(\A(?!\{?(\.{0,2}|~|[a-z]:)[/\\]).*[:/].*@|(pass|pwd|secret|token|key)\w*\s*=)", anyCase);
    return value.contains(secret);
}

/// Oracle takes user/password for a name, and a semicolon would start another setting.
void refuseSecretInUser(const QString& user) {
    if (user.contains('/') || user.contains(';') || user.contains(':'))
        throw passwordInAddress();
}

void refuseSetting(const QString& key, const QString& value) {
    static const QRegularExpression plainKey(R"(\A[\w .-]{1,40}\z)");
    if (!isHarmlessKey(key) && !(key.contains(plainKey) && isSwitch(value))) {
        throw wrongCall(QObject::tr("The address has %1, which may be a secret and would end up in jobs and reports. "
                                    "Keep it in an ODBC data source, and name that in the address.")
                            .arg(key.contains(plainKey) ? key : QObject::tr("an unknown part")));
    }
    if (carriesSecret(value))
        throw passwordInAddress();
    if (key.startsWith('u', Qt::CaseInsensitive) && isHarmlessKey(key))
        refuseSecretInUser(value);
}

} // namespace

void refusePassword(const QString& address) {
    static const QRegularExpression password(R"(\A\w+://[^\[/:]*:.*@|[:?&;]\s*(password|passwd|pwd|token)\s*=(?!;))",
                                             anyCase);
    if (address.contains(password))
        throw passwordInAddress();
}

void refuseOdbcSecrets(const ServerAddress& address) {
    // In braces a value may hold semicolons, and has its closing braces doubled.
    static const QRegularExpression setting(R"((?=[^;])(?:([^=;]*)=)?(\s*\{(?:[^}]|\}\})*+\}[^;]*|[^;]*))");
    refuseSecretInUser(address.user);
    for (const QRegularExpressionMatch& match : setting.globalMatch(address.database)) {
        const bool namesDataSource = match.capturedStart() == 0 && !match.hasCaptured(1);
        if (!match.captured().trimmed().isEmpty())
            refuseSetting(namesDataSource ? "DSN" : match.captured(1).trimmed(), match.captured(2).trimmed());
    }
}

} // namespace interfile
