#include "ui/widgets/reading/server_form.h"

#include "ui/widgets/common/file_dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace interfile {
namespace {

constexpr auto verifiedTls = "verify-full";

QString sslModeOf(const ServerAddress& address) {
    const bool isTrusted = isThisComputer(address.host) && !address.options.contains("cacert");
    return address.options.value("sslmode", isTrusted ? "prefer" : verifiedTls);
}

bool insistsOnTls(const ServerAddress& address) {
    return address.kind == ServerKind::Postgresql ? sslModeOf(address) == verifiedTls : address.usesTls;
}

QLineEdit* serverEdit(const char* name, const QString& text = {}) {
    auto* edit = new QLineEdit(text);
    edit->setObjectName(name);
    return edit;
}

/// The first takes the room and the focus.
QWidget* serverRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets)
        layout->addWidget(widget, layout->count() == 0 ? 1 : 0);
    // A label passes over a widget that takes no focus.
    row->setFocusPolicy(Qt::ClickFocus);
    row->setFocusProxy(*widgets.begin());
    return row;
}

} // namespace

ServerForm::ServerForm(const ServerAddress& address, Purpose purpose, QWidget* parent)
    : QWidget(parent), original_(address), purpose_(purpose), form_(new QFormLayout(this)), kind_(new QComboBox),
      file_(serverEdit("serverFile")), host_(serverEdit("serverHost", address.host)), port_(new QSpinBox),
      tls_(new QCheckBox(tr("Require &encryption and a valid certificate"))),
      certificate_(serverEdit("serverCertificate", address.options.value("cacert"))),
      database_(serverEdit("serverDatabase")), user_(serverEdit("serverUser", address.user)),
      password_(serverEdit("serverPassword")), keep_(new QCheckBox(tr("&Keep the password in the system's keychain"))) {
    using enum ServerKind;
    for (const ServerKind offered : {Postgresql, Sqlite, Odbc, Trino}) {
        if (offered != Odbc || purpose == Purpose::Read)
            kind_->addItem(serverKindName(offered), static_cast<int>(offered));
    }
    kind_->setObjectName("serverKind");
    kind_->setCurrentText(serverKindName(address.kind));
    if (kind() == address.kind)
        (address.kind == Sqlite ? file_ : database_)->setText(address.database);
    port_->setObjectName("serverPort");
    port_->setRange(0, 65'535);
    port_->setSpecialValueText(tr("usual"));
    port_->setValue(address.port);
    tls_->setObjectName("serverTls");
    tls_->setChecked(insistsOnTls(address));
    certificate_->setPlaceholderText(tr("Only if your company issues its own"));
    password_->setEchoMode(QLineEdit::Password);
    password_->setPlaceholderText(tr("Never saved in a job or a report"));
    keep_->setObjectName("keepPassword");
    addRows();
    showKind();

    connect(kind_, &QComboBox::currentIndexChanged, this, &ServerForm::showKind);
    connect(kind_, &QComboBox::currentIndexChanged, port_, [this] { port_->setValue(0); });
    connect(port_, &QSpinBox::valueChanged, this, &ServerForm::changed);
    connect(kind_, &QComboBox::currentIndexChanged, this, &ServerForm::proposeTls);
    connect(host_, &QLineEdit::textChanged, this, &ServerForm::proposeTls);
    connect(tls_, &QCheckBox::clicked, this, [this] { isTlsChosen_ = true; });
    connect(tls_, &QCheckBox::toggled, this, &ServerForm::showKind);
    for (const QLineEdit* edit : {file_, host_, certificate_, database_, user_, password_})
        connect(edit, &QLineEdit::textChanged, this, &ServerForm::changed);
}

void ServerForm::addRows() {
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &ServerForm::chooseFile);
    auto* browseCertificate = new QPushButton(tr("Bro&wse…"));
    browseCertificate->setAutoDefault(false);
    connect(browseCertificate, &QPushButton::clicked, this, &ServerForm::chooseCertificate);
    auto* portLabel = new QLabel(tr("Po&rt"));
    portLabel->setBuddy(port_);
    file_->setAccessibleName(tr("File"));
    host_->setAccessibleName(tr("Host"));
    fileRow_ = serverRow({file_, browse});
    hostRow_ = serverRow({host_, portLabel, port_});
    certificate_->setAccessibleName(tr("Certificate"));
    certificateRow_ = serverRow({certificate_, browseCertificate});

    form_->setContentsMargins({});
    form_->addRow(tr("&Server"), kind_);
    form_->addRow(tr("&File"), fileRow_);
    form_->addRow(tr("&Host"), hostRow_);
    form_->addRow(QString(), tls_);
    form_->addRow(tr("Cert&ificate"), certificateRow_);
    form_->addRow(tr("&Database"), database_);
    form_->addRow(tr("&User"), user_);
    form_->addRow(tr("&Password"), password_);
    form_->addRow(QString(), keep_);
}

ServerKind ServerForm::kind() const {
    return static_cast<ServerKind>(kind_->currentData().toInt());
}

ServerAddress ServerForm::address() const {
    ServerAddress address{.kind = kind(),
                          .options = kind() == original_.kind ? original_.options : QMap<QString, QString>()};
    if (kind() == ServerKind::Sqlite) {
        address.database = QFileInfo(file_->text()).absoluteFilePath();
        return address;
    }
    address.database = database_->text().trimmed();
    address.user = user_->text().trimmed();
    if (kind() == ServerKind::Odbc)
        return address;
    address.host = host_->text().trimmed();
    address.port = port_->value();
    if (kind() == ServerKind::Trino)
        address.usesTls = tls_->isChecked();
    else if (tls_->isChecked() || insistsOnTls(address))
        address.options["sslmode"] = tls_->isChecked() ? verifiedTls : "prefer";
    if (certificate_->text().isEmpty() || (!tls_->isChecked() && insistsOnTls(original_)))
        address.options.remove("cacert");
    else if (tls_->isChecked())
        address.options["cacert"] = certificate_->text();
    return address;
}

bool ServerForm::isComplete() const {
    return !address().database.isEmpty() && (kind() != ServerKind::Trino || !address().host.isEmpty());
}

QString ServerForm::password() const {
    return kind() == ServerKind::Sqlite ? QString() : password_->text();
}

bool ServerForm::keepsPassword() const {
    return keep_->isChecked() && !password().isEmpty();
}

void ServerForm::showKind() {
    const bool isFile = kind() == ServerKind::Sqlite;
    const bool isOdbc = kind() == ServerKind::Odbc;
    form_->setRowVisible(fileRow_, isFile);
    form_->setRowVisible(hostRow_, !isFile && !isOdbc);
    form_->setRowVisible(tls_, !isFile && !isOdbc);
    form_->setRowVisible(certificateRow_, !isFile && !isOdbc && tls_->isChecked());
    for (QWidget* field : std::initializer_list<QWidget*>{database_, user_, password_, keep_})
        form_->setRowVisible(field, !isFile);
    const QString name = kind() == ServerKind::Trino ? tr("C&atalog") : tr("&Database");
    qobject_cast<QLabel*>(form_->labelForField(database_))->setText(isOdbc ? tr("&Data source") : name);
    database_->setPlaceholderText(isOdbc ? tr("Its name, as in odbc.ini") : QString());
    emit changed();
}

/// Until the user has chosen, the box shows what an address without the option would do.
void ServerForm::proposeTls() {
    const bool hasOwnMode =
        original_.usesTls || original_.options.contains("sslmode") || original_.options.contains("cacert");
    if (!isTlsChosen_ && !hasOwnMode)
        tls_->setChecked(insistsOnTls({.kind = kind(), .host = host_->text().trimmed()}));
}

void ServerForm::chooseCertificate() {
    askForFileToOpen(this, tr("Choose a Certificate"), certificate_->text(),
                     {tr("Certificates (%1)").arg("*.pem *.crt *.cer"), tr("All files (*)")},
                     [this](const QString& path) { certificate_->setText(path); });
}

void ServerForm::chooseFile() {
    const auto ask = purpose_ == Purpose::Read ? askForFileToOpen : askForFileToAddTo;
    ask(this, tr("Choose a SQLite File"), file_->text(),
        {tr("SQLite (%1)").arg("*.db *.db3 *.sqlite *.sqlite3"), tr("All files (*)")}, [this](const QString& path) {
            file_->setText(path);
            emit fileChosen();
        });
}

} // namespace interfile
