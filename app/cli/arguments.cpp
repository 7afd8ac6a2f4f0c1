#include "app/cli/command_options.h"
#include "app/cli/shell_support.h"

#include "core/formats/server/address.h"
#include "core/io/paths.h"

#include <QRegularExpression>

#include <CLI/CLI.hpp>

#include <iostream>

namespace interfile::cli {
namespace {

void addCommands(CLI::App& program, Request& request) {
    const auto add = [&](const std::string& name, Request::Command kind, std::optional<Operation> operation,
                         const std::string& purpose, const std::string& example) {
        CLI::App* command = program.add_subcommand(name, purpose);
        command->footer("Example:\n  interfile-cli " + name + ' ' + example);
        command->callback([&request, kind, operation] {
            request.command = kind;
            request.job.operation = operation.value_or(request.job.operation);
        });
        return CommandOptions(*command, request, operation);
    };
    using enum Request::Command;
    using enum Operation;
    // clang-format off
    add("merge", Run, Merge, "Stack two tables in key order",
        "north.csv south.csv --key Invoice --presort both -o all.csv")
        .tables().keys().presort().structure().reading().conversions().scope().writing().evidence().resources();
    add("update", Run, Update, "Bring a master table up to date, and add the new rows",
        "vendors.csv changes.xlsx --key Vendor --set unless-blank --changes changed.csv -o vendors-new.csv")
        .tables().keys().presort().duplicates().matching().structure().reading().conversions().scope().writing().evidence()
        .resources();
    add("join", Run, Join, "Write every pair of matching rows",
        "invoices.csv payments.csv --key Invoice --kind left -o paid.csv")
        .tables().keys().presort().duplicates().matching().structure().reading().conversions().scope().writing().evidence()
        .resources();
    add("link", Run, Link, "Look up one row for each primary row",
        "ledger.csv vendors.csv --key Vendor=Number:nozeros --keep Name -o named.csv")
        .tables().keys().presort().duplicates().matching().structure().reading().conversions().scope().writing().evidence()
        .resources();
    add("run", Run, {}, "Run a saved job", "monthly.interfile --secondary april.csv -o april-merged.csv")
        .savedJob().presort().duplicates().structure().reading().writing().evidence().resources();
    add("compare", Compare, Merge, "Show two structures side by side, with fixes", "north.csv south.csv")
        .tables().keys(false).structure().reading().conversions().json().resources();
    add("inspect", Inspect, Export, "Show a table's dialect, fields, types and counts", "ledger.csv --json")
        .tables().structure().reading().conversions().json().resources();
    add("profile", Profile, Export, "Show each field's blanks, distinct values, range and misfits", "ledger.csv")
        .tables().structure().reading().conversions().scope().json().resources();
    add("layout", Layout, Export, "Suggest a layout for a file of fixed width", "payroll.txt -o layout.csv")
        .tables().layoutFile().resources();
    add("export", Run, Export, "Read a table, convert and filter it, and write it again",
        "ledger.txt --footer 1 --if 'Amount > 0' -o ledger.csv")
        .tables().structure().reading().conversions().scope().writing().evidence().resources();
    add("sort", Run, Sort, "Sort a table by a key, stably",
        "ledger.csv --key Vendor --key Amount:number,desc -o sorted.csv")
        .tables().keys().structure().reading().conversions().scope().writing().evidence().resources();
    add("check", Check, Sort, "Check a table's order, and list the first ten rows that break it",
        "ledger.csv --key Date:date")
        .tables().keys().structure().reading().conversions().scope().json().resources();
    add("index", Index, Sort, "Index a file, or check a folder of segments and write its manifest",
        "ledger.csv --key Invoice")
        .tables().keys().reading().resources();
    add("segment", Segment, Sort, "Split a table into sorted files, so that a link reads only those that it needs",
        "vendors.csv --key Vendor --rows 100000 -o vendors")
        .tables().keys().structure().reading().conversions().scope().segmentFolder().resources();
    add("tables", Tables, Export, "List the tables on a server, as addresses", "postgresql://ann@localhost/books")
        .server().json().resources();
    // clang-format on
}

void addPrintingFlag(CLI::App& program, const std::string& name, const std::string& help,
                     QString (*text)(const CLI::App&)) {
    const auto print = [&program, text] {
        std::cout << text(program).toStdString();
        throw CLI::Success();
    };
    program.add_flag_callback(name, print, help);
}

/// Throws for one that holds a password, before a complaint about the call can repeat it.
void checkAddresses(std::span<const char* const> arguments) {
    static const QRegularExpression optionName("^(--[\\w-]+=|-o)");
    for (const char* argument : arguments) {
        if (const QString value = QString(argument).remove(optionName); isServerAddress(value))
            parseAddress(value);
    }
}

/// Decoding would turn such an argument into another name or another text, without a word.
void checkEncoding(std::span<const char* const> arguments) {
    for (const char* argument : arguments) {
        if (const QString text = textOfPath(argument); !text.isValidUtf16()) {
            throw wrongCall(QObject::tr("The argument %1 is not UTF-8. If it names a file, rename the file. Otherwise "
                                        "set the terminal to UTF-8, or save the script in it.")
                                .arg(shownPath(text)));
        }
    }
}

} // namespace

std::variant<Request, Exit> parseArguments(int count, const char* const* arguments) {
    const std::span all(arguments, static_cast<std::size_t>(count));
    checkAddresses(all);
    checkEncoding(all.subspan(1));
    CLI::App program("Interfile merges tables without changing a cell, and accounts for every row.", "interfile-cli");
    program.set_version_flag("--version", "Interfile " INTERFILE_VERSION);
    program.footer("Each command's --help lists its options, with an example.");
    program.get_formatter()->column_width(38);
    program.get_formatter()->label("Subcommands", "Commands");
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.require_subcommand(0, 1);
    Request request;
    addCommands(program, request);
    addPrintingFlag(program, "--man-page", "Print the man page and exit", manPage);
    addPrintingFlag(program, "--bash-completion", "Print the completion script for bash and exit", bashCompletion);
    try {
        program.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Exit::Done : Exit::WrongCall;
    }
    if (program.get_subcommands().empty()) {
        std::cerr << program.help();
        return Exit::WrongCall;
    }
    return request;
}

} // namespace interfile::cli
