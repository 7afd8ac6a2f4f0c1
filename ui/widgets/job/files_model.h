#pragma once

#include "ui/document/findings.h"
#include "ui/widgets/common/theme.h"

#include <QAbstractTableModel>

namespace interfile {

/// Gathered files by their fields, after each file's rows, sums and stated totals. A cell says in words how it differs.
class FilesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether that differs from what it had.
    bool setFindings(const Findings& found);

    /// Null while there are no files.
    const FileComparison* comparison() const { return alignment_.value() ? &alignment_.value()->comparison : nullptr; }
    /// The position among the comparison's fields, unless the column holds a figure.
    std::optional<std::size_t> fieldAt(int column) const;
    /// The first cell that stands in the way, if any does.
    QModelIndex firstQuestion() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    struct Cell {
        QString text;
        QString icon;
        Colour meaning = Colour::Text;
        QString detail;
    };

    const Summary* summary() const;
    int figureCount() const { return summary() ? 1 + 2 * static_cast<int>(summed_.size()) : 0; }
    Cell fieldCell(std::size_t file, std::size_t field) const;
    Cell figureCell(std::size_t file, int column) const;

    Finding<AlignedFiles> alignment_;
    Finding<Forecast> forecast_;
    /// The control totals or, without any, a field for which the files state a total.
    QStringList summed_;
};

} // namespace interfile
