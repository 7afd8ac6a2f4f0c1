#include "core/job/command_words.h"

#include "core/io/file_system.h"
#include "core/job/options.h"

#include <QRegularExpression>

namespace interfile {
namespace {

QString shellWord(QString word) {
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace

QString optionInCommand(const GivenOption& option) {
    const auto& [name, value] = option;
    // A value that starts with a hyphen is joined to its option, so that it is not taken for another one.
    if (value.startsWith('-') && value.size() > 1)
        return "--" + name + '=' + shellWord(value);
    return (name == "output" ? "-o" : "--" + name) + (value.isEmpty() ? "" : ' ' + shellWord(value));
}

QStringList commandParts(const Job& job) {
    Job described = job;
    QStringList words{"interfile-cli"};
    for (std::size_t index = 0; Step & step : described.steps) {
        words << (index > 0 ? "then " : "") + step.operation.name();
        QStringList paths = std::as_const(step).tablePaths();
        if (index > 0 && !step.gathers() && stepIn(paths.front()) == index - 1)
            paths.removeFirst();
        for (const QString& path : std::as_const(paths))
            words << shellWord((path.startsWith('-') && path != standardStream) || path == "then" ? "./" + path : path);
        std::ranges::transform(optionsOf(step).given(), std::back_inserter(words), optionInCommand);
        ++index;
    }
    std::ranges::transform(optionsOf(described).given(), std::back_inserter(words), optionInCommand);
    return words;
}

QString commandFor(const Job& job) {
    return commandParts(job).join(' ');
}

} // namespace interfile
