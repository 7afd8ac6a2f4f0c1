#include "ui/window/server_dialog.h"

#include "core/base/wording.h"
#include "core/formats/format_list.h"
#include "core/formats/server/passwords.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/reading/server_browser.h"
#include "ui/window/logins.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace interfile {
namespace {

std::vector<ServerAddress> tablesOnServer(const ServerAddress& address, const Context& context) {
    return serverFor(address).listTables(address, context);
}

/// For a server that is to be written, where a SQLite file may be new.
std::vector<ServerAddress> tablesInTheWay(const ServerAddress& address, const Context& context) {
    const QFileInfo file(address.database);
    if (address.kind == ServerKind::Sqlite && !file.exists() && QFileInfo(file.path()).isDir())
        return {};
    return tablesOnServer(address, context);
}

} // namespace

ServerDialog::ServerDialog(const ServerAddress& address, Purpose purpose, Logins* logins, QWidget* parent)
    : QDialog(parent), logins_(logins), form_(new ServerForm(address, purpose)), test_(new QPushButton(tr("&Test"))),
      status_(new StatusLine), accept_(new QPushButton(purpose == Purpose::Read ? tr("&Open") : tr("Ru&n"))) {
    test_->setObjectName("testServer");
    status_->setObjectName("serverStatus");
    accept_->setObjectName("acceptServer");
    setLook(accept_, Look::MainButton);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(accept_, QDialogButtonBox::AcceptRole);
    auto* testing = new QHBoxLayout;
    testing->addWidget(test_, 0, Qt::AlignTop);
    testing->addWidget(status_, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(form_);
    layout->addLayout(testing);
    if (purpose == Purpose::Read) {
        browser_ = new ServerBrowser(address);
        layout->addWidget(browser_, 1);
        connect(browser_, &ServerBrowser::choiceChanged, this, &ServerDialog::showState);
        connect(browser_, &ServerBrowser::tableActivated, this, &ServerDialog::accept);
    } else {
        layout->addWidget(createNewTableForm(address));
        layout->addStretch();
    }
    layout->addWidget(buttons);
    resize(80 * fontMetrics().averageCharWidth(), (browser_ ? 37 : 25) * fontMetrics().height());

    connect(form_, &ServerForm::changed, this, &ServerDialog::startOver);
    connect(form_, &ServerForm::fileChosen, this, &ServerDialog::test);
    connect(test_, &QPushButton::clicked, this, &ServerDialog::test);
    connect(buttons, &QDialogButtonBox::accepted, this, &ServerDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    startOver();
}

QWidget* ServerDialog::createNewTableForm(const ServerAddress& address) {
    newTable_ = new QLineEdit(address.qualifiedTable());
    newTable_->setObjectName("newTable");
    newTable_->setPlaceholderText(tr("name or schema.name; Trino needs the schema"));
    replace_ = new QCheckBox(tr("Rep&lace a table of this name"));
    replace_->setObjectName("replaceTable");
    connect(newTable_, &QLineEdit::textChanged, this, &ServerDialog::showState);

    auto* widget = new QWidget;
    auto* layout = new QFormLayout(widget);
    layout->setContentsMargins({});
    layout->addRow(tr("Ne&w table"), newTable_);
    layout->addRow(QString(), replace_);
    return widget;
}

bool ServerDialog::replacesTable() const {
    return replace_->isChecked();
}

void ServerDialog::setReplacesTable(bool replaces) {
    replace_->setChecked(replaces);
}

std::optional<ServerAddress> ServerDialog::choice() const {
    if (!form_->isComplete())
        return std::nullopt;
    if (browser_)
        return browser_->choiceOn(form_->address());
    ServerAddress address = form_->address();
    const QString name = newTable_->text().trimmed();
    const qsizetype point = address.kind == ServerKind::Sqlite ? -1 : name.indexOf('.');
    address.schema = name.first(std::max<qsizetype>(point, 0));
    address.table = name.sliced(point + 1);
    const bool lacksSchema = address.kind == ServerKind::Trino && address.schema.isEmpty();
    return address.table.isEmpty() || lacksSchema ? std::nullopt : std::optional(address);
}

template <typename Work, typename Done>
void ServerDialog::ask(const ServerAddress& address, const Work& work, const Done& done) {
    const QString earlierPassword = passwordFor(address);
    if (!form_->password().isEmpty())
        rememberPassword(address, form_->password());
    status_->setStatus(StatusLine::Tone::Waiting, tr("Connecting…"));
    // Read from its text, an address is refused if a password was typed into it.
    asking_.start([=](const Context& context) { return work(parseAddress(address.text()), context); },
                  [=, this](const auto& outcome) {
                      if (const auto* answer = std::get_if<0>(&outcome)) {
                          if (form_->keepsPassword())
                              logins_->keep(address, form_->password());
                          done(*answer);
                      }
                      const auto* failure = std::get_if<Failure>(&outcome);
                      if (!failure)
                          return;
                      // Tables that are open on this server still need the one that worked.
                      rememberPassword(address, earlierPassword);
                      const Message& message = failure->messages().front();
                      status_->setStatus(StatusLine::Tone::Error, withVisibleControls(message.text));
                      if (asksForPassword(message) && form_->password().isEmpty()) {
                          logins_->lookUp(address, this, [=, this](bool isFound) {
                              if (isFound && address.account() == form_->address().account())
                                  ask(address, work, done);
                          });
                      }
                  });
}

void ServerDialog::test() {
    ask(form_->address(), browser_ ? &tablesOnServer : &tablesInTheWay,
        [this](const std::vector<ServerAddress>& tables) {
            status_->setStatus(StatusLine::Tone::Ok, counted(std::ssize(tables), tr("Connected. There is %1 table."),
                                                             tr("Connected. There are %1 tables.")));
            if (browser_)
                browser_->showTables(tables);
        });
}

void ServerDialog::accept() {
    const std::optional<ServerAddress> chosen = choice();
    if (!chosen)
        return;
    const auto tryOut = [isRead = browser_ != nullptr](const ServerAddress& address, const Context& context) {
        if (isRead) {
            serverFor(address).read(address, context);
            return false;
        }
        const std::vector<ServerAddress> tables = tablesInTheWay(address, context);
        return std::ranges::count(tables, address.qualifiedTable(), &ServerAddress::qualifiedTable) > 0;
    };
    ask(*chosen, tryOut, [this, chosen](bool isInTheWay) {
        if (isInTheWay && !replacesTable())
            status_->setStatus(StatusLine::Tone::Error, tr("This table exists. Choose another name, or replace it."));
        else if (choice() == chosen)
            QDialog::accept();
        else
            status_->setStatus(StatusLine::Tone::Ok, tr("Connected."));
    });
}

void ServerDialog::startOver() {
    asking_.abandon();
    status_->setStatus(StatusLine::Tone::Waiting, browser_ ? tr("Test the connection to see its tables.")
                                                           : tr("The table appears whole, or not at all."));
    if (browser_)
        browser_->showTables({});
    showState();
}

void ServerDialog::showState() {
    const bool hasChoice = choice().has_value();
    test_->setEnabled(form_->isComplete());
    accept_->setEnabled(hasChoice);
    (hasChoice ? accept_ : test_)->setDefault(true);
}

} // namespace interfile
