#include "core/base/wording.h"
#include "core/formats/server/server_table.h"
#include "core/job/options.h"
#include "core/report/report_sections.h"

#include <QMap>

namespace interfile::report {
namespace {

QString readingInWords(const Summary& summary, Side side) {
    const TableInfo& info = summary.infos[side];
    if (summary.step.gathers())
        return counted(std::ssize(summary.files), QObject::tr("%1 table"), QObject::tr("%1 tables, each by itself"));
    if (stepIn(info.path))
        return QObject::tr("The %1, with its types").arg(info.place.table);
    QStringList words{storageInWords(info)};
    if (info.dialect.skip.value > 0 && !summary.step.tables[side].options.skip)
        words << QObject::tr("from line %1").arg(grouped(info.dialect.skip.value + 1));
    if (!summary.step.expected[side].empty())
        words << QObject::tr("with its fields in the order and spelling of a saved job");
    return words.join(", ");
}

QString tableOf(const Option& option, const Summary& summary) {
    if (option.side)
        return summary.infos[*option.side].place.table;
    if (option.group == Option::Group::Writing)
        return QObject::tr("Result");
    return summary.step.sides().size() == 2 ? QObject::tr("Both") : summary.infos.primary.place.table;
}

} // namespace

Section settingsSection(const Summary& summary) {
    Grid grid{{{.width = 22}, {.width = 78}}};
    QString lastSubject;
    // A subject stands only on the first of its rows.
    const auto add = [&](const Option::Sentence& sentence) {
        const bool isNew = std::exchange(lastSubject, sentence.subject) != sentence.subject;
        grid.rows.push_back({{{isNew ? sentence.subject : QString()}, {sentence.text, sentence.code}}});
    };
    Step step = summary.step;
    const Wording wording = step.operation->wording();
    add({QObject::tr("Operation"),
         QObject::tr("%1: %2").arg(wording.title, wording.outcome.left(1).toLower() + wording.outcome.mid(1))});
    for (const Side side : step.sides())
        add({step.gathers() ? QObject::tr("Read") : QObject::tr("%1 read as").arg(step.titleOf(side)),
             readingInWords(summary, side)});
    for (const Option& option : optionsOf(step)) {
        for (const Option::Sentence& sentence : option.sentences) {
            if (!sentence.isAnswer)
                add(sentence);
        }
    }
    return {QObject::tr("Settings"), {grid}};
}

Section answersSection(const Summary& summary) {
    Grid grid{{{QObject::tr("Table"), 22}, {QObject::tr("Subject"), 30}, {QObject::tr("Answer"), 48}}};
    Step step = summary.step;
    for (const Option& option : optionsOf(step)) {
        for (const Option::Sentence& sentence : option.sentences) {
            if (sentence.isAnswer)
                grid.rows.push_back({{{tableOf(option, summary)}, {sentence.subject}, {sentence.text}}});
        }
    }
    return grid.rows.empty() ? Section() : Section{QObject::tr("Answers"), {grid}};
}

} // namespace interfile::report
