// Lua's table library once more, with its work counted.
#include "bake/lua/counted.h"

#define CHECK_COST 0
#define luaopen_table sandbox_open_table

#include <ltablib.c> // NOLINT(bugprone-suspicious-include)
