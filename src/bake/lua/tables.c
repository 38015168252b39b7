// Lua's table library once more, with each element that it moves counted: Lua's own hook sees none of that work.
#include "bake/lua/sandbox.h"

#include <lauxlib.h>
#include <lualib.h>

#define lua_seti(lua, index, key) (sandbox_spend(1), lua_seti(lua, index, key))
#define luaopen_table sandbox_open_table
// Lua defines this only for a file that names itself a library before its first include.
#define l_unlikely(condition) (condition)

#include <ltablib.c> // NOLINT(bugprone-suspicious-include)
