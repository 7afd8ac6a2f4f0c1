#pragma once

#include "ui/widgets/expression/trial_runner.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;

namespace interfile {

class ExpressionEdit;
class FieldBox;
class MessageView;
class SignedAmountOffer;
class TrialView;

/// The expression editor: converts a field or computes a new one, and shows the results on real rows meanwhile. OK puts
/// it into the job as one undo step.
class ConversionDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from `conversion`. It replaces the one at `position` among the side's conversions, or else is added.
    ConversionDialog(JobDocument* document, Side side, const Conversion& conversion,
                     std::optional<std::size_t> position, QWidget* parent);

    /// Opens one for a new field of that table of the step that is shown, which need not be open yet.
    static QDialog* addField(JobDocument* document, Side side, QWidget* parent);

    void accept() override;

private:
    QLayout* createTarget();
    QLayout* createReference();
    Side side() const;
    Conversion conversion() const;
    TableStage stage() const;
    /// Why OK is not possible yet, beyond an expression that is missing or in error.
    std::vector<Message> obstacles() const;
    void loadFields();
    void chooseField(const QString& name);
    void takeSignedAmount(const QString& expression);
    void check();
    void showHelp();
    void startTrial();
    void showTrial();

    JobDocument* document_;
    Conversion::Kind kind_;
    std::optional<std::size_t> position_;
    /// The field to convert.
    QString field_;
    /// As the expression finds them; empty until they are known.
    Fields fields_;
    std::vector<Message> loadingErrors_;
    std::optional<TrialRequest> tried_;

    QComboBox* sideBox_;
    FieldBox* fieldBox_;
    QLineEdit* newName_;
    SignedAmountOffer* signedAmount_;
    ExpressionEdit* expression_;
    QLabel* help_;
    MessageView* errors_;
    TrialView* trial_;
    QPushButton* ok_ = nullptr;
    Task loading_;
    QTimer typingPause_;
    TrialRunner trials_;
};

} // namespace interfile
