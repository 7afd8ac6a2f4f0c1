#include "core/formats/trino/connection.h"

#include "core/base/wording.h"
#include "core/formats/server/passwords.h"
#include "core/formats/server/server.h"

#include <QEventLoop>
#include <QtNetwork/QNetworkReply>
#include <QtNetwork/QSslConfiguration>

#include <condition_variable>
#include <mutex>

namespace interfile::trino {
namespace {

using namespace std::chrono_literals;

enum HttpStatus {
    NoStatus = 0,
    Ok = 200,
    Unauthorized = 401,
    TooMany = 429,
    BadGateway = 502,
    Unavailable = 503,
    GatewayTimeout = 504
};

/// Qt refuses an answer that unpacks to 40 times its size, once it is longer than this. Coordinators keep their pages
/// to some tens of megabytes.
constexpr qint64 longestPage = 512 << 20;

/// Qt sends a request again by itself when its connection drops, unless it cannot rewind the body.
class BodySentOnce final : public QIODevice {
public:
    explicit BodySentOnce(QByteArray bytes) : bytes_(std::move(bytes)) { QIODevice::open(ReadOnly | Unbuffered); }

    qint64 size() const override { return bytes_.size(); }
    bool seek(qint64 position) override { return position == pos(); }

private:
    qint64 readData(char* data, qint64 room) override {
        const qint64 count = std::min(room, size() - pos());
        std::copy_n(bytes_.constData() + pos(), count, data);
        return count;
    }
    qint64 writeData(const char* /*data*/, qint64 /*count*/) override { return -1; }

    QByteArray bytes_;
};

QUrl originOf(const ServerAddress& address) {
    QUrl origin;
    origin.setScheme(address.usesTls ? "https" : "http");
    origin.setHost(address.host);
    origin.setPort(address.port != 0 ? address.port : (address.usesTls ? 443 : 8080));
    return origin;
}

/// Without a user's name, what is given as a password can only be a token.
QString authorizationFor(const ServerAddress& address) {
    const QString password = passwordFor(address);
    if (!password.isEmpty() && !address.user.isEmpty())
        return "Basic " + (address.user + ':' + password).toUtf8().toBase64();
    const QString token = password.isEmpty() ? qEnvironmentVariable("TRINO_TOKEN") : password;
    return token.isEmpty() ? QString() : "Bearer " + token.trimmed();
}

QSslConfiguration tlsFor(const ServerAddress& address) {
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    const QString file = address.options.value("cacert");
    if (!file.isEmpty() && !tls.addCaCertificates(file))
        throw serverFailure(address, QObject::tr("No certificate in PEM form could be read from %1.").arg(file));
    return tls;
}

void pause(std::chrono::milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    throwIfStopped(stop);
}

} // namespace

struct Connection::Answer {
    int status = NoStatus;
    QNetworkReply::NetworkError error = QNetworkReply::NoError;
    QString errorText;
    std::chrono::seconds retryAfter{};
    QByteArray body;

    bool isWhole() const { return status == Ok && error == QNetworkReply::NoError; }
    bool isEmpty() const { return isWhole() && body.isEmpty(); }
    bool wasCutOff() const {
        return (status == NoStatus || status == Ok) &&
               (error == QNetworkReply::RemoteHostClosedError || error == QNetworkReply::ContentReSendError);
    }
    /// The first two say that the request was not taken up. After the others that is unknown.
    bool allowsRetry(Effect effect) const {
        return status == TooMany || status == Unavailable ||
               (effect == Effect::Reads &&
                (status == BadGateway || status == GatewayTimeout || wasCutOff() || isEmpty()));
    }
};

Connection::Connection(const ServerAddress& address, std::stop_token stop)
    : address_(address), stop_(std::move(stop)), origin_(originOf(address)) {
    const std::vector<std::pair<QByteArray, QString>> headers{
        {"Authorization", address.usesTls ? authorizationFor(address) : QString()},
        {"X-Trino-User", address.user},
        {"X-Trino-Catalog", address.database},
        {"X-Trino-Schema", address.schema},
        {"X-Trino-Source", "Interfile"},
        {"X-Trino-Time-Zone", "UTC"},
        {"X-Trino-Language", "en-US"},
        // Without it, times are rounded to milliseconds.
        {"X-Trino-Client-Capabilities", "PARAMETRIC_DATETIME"}};
    for (const auto& [name, value] : headers) {
        if (withVisibleControls(value) != value) {
            throw Failure(
                Failure::Kind::Request,
                Message{.text = QObject::tr("The user, catalog, schema or token holds a control character.")});
        }
        if (!value.isEmpty())
            common_.setRawHeader(name, value.toUtf8());
    }
    common_.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    common_.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    common_.setDecompressedSafetyCheckThreshold(longestPage);
    if (address.usesTls)
        common_.setSslConfiguration(tlsFor(address));
}

QNetworkRequest Connection::requestFor(const QUrl& url, std::chrono::seconds patience) const {
    QNetworkRequest request = common_;
    request.setUrl(url);
    request.setTransferTimeout(static_cast<int>(std::chrono::milliseconds(patience).count()));
    return request;
}

template <typename Send>
QByteArray Connection::persist(const Send& send, Effect effect) {
    // Only the pauses count: a gateway may take a minute to say that it has given up.
    std::chrono::milliseconds paused{};
    for (std::chrono::milliseconds delay = 100ms;; delay = std::min(2 * delay, 2000ms)) {
        const Answer answer = await(send(), stop_);
        throwIfStopped(stop_);
        if (answer.isWhole() && !answer.isEmpty())
            return answer.body;
        const auto wait = std::max<std::chrono::milliseconds>(delay, answer.retryAfter);
        paused += wait;
        if (!answer.allowsRetry(effect) ||
            paused > (answer.status == TooMany ? address_.answerTimeout() : address_.connectTimeout()))
            giveUp(answer);
        pause(wait, stop_);
    }
}

QByteArray Connection::post(const QString& statement, Effect effect) {
    const QByteArray text = statement.toUtf8();
    // Longer than gateways wait, and soon enough to tell of a wrong address.
    const std::chrono::seconds patience = address_.options.contains("timeout") ? address_.answerTimeout() : 90s;
    QNetworkRequest request = requestFor(origin_.resolved(QUrl("/v1/statement")), patience);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "text/plain; charset=utf-8");
    const auto send = [&] {
        auto* body = new BodySentOnce(text);
        QNetworkReply* reply = network_.post(request, body);
        body->setParent(reply);
        return reply;
    };
    return persist(send, effect);
}

QByteArray Connection::get(const QUrl& url) {
    // A link gives the same page until the next link is followed.
    return persist([&] { return network_.get(requestFor(url, address_.answerTimeout())); }, Effect::Reads);
}

void Connection::remove(const QUrl& url) noexcept {
    await(network_.deleteResource(requestFor(url, std::min(address_.connectTimeout(), 5s))), {});
}

QUrl Connection::ownLink(const QString& link) const {
    const QUrl url = QUrl(link).adjusted(QUrl::RemoveUserInfo);
    if (url.scheme() == origin_.scheme() && url.host() == origin_.host() &&
        url.port(address_.usesTls ? 443 : 80) == origin_.port())
        return url;
    throw serverFailure(address_, QObject::tr("The server sent Interfile on to %1, where it does not follow. Connect "
                                              "to that address, or have the gateway forward its own.")
                                      .arg(quoted(url.toString(QUrl::RemovePath | QUrl::RemoveQuery))));
}

Connection::Answer Connection::await(QNetworkReply* sent, const std::stop_token& stop) {
    const std::unique_ptr<QNetworkReply> reply(sent);
    QEventLoop loop;
    QObject::connect(sent, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    const std::stop_callback onStop(
        stop, [&loop] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    loop.exec();
    return {reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), reply->error(), reply->errorString(),
            std::chrono::seconds(reply->rawHeader("Retry-After").toInt()),
            reply->isOpen() ? reply->readAll() : QByteArray()};
}

void Connection::giveUp(const Answer& answer) const {
    const QString said = quoted(QString::fromUtf8(answer.body).simplified());
    if (answer.status == Unauthorized && address_.usesTls)
        throw passwordFailure(address_, said);
    QString text = QObject::tr("The server could not be reached: %1.").arg(answer.errorText);
    if (answer.status == Unauthorized) {
        text = QObject::tr("The server wants a login: %1. Name a user in the address. A password or a token is sent "
                           "only over TLS, to an address that starts with trinos://.")
                   .arg(said);
    } else if (answer.status != NoStatus && answer.status != Ok) {
        text = QObject::tr("The server answered with HTTP status %1: %2.").arg(QString::number(answer.status), said);
    } else if (answer.error == QNetworkReply::OperationCanceledError) {
        text = QObject::tr("The server did not answer in time.");
    } else if (answer.isEmpty()) {
        text = QObject::tr("The server sent an empty answer.");
    } else if (answer.wasCutOff()) {
        text = QObject::tr("The connection to the server was lost.");
    }
    throw serverFailure(address_, text);
}

} // namespace interfile::trino
