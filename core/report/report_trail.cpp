#include "core/report/report_sections.h"
#include "core/report/trail.h"
#include "core/table/field_names.h"

namespace interfile::report {
namespace {

using RowKind = Grid::Row::Kind;

/// The last that the file states for the field, which is its grand total if it has one.
const StatedTotal* statedFor(const Summary& summary, const Intake& intake, const QString& field) {
    for (const TotalRow& row : summary.totalRowsOf(intake.side) | std::views::reverse) {
        if (row.place.table != intake.summed.label)
            continue;
        const auto total = std::ranges::find_if(row.totals, std::bind_front(isSameName, field), &StatedTotal::field);
        if (total != row.totals.end())
            return &*total;
    }
    return nullptr;
}

/// Each of the step's totals by the name that the last step gives it.
QStringList lastNamesOfTotals(std::span<const Summary> steps, std::size_t index) {
    QStringList names;
    for (const QString& total : steps[index].step.totals) {
        names << steps[index].step.nameBeforeSelection(total);
        for (const Summary& later : steps.subspan(index))
            names.back() = later.step.nameAfterSelection(names.back());
    }
    return names;
}

/// One grid, for the rows alone if `field` is empty.
class Trail {
public:
    explicit Trail(const QString& field) : field_(field) {
        grid_.columns = {{{}, field.isEmpty() ? 80 : 38}, {QObject::tr("Rows"), field.isEmpty() ? 20 : 12, true}};
        if (!field.isEmpty())
            grid_.columns.insert(grid_.columns.end(),
                                 {{field, 19, true}, {QObject::tr("Stated in the file"), 19, true}, {{}, 12}});
    }

    Grid through(std::span<const Summary> steps) && {
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Summary& summary = steps[index];
            total_ = lastNamesOfTotals(steps, index).indexOf(field_);
            add({QObject::tr("Step %1: %2").arg(index + 1).arg(summary.step.operation->wording().title)},
                RowKind::Plain);
            addInputs(summary);
            const bool isLast = index + 1 == steps.size();
            add(isLast ? QObject::tr("Final result") : QObject::tr("Result of step %1").arg(index + 1),
                summary.accounts.back().whole, RowKind::Total);
        }
        return std::move(grid_);
    }

private:
    void add(Cell label, RowKind kind) {
        grid_.rows.push_back({{std::move(label)}, kind});
        grid_.rows.back().cells.resize(grid_.columns.size());
    }

    void add(const QString& label, const Account::Line& line, RowKind kind = RowKind::Part) {
        add(Cell{label}, kind);
        std::vector<Cell>& cells = grid_.rows.back().cells;
        cells[1] = countCell(line.rows);
        if (!field_.isEmpty())
            cells[2] = amountCell(total_ < 0 ? std::nullopt : line.sums[static_cast<std::size_t>(total_)]);
    }

    void addStated(const Summary& summary, const Intake& intake) {
        if (total_ < 0)
            return;
        const Step& step = summary.step;
        if (const StatedTotal* stated = statedFor(summary, intake, step.nameBeforeSelection(step.totals[total_]))) {
            grid_.rows.back().cells[3] = amountCell(stated->stated);
            grid_.rows.back().cells[4] = {stated->ties ? QObject::tr("Ties") : QObject::tr("DIFFERS")};
        }
    }

    /// The tables whose rows go into the result, and what the step adds to them or leaves out. These add up.
    void addInputs(const Summary& summary) {
        Account account{.whole = summary.accounts.back().whole};
        for (const Intake& intake : intakesOf(summary)) {
            if (intake.side == Side::Secondary && summary.step.matches())
                continue;
            add(stepIn(intake.path) ? QObject::tr("The %1, as read").arg(intake.summed.label) : intake.summed.label,
                intake.summed);
            addStated(summary, intake);
            account.parts.push_back(intake.summed);
        }
        if (const Account::Line rest = account.difference(); !rest.isZero())
            add(QObject::tr("Added or left out by this step"), rest);
    }

    QString field_;
    /// Its place among the totals of the step in hand, or -1.
    qsizetype total_ = -1;
    Grid grid_;
};

} // namespace

Section trailSection(std::span<const Summary> steps) {
    if (steps.size() == 1 && steps.front().files.empty())
        return {};
    QStringList fields;
    for (std::size_t index = 0; index < steps.size(); ++index)
        fields += lastNamesOfTotals(steps, index);
    fields.removeDuplicates();
    Section section{QObject::tr("From the files to the result")};
    for (const QString& field : fields.isEmpty() ? QStringList{QString()} : fields)
        section.blocks.emplace_back(Trail(field).through(steps));
    if (steps.size() > 1) {
        section.blocks.emplace_back(Paragraph{QObject::tr(
            "Each step has counted and summed what it read by itself. The sections below give each step's accounts.")});
    }
    return section;
}

} // namespace interfile::report
