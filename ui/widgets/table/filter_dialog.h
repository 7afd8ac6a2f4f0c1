#pragma once

#include "ui/models/row_window_model.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace interfile {

class ValueChoice;

/// Asks for one field's filter: a range, a text, and a choice among the values that the other filters leave.
class FilterDialog : public QDialog {
    Q_OBJECT

public:
    FilterDialog(const RowWindowModel& rows, std::size_t field, QWidget* parent = nullptr);

    Filter filter() const;

private:
    QLayout* createConditions(const Filter& filter);
    QLayout* createValueList();
    void listValues(const RowWindowModel& rows, std::size_t field);
    void narrowValues();
    void check();

    Field field_;
    ValueChoice* values_;
    QLineEdit* least_;
    QLineEdit* most_;
    QComboBox* relation_;
    QLineEdit* part_;
    QCheckBox* all_;
    QLabel* remark_;
    QLabel* mistake_;
    QPushButton* apply_ = nullptr;
    Task listing_;
};

} // namespace interfile
