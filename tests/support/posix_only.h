#pragma once

#include <QTest>

/// Skips a test on Windows. `subject` names the part of POSIX that it is about.
#ifdef Q_OS_WIN
#define POSIX_ONLY(subject) QSKIP("POSIX only: " subject)
#else
#define POSIX_ONLY(subject)
#endif
