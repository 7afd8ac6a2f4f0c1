#include "core/forecast/cell_watch.h"

#include "core/base/wording.h"
#include "core/table/formula_text.h"
#include "core/table/value_check.h"

namespace interfile {
namespace {

/// As a spreadsheet shows, and then saves, a long number: 1.23457E+15.
bool isInScientificNotation(std::string_view cell) {
    constexpr std::string_view digits = "0123456789";
    cell = trimmed(cell);
    if (cell.size() < 5 || !isDigit(cell.front()) || cell.substr(cell.size() - 4, 2) != "E+")
        return false;
    const std::string_view fraction = cell.substr(1, cell.size() - 5);
    return cell.find_first_not_of(digits, cell.size() - 2) == std::string_view::npos &&
           (fraction.empty() || ((fraction.front() == '.' || fraction.front() == ',') &&
                                 fraction.find_first_not_of(digits, 1) == std::string_view::npos));
}

} // namespace

bool CellWatch::Check::objectsTo(std::string_view cell) const {
    if (concern == Concern::Misfit)
        return !fitsFormat(cell, field.format);
    if (concern == Concern::Formula)
        return wouldRunAsFormula(cell);
    return isInScientificNotation(cell);
}

QString CellWatch::Check::inWords() const {
    const QString tally =
        count == 1 ? QObject::tr("It is the only one.") : QObject::tr("It is the first of %1.").arg(grouped(count));
    if (concern == Concern::Misfit)
        return field.whyNot(field.format.type, firstValue) + ' ' + tally;
    const QString words =
        concern == Concern::Formula
            ? QObject::tr(
                  "A spreadsheet would run %1 as a formula. %2 It stays text in a workbook, and in CSV for Excel.")
            : QObject::tr("The key %1 looks like a long number whose digits a spreadsheet has cut. %2 Export the table "
                          "again, with this field as text.");
    return words.arg(quoted(firstValue), tally);
}

class CellWatch::Stage final : public RowStage {
public:
    explicit Stage(std::vector<Check>& checks) : checks_(checks) {
        for (Check& check : checks_)
            check.count = 0;
    }

    void apply(RowBatch& rows) override {
        for (Check& check : checks_) {
            for (std::size_t row = 0; row < rows.size(); ++row) {
                const std::string_view cell = rows.cell(row, check.position, scratch_);
                if (check.objectsTo(cell) && check.count++ == 0) [[unlikely]] {
                    check.firstPlace = rows.origin().at(rows.line(row), check.field.name);
                    check.firstValue = toQString(cell);
                }
            }
        }
    }

private:
    std::vector<Check>& checks_;
    Bytes scratch_;
};

SharedTable CellWatch::watching(const SharedTable& table, const Key& key, const Sources& written) {
    const Fields& fields = table->info.fields;
    for (const KeyField& part : key)
        checks_.push_back({Concern::DamagedKey, part.position, part.field});
    for (const std::optional<std::size_t>& position : written) {
        if (position)
            checks_.push_back({Concern::Formula, *position, fields[*position]});
    }
    for (std::size_t position = 0; position < fields.size(); ++position) {
        const FieldType type = fields[position].format.type;
        if (type != FieldType::Text && fields[position].openChoices(type).isEmpty())
            checks_.push_back({Concern::Misfit, position, fields[position]});
    }
    auto watched = std::make_shared<Table>(*table);
    watched->stages.emplace_back([this] { return std::make_unique<Stage>(checks_); });
    return watched;
}

std::vector<Message> CellWatch::warnings() const {
    std::vector<Message> messages;
    for (const Check& check : checks_) {
        if (check.count > 0)
            messages.push_back({check.firstPlace, check.inWords()});
    }
    return messages;
}

} // namespace interfile
