// The game's Lua state, and what a hand-written binding in api/ needs of it.
#pragma once

#include "kiln/types.h"

#include <lauxlib.h>
#include <lua.h>

#define SCRIPT_MEMORY_LIMIT (256u << 20)

// Makes a fresh state with the whole API in it.
void script_open(void);
// The same, then runs main.lua.
void script_start(void);

// Runs `function` with `data` as a light userdata at index 1. What it raises becomes the pending error, with a
// traceback. It is not run while an error is pending, or before the state is open. Returns whether all went well.
bool script_run(lua_CFunction function, void *data);
// Pushes the game's `kiln.NAME`, within any wrappers. If there is none it pushes nothing and returns false.
bool script_push_callback(lua_State *L, const char *name);
// Calls a KILN_CALLBACK's counterpart, given the address of each argument.
void script_callback(uint32_t number, const void **arguments);

// Sets a dotted path such as "kiln.send" or "internal.decode", making the tables on the way.
void script_define(lua_State *L, const char *path, lua_CFunction function);
// Pushes the table at a dotted path, likewise.
void script_push_table(lua_State *L, const char *path);
// Pushes a field of the table that the Lua files of api/ share.
void script_push_internal(lua_State *L, const char *name);

// Raises an error at the game's own line. The format is lua_pushfstring's.
[[noreturn]] void script_raise(lua_State *L, const char *format, ...);
// Raises the engine's pending error, if there is one.
void script_check(lua_State *L);

// None is nil.
void script_push_object(lua_State *L, kiln_object object);
// Raises an error for anything but an object, stale or not.
kiln_object script_to_object(lua_State *L, int index);
