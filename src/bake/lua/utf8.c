// Lua's utf8 library once more, with its work counted.
#include "bake/lua/counted.h"

#define CHECK_COST 0
#define luaopen_utf8 sandbox_open_utf8

#include <lutf8lib.c> // NOLINT(bugprone-suspicious-include)
