#include "core/job/shell.h"

#include <QOperatingSystemVersion>
#include <QRegularExpression>

namespace interfile {
namespace {

QString posixWord(QString word) {
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

/// Windows PowerShell hands a quote on as it is, spoils a last backslash with a quote of its own, and drops an empty
/// word and `--%`. Such a word is therefore quoted twice: for the program, and then for PowerShell.
QString powerShellWord(QString word) {
    // After a single dash, PowerShell ends the word at a dot or a colon.
    static const QRegularExpression plain(R"(\A(?!-(?!-).*[.:])[\w+=:./\\-]+\z)");
    static const QRegularExpression spoiled(R"(\x22|\\\z|\A(--%)?\z)");
    static const QRegularExpression backslashesBeforeQuote(R"((\\+)(?=\x22|\z))");
    // PowerShell takes typographic quotes for plain ones.
    static const QRegularExpression activeInDoubleQuotes(R"([$`\x{201c}-\x{201e}])");
    static const QRegularExpression singleQuote(R"((['\x{2018}-\x{201b}]))");
    if (plain.match(word).hasMatch())
        return word;
    if (word.contains(spoiled))
        word = '"' + word.replace(backslashesBeforeQuote, R"(\1\1)").replace('"', R"("")") + '"';
    else if (!word.contains(activeInDoubleQuotes))
        return '"' + word + '"';
    return '\'' + word.replace(singleQuote, R"(\1\1)") + '\'';
}

} // namespace

Shell usualShell() {
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? Shell::PowerShell
                                                                                      : Shell::Posix;
}

QString shellWord(QString word, Shell shell) {
    return shell == Shell::Posix ? posixWord(std::move(word)) : powerShellWord(std::move(word));
}

QStringList shellCall(const QString& program, const QStringList& arguments, Shell shell) {
    const QString name = shellWord(program, shell);
    // PowerShell would only print a name that is in quotes.
    QStringList pieces = QStringList{shell == Shell::PowerShell && name != program ? "& " + name : name} + arguments;
    // From 7.3 on, PowerShell would hand on the inner quotes of a word that is quoted twice.
    if (shell == Shell::PowerShell && !arguments.filter("'\"").isEmpty()) {
        pieces.front().prepend("& { $PSNativeCommandArgumentPassing = 'Legacy'; ");
        pieces.back() += " }";
    }
    return pieces;
}

QString lineContinuation(Shell shell) {
    return shell == Shell::Posix ? " \\\n" : " `\n";
}

} // namespace interfile
