#pragma once

#include "core/pipeline/summary.h"

#include <QWidget>

namespace interfile {

/// A statement's lines and figures, whose text can be selected.
class StatementGrid : public QWidget {
public:
    explicit StatementGrid(const Statement& statement, QWidget* parent = nullptr);
};

} // namespace interfile
