#pragma once

// On Windows, ODBC's headers build on the system's own, and would turn each narrow call into its wide one.
#ifdef _WIN32
#define SQL_NOUNICODEMAP
#include <windows.h>
#endif

#include <sqlext.h>
