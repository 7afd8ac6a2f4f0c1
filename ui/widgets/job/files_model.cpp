#include "ui/widgets/job/files_model.h"

#include "core/base/wording.h"
#include "ui/widgets/common/amounts.h"

namespace interfile {

namespace {

struct StatedFigure {
    const TotalRow* row = nullptr;
    const StatedTotal* total = nullptr;

    bool differs() const { return row->dispute && &row->totals[*row->dispute] == total; }
};

/// One that differs, or else the file's last, which is likely to be its grand total.
StatedFigure statedFigureOf(const Summary& summary, const QString& file, const QStringList& names) {
    StatedFigure found;
    for (const TotalRow& row : summary.totalRowsOf(Side::Primary)) {
        for (const StatedTotal& total : row.place.table == file ? row.totals : std::span<const StatedTotal>()) {
            if (names.contains(total.field, Qt::CaseInsensitive) && (!found.row || !found.differs()))
                found = {&row, &total};
        }
    }
    return found;
}

} // namespace

bool FilesModel::setFindings(const Findings& found) {
    if (found.alignment == alignment_ && found.forecast == forecast_)
        return false;
    beginResetModel();
    alignment_ = found.alignment;
    forecast_ = found.forecast;
    summed_ = summary() ? summary()->step.totals : QStringList();
    if (summary() && summed_.isEmpty() && !summary()->totalRowsOf(Side::Primary).empty())
        summed_ << summary()->totalRowsOf(Side::Primary).front().totals.back().field;
    endResetModel();
    return true;
}

const Summary* FilesModel::summary() const {
    const Summary* summary = forecast_.value() ? std::get_if<Summary>(&forecast_.value()->outcome) : nullptr;
    return summary && comparison() && summary->files.size() == comparison()->files.size() ? summary : nullptr;
}

std::optional<std::size_t> FilesModel::fieldAt(int column) const {
    return column < figureCount() ? std::nullopt : std::optional<std::size_t>(column - figureCount());
}

QModelIndex FilesModel::firstQuestion() const {
    for (int row = 0; row < rowCount(); ++row) {
        const auto& cells = comparison()->files[static_cast<std::size_t>(row)].cells;
        const auto cell = std::ranges::find_if(cells, [](const auto& one) { return one.question.has_value(); });
        if (cell != cells.end())
            return index(row, figureCount() + static_cast<int>(cell - cells.begin()));
    }
    return {};
}

int FilesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !comparison() ? 0 : static_cast<int>(comparison()->files.size());
}

int FilesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !comparison() ? 0 : figureCount() + static_cast<int>(comparison()->fields.size());
}

FilesModel::Cell FilesModel::fieldCell(std::size_t file, std::size_t field) const {
    using enum FileComparison::Cell::State;
    const FileComparison::Cell& cell = comparison()->files[file].cells[field];
    const bool isInFirst = comparison()->files.front().cells[field].state != Missing;
    const QString name = withVisibleControls(cell.field.name);
    const QString format = cell.field.format.type == FieldType::Text ? tr("text") : cell.field.formatInWords();
    if (cell.question) {
        const QString text = cell.state == Missing                    ? tr("missing")
                             : cell.state == OtherFormat || isInFirst ? format
                                                                      : tr("extra");
        return {text, "question", Colour::Accent, cell.question->located()};
    }
    if (cell.state == Missing && isInFirst)
        return {tr("missing"), "note", Colour::Note, tr("The first file has this field, and this one does not.")};
    if (cell.state == Missing)
        return {"–", {}, Colour::Muted, tr("The file has no such field.")};
    if (!comparison()->isKept[field])
        return {tr("left out"), {}, Colour::Muted, tr("The result does not have this field.")};
    if (cell.state == Renamed)
        return {tr("as %1").arg(name), "ok", Colour::Ok, tr("The file calls it %1.").arg(name)};
    if (cell.state == Harmonized)
        return {tr("rewritten"), "ok", Colour::Ok, tr("The file writes %1, which is rewritten.").arg(format)};
    if (cell.state == OtherFormat)
        return {format, "note", Colour::Note, tr("The file writes %1, which stays so.").arg(format)};
    return {{}, "ok", Colour::Muted, tr("The file has this field.")};
}

FilesModel::Cell FilesModel::figureCell(std::size_t file, int column) const {
    const FileAccount& account = summary()->files[file];
    if (column == 0) {
        const QString rows = grouped(account.inScope.rows);
        return {account.inScope.rows == account.read ? rows : tr("%1 of %2").arg(rows, grouped(account.read))};
    }
    const auto total = static_cast<std::size_t>((column - 1) / 2);
    QStringList names{summed_[static_cast<qsizetype>(total)]};
    if (const auto field = FieldIndex(comparison()->fields).find(names.front()))
        names << comparison()->files[file].cells[*field].field.name;
    const StatedFigure stated = statedFigureOf(*summary(), comparison()->files[file].info.place.table, names);
    const Decimal places = stated.row ? stated.total->stated : Decimal();
    if (column % 2 == 1) {
        if (total < account.inScope.sums.size() && account.inScope.sums[total])
            return {amountInWords(*account.inScope.sums[total], places)};
        // Without a control total, only the rows that a total row stands for have been summed.
        return {stated.row ? amountInWords(stated.total->sum, places) : "–"};
    }
    if (!stated.row)
        return {tr("none"), {}, Colour::Muted, tr("The file states no total.")};
    const QString amount = amountInWords(stated.total->stated, stated.total->sum);
    const QString detail =
        tr("Line %1 states %2, and its rows add up to %3.")
            .arg(QString::number(stated.row->place.line), amount, amountInWords(stated.total->sum, places));
    if (stated.differs())
        return {tr("%1 differs").arg(amount), "error", Colour::Error, detail};
    return {amount, stated.total->ties ? "ok" : "", Colour::Ok, detail};
}

QVariant FilesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto file = static_cast<std::size_t>(index.row());
    const auto field = fieldAt(index.column());
    const auto cell = [&] { return field ? fieldCell(file, *field) : figureCell(file, index.column()); };
    switch (role) {
    case Qt::DisplayRole:
        return cell().text;
    case Qt::DecorationRole:
        return cell().icon.isEmpty() ? QVariant() : icon(cell().icon, cell().meaning);
    case Qt::ToolTipRole:
        return cell().detail.isEmpty() ? QString() : plainToolTip(cell().detail);
    case Qt::AccessibleDescriptionRole:
        return cell().detail;
    case Qt::BackgroundRole:
        return field && comparison()->files[file].cells[*field].question ? colour(Colour::KeyTint) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>((field ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    default:
        return {};
    }
}

QVariant FilesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount()))
        return {};
    if (orientation == Qt::Vertical) {
        const TableInfo& file = comparison()->files[static_cast<std::size_t>(section)].info;
        if (role == Qt::ToolTipRole)
            return plainToolTip(file.path);
        return role == Qt::DisplayRole ? withVisibleControls(file.place.table) : QVariant();
    }
    const auto field = fieldAt(section);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((field ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    if (field)
        return withVisibleControls(comparison()->fields[*field].name);
    if (section == 0)
        return tr("Rows");
    return section % 2 == 1 ? tr("Sum of %1").arg(withVisibleControls(summed_[section / 2])) : tr("Stated total");
}

} // namespace interfile
