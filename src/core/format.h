// The little of printf that the runtime's errors use, so that a C game need not download a whole one, as Lua's
// string.format needs (script/printf.h).
#pragma once

#include <stdarg.h>
#include <stddef.h>

// As vsnprintf, for %s, %.*s, %d, %u and %g. From any other conversion on, the format is copied as it stands.
// `size` is at least 1.
void format_briefly(char *text, size_t size, const char *format, va_list arguments);
