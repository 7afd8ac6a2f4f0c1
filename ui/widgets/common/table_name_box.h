#pragma once

#include "core/base/side.h"

#include <QLineEdit>

namespace interfile {

class JobDocument;

/// Gives one of the step's tables a name, and follows it.
class TableNameBox : public QLineEdit {
    Q_OBJECT

public:
    TableNameBox(JobDocument* document, Side side, QWidget* parent = nullptr);
};

} // namespace interfile
