// Lua's string library once more, with its pattern matching counted: Lua's own hook sees none of that work.
#include "bake/lua/sandbox.h"

#include <lauxlib.h>
#include <lualib.h>
#include <string.h>

// The matcher makes one such check at each step, forward or back, and a step is a few instructions' work.
#undef l_unlikely
#define l_unlikely(condition) (sandbox_spend(8), (condition))
#define memcmp(a, b, size) (sandbox_spend(1 + (size) / SANDBOX_BYTES_PER_INSTRUCTION), memcmp(a, b, size))
#define luaopen_string sandbox_open_string

#include <lstrlib.c> // NOLINT(bugprone-suspicious-include)
