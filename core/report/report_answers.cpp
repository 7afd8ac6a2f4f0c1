#include "core/base/wording.h"
#include "core/job/fix_wording.h"
#include "core/report/report_sections.h"

namespace interfile::report {
namespace {

using FixAction = Fix::Action;

void addAnswer(Grid& grid, const QString& table, const QString& subject, const QString& answer) {
    grid.rows.push_back({{{table}, {subject}, {answer}}});
}

void addReadingAnswers(Grid& grid, const ReadOptions& options, const QString& table) {
    const auto add = [&](const QString& subject, const Fix& fix) {
        addAnswer(grid, table, subject, fixInWords(fix, std::nullopt));
    };
    if (options.skip)
        add(QObject::tr("Lines above the table"), {FixAction::SkipLines, {}, QString::number(*options.skip)});
    if (!options.hasHeader)
        add(QObject::tr("Header"), {FixAction::ReadWithoutHeader});
    else if (options.headerRows)
        add(QObject::tr("Header"), {FixAction::CountHeaderRows, {}, QString::number(*options.headerRows)});
    if (options.footer)
        add(QObject::tr("Rows at the end"), {FixAction::DropFooter, {}, QString::number(*options.footer)});
    for (const AnswerOption& option : answerOptions()) {
        if (const AnswerOption::Choice* choice = options.answers.to(option))
            add(option.subject, answering(choice->answer));
    }
    for (const FieldDeclaration& field : options.fields) {
        addAnswer(grid, table, QObject::tr("Type of %1").arg(quoted(field.name)),
                  QObject::tr("Read it as %1")
                      .arg(field.givesFormat ? spellFormat(field.format) : typeName(field.format.type)));
    }
}

} // namespace

Section answersSection(const Job& job, const Summary& summary) {
    Grid grid{{{QObject::tr("Table"), 22}, {QObject::tr("Subject"), 30}, {QObject::tr("Answer"), 48}}};
    for (const Side side : job.sides())
        addReadingAnswers(grid, job.tables[side].options, summary.infos[side].place.table);
    const auto add = [&](const QString& table, const QString& subject, FixAction action, const QString& value) {
        addAnswer(grid, table, subject, fixInWords({action, {}, value}, std::nullopt));
    };
    if (job.match.duplicates && job.choosesOneMatch()) {
        add(summary.infos.secondary.place.table, QObject::tr("Repeated keys"), FixAction::ChooseDuplicate,
            spell(*job.match.duplicates));
    }
    if (job.operation == Operation::Merge && job.structure.kept != KeptFields::Unspecified) {
        add(QObject::tr("Both"), QObject::tr("Fields without a partner"), FixAction::KeepFields,
            keptFieldsName(job.structure.kept));
    }
    if (job.output.dialect)
        add(roleOf(std::nullopt), QObject::tr("Way of writing"), FixAction::ChooseDialect, spell(*job.output.dialect));
    return grid.rows.empty() ? Section() : Section{QObject::tr("Answers"), {grid}};
}

} // namespace interfile::report
