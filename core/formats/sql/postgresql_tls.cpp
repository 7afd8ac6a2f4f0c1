#include "core/formats/sql/postgresql_tls.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QtNetwork/QSslCertificate>
#include <QtNetwork/QSslConfiguration>

#include <openssl/x509.h>
#include <postgresql/libpq-fe.h>

namespace interfile::sql {
namespace {

/// What the user has set for libpq, in the environment or in a service file.
QMap<QString, QString> libpqSettings() {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(PQconndefaults(), PQconninfoFree);
    QMap<QString, QString> settings;
    for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
        const bool isInEnvironment = option->envvar != nullptr && !qEnvironmentVariableIsEmpty(option->envvar);
        if (isInEnvironment || qstrcmp(option->val, option->compiled) != 0)
            settings[option->keyword] = QString::fromLocal8Bit(option->val);
    }
    return settings;
}

bool isWindows() {
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
}

bool hasOwnRootCertificate() {
    return QFile::exists(isWindows() ? qEnvironmentVariable("APPDATA") + "/postgresql/root.crt"
                                     : QDir::homePath() + "/.postgresql/root.crt");
}

/// Before its version 16, libpq knows nothing of the system's certificates, and needs them in a file. Windows has none.
QString systemCertificates(QTemporaryFile& scratch) {
    if (!isWindows() || qEnvironmentVariableIsSet(X509_get_default_cert_file_env()))
        return qEnvironmentVariable(X509_get_default_cert_file_env(), X509_get_default_cert_file());
    scratch.open();
    for (const QSslCertificate& certificate : QSslConfiguration::systemCaCertificates())
        scratch.write(certificate.toPem());
    scratch.close();
    return scratch.fileName();
}

QString libpqSetting(const QString& key, QString value) {
    return key + "='" + value.replace('\\', R"(\\)").replace('\'', R"(\')") + '\'';
}

} // namespace

QStringList tlsSettingsFor(const ServerAddress& address, QTemporaryFile& scratch) {
    const QMap<QString, QString> own = libpqSettings();
    const QString hosts = (address.host.isEmpty() ? own["host"] : address.host) + ',' + own["hostaddr"];
    const bool isTrusted = std::ranges::all_of(hosts.split(','), isThisComputer) && !address.options.contains("cacert");
    const QString usualMode = isTrusted ? "prefer" : "verify-full";
    const QString mode = address.options.value("sslmode", own.value("sslmode", usualMode));
    QStringList settings{libpqSetting("sslmode", mode)};
    if (address.options.contains("cacert")) {
        settings << libpqSetting("sslrootcert", address.options["cacert"]);
    } else if (mode == "verify-full" && !own.contains("sslrootcert") && !hasOwnRootCertificate()) {
        settings << libpqSetting("sslrootcert", systemCertificates(scratch));
    }
    return settings;
}

} // namespace interfile::sql
