#include "core/error.h"

#include "core/format.h"

#include <stdio.h>

// Linked only if something else needs it, as the baker and Lua do.
#pragma weak vsnprintf

bool error_pending;
void (*fatal_handler)(const char *message);
void (*error_observer)(void);

static char error_text[8192];

bool fail(const char *format, ...) {
    if (error_pending) return false;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf)
        (void)vsnprintf(error_text, sizeof error_text, format, arguments);
    else
        format_briefly(error_text, sizeof error_text, format, arguments);
    va_end(arguments);
    error_pending = true;
    if (error_observer) error_observer();
    return false;
}

const char *error_take(void) {
    if (!error_pending) return NULL;
    error_pending = false;
    return error_text;
}

[[noreturn]] void fatal(const char *message) {
    if (fatal_handler) fatal_handler(message);
    __builtin_trap();
}
