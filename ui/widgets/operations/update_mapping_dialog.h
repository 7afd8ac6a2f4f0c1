#pragma once

#include <QDialog>

namespace interfile {

class JobDocument;

/// Which of the secondary's fields an update carries to which of the primary's, and the rule for each. OK makes one
/// undo step of it.
class MappingDialog : public QDialog {
    Q_OBJECT

public:
    /// The document must have a plan.
    explicit MappingDialog(JobDocument* document, QWidget* parent = nullptr);
};

} // namespace interfile
