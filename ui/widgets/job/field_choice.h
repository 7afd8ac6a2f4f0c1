#pragma once

#include "core/job/step.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace interfile {

class JobDocument;

/// "Fields: all", "Fields: all but Memo", "Fields: Id, amt as Amount".
QString fieldChoiceInWords(const Step& step);

/// The fields that the step's result is given: a list in which to tick, move and rename them.
class FieldChoice : public QWidget {
    Q_OBJECT

public:
    explicit FieldChoice(JobDocument* document, QWidget* parent = nullptr);

private:
    struct Entry {
        SelectedField field;
        bool isKept = true;
    };

    QStringList allFields() const;
    void showFields();
    void takeEdit(int row);
    void moveCurrent(int distance);
    void apply(const std::vector<Entry>& entries);

    JobDocument* document_;
    QListWidget* list_;
    QPushButton* keepAll_;
    /// One for each row of the list.
    std::vector<Entry> entries_;
};

} // namespace interfile
