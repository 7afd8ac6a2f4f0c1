#pragma once

#include "tests/support/host_program.h"

#include <QTest>
#include <QTimer>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

#include <functional>

namespace interfile::test {

/// A coordinator on loopback that answers as a test tells it to, while the test's event loop runs.
class TrinoMock {
public:
    /// An answer to one request. In its body, NEXT stands for a link to the mock, and an apostrophe for a quote.
    struct Answer {
        QByteArray body;
        /// Or one of the three below.
        int status = 200;
        QByteArray headers;
        std::chrono::seconds delay{};
        bool isCompressed = false;
    };
    enum Mishap { Drops = -1, BreaksOff = -2, Hangs = -3 };

    struct Request {
        QByteArray method;
        QByteArray head;
        QString body;
    };

    /// For a statement: the answer to its POST, and then one for each GET.
    std::function<QList<Answer>(const QString& sql)> script;
    /// Called when a request is left without an answer.
    std::function<void()> whenHanging = [] {};
    QList<Request> requests;

    /// With TLS if `pem`, a key and its certificate, is not empty.
    explicit TrinoMock(const QByteArray& pem = {}) : usesTls_(!pem.isEmpty()) {
        server_->listen(QHostAddress::LocalHost);
        port_ = QString::number(server_->serverPort());
        // Wine can be a client of TLS, but no server.
        if (usesTls_) {
            keys_.write("server.pem", pem);
            const QString script = hostPathOf(QFINDTESTDATA("../support/tls_relay.py"));
            port_ = relay_.emplace(QStringList{"/usr/bin/python3", script, port_}, keys_.path()).firstLine();
        }
        QObject::connect(server_.get(), &QTcpServer::pendingConnectionAvailable, server_.get(), [this] {
            QTcpSocket* socket = server_->nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(*socket); });
        });
    }

    QString authority() const { return "127.0.0.1:" + port_; }
    QString address(const QString& table) const {
        return QString(usesTls_ ? "trinos" : "trino") + "://ada@" + authority() + "/c/s/" + table;
    }

    /// "POST GET DELETE".
    QByteArray methods() const {
        QByteArrayList all;
        std::ranges::transform(requests, std::back_inserter(all), &Request::method);
        return all.join(' ');
    }

    /// The first word of each statement that is no query.
    QString changes() const {
        const QStringList queries{"SELECT", "WITH", "EXPLAIN"};
        QStringList words;
        for (const Request& request : requests) {
            if (const QString word = request.body.simplified().section(' ', 0, 0); !queries.contains(word))
                words << word;
        }
        return words.join(' ').simplified();
    }

private:
    void serve(QTcpSocket& socket) {
        const QByteArray bytes = socket.peek(socket.bytesAvailable());
        const qsizetype headSize = bytes.indexOf("\r\n\r\n") + 4;
        const QString head = QString::fromUtf8(bytes.left(headSize));
        if (headSize < 4 || bytes.size() < headSize + head.section("Content-Length: ", 1).section('\r', 0, 0).toInt())
            return;
        socket.readAll();
        requests.append({bytes.left(bytes.indexOf(' ')), bytes.left(headSize), QString::fromUtf8(bytes.mid(headSize))});
        if (requests.back().method == "POST")
            waiting_ = script(requests.back().body);
        const bool isOver = requests.back().method == "DELETE" || waiting_.isEmpty();
        const Answer answer = isOver ? Answer{.status = 204} : waiting_.takeFirst();
        QTimer::singleShot(answer.delay, &socket, [this, answer, &socket] { send(answer, socket); });
    }

    void send(Answer answer, QTcpSocket& socket) const {
        if (answer.status == Hangs) {
            whenHanging();
            return;
        }
        answer.body.replace('\'', '"').replace("NEXT",
                                               (usesTls_ ? "https://" : "http://") + authority().toUtf8() + "/next");
        if (answer.isCompressed) {
            // Qt puts the length before zlib's stream.
            answer.body = qCompress(answer.body).sliced(4);
            answer.headers += "Content-Encoding: deflate\r\n";
        }
        const QByteArray bytes = "HTTP/1.1 " + QByteArray::number(std::max(answer.status, 200)) + " Status\r\n" +
                                 answer.headers + "Content-Length: " + QByteArray::number(answer.body.size()) +
                                 "\r\n\r\n" + answer.body;
        if (answer.status != Drops)
            socket.write(bytes.chopped(answer.status == BreaksOff ? answer.body.size() / 2 : 0));
        if (answer.status < 0)
            socket.disconnectFromHost();
    }

    bool usesTls_;
    std::unique_ptr<QTcpServer> server_ = std::make_unique<QTcpServer>();
    QString port_;
    ScratchFolder keys_;
    std::optional<HostProgram> relay_;
    QList<Answer> waiting_;
};

} // namespace interfile::test
