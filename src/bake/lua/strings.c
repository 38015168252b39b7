// Lua's string library once more, with its work counted.
#include "bake/lua/counted.h"

#define CHECK_COST 8
#define luaopen_string sandbox_open_string

#include <lstrlib.c> // NOLINT(bugprone-suspicious-include)
