#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/wording.h"
#include "core/formats/format_list.h"
#include "core/formats/server/passwords.h"
#include "core/io/terminal.h"

#include <QJsonArray>

namespace interfile::cli {
namespace {

bool wantsPassword(const ServerAddress& address, const Context& context) {
    const auto login = attempt([&] { return serverFor(address).listTables(address, context); });
    const auto* failure = std::get_if<Failure>(&login);
    return failure && asksForPassword(failure->messages().front());
}

} // namespace

void askForPasswords(const Job& job, const Context& context) {
    if (!standardInputIsTerminal() || !standardErrorIsTerminal())
        return;
    QStringList paths;
    for (const Step& step : job.steps)
        paths << step.tablePaths() << step.output.path;
    for (const QString& path : std::as_const(paths)) {
        const auto address = addressIn(path);
        if (address && passwordFor(*address).isEmpty() && wantsPassword(*address, context)) {
            const QString prompt = QObject::tr("Password for %1: ").arg(withVisibleControls(address->account()));
            rememberPassword(*address, toQString(readUnseenLine(prompt.toStdString(), context.stop)));
        }
        throwIfStopped(context.stop);
    }
}

Exit tablesCommand(const Request& request, const Context& context) {
    const ServerAddress server = parseAddress(request.step().tables.primary.path);
    QJsonArray tables;
    for (const ServerAddress& table : serverFor(server).listTables(server, context)) {
        if (request.json)
            tables.append(QJsonObject{{"schema", table.schema}, {"table", table.table}, {"address", table.text()}});
        else
            print(withVisibleControls(table.text()));
    }
    if (request.json)
        printJson({{"tables", tables}});
    return Exit::Done;
}

} // namespace interfile::cli
