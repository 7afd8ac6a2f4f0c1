#include "core/report/report.h"

#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/io/paths.h"
#include "core/job/command_words.h"
#include "core/report/report_html.h"
#include "core/report/report_sections.h"
#include "core/table/decimal.h"

namespace interfile {
namespace report {
namespace {

QString subjectOf(const Job& job, const Summary& summary) {
    const QString primary = summary.infos.primary.place.table;
    const QString secondary = summary.infos.secondary.place.table;
    switch (job.operation) {
    case Operation::Merge:
        return QObject::tr("Merge of %1 and %2").arg(primary, secondary);
    case Operation::Update:
        return QObject::tr("Update of %1 from %2").arg(primary, secondary);
    case Operation::Join:
        return QObject::tr("Join of %1 with %2").arg(primary, secondary);
    case Operation::Link:
        return QObject::tr("Lookup of %1 in %2").arg(primary, secondary);
    case Operation::Sort:
        return QObject::tr("Sort of %1").arg(primary);
    case Operation::Export:
        break;
    }
    return QObject::tr("Export of %1").arg(primary);
}

QString originOf(const Summary& summary) {
    const QDateTime local = summary.finished.toLocalTime();
    const QString offset = local.toOffsetFromUtc(local.offsetFromUtc()).toString("t");
    return QObject::tr("Finished %1 %2, with Interfile %3")
        .arg(local.toString("yyyy-MM-dd HH:mm:ss"), offset, INTERFILE_VERSION);
}

QString outcomeOf(const Job& job, const Summary& summary) {
    std::int64_t read = 0;
    for (const Side side : job.sides())
        read += summary.tables[side] ? summary.tables[side]->read : 0;
    QStringList sentences{
        (job.isDryRun ? QObject::tr("This was a dry run: no table was written. %1 read; the real run would write %2.")
                      : QObject::tr("%1 read, %2 written."))
            .arg(countedRows(read), countedRows(summary.rowsWritten))};
    if (!summary.notes.empty())
        sentences << counted(std::ssize(summary.notes), QObject::tr("There is %1 note."),
                             QObject::tr("There are %1 notes."));
    return sentences.join(' ');
}

Cell fileCell(const FileRecord& file) {
    if (isServerAddress(file.path))
        return {file.path, QObject::tr("on a server, so not hashed")};
    const QString stream = file.isInput ? QObject::tr("Standard input") : QObject::tr("Standard output");
    return {file.path == standardStream ? stream : fileInfoOf(file.path).absoluteFilePath(),
            file.sha256.isEmpty() ? QObject::tr("not hashed") : file.sha256};
}

Section filesSection(const Summary& summary) {
    Section section{QObject::tr("Files")};
    for (const bool isInput : {true, false}) {
        Grid grid{{{isInput ? QObject::tr("Read") : QObject::tr("Written"), 13},
                   {QObject::tr("File and SHA-256"), 61},
                   {QObject::tr("Rows"), 12, true},
                   {QObject::tr("Bytes"), 14, true}}};
        for (const FileRecord& file : summary.files) {
            if (file.isInput == isInput) {
                grid.rows.push_back({{{file.role},
                                      fileCell(file),
                                      file.rows ? countCell(*file.rows) : Cell(),
                                      file.sha256.isEmpty() ? Cell() : countCell(file.size)}});
            }
        }
        if (!grid.rows.empty())
            section.blocks.emplace_back(grid);
    }
    return section;
}

Section conversionsSection(const Job& job, const Summary& summary) {
    Grid grid{{{QObject::tr("Table"), 13},
               {QObject::tr("Field and expression"), 67},
               {QObject::tr("Values changed"), 20, true}}};
    for (const Side side : job.sides()) {
        const std::vector<std::int64_t> changed = summary.tables[side].value_or(RowCounts()).changedValues;
        std::size_t index = 0;
        for (const auto& [kind, field, expression] : summary.infos[side].conversions) {
            const QString label = kind == Conversion::Kind::Compute ? QObject::tr("%1 (added)").arg(field) : field;
            grid.rows.push_back(
                {{{roleOf(side)}, {label, expression}, index < changed.size() ? countCell(changed[index]) : Cell()}});
            ++index;
        }
    }
    return grid.rows.empty() ? Section() : Section{QObject::tr("Conversions"), {grid}};
}

Section notesSection(const Summary& summary) {
    Grid grid{{{.width = 4, .isNumeric = true}, {.width = 96}}};
    for (const Message& note : summary.notes)
        grid.rows.push_back({{{QString::number(grid.rows.size() + 1)}, {note.located()}}});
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
    return {lines.join(" \\\n    ")};
}

Section reviewSection(const Job& job) {
    Grid grid{{{{}, 22}, {QObject::tr("Name"), 30}, {QObject::tr("Date"), 18}, {QObject::tr("Signature"), 30}}};
    for (const QString& step : {QObject::tr("Prepared by"), QObject::tr("Reviewed by")})
        grid.rows.push_back({{{step}, {}, {}, {}}, Grid::Row::Kind::Blank});
    return job.isDryRun ? Section() : Section{QObject::tr("Review"), {grid}};
}

} // namespace

QString roleOf(std::optional<Side> side) {
    if (!side)
        return QObject::tr("Result");
    return side == Side::Primary ? QObject::tr("Primary") : QObject::tr("Secondary");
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

report::Content describeRun(const Job& job, const Summary& summary) {
    using namespace report;
    Content content{.title = job.isDryRun ? QObject::tr("Dry run report") : QObject::tr("Reconciliation report"),
                    .subject = subjectOf(job, summary),
                    .origin = originOf(summary),
                    .judgement = judgeRun(job, summary),
                    .outcome = outcomeOf(job, summary),
                    .sections = {chartSection(job, summary),
                                 accountsSection(job, summary),
                                 statedTotalsSection(summary),
                                 censusSection(summary),
                                 answersSection(job, summary),
                                 notesSection(summary),
                                 filesSection(summary),
                                 settingsSection(job, summary),
                                 conversionsSection(job, summary),
                                 {QObject::tr("The same as a command"), {commandInLines(job)}},
                                 sqlSection(summary),
                                 reviewSection(job)}};
    std::erase_if(content.sections, [](const Section& section) { return section.blocks.empty(); });
    return content;
}

QByteArray reportAsHtml(const Job& job, const Summary& summary) {
    return report::htmlPage(describeRun(job, summary)).toUtf8();
}

} // namespace interfile
