#pragma once

#include "ui/widgets/operations/operation_list.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace interfile {

class JobDocument;

/// The operations as pictures to choose from, and what comes of the chosen one.
class OperationChooser : public QWidget {
    Q_OBJECT

public:
    explicit OperationChooser(JobDocument* document, QWidget* parent = nullptr);

    /// Whether a lone table is open, and the user has yet to say what is to be done with it.
    bool isUndecided() const;

signals:
    /// A choice has been made that leaves the job as it is.
    void decided();

private:
    void choose(const AnyOperation& operation);
    QWidget* createButton(const OperationEntry& entry);
    void showOperation();

    JobDocument* document_;
    QButtonGroup* buttons_;
    QLabel* outcome_;
    bool wantsSecondTable_ = false;
};

} // namespace interfile
