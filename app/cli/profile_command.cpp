#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/structure_text.h"
#include "core/base/wording.h"
#include "core/job/fixes.h"
#include "core/plan/opening.h"
#include "core/plan/plan.h"
#include "core/plan/prepare.h"
#include "core/structure/profile.h"

namespace interfile::cli {
namespace {

QString lengthInWords(const FieldProfile& profile) {
    if (profile.leastLength == profile.greatestLength)
        return QString::number(profile.leastLength);
    return QObject::tr("%1 to %2").arg(profile.leastLength).arg(profile.greatestLength);
}

QString overviewAsText(const std::vector<FieldProfile>& profiles) {
    constexpr qsizetype longestValue = 24;
    const auto shortened = [](const QString& value) {
        return value.size() > longestValue ? value.left(longestValue - 1) + u'…' : value;
    };
    QList<QStringList> lines{{"#", QObject::tr("Field"), QObject::tr("Type"), QObject::tr("Length"),
                              QObject::tr("Decimals"), QObject::tr("Blanks"), QObject::tr("Distinct"),
                              QObject::tr("Do not fit"), QObject::tr("Lowest"), QObject::tr("Highest")}};
    for (const FieldProfile& profile : profiles) {
        const bool isNumber = profile.field.format.type == FieldType::Number;
        lines << QStringList{QString::number(lines.size()),
                             profile.field.name,
                             typeInWords(profile.field),
                             lengthInWords(profile),
                             isNumber ? QString::number(profile.decimals) : QString(),
                             grouped(profile.blanks),
                             profile.distinctInWords(),
                             grouped(profile.misfitCount),
                             shortened(profile.least),
                             shortened(profile.greatest)};
    }
    return aligned(lines);
}

/// The values that do not fit, and what to declare.
std::vector<Message> findingsOf(const FieldProfile& profile, const Place& table) {
    std::vector<Message> findings = profile.misfits;
    if (profile.declaration) {
        findings.push_back(
            {table.at(0, profile.field.name),
             QObject::tr("The whole table shows %1, which its first rows do not.").arg(typeInWords(profile.field)),
             {*profile.declaration}});
    }
    return findings;
}

QString profilesAsText(const std::vector<FieldProfile>& profiles, const Place& table, const Step& step) {
    QString heading = table.table + ": " + countedRows(profiles.front().rows);
    if (const std::int64_t badRows = profiles.front().badRows; badRows > 0) {
        heading += counted(badRows, QObject::tr(", and %1 bad row, which the inspect command shows"),
                           QObject::tr(", and %1 bad rows, which the inspect command shows"));
    }
    QStringList paragraphs{withVisibleControls(heading), overviewAsText(profiles)};
    for (const FieldProfile& profile : profiles) {
        QStringList lines;
        for (const Message& finding : findingsOf(profile, table))
            lines << withVisibleControls(messageWithOptions(finding, step));
        if (!lines.isEmpty())
            paragraphs << lines.join('\n');
    }
    return paragraphs.join("\n\n");
}

QJsonObject profileAsJson(const FieldProfile& profile, std::size_t position, const Step& step) {
    QJsonArray misfits;
    for (const Message& misfit : profile.misfits)
        misfits.append(QJsonObject{{"line", qint64{misfit.place.line}}, {"message", misfit.located()}});
    QJsonArray bars;
    for (const auto& [label, count] : profile.bars)
        bars.append(QJsonObject{{"label", label}, {"count", qint64{count}}});

    QJsonObject json = fieldAsJson(profile.field, position);
    json["least_length"] = profile.leastLength;
    json["blanks"] = qint64{profile.blanks};
    json["distinct"] = qint64{profile.distinct};
    json["distinct_is_estimate"] = profile.isEstimate;
    json["least"] = profile.least;
    json["greatest"] = profile.greatest;
    json["misfits"] = qint64{profile.misfitCount};
    json["first_misfits"] = misfits;
    json[profile.barsAreRanges ? "histogram" : "commonest"] = bars;
    if (profile.declaration)
        json["declaration"] = fixAsOption(*profile.declaration, {Side::Primary}, step);
    return json;
}

} // namespace

Exit profileCommand(const Request& request, const Context& context) {
    const Step& step = request.step();
    const PerSide<SharedTable> tables = prepareTables(step, openTables(step, context), context).scoped;
    if (const Plan plan = planStep(step, tables); !plan.problems.empty())
        throw Failure(plan.problems.front().kind, plan.problems.front().message);
    const TableInfo& table = tables.primary->info;
    const std::vector<FieldProfile> profiles = [&] {
        const ProgressBar bar(*context.progress, request);
        return profileFields(*tables.primary, context);
    }();

    if (request.json) {
        QJsonArray fields;
        for (std::size_t position = 0; position < profiles.size(); ++position)
            fields.append(profileAsJson(profiles[position], position, step));
        printJson({{"table", table.place.table},
                   {"rows", qint64{profiles.front().rows}},
                   {"bad_rows", qint64{profiles.front().badRows}},
                   {"fields", fields},
                   {"notes", messagesAsJson(table.notes, step)}});
    } else {
        print(profilesAsText(profiles, table.place, step));
        printNotes(table.notes, request);
    }
    return Exit::Done;
}

} // namespace interfile::cli
