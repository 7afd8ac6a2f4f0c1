#include "ui/window/server_commands.h"

#include "core/formats/server/server.h"
#include "ui/document/job_document.h"
#include "ui/document/job_runner.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/window/preferences.h"

#include <QFileInfo>

namespace interfile {
namespace {

ServerAddress serverAlone(ServerAddress address) {
    address.schema.clear();
    address.table.clear();
    address.query.clear();
    return address;
}

} // namespace

ServerCommands::ServerCommands(JobDocument* document, JobRunner* runner, Preferences& preferences, QWidget* window)
    : document_(document), runner_(runner), preferences_(preferences), window_(window), logins_(window) {
    // Queued, since the answer may reload the document that is telling of the change.
    connect(document, &JobDocument::tableChanged, this, [this](Side side) {
        QMetaObject::invokeMethod(
            this, [this, side] { answerLogin(side); }, Qt::QueuedConnection);
    });
}

void ServerCommands::chooseTable(Side side) {
    const auto own = addressIn(document_->step().tables[side].path);
    ServerDialog* dialog = createOpenDialog(side, own.value_or(likelyServer(side)));
    // A server that is in use may be asked unbidden.
    if (own || addressIn(document_->step().tables[otherSide(side)].path))
        dialog->test();
}

bool ServerCommands::opens(const QString& path) {
    return isServerAddress(path) ||
           QStringList{"db", "db3", "sqlite", "sqlite3"}.contains(QFileInfo(path).suffix().toLower());
}

void ServerCommands::open(Side side, const QString& path) {
    Outcome<ServerAddress> outcome = attempt([&] {
        return isServerAddress(path) ? parseAddress(path) : ServerAddress{.kind = ServerKind::Sqlite, .database = path};
    });
    if (const auto* failure = std::get_if<Failure>(&outcome)) {
        emit failed(*failure);
        return;
    }
    auto& address = std::get<ServerAddress>(outcome);
    if (address.kind == ServerKind::Sqlite)
        address.database = QFileInfo(address.database).absoluteFilePath();
    if (address.table.isEmpty() && address.query.isEmpty())
        createOpenDialog(side, address)->test();
    else
        document_->openFile(side, address.text());
}

void ServerCommands::run() {
    const Job& job = document_->job();
    ServerAddress proposal = likelyServer(Side::Primary);
    proposal.schema = addressIn(job.steps.front().tables.primary.path).value_or(ServerAddress()).schema;
    proposal.table = QFileInfo(proposedFileName(job)).completeBaseName().replace('-', '_').replace('.', '_');
    const std::optional<ServerAddress> saved = addressIn(job.output().path);
    ServerDialog* dialog =
        createDialog(saved.value_or(proposal), ServerDialog::Purpose::Write, tr("Write the Result to a Server"));
    dialog->setReplacesTable(saved && job.force);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        Job running = document_->jobToRun();
        running.force = dialog->replacesTable();
        runner_->run(running, dialog->address().text());
    });
}

ServerDialog* ServerCommands::createOpenDialog(Side side, const ServerAddress& address) {
    const PerSide<QString> titles{tr("Open the Primary Table on a Server"), tr("Open the Secondary Table on a Server")};
    ServerDialog* dialog = createDialog(address, ServerDialog::Purpose::Read, titles[side]);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, side] { document_->openFile(side, dialog->address().text()); });
    return dialog;
}

ServerDialog* ServerCommands::createDialog(const ServerAddress& address, ServerDialog::Purpose purpose,
                                           const QString& title) {
    auto* dialog = new ServerDialog(address, purpose, &logins_, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { preferences_.lastServer = serverAlone(dialog->address()).text(); });
    dialog->open();
    return dialog;
}

ServerAddress ServerCommands::likelyServer(Side side) const {
    const PerSide<TableSpec>& tables = document_->step().tables;
    for (const QString& path : {tables[side].path, tables[otherSide(side)].path, preferences_.lastServer}) {
        if (const auto address = addressIn(path))
            return serverAlone(*address);
    }
    return {.kind = ServerKind::Postgresql, .host = "localhost"};
}

void ServerCommands::answerLogin(Side side) {
    const Failure* failure = document_->openingFailure(side);
    const auto address = addressIn(document_->step().tables[side].path);
    if (address && failure && asksForPassword(failure->messages().front()))
        logins_.obtain(*address, [this] { document_->reload(); });
}

} // namespace interfile
