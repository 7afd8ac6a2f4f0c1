#pragma once

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace interfile {

class JobDocument;
struct Step;

/// How the result is written, what is written beside it, and what the run may use of the machine.
class OutputOptions : public QWidget {
    Q_OBJECT

public:
    explicit OutputOptions(JobDocument* document, QWidget* parent = nullptr);

    void chooseTempFolder();

private:
    /// A file of rows or cells that a run can write beside its result.
    struct List {
        QString name;
        QString text;
        QString meaning;
        std::function<QString&(Step&)> path;
        std::function<bool(const Step&)> applies;
    };

    void addDialect();
    void addSourceField();
    void addBadRows();
    void addList(const List& list);
    void addLists();
    void addMemory();
    void addTempFolder();
    void setTempFolder(const QString& folder);
    void showJob();

    JobDocument* document_;
    QFormLayout* form_;
    QComboBox* dialect_;
    QLineEdit* sourceField_;
    QCheckBox* setAside_;
    QSpinBox* memory_;
    QLineEdit* tempFolder_;
};

} // namespace interfile
