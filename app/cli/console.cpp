#include "app/cli/console.h"

#include "core/base/wording.h"
#include "core/io/encoding_trial.h"
#include "core/io/file_system.h"
#include "core/io/terminal.h"
#include "core/job/fix_wording.h"
#include "core/job/fixes.h"

#include <QJsonDocument>

#include <condition_variable>

namespace interfile::cli {
namespace {

/// The doubt, and the rows that it is about.
QString doubtAsText(const Message& question) {
    QStringList lines{QObject::tr("Question: %1").arg(withVisibleControls(question.located()))};
    for (const QuotedRow& row : question.evidence)
        lines << QObject::tr("  line %1: %2").arg(QString::number(row.line), row.inWords());
    return lines.join('\n');
}

bool haveTheSameAnswers(const Message& one, const Message& other, const Step& step) {
    return other.isQuestion && !one.fixes.empty() && one.fixes == other.fixes && one.place.side == other.place.side &&
           (one.place.table == other.place.table || !holdsForOneFile(step, one.fixes.front(), one.place));
}

const Step& stepOf(const Message& message, const Request& request) {
    return request.job.steps.at(message.place.step.value_or(0));
}

/// Where the options for a message go, in a job of several steps.
QString whereToAdd(const Message& message, const Request& request) {
    if (!message.place.step || message.fixes.empty())
        return {};
    return (request.runsSavedJob ? QObject::tr(" after --step %1") : QObject::tr(" to step %1"))
        .arg(*message.place.step + 1);
}

QString messageAsText(const Message& message, const Request& request) {
    return withVisibleControls(messageWithOptions(message, stepOf(message, request))) +
           (request.runsSavedJob ? whereToAdd(message, request) : QString());
}

QString answersAsText(const Message& question, const Request& request) {
    QStringList lines{QObject::tr("Answer by adding one of these%1:").arg(whereToAdd(question, request))};
    for (const Fix& answer : question.fixes) {
        lines << withVisibleControls(
            QString("  %1  %2")
                .arg(fixAsOption(answer, question.place, stepOf(question, request)).leftJustified(24),
                     fixInWords(answer, question.place.side)));
    }
    return lines.join('\n');
}

void printEncodingTrials(const Message& message) {
    QList<QStringList> lines;
    for (const auto& [encoding, text] : tryEncodings(message))
        lines << QStringList{{}, encoding.name, encoding.script, text};
    if (asksForEncoding(message) && !lines.isEmpty())
        printToStandardError(QObject::tr("Name the encoding in which the line reads right:") + '\n' + aligned(lines));
}

void drawProgress(const Progress& progress, const std::stop_token& stop) {
    constexpr int width = 24;
    // Spaces erase on every terminal.
    qsizetype longest = 0;
    ProgressMeter meter;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any pause;
    while (!pause.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); })) {
        const ProgressMeter::Reading reading = meter.read(progress);
        const QString bar = QString(static_cast<int>(reading.share * width), '#').leftJustified(width, '-');
        const QString percent = QString::number(static_cast<int>(reading.share * 100));
        const QString line =
            QString("%1  %2  %3%  %4").arg(phaseInWords(reading.phase), bar, percent, reading.paceInWords());
        longest = std::max(longest, line.size());
        writeToStandardError('\r' + line.leftJustified(longest).toStdString());
    }
    writeToStandardError('\r' + QString(longest, ' ').toStdString() + '\r');
}

} // namespace

void print(const QString& text) {
    realFileSystem().createOutput(standardStream.toString(), IfExists::Replace)->write(text.toStdString() + '\n');
}

void printJson(const QJsonObject& json) {
    print(QString::fromUtf8(QJsonDocument(json).toJson()).trimmed());
}

void printToStandardError(const QString& text) {
    writeToStandardError(text.toStdString() + '\n');
}

void printNotes(const std::vector<Message>& notes, const Request& request) {
    for (const Message& note : notes) {
        if (!request.quiet)
            printToStandardError(QObject::tr("Note: %1").arg(messageAsText(note, request)));
    }
}

QString questionAsText(const Message& question, const Request& request) {
    return doubtAsText(question) + '\n' + answersAsText(question, request);
}

Exit report(const Failure& failure, const Request& request) {
    const std::vector<Message>& messages = failure.messages();
    for (auto message = messages.begin(); message != messages.end(); ++message) {
        if (!message->isQuestion) {
            printToStandardError(QObject::tr("Error: %1").arg(messageAsText(*message, request)));
            printEncodingTrials(*message);
            continue;
        }
        const bool sharesAnswers =
            message + 1 != messages.end() && haveTheSameAnswers(*message, *(message + 1), stepOf(*message, request));
        printToStandardError(sharesAnswers ? doubtAsText(*message) : questionAsText(*message, request));
    }
    if (failure.kind() == Failure::Kind::Request)
        return Exit::WrongCall;
    return failure.kind() == Failure::Kind::Data ? Exit::DataRefused : Exit::SystemFailed;
}

QString aligned(const QList<QStringList>& lines) {
    constexpr qsizetype widest = 40;
    QList<qsizetype> widths(lines.front().size());
    for (const QStringList& cells : lines) {
        for (qsizetype column = 0; column < cells.size(); ++column)
            widths[column] = std::clamp(cells[column].size(), widths[column], widest);
    }
    QStringList text;
    for (const QStringList& cells : lines) {
        QString line;
        for (qsizetype column = 0; column < cells.size(); ++column)
            line += withVisibleControls(cells[column]).leftJustified(widths[column]) + "  ";
        while (line.endsWith(' '))
            line.chop(1);
        text << line;
    }
    return text.join('\n');
}

ProgressBar::ProgressBar(const Progress& progress, const Request& request) {
    if (!request.quiet && standardErrorIsTerminal())
        thread_ = std::jthread([&progress](const std::stop_token& stop) { drawProgress(progress, stop); });
}

} // namespace interfile::cli
