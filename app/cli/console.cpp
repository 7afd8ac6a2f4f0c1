#include "app/cli/console.h"

#include "core/base/wording.h"
#include "core/io/file_system.h"
#include "core/io/terminal.h"
#include "core/job/fix_wording.h"
#include "core/job/fix_words.h"

#include <QJsonDocument>

#include <condition_variable>
#include <iostream>

namespace interfile::cli {
namespace {

/// The doubt, and the rows that it is about.
QString doubtAsText(const Message& question) {
    QStringList lines{QObject::tr("Question: %1").arg(withVisibleControls(question.located()))};
    for (const QuotedRow& row : question.evidence)
        lines << QObject::tr("  line %1: %2").arg(QString::number(row.line), row.inWords());
    return lines.join('\n');
}

bool haveTheSameAnswers(const Message& one, const Message& other) {
    return other.isQuestion && one.fixes == other.fixes && one.place.side == other.place.side;
}

QString answersAsText(const Message& question, const Job& job) {
    QStringList lines{QObject::tr("Answer by adding one of these:")};
    for (const Fix& answer : question.fixes) {
        lines << withVisibleControls(QString("  %1  %2")
                                         .arg(fixAsOption(answer, question.place.side, job).leftJustified(24),
                                              fixInWords(answer, question.place.side)));
    }
    return lines.join('\n');
}

void drawProgress(const Progress& progress, const std::stop_token& stop) {
    constexpr int width = 24;
    constexpr auto eraseLine = "\r\x1b[K";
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
        std::cerr << eraseLine << line.toStdString() << std::flush;
    }
    std::cerr << eraseLine << std::flush;
}

} // namespace

void print(const QString& text) {
    realFileSystem().createOutput(standardStream.toString(), IfExists::Replace)->write(text.toStdString() + '\n');
}

void printJson(const QJsonObject& json) {
    print(QString::fromUtf8(QJsonDocument(json).toJson()).trimmed());
}

void printToStandardError(const QString& text) {
    std::cerr << text.toStdString() << '\n';
}

void printNotes(const std::vector<Message>& notes, const Request& request) {
    for (const Message& note : notes) {
        if (!request.quiet)
            printToStandardError(
                QObject::tr("Note: %1").arg(withVisibleControls(messageWithOptions(note, request.job))));
    }
}

QString questionAsText(const Message& question, const Job& job) {
    return doubtAsText(question) + '\n' + answersAsText(question, job);
}

Exit report(const Failure& failure, const Job& job) {
    const std::vector<Message>& messages = failure.messages();
    for (auto message = messages.begin(); message != messages.end(); ++message) {
        if (!message->isQuestion) {
            printToStandardError(QObject::tr("Error: %1").arg(withVisibleControls(messageWithOptions(*message, job))));
            continue;
        }
        const bool sharesAnswers = message + 1 != messages.end() && haveTheSameAnswers(*message, *(message + 1));
        printToStandardError(sharesAnswers ? doubtAsText(*message) : questionAsText(*message, job));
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
