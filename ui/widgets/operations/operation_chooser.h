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

private:
    QWidget* createButton(const OperationEntry& entry);
    void showOperation();

    JobDocument* document_;
    QButtonGroup* buttons_;
    QLabel* outcome_;
};

} // namespace interfile
