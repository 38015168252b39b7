// printf for the Lua runtimes. The C library's is 4 kB of a download, much of it for long doubles and wide letters.
#pragma once

#include <stdarg.h>
#include <stddef.h>

// As vsnprintf, to the last digit, but without long doubles, wide letters, %n, or floats' precisions past 99.
int script_vsnprintf(char *text, size_t size, const char *format, va_list arguments);
