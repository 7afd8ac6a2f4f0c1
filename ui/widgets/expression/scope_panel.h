#pragma once

#include "core/expression/scope.h"
#include "core/table/table_reader.h"
#include "ui/document/findings.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace interfile {

class ExpressionEdit;
class JobDocument;
class StatusLine;

/// Which of the primary's rows take part, and how many that leaves out.
class ScopePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScopePanel(JobDocument* document, QWidget* parent = nullptr);

private:
    void addRange();
    ExpressionEdit* addTest(const QString& label, QString Scope::*test);
    void changeScope(const std::function<void(Scope&)>& change);
    void changeRange();
    void showScope();
    void showRange();
    static RowCounts count(const Rows& rows, const Context& context);
    void showCount();

    JobDocument* document_;
    QFormLayout* form_;
    QComboBox* range_;
    QSpinBox* count_;
    QSpinBox* from_;
    ExpressionEdit* while_ = nullptr;
    ExpressionEdit* if_ = nullptr;
    StatusLine* status_;
    /// As the controls last got it.
    Scope shown_;
    Derived<Rows, RowCounts> counts_{Priority::Pass, count, [this] { showCount(); }};
};

} // namespace interfile
