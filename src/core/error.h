// The one pending error. Engine code reports and returns; the caller at the edge (Lua, the loop) acts on it.
#pragma once

extern bool error_pending;

// Records an error, unless an earlier one is still pending. Returns false, for `return fail(...)`.
// Outside the baker and the Lua binding, keep to the conversions of core/format.h.
bool fail(const char *format, ...) __attribute__((format(printf, 1, 2), cold));

// Clears the pending error and returns its text, which lasts until the next failure; NULL if there is none.
const char *error_take(void);

// For what no caller could recover from. Tells `fatal_handler` and traps.
[[noreturn]] void fatal(const char *message);
extern void (*fatal_handler)(const char *message);

// Called as an error is recorded, so that the host can note the call stack.
extern void (*error_observer)(void);
