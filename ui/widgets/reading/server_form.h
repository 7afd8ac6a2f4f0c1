#pragma once

#include "core/formats/server/address.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace interfile {

/// Says which server to connect to, and as whom. It shows only what the kind of server needs.
class ServerForm : public QWidget {
    Q_OBJECT

public:
    /// A SQLite file that is to be written need not exist, and ODBC is not offered.
    enum class Purpose { Read, Write };

    ServerForm(const ServerAddress& address, Purpose purpose, QWidget* parent = nullptr);

    /// Without a table.
    ServerAddress address() const;
    bool isComplete() const;
    QString password() const;
    bool keepsPassword() const;

signals:
    void changed();
    /// There is nothing more to type.
    void fileChosen();

private:
    ServerKind kind() const;
    void addRows();
    void showKind();
    void proposeTls();
    void chooseCertificate();
    void chooseFile();

    /// For the options that have no control.
    ServerAddress original_;
    Purpose purpose_;
    QFormLayout* form_;
    QComboBox* kind_;
    QWidget* fileRow_;
    QLineEdit* file_;
    QWidget* hostRow_;
    QLineEdit* host_;
    QSpinBox* port_;
    QCheckBox* tls_;
    bool isTlsChosen_ = false;
    QWidget* certificateRow_;
    QLineEdit* certificate_;
    QLineEdit* database_;
    QLineEdit* user_;
    QLineEdit* password_;
    QCheckBox* keep_;
};

} // namespace interfile
