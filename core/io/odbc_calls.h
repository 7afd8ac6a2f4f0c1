#pragma once

// On Windows, ODBC's headers build on the system's own.
#ifdef _WIN32
#include <windows.h>
#endif

#include <sqlext.h>
