#include "core/io/terminal.h"

#include <csignal>
#include <iostream>
#include <poll.h>
#include <termios.h>
#include <thread>
#include <unistd.h>

namespace interfile {

std::vector<std::string> programArguments(std::span<char*> given) {
    return {given.begin() + 1, given.end()};
}

QStringList expandWildcards(const QString& argument) {
    return {argument};
}

bool standardInputIsTerminal() {
    return ::isatty(STDIN_FILENO) == 1;
}

bool standardOutputIsTerminal() {
    return ::isatty(STDOUT_FILENO) == 1;
}

bool standardErrorIsTerminal() {
    return ::isatty(STDERR_FILENO) == 1;
}

void writeToStandardError(std::string_view text) {
    std::cerr << text << std::flush;
}

std::string readUnseenLine(const std::string& prompt, const std::stop_token& stop) {
    termios usual{};
    ::tcgetattr(STDIN_FILENO, &usual);
    termios unseen = usual;
    unseen.c_lflag &= ~tcflag_t{ECHO};
    ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &unseen);
    writeToStandardError(prompt);

    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    while (!stop.stop_requested() && ::poll(&input, 1, 100) == 0) {
    }
    std::string line;
    if (!stop.stop_requested())
        std::getline(std::cin, line);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    writeToStandardError("\n");
    return line;
}

void watchForInterrupt(std::function<void()> interrupted) {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);

    sigset_t interrupts;
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGINT);
    sigaddset(&interrupts, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &interrupts, nullptr);
    std::thread([interrupts, interrupted = std::move(interrupted)] {
        if (int received = 0; sigwait(&interrupts, &received) == 0)
            interrupted();
    }).detach();
}

void endProcess(int status) {
    std::_Exit(status);
}

} // namespace interfile
