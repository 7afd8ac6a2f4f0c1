#include "app/cli/call.h"
#include "app/cli/console.h"
#include "app/cli/shell_support.h"

#include "core/formats/server/address.h"
#include "core/io/paths.h"
#include "core/io/terminal.h"
#include "core/job/options.h"

#include <QRegularExpression>

#include <CLI/CLI.hpp>

#include <sstream>

namespace interfile::cli {
namespace {

using Group = Option::Group;

bool takes(const Command& command, const Option& option, bool isOfRequest) {
    // A saved job may be of any operation.
    if (!option.isOffered && !command.runsSavedJob())
        return false;
    if (command.isStep())
        return !isOfRequest || option.group != Group::Shape;
    const QString bare = QString(option.name).remove(QRegularExpression("^(primary|secondary)-(?=accept)"));
    return command.names.contains(bare) || std::ranges::count(command.groups, option.group) > 0;
}

std::string headingOf(const Option& option, const Command& command) {
    static const std::map<Group, std::string> headings{
        {Group::Keys, "Keys"},           {Group::Shape, "Shape"},
        {Group::Structure, "Structure"}, {Group::Scope, "Scope (of the primary; in a diff, of both)"},
        {Group::Writing, "Writing"},     {Group::Evidence, "Evidence"},
        {Group::Resources, "Resources"}};
    if (!option.isListed)
        return {};
    if (option.group == Group::Shape && !command.isStep())
        return command.runsSavedJob() ? "Job" : "Writing";
    if (headings.contains(option.group))
        return headings.at(option.group);
    return command.operation->traits().tables == Traits::Tables::Two
               ? "Reading (for one table, start with --primary- or --secondary-)"
               : "Reading";
}

/// It only collects what is typed. The option itself reads the values.
void addOption(CLI::App& app, const Option& option, const Command& command) {
    static const QHash<QString, QString> letters{{"key", "-k,"}, {"output", "-o,"}, {"quiet", "-q,"}};
    const std::string name = (letters.value(option.name) + "--" + option.name).toStdString();
    const std::string help = option.help.toStdString();
    CLI::Option* added = option.value.placeholder.isEmpty() ? app.add_flag(name, help)->disable_flag_override()
                                                            : app.add_option(name, CLI::callback_t(), help)
                                                                  ->type_name(option.value.placeholder.toStdString())
                                                                  ->take_all();
    added->group(headingOf(option, command));
    added->required(option.name == "key" && command.kind != Request::Kind::Compare &&
                    command.operation->traits().needsKey());
    if (option.name == "output" && command.kind == Request::Kind::Segment)
        added->required()->type_name("FOLDER")->description("Where the segments go");
    if (option.name == "next" || option.name == "from")
        added->excludes("--first");
}

void addTables(CLI::App& app, const Command& command, bool areRequired) {
    const auto add = [&](const char* name, const char* help) {
        return app.add_option(name, CLI::callback_t(), help)->type_name("")->group("Tables")->required(areRequired);
    };
    const Traits::Tables tables = command.operation->traits().tables;
    constexpr auto help = "A file, a folder of files, a server table's address, - for standard input, or step:N";
    if (command.runsSavedJob()) {
        add("JOB", "A file that --save-job or the desktop wrote")->group("Job");
    } else if (command.kind == Request::Kind::Tables) {
        add("SERVER", "An address without a table");
    } else if (tables == Traits::Tables::Two) {
        add("PRIMARY", help);
        add("SECONDARY", help);
    } else if (tables == Traits::Tables::One) {
        add("TABLE", help);
    } else {
        add("TABLE", help)->expected(1, -1)->allow_extra_args();
    }
}

void addCommand(CLI::App& program, const Command& command, bool isFirst) {
    CLI::App& app = *program.add_subcommand(command.name.toStdString(), command.purpose.toStdString());
    app.footer(QString("Example:\n  interfile-cli %1 %2").arg(command.name, command.example).toStdString());
    addTables(app, command, isFirst);
    Request request{.job = {{Step{command.operation}}}};
    const std::array lists{optionsOf(request.job.steps.front()), optionsOf(request.job), optionsOf(request)};
    for (const Options& options : lists) {
        for (const Option& option : options) {
            if (takes(command, option, &options == &lists.back()))
                addOption(app, option, command);
        }
    }
}

void addPrintingFlag(CLI::App& program, const std::string& name, const std::string& help,
                     QString (*text)(const CLI::App&)) {
    const auto show = [&program, text] {
        print(text(program).trimmed());
        throw CLI::Success();
    };
    program.add_flag_callback(name, show, help);
}

/// Throws for one that holds a password, before a complaint about the call can repeat it.
void checkAddresses(std::span<const std::string> arguments) {
    static const QRegularExpression optionName("^(--[\\w-]+=|-o)");
    for (const std::string& argument : arguments) {
        const QString value = QString::fromStdString(argument).remove(optionName);
        // The second is for `--table OLD=NEW`.
        for (const QString& part : {value, value.section('=', 1)}) {
            if (isServerAddress(part))
                parseAddress(part);
        }
    }
}

/// Decoding would turn such an argument into another name or another text, without a word.
void checkEncoding(std::span<const std::string> arguments) {
    for (const std::string& argument : arguments) {
        if (const QString text = textOfPath(argument); !text.isValidUtf16()) {
            throw wrongCall(QObject::tr("The argument %1 is not UTF-8. If it names a file, rename the file. Otherwise "
                                        "set the terminal to UTF-8, or save the script in it.")
                                .arg(shownPath(text)));
        }
    }
}

/// Only the command that is called gets its options, unless none is, as for the man page.
void setUp(CLI::App& program, std::string_view called, bool isFirst) {
    program.set_version_flag("--version", "Interfile " INTERFILE_VERSION);
    program.footer("Each command's --help lists its options, with an example.\n"
                   "Put the word then between commands to run them as the steps of one job.");
    program.get_formatter()->column_width(38);
    program.get_formatter()->label("Subcommands", "Commands");
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.require_subcommand(0, 1);
    const auto isCalled = [&](const Command& command) { return command.name.toStdString() == called; };
    for (const Command& command : commands()) {
        if (isCalled(command) || std::ranges::none_of(commands(), isCalled))
            addCommand(program, command, isFirst);
    }
    addPrintingFlag(program, "--man-page", "Print the man page and exit", manPage);
    addPrintingFlag(program, "--bash-completion", "Print the completion script for bash and exit", bashCompletion);
}

/// Up to the first `then` that is no option's value.
std::size_t lengthOfCall(const CLI::App& program, std::span<const std::string> words) {
    const auto isCalled = [&](const CLI::App* app) { return !words.empty() && app->get_name() == words.front(); };
    const std::vector<const CLI::App*> called = program.get_subcommands(isCalled);
    for (std::size_t at = 1; !called.empty() && at < words.size(); ++at) {
        const std::string& word = words[at];
        if (word == "then" || word == "--")
            return word == "then" ? at : words.size();
        const CLI::Option* option = word.starts_with('-') ? called.front()->get_option_no_throw(word) : nullptr;
        at += option != nullptr && option->get_items_expected_max() > 0 ? 1U : 0U;
    }
    return words.size();
}

/// Prints the help that was asked for, or what is wrong.
Exit endOfParsing(const CLI::App& program, const CLI::ParseError& error) {
    std::ostringstream help;
    std::ostringstream complaint;
    const int status = program.exit(error, help, complaint);
    if (!help.view().empty())
        print(QString::fromStdString(help.str()).trimmed());
    writeToStandardError(complaint.view());
    return status == 0 ? Exit::Done : Exit::WrongCall;
}

Call callOf(const CLI::App& app) {
    Call call{&*std::ranges::find(commands(), QString::fromStdString(app.get_name()), &Command::name)};
    std::map<const CLI::Option*, std::size_t> taken;
    for (const CLI::Option* option : app.parse_order()) {
        const QString value = QString::fromStdString(option->results().at(taken[option]++));
        if (option->get_positional())
            call.tables << (isServerAddress(value) ? QStringList{value} : expandWildcards(value));
        else
            call.options.push_back({QString::fromStdString(option->get_lnames().front()),
                                    option->get_items_expected_max() > 0 ? value : QString()});
    }
    return call;
}

} // namespace

std::variant<Request, Exit> parseArguments(std::span<const std::string> arguments) {
    checkAddresses(arguments);
    checkEncoding(arguments);
    std::vector<Call> calls;
    for (auto rest = arguments;; rest = rest.subspan(1)) {
        CLI::App program("Interfile merges tables without changing a cell, and accounts for every row.",
                         "interfile-cli");
        setUp(program, rest.empty() ? "" : rest.front(), calls.empty());
        const auto words = rest.first(lengthOfCall(program, rest));
        try {
            program.parse(std::vector<std::string>(words.rbegin(), words.rend()));
        } catch (const CLI::ParseError& error) {
            return endOfParsing(program, error);
        }
        if (program.get_subcommands().empty()) {
            writeToStandardError(calls.empty() ? program.help() : "A command must follow the word then.\n");
            return Exit::WrongCall;
        }
        const Command& command = *calls.emplace_back(callOf(*program.get_subcommands().front())).command;
        rest = rest.subspan(words.size());
        if (!command.isStep() && (calls.size() > 1 || !rest.empty()))
            throw wrongCall(QObject::tr("The command %1 cannot be one of several steps.").arg(command.name));
        if (rest.empty())
            return requestOf(calls);
    }
}

} // namespace interfile::cli
