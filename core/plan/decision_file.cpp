#include "core/plan/decision_file.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/open_table.h"
#include "core/table/field_names.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

Failure faultInDecisions(const Place& place, const QString& text) {
    return {Failure::Kind::Data, Message{place, text}};
}

/// A list that was written for Excel has an apostrophe before a name such as +Plus.
QString withoutFormulaGuard(const QString& cell) {
    return cell.size() > 1 && cell.front() == '\'' && QStringView(u"=+-@").contains(cell[1]) ? cell.sliced(1) : cell;
}

void readDecisions(const Table& table, std::vector<Decision>& decisions, const Context& context) {
    const FieldIndex index(table.info.fields);
    for (const char* name : {"decision", "primary", "secondary"}) {
        if (!index.find(name))
            throw faultInDecisions(table.info.place,
                                   QObject::tr("The first row must name the fields decision, primary and secondary, "
                                               "with no title above it, and %1 is not there.")
                                       .arg(name));
    }
    TableReader reader(table, {context.resources.batchBytes(), context.stop});
    for (RowBatch rows; reader.read(rows);) {
        if (!rows.findings.badRows.empty())
            throw faultInDecisions(rows.findings.badRows.front().reason.place,
                                   rows.findings.badRows.front().reason.text);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const auto cell = [&](const char* name) {
                return index.find(name) ? rows.cellString(row, *index.find(name)) : QString();
            };
            const QString answer = cell("decision").trimmed();
            if (answer.isEmpty())
                continue;
            const Place place = rows.origin().at(rows.line(row));
            const auto word = spelled<Decision::Word>(answer.toLower());
            if (!word)
                throw faultInDecisions(place,
                                       QObject::tr("%1 is not a decision. Write accept or reject, or leave it blank.")
                                           .arg(quoted(answer)));
            if (cell("primary").trimmed().isEmpty() || cell("secondary").trimmed().isEmpty())
                throw faultInDecisions(place,
                                       QObject::tr("A decision needs a value under both primary and secondary."));
            decisions.push_back({*word,
                                 {withoutFormulaGuard(cell("primary")), withoutFormulaGuard(cell("secondary"))},
                                 cell("rule").trimmed().toLower(),
                                 withoutFormulaGuard(cell("within")).trimmed()});
        }
    }
}

} // namespace

std::vector<Decision> decisionsIn(const QString& path, const Context& context) {
    std::vector<Decision> decisions;
    try {
        readDecisions(*openTable({path, {.skip = 0, .isVerbatim = true}}, Side::Primary, context), decisions, context);
    } catch (const Failure& failure) {
        // The options for reading hold for the tables, and would be no cure here.
        Message message = failure.messages().front();
        if (std::ranges::count(std::exchange(message.fixes, {}), Fix::Action::ChooseEncoding, &Fix::action) > 0)
            message.text = QObject::tr("The decisions are not in UTF-8. Save them as CSV UTF-8, or as a workbook.");
        message.place.side.reset();
        throw Failure(failure.kind(), message);
    }
    return decisions;
}

std::vector<Decision> decisionsOf(const Step& step, const Context& context) {
    std::vector<Decision> decisions = step.decisions;
    for (const QString& path : step.decisionPaths)
        std::ranges::move(decisionsIn(path, context), std::back_inserter(decisions));
    return decisions;
}

} // namespace interfile
