#include "app/cli/shell_support.h"

#include <QRegularExpression>

#include <CLI/CLI.hpp>

namespace interfile::cli {
namespace {

constexpr auto manPageFrame = R"(.TH INTERFILE\-CLI 1 "" "Interfile %1"
.nh
.ad l
.SH NAME
interfile\-cli \- merge, append, update, join and look up tables
.SH SYNOPSIS
.B interfile\-cli
.I COMMAND TABLE
.RI [ TABLE "] [" OPTION ...]
.SH DESCRIPTION
%2
.PP
The result goes to standard output, or to the file that
.B \-o
names. Notes and errors go to standard error. A value in parentheses is an option's default.
.SH COMMANDS
%3.SH EXIT STATUS
.IP 0
Done.
.IP 1
The tables differ (diff) or cannot be merged as they are (compare), or the table is out of order (check).
.IP 2
A wrong call, such as an unknown field or an output that exists.
.IP 3
The data was refused, such as a bad row or a repeated key.
.IP 4
A file, the disk or a server failed.
.IP 130
Cancelled.
.SH SEE ALSO
.BR interfile (1),
whose Help menu opens the manual.
)";

/// Where it offers nothing, bash offers file names.
constexpr auto completionFrame = R"(# bash completion for interfile-cli
_interfile_cli() {
    local word=$2 before=$3 offered=
    if ((COMP_CWORD == 1)); then
        offered='%1 --help --version'
    elif [[ $word == -* ]]; then
        case ${COMP_WORDS[1]} in
%2        esac
    else
        case "${COMP_WORDS[1]} $before" in
%3        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$word")
}
complete -o default -F _interfile_cli interfile-cli
)";

QString inRoff(const std::string& text) {
    static const QRegularExpression controlLine("^(?=[.'])", QRegularExpression::MultilineOption);
    QString roff = QString::fromStdString(text).replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
    return roff.replace(controlLine, "\\&");
}

QString manEntry(const CLI::Option& option) {
    const bool hasValue = option.nonpositional() && option.get_items_expected_max() > 0;
    return QString(".TP\n\\fB%1\\fR \\fI%2\\fR\n%3\n")
        .arg(inRoff(option.get_name(true, true)), hasValue ? inRoff(option.get_type_name()) : QString(),
             inRoff(option.get_description()));
}

QString manSection(const CLI::App& command) {
    QString section =
        QString(".SS %1\n%2.\n.PP\n%3\n")
            .arg(inRoff(command.get_name()), inRoff(command.get_description()), inRoff(command.get_footer()));
    for (const std::string& group : command.get_groups()) {
        if (group.empty() || group == command.get_help_ptr()->get_group())
            continue;
        section += ".PP\n" + inRoff(group) + ":\n.RS 2\n";
        for (const CLI::Option* option : command.get_options()) {
            if (option->get_group() == group)
                section += manEntry(*option);
        }
        section += ".RE\n";
    }
    return section;
}

/// Those that the help lists, and their forms for one of two tables.
QStringList offeredOptions(const CLI::App& command) {
    const bool hasTwoTables = command.get_option_no_throw("--secondary") || command.get_option_no_throw("SECONDARY");
    QStringList names;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames()) {
            const bool isForOneTable = name.starts_with("primary-") || name.starts_with("secondary-");
            if (!option->get_group().empty() || (isForOneTable && hasTwoTables))
                names << "--" + QString::fromStdString(name);
        }
    }
    return names;
}

/// Empty unless the option takes one of a few words.
QStringList offeredValues(const CLI::Option& option) {
    static const QRegularExpression choice(R"(^[a-z0-9-]+(\|[a-z0-9-]+)+$)");
    const QString value = QString::fromStdString(option.get_type_name());
    return !option.get_group().empty() && choice.match(value).hasMatch() ? value.split('|') : QStringList();
}

QString caseArm(const std::string& pattern, const QStringList& words) {
    return words.isEmpty()
               ? QString()
               : QString("        '%1') offered='%2' ;;\n").arg(QString::fromStdString(pattern), words.join(' '));
}

} // namespace

QString manPage(const CLI::App& program) {
    QString commands;
    for (const CLI::App* command : program.get_subcommands({}))
        commands += manSection(*command);
    return QString(manPageFrame).arg(INTERFILE_VERSION, inRoff(program.get_description()), commands);
}

QString bashCompletion(const CLI::App& program) {
    QStringList commands;
    QString options;
    QString values;
    for (const CLI::App* command : program.get_subcommands({})) {
        commands << QString::fromStdString(command->get_name());
        options += caseArm(command->get_name(), offeredOptions(*command));
        for (const CLI::Option* option : command->get_options())
            values += caseArm(command->get_name() + ' ' + option->get_name(), offeredValues(*option));
    }
    return QString(completionFrame).arg(commands.join(' '), options, values);
}

} // namespace interfile::cli
