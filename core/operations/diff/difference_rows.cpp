#include "core/operations/diff/difference_rows.h"

#include "core/base/wording.h"
#include "core/expression/language.h"
#include "core/pipeline/accounts.h"

namespace interfile {
namespace {

using namespace std::string_view_literals;

QString differencesInWords(const ChangeCounts& counts, const QStringList& uncompared, const QStringList& ignored) {
    constexpr qsizetype mostNamed = 5;
    QString text = !counts.tablesDiffer()
                       ? QObject::tr("No row differs.")
                       : QObject::tr("The tables differ: %1 changed, %2 added and %3 removed.")
                             .arg(countedRows(counts.changed), grouped(counts.added), grouped(*counts.removed));
    if (uncompared.size() > mostNamed)
        text += ' ' +
                QObject::tr("%1 fields are in one table only, and were not compared.").arg(grouped(uncompared.size()));
    else if (!uncompared.isEmpty())
        text += ' ' + QObject::tr("These fields are in one table only, and were not compared: %1.")
                          .arg(withVisibleControls(uncompared.join(", ")));
    if (!ignored.isEmpty())
        text += ' ' + QObject::tr("Ignored: %1.").arg(withVisibleControls(ignored.join(", ")));
    return text;
}

Message noteOnPadding(std::int64_t cells, const TableInfo& table, std::size_t position) {
    const QString& name = table.fields[position].name;
    return {table.place.at(0, name),
            counted(cells, QObject::tr("%1 change is only a space before or after the text."),
                    QObject::tr("%1 changes are only spaces before or after the text.")),
            {{Fix::Action::Convert, name, "ALLTRIM(" + fieldInExpression(name) + ')'}}};
}

} // namespace

DifferenceRows::DifferenceRows(Pipeline& pipeline) : pipeline_(pipeline), plan_(pipeline.plan) {
    if (pipeline.destinations.marksChanges) {
        marks_ = std::make_shared<ChangeMarks>(pipeline.context, plan_.selection);
        sideBySideMarks_ = sideBySide_ != nullptr ? std::make_shared<ChangeMarks>(pipeline.context) : nullptr;
    }
    for (const ComparedField& field : plan_.compared) {
        const QString& name = pipeline.fieldsOf(Side::Primary)[field.position.primary].name;
        appendStored(names_.emplace_back(), name.toStdString());
        fieldMarks_.push_back(markOfChangedField(name).toStdString());
    }
    for (const KeyField& part : plan_.keys.primary)
        key_.emplace_back(part.position);
    partners_.assign(plan_.sourcesBeforeSelection.secondary.begin() + 1, plan_.sourcesBeforeSelection.secondary.end());
    isLaidOutAlike_ = partners_ == firstFields(pipeline.fieldsOf(Side::Secondary).size());
    for (const Side side : bothSides)
        unchanged_[side] = changed_[side] = alone_[side] = Tally(plan_.tableTotals[side]);
    for (const ComparedField& field : plan_.compared) {
        PerSide<Tally::SummedFields> own = plan_.tableTotals;
        for (std::size_t total = 0; total < own.primary.size(); ++total) {
            if (!own.primary[total] || own.primary[total]->position != field.position.primary)
                own.primary[total] = own.secondary[total] = std::nullopt;
        }
        // Most fields are no totals, and then only count.
        if (std::ranges::none_of(own.primary, &std::optional<Tally::SummedField>::has_value))
            own = {};
        changedCells_.push_back({Tally(own.primary), Tally(own.secondary)});
        paddedCells_.emplace_back();
    }
}

void DifferenceRows::pair(std::string_view primary, std::string_view secondary, Contrast contrast,
                          RowContrast& details) {
    PerSide<Tally>& tallies = contrast == Contrast::Change ? changed_ : unchanged_;
    tallies.primary.add(primary);
    tallies.secondary.add(secondary);
    if (contrast == Contrast::None) [[likely]]
        return;
    for (std::size_t index = 0; const Contrast ofCell : details.byField()) {
        respelledCells_ += ofCell == Contrast::Spelling || ofCell == Contrast::Currency ? 1 : 0;
        toleratedCells_ += ofCell == Contrast::Tolerated ? 1 : 0;
        if (ofCell == Contrast::Change) {
            changedCells_[index].primary.add(primary);
            changedCells_[index].secondary.add(secondary);
            countPadding(index, details);
        }
        ++index;
    }
    if (contrast != Contrast::Change)
        return;
    if (sideBySide_ != nullptr)
        listSideBySide(details);
    if (cellList_ != nullptr)
        listCells(details);
    writeChanged(details);
}

void DifferenceRows::countPadding(std::size_t index, RowContrast& details) {
    PerSide<std::string_view> cells;
    for (const Side side : bothSides) {
        const std::string_view stored = details.cells(side)[plan_.compared[index].position[side]];
        cells[side] = stored.starts_with('"') ? stored.substr(1, stored.size() - 2) : stored;
    }
    if (trimmed(cells.primary) == trimmed(cells.secondary))
        ++paddedCells_[index][trimmed(cells.secondary) == cells.secondary ? Side::Primary : Side::Secondary];
}

void DifferenceRows::removed(std::string_view row) {
    alone_.primary.add(row);
    if (aloneLists_.primary != nullptr)
        aloneLists_.primary->add(row);
    output_.text().append("removed,"sv);
    output_.add(row);
}

void DifferenceRows::added(std::string_view row) {
    alone_.secondary.add(row);
    if (aloneLists_.secondary != nullptr)
        aloneLists_.secondary->add(row);
    output_.text().append("added,"sv);
    if (isLaidOutAlike_) {
        output_.add(row);
        return;
    }
    cells_.split(row);
    cells_.appendTo(output_.text(), partners_);
    output_.endRow();
}

void DifferenceRows::writeChanged(RowContrast& details) {
    RowCells& cells = details.cells(Side::Primary);
    for (std::size_t index = 0; const ComparedField& field : plan_.compared) {
        if (details.byField()[index++] != Contrast::Change)
            continue;
        const std::string_view old =
            std::exchange(cells[field.position.primary], details.cells(Side::Secondary)[field.position.secondary]);
        if (marks_)
            marks_->add(output_.rowCount(), field.position.primary + 1, cellText(old, scratch_));
    }
    output_.text().append("changed,"sv);
    cells.appendTo(output_.text());
    output_.endRow();
}

void DifferenceRows::listSideBySide(RowContrast& details) {
    std::string changed;
    for (std::size_t index = 0; index < plan_.compared.size(); ++index) {
        if (details.byField()[index] == Contrast::Change)
            changed.append(changed.empty() ? "" : " ").append(fieldMarks_[index]);
    }
    Bytes& text = sideBySide_->text();
    appendStored(text, changed);
    text.push(',');
    RowCells& old = details.cells(Side::Primary);
    for (std::size_t position = 0, index = 0; position < old.size(); ++position) {
        RowCells::appendCell(text, old[position]);
        if (index == plan_.compared.size() || plan_.compared[index].position.primary != position)
            continue;
        RowCells::appendCell(text, details.cells(Side::Secondary)[plan_.compared[index].position.secondary]);
        if (details.byField()[index++] == Contrast::Change && sideBySideMarks_)
            sideBySideMarks_->add(sideBySide_->rowCount(), position + index + 1, cellText(old[position], scratch_));
    }
    sideBySide_->endRow();
}

void DifferenceRows::listCells(RowContrast& details) {
    for (std::size_t index = 0; index < plan_.compared.size(); ++index) {
        if (details.byField()[index] != Contrast::Change)
            continue;
        details.cells(Side::Primary).appendTo(cellList_->text(), key_);
        RowCells::appendCell(cellList_->text(), viewOf(names_[index]));
        for (const Side side : bothSides)
            RowCells::appendCell(cellList_->text(), details.cells(side)[plan_.compared[index].position[side]]);
        cellList_->endRow();
    }
}

void DifferenceRows::conclude(const QStringList& ignored) {
    Summary& summary = pipeline_.summary;
    const PerSide<QString> aloneLabels{QObject::tr("Removed"), QObject::tr("Added")};
    for (const Side side : bothSides) {
        const auto line = [side](const QString& label, const PerSide<Tally>& tallies) {
            return Account::Line{label, tallies[side].rows(), tallies[side].sums()};
        };
        RowCounts& counts =
            pipeline_.accountFor(side, {line(QObject::tr("Unchanged"), unchanged_),
                                        line(QObject::tr("Changed"), changed_), line(aloneLabels[side], alone_)});
        counts.matched = unchanged_[side].rows() + changed_[side].rows();
        counts.unmatched = alone_[side].rows();
    }
    const Tally::Sums notSummed(plan_.totals.size());
    pipeline_.explainResult({{aloneLabels.primary, alone_.primary.rows(), notSummed},
                             {QObject::tr("Changed"), changed_.primary.rows(), notSummed},
                             {aloneLabels.secondary, alone_.secondary.rows(), notSummed}});

    summary.changes = {changed_.primary.rows(), unchanged_.primary.rows(), alone_.secondary.rows(),
                       alone_.primary.rows()};
    for (std::size_t index = 0; index < changedCells_.size(); ++index) {
        if (const std::int64_t cells = changedCells_[index].primary.rows(); cells > 0)
            summary.changes->fields.push_back(
                {pipeline_.fieldsOf(Side::Primary)[plan_.compared[index].position.primary].name, cells});
    }
    summary.findings = differencesInWords(*summary.changes, plan_.uncompared, ignored);
    summary.statements = {bridge()};
    summary.notes = notes();
    for (const auto& marks : {marks_, sideBySideMarks_}) {
        if (marks)
            marks->finish();
    }
    summary.marks = marks_;
    if (sideBySideMarks_)
        summary.lists[List::Changed].marks = sideBySideMarks_;
}

std::vector<Message> DifferenceRows::notes() const {
    std::vector<Message> notes;
    for (std::size_t index = 0; index < paddedCells_.size(); ++index) {
        for (const Side side : bothSides) {
            if (const std::int64_t cells = paddedCells_[index][side]; cells > 0)
                notes.push_back(noteOnPadding(cells, pipeline_.infoOf(side), plan_.compared[index].position[side]));
        }
    }
    if (respelledCells_ > 0) {
        notes.push_back(
            {.text = counted(
                 respelledCells_,
                 QObject::tr("%1 cell is written differently but has the same value, so it does not count as changed."),
                 QObject::tr(
                     "%1 cells are written differently but have the same value, so they do not count as changed."))});
    }
    if (toleratedCells_ > 0) {
        notes.push_back({.text = counted(toleratedCells_, QObject::tr("%1 cell differs by no more than the tolerance."),
                                         QObject::tr("%1 cells differ by no more than the tolerance."))});
    }
    return notes;
}

/// Its ends are the tables' totals as they were read, and the steps between them come from the rows as they were
/// paired.
Statement DifferenceRows::bridge() const {
    const Step& step = pipeline_.step;
    const std::vector<Account>& tables = pipeline_.summary.accounts;
    const auto rowsOf = [&](Side side) { return pipeline_.summary.tables[side]->takingPart(); };
    const Tally::Sums none(plan_.totals.size());
    const auto titleOf = [&](Side side, const QString& usual) {
        const QString name = step.names[side].isEmpty() ? usual : step.names[side];
        return step.scope == Scope() ? name : QObject::tr("%1, in scope").arg(name);
    };
    Account account{
        .whole = {titleOf(Side::Secondary, QObject::tr("New table")), rowsOf(Side::Secondary),
                  tables.back().sumsInScope},
        .parts = {{titleOf(Side::Primary, QObject::tr("Old table")), rowsOf(Side::Primary), tables.front().sumsInScope},
                  {QObject::tr("Less removed"), -alone_.primary.rows(), minus(none, alone_.primary.sums())},
                  {QObject::tr("Plus added"), alone_.secondary.rows(), alone_.secondary.sums()}}};
    Tally::Sums changes(plan_.totals.size(), Decimal());
    for (const auto& [old, now] : changedCells_) {
        if (!old.sums().empty())
            changes = plus(changes, minus(now.sums(), old.sums()));
    }
    if (!plan_.totals.isEmpty())
        account.parts.push_back({QObject::tr("Plus changes"), 0, changes});
    const auto paired = [&](Side side) { return plus(changed_[side].sums(), unchanged_[side].sums()); };
    const Account::Line passed{QObject::tr("Plus differences that were let pass"), 0,
                               minus(minus(paired(Side::Secondary), paired(Side::Primary)), changes)};
    if (!passed.isZero())
        account.parts.push_back(passed);
    checkAccountsTie({account}, plan_.totals);

    Statement statement{QObject::tr("From old to new"), QStringList{QObject::tr("Rows")} + plan_.totals};
    account.parts.push_back(account.whole);
    for (const Account::Line& line : account.parts) {
        statement.lines.push_back(
            {line.label, {Decimal{line.rows}}, &line == &account.parts.front() || &line == &account.parts.back()});
        std::ranges::copy(line.sums, std::back_inserter(statement.lines.back().figures));
    }
    return statement;
}

} // namespace interfile
