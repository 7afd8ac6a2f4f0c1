#pragma once

#include "core/job/job.h"
#include "core/table/table.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace interfile {

class JobDocument;

/// Which of a document's tables to index or to split, on which key, and where its segments go. At least one must be
/// open.
class IndexChoices : public QWidget {
    Q_OBJECT

public:
    IndexChoices(const JobDocument& document, bool splits, QWidget* parent = nullptr);

    Side side() const;
    const Table& table() const { return *tables_[side()]; }
    /// Has the chosen table as its primary, and the folder as its output.
    Step step() const;
    std::int64_t rowsPerSegment() const;

signals:
    void changed();

private:
    void addSegmentRows();
    void showTable();
    void chooseFolder();
    /// The parts of the job's key that can be used, under the chosen table's names for them.
    std::vector<KeyPart> keyOfJob() const;
    bool usesKeyOfJob() const;

    Step step_;
    PerSide<SharedTable> tables_;
    QFormLayout* form_;
    QComboBox* side_;
    QComboBox* key_;
    QComboBox* comparison_;
    /// Null for an index.
    QSpinBox* rows_ = nullptr;
    QLineEdit* folder_ = nullptr;
};

} // namespace interfile
