#pragma once

#include "core/base/message.h"

#include <QTableWidget>

namespace interfile {

/// The few rows that a question is about, beside their line numbers. It is as tall as they need, up to four rows.
class EvidenceGrid : public QTableWidget {
    Q_OBJECT

public:
    /// `names` is empty where the fields are not known. The cells of the field `marked` stand out.
    EvidenceGrid(const std::vector<QuotedRow>& rows, const QStringList& names, const QString& marked,
                 QWidget* parent = nullptr);

protected:
    void updateGeometries() override;
};

} // namespace interfile
