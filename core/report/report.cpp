#include "core/report/report.h"

#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/io/paths.h"
#include "core/job/command_words.h"
#include "core/report/report_html.h"
#include "core/report/report_sections.h"
#include "core/table/decimal.h"

#include <QDir>

namespace interfile {
namespace report {
namespace {

QString subjectOf(const Summary& summary) {
    const QString subject = summary.step.operation->wording().subject;
    const PerSide<TableInfo>& infos = summary.infos;
    return summary.tables.secondary ? subject.arg(infos.primary.place.table, infos.secondary.place.table)
                                    : subject.arg(infos.primary.place.table);
}

QString subjectOf(const JobSummary& summary) {
    QStringList titles;
    for (const Summary& step : summary.steps)
        titles << step.step.operation->wording().title;
    return titles.size() == 1 ? subjectOf(summary.last())
                              : QObject::tr("A job of %1 steps: %2").arg(titles.size()).arg(titles.join(", "));
}

QString originOf(const JobSummary& summary) {
    const QDateTime local = summary.finished.toLocalTime();
    const QString offset = local.toOffsetFromUtc(local.offsetFromUtc()).toString("t");
    return QObject::tr("Finished %1 %2, with Interfile %3")
        .arg(local.toString("yyyy-MM-dd HH:mm:ss"), offset, INTERFILE_VERSION);
}

QString outcomeOf(const JobSummary& summary) {
    std::int64_t notes = 0;
    for (const Summary& step : summary.steps)
        notes += std::ssize(step.notes);
    QStringList sentences{(summary.job.isDryRun
                               ? QObject::tr("This is a forecast, so no table was written. The result would have %1.")
                               : QObject::tr("The result has %1."))
                              .arg(countedRows(summary.last().rowsWritten))};
    if (notes > 0)
        sentences << counted(notes, QObject::tr("There is %1 note."), QObject::tr("There are %1 notes."));
    return sentences.join(' ');
}

Cell fileCell(const FileRecord& file, Form form) {
    if (isServerAddress(file.path))
        return {file.path, QObject::tr("on a server, so not hashed")};
    const QString stream = file.isInput ? QObject::tr("Standard input") : QObject::tr("Standard output");
    const QFileInfo info = fileInfoOf(file.path);
    const QString name = form == Form::Workpaper ? info.fileName() : QDir::toNativeSeparators(info.absoluteFilePath());
    return {file.path == standardStream ? stream : name,
            file.sha256.isEmpty() ? QObject::tr("not hashed") : file.sha256};
}

Section filesSection(const JobSummary& summary, Form form) {
    Section section{QObject::tr("Files")};
    for (const bool isInput : {true, false}) {
        Grid grid{{{isInput ? QObject::tr("Read") : QObject::tr("Written"), 13},
                   {QObject::tr("File and SHA-256"), 61},
                   {QObject::tr("Rows"), 12, true},
                   {QObject::tr("Bytes"), 14, true}}};
        for (const FileRecord& file : summary.files) {
            if (file.isInput == isInput) {
                grid.rows.push_back({{{file.role},
                                      fileCell(file, form),
                                      file.rows ? countCell(*file.rows) : Cell(),
                                      file.sha256.isEmpty() ? Cell() : countCell(file.size)}});
            }
        }
        if (!grid.rows.empty())
            section.blocks.emplace_back(grid);
    }
    return section;
}

Section conversionsSection(const Summary& summary) {
    Grid grid{{{QObject::tr("Table"), 13},
               {QObject::tr("Field and expression"), 67},
               {QObject::tr("Values changed"), 20, true}}};
    for (const Side side : summary.step.sides()) {
        const std::vector<std::int64_t> changed = summary.tables[side].value_or(RowCounts()).changedValues;
        std::size_t index = 0;
        for (const auto& [kind, field, expression] : summary.infos[side].conversions) {
            const QString label = kind == Conversion::Kind::Compute ? QObject::tr("%1 (added)").arg(field) : field;
            grid.rows.push_back({{{summary.step.titleOf(side)},
                                  {label, expression},
                                  index < changed.size() ? countCell(changed[index]) : Cell()}});
            ++index;
        }
    }
    return grid.rows.empty() ? Section() : Section{QObject::tr("Conversions"), {grid}};
}

Section notesSection(const Summary& summary) {
    Grid grid{{{.width = 4, .isNumeric = true}, {.width = 96}}};
    for (const Message& note : summary.notes)
        grid.rows.push_back(
            {{{QString::number(grid.rows.size() + 1)},
              {Message{{.table = note.place.table, .line = note.place.line, .field = note.place.field}, note.text}
                   .located()}}});
    return grid.rows.empty() ? Section() : Section{QObject::tr("Notes"), {grid}};
}

Section sqlSection(const Summary& summary) {
    return summary.sql.isEmpty() ? Section() : Section{QObject::tr("SQL on the cluster"), {Verbatim{summary.sql}}};
}

/// Broken as a shell allows, so that it still runs when it is copied from a printed page.
Verbatim commandInLines(const Job& job) {
    constexpr qsizetype longestLine = 96;
    QStringList lines;
    for (const QString& part : commandParts(job)) {
        if (lines.isEmpty() || lines.last().size() + part.size() >= longestLine)
            lines << part;
        else
            lines.last() += ' ' + part;
    }
    return {lines.join(lineContinuation(usualShell()) + "    ")};
}

Section reviewSection(const Job& job) {
    Grid grid{{{{}, 22}, {QObject::tr("Name"), 30}, {QObject::tr("Date"), 18}, {QObject::tr("Signature"), 30}}};
    for (const QString& step : {QObject::tr("Prepared by"), QObject::tr("Reviewed by")})
        grid.rows.push_back({{{step}, {}, {}, {}}, Grid::Row::Kind::Blank});
    return job.isDryRun ? Section() : Section{QObject::tr("Review"), {grid}};
}

std::vector<Section> sectionsOf(const JobSummary& summary, Form form) {
    std::vector<Section> all{trailSection(summary.steps)};
    for (std::size_t index = 0; index < summary.steps.size(); ++index) {
        const Summary& step = summary.steps[index];
        const bool isDryRun = summary.job.isDryRun;
        std::vector<Section> own{findingsSection(step),     accountsSection(step, isDryRun),
                                 statedTotalsSection(step), censusSection(step),
                                 answersSection(step),      notesSection(step),
                                 settingsSection(step),     conversionsSection(step)};
        if (summary.steps.size() == 1) {
            own.insert(own.begin() + 1, form == Form::Report ? chartSection(step, isDryRun) : Section());
        } else {
            all.push_back({QObject::tr("Step %1: %2").arg(index + 1).arg(subjectOf(step)),
                           {Paragraph{judgeRun(step).inWords()}}});
            for (Section& section : own)
                section.heading = QObject::tr("%1, step %2").arg(section.heading).arg(index + 1);
        }
        std::ranges::move(own, std::back_inserter(all));
    }
    all.push_back(filesSection(summary, form));
    if (form == Form::Report)
        all.push_back({QObject::tr("The same as a command"), {commandInLines(summary.job)}});
    all.insert(all.end(), {sqlSection(summary.last()), reviewSection(summary.job)});
    std::erase_if(all, [](const Section& section) { return section.blocks.empty(); });
    return all;
}

} // namespace

QString titleOfTable(const Summary& summary, Side side, const QString& name) {
    return summary.step.gathers() ? name : QObject::tr("%1: %2").arg(summary.step.titleOf(side), name);
}

Cell amountCell(const std::optional<Decimal>& amount) {
    if (!amount)
        return {QString(u'–')};
    const QString exact = toQString(plainText(*amount));
    return {.text = withThousandsMarks(exact), .exact = exact};
}

Cell countCell(std::int64_t count) {
    return {.text = grouped(count), .exact = QString::number(count)};
}

} // namespace report

report::Content describeRun(const JobSummary& summary, report::Form form) {
    using namespace report;
    const QString title = summary.job.isDryRun ? QObject::tr("Forecast") : QObject::tr("Report of the run");
    return {.title = form == Form::Workpaper ? QObject::tr("Workpaper") : title,
            .subject = subjectOf(summary),
            .origin = originOf(summary),
            .judgement = judgeRun(summary.steps),
            .outcome = outcomeOf(summary),
            .sections = sectionsOf(summary, form)};
}

QByteArray reportAsHtml(const JobSummary& summary) {
    return report::htmlPage(describeRun(summary)).toUtf8();
}

} // namespace interfile
