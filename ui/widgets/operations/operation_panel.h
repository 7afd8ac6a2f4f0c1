#pragma once

#include "ui/document/job_document.h"

#include <QComboBox>

class QGridLayout;
class QLabel;
class QToolButton;

namespace interfile {

/// A form for the settings of one operation. Each row changes the step, and follows it.
class OperationPanel : public QWidget {
    Q_OBJECT

public:
    explicit OperationPanel(JobDocument* document);

    /// Only while the document shows a step with this panel's operation.
    void showStep() const;

    /// `show` brings the control up to date, and returns whether it applies.
    void addRow(const QString& label, QWidget* control, const std::function<bool()>& show);

    /// The rows that `addRows` adds are folded away under More options, except while they hold a choice. They come
    /// last.
    void addRareRows(const std::function<void()>& addRows);

    /// `choices` are in the order of the setting's values.
    template <typename Kind, typename Value>
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& choices, Value Kind::*setting) {
        QComboBox* box = createBox(name, label, choices, [setting](Step& step, int position) {
            step.operation.as<Kind>()->*setting = static_cast<Value>(position);
        });
        addRow(label, box, [this, box, setting] {
            box->setCurrentIndex(static_cast<int>(document_->step().operation.template as<Kind>()->*setting));
            return true;
        });
        return box;
    }
    /// `choose` gets the position among `choices`.
    QComboBox* createBox(const char* name, const QString& label, const QStringList& choices,
                         const std::function<void(Step&, int)>& choose);

    // The rows that several operations have.
    void addFieldsToAdd(const std::function<QStringList&(Step&)>& setting, const std::function<bool()>& applies);
    void addDuplicates(const QString& asking, const std::function<bool()>& applies);
    void addSimilarNames();
    void addBlankKeys(const std::function<bool()>& applies = [] { return true; });

private:
    struct Row {
        /// Null if the control takes the whole width.
        QLabel* label;
        QWidget* control;
        std::function<bool()> show;
    };

    JobDocument* document_;
    /// Qt 6.4's QFormLayout cuts off wrapped text when other rows are hidden.
    QGridLayout* form_;
    std::vector<Row> rows_;
    std::size_t firstRareRow_ = std::numeric_limits<std::size_t>::max();
    /// Null without rare rows.
    QToolButton* more_ = nullptr;
};

} // namespace interfile
