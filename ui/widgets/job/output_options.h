#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace interfile {

class JobDocument;
struct ListKind;

/// How the result is written, what is written beside it, and what the run may use of the machine.
class OutputOptions : public QWidget {
    Q_OBJECT

public:
    explicit OutputOptions(JobDocument* document, QWidget* parent = nullptr);

    void chooseTempFolder();

private:
    void addDialect();
    void addSourceField();
    void addBadRows();
    void addWorkpaper();
    void addListFile(const ListKind& kind);
    void addMemory();
    void addTempFolder();
    void setTempFolder(const QString& folder);
    void showJob();

    JobDocument* document_;
    QFormLayout* form_;
    QComboBox* dialect_;
    QLineEdit* sourceField_;
    QCheckBox* setAside_;
    QCheckBox* workpaper_;
    QSpinBox* memory_;
    QLineEdit* tempFolder_;
};

} // namespace interfile
