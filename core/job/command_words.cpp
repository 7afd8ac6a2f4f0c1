#include "core/job/command_words.h"

#include "core/io/file_system.h"
#include "core/job/options.h"

namespace interfile {

QString optionInCommand(const GivenOption& option, Shell shell) {
    const auto& [name, value] = option;
    // A value that starts with a hyphen is joined to its option, so that it is not taken for another one.
    if (value.startsWith('-') && value.size() > 1) {
        const QString start = "--" + name + '=';
        return shell == Shell::Posix ? start + shellWord(value, shell) : shellWord(start + value, shell);
    }
    return (name == "output" ? "-o" : "--" + name) + (value.isEmpty() ? "" : ' ' + shellWord(value, shell));
}

QStringList commandParts(const Job& job, Shell shell, const QString& program) {
    const auto inCommand = [shell](const GivenOption& option) { return optionInCommand(option, shell); };
    Job described = job;
    QStringList words;
    for (std::size_t index = 0; Step & step : described.steps) {
        words << (index > 0 ? "then " : "") + step.operation.name();
        QStringList paths = std::as_const(step).tablePaths();
        if (index > 0 && !step.gathers() && stepIn(paths.front()) == index - 1)
            paths.removeFirst();
        for (const QString& path : std::as_const(paths)) {
            const bool isMistakable = (path.startsWith('-') && path != standardStream) || path == "then";
            words << shellWord(isMistakable ? "./" + path : path, shell);
        }
        const Options options = optionsOf(step);
        std::ranges::transform(options.given(), std::back_inserter(words), inCommand);
        // An append would go on from a result that goes nowhere else.
        const bool precedesAppend = index + 1 < job.steps.size() && job.steps[index + 1].gathers();
        if (precedesAppend && job.readersOf(index) == 0 && !options.find("output")->isGiven())
            words << inCommand({"output", standardStream.toString()});
        ++index;
    }
    std::ranges::transform(optionsOf(described).given(), std::back_inserter(words), inCommand);
    return shellCall(program, words, shell);
}

QString commandFor(const Job& job, Shell shell, const QString& program) {
    return commandParts(job, shell, program).join(' ');
}

} // namespace interfile
