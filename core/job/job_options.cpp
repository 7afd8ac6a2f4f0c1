#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/job/option_values.h"
#include "core/job/options.h"

#include <QRegularExpression>
#include <cmath>

namespace interfile {
namespace {

std::size_t parseMemory(const QString& text) {
    static const QRegularExpression form(R"(^(\d{1,7}(?:\.\d+)?) ?([KMGT])(?:I?B)?$)");
    const auto match = form.match(text.toUpper());
    const auto power = static_cast<double>(QStringView(u"KMGT").indexOf(match.captured(2)) + 1);
    const double bytes = match.captured(1).toDouble() * std::pow(1024.0, power);
    if (bytes < minMemory)
        throw wrongCall(QObject::tr("Give a size of at least 16M, such as 256M or 2G, not %1.").arg(quoted(text)));
    return static_cast<std::size_t>(bytes);
}

QString spellMemory(std::size_t bytes) {
    return QString::number(bytes / mebibyte) + 'M';
}

int parseThreads(const QString& text) {
    constexpr std::int64_t mostThreads = 1024;
    return static_cast<int>(std::min(values::parseCount(text, 1), mostThreads));
}

} // namespace

Options optionsOf(Job& job) {
    using namespace values;
    Options options;
    options.start(Option::Group::Evidence);
    options.add("summary", path("FILE", job.summaryPath), QObject::tr("Write the counts and notes as JSON"));
    options.add("report", path("FILE", job.reportPath), QObject::tr("Write the report as one HTML page"));
    options.add("workpaper", path("FILE", job.workpaperPath),
                QObject::tr("Write one workbook to hand on, with the summary, the result and the lists"));
    options.add(
        "dry-run", flag(job.isDryRun),
        QObject::tr("Make a forecast: count what the run would do, with hints and warnings, and write no table"));
    options.start(Option::Group::Writing);
    options.add("force", flag(job.force), QObject::tr("Replace files that exist"));
    options.start(Option::Group::Resources);
    Resources& resources = job.resources;
    options.add("memory", parsed<std::size_t>("SIZE", resources.memory, parseMemory, spellMemory, defaultMemory),
                QObject::tr("The memory to use, at least 16M; beyond it the work goes on disk (1G)"));
    options.add("threads", parsed("N", resources.threads, parseThreads, [](int n) { return QString::number(n); }),
                QObject::tr("1 does all the work on one thread"));
    options.add("temp-dir", path("FOLDER", resources.tempFolder), QObject::tr("Where temporary files go"));
    return options;
}

} // namespace interfile
