// Included before lobject.c in WebAssembly. The C library's strtod works in software quadruple precision, which costs
// 7 kB of a download, so decimal numerals go to lua.lean.c and hexadecimal ones to Lua's own reader.
#pragma once

#define LUA_CORE
#include <lprefix.h>
#include <luaconf.h>

double kiln_lua_strtod(const char *text, char **end);
#undef lua_strx2number
#undef lua_str2number
#define lua_str2number kiln_lua_strtod
