#pragma once

#include "app/cli/request.h"
#include "core/base/failure.h"
#include "core/base/progress.h"

#include <QJsonObject>

#include <thread>

namespace interfile::cli {

/// Each adds a line end. Both throw Failure if standard output cannot be written.
void print(const QString& text);
void printJson(const QJsonObject& json);

void printToStandardError(const QString& text);

/// On standard error, with their fixes as options, unless the request is quiet.
void printNotes(const std::vector<Message>& notes, const Request& request);

/// The doubt, the rows that it is about, and a line for each answer.
QString questionAsText(const Message& question, const Request& request);

/// Prints the failure's messages on standard error, and returns its exit status.
Exit report(const Failure& failure, const Request& request);

/// Lines of cells in aligned columns.
QString aligned(const QList<QStringList>& lines);

/// Draws a progress bar on standard error, where that is a terminal, for as long as it lives.
class ProgressBar {
public:
    ProgressBar(const Progress& progress, const Request& request);

private:
    std::jthread thread_;
};

} // namespace interfile::cli
