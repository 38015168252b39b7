// Goes before the source of one of Lua's libraries, and counts its loops and its work on bytes against the running
// file's instructions: Lua's own hook sees none of that.
#pragma once

#include "bake/lua/sandbox.h"

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <lauxlib.h>
#include <locale.h>
#include <lualib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static inline void spend_on_bytes(size_t size) {
    sandbox_spend(1 + size / SANDBOX_BYTES_PER_INSTRUCTION);
}

static inline void *counted_memchr(const void *bytes, int wanted, size_t size) {
    char *found = memchr(bytes, wanted, size);
    spend_on_bytes(found ? (size_t)(found - (const char *)bytes) : size);
    return found;
}

#pragma GCC diagnostic ignored "-Wkeyword-macro"
// clang-format off
#define while(...) while (sandbox_spend(1), (__VA_ARGS__))
// clang-format on
#define memchr counted_memchr
#define memcmp(a, b, size) (spend_on_bytes(size), memcmp(a, b, size))
#define memcpy(to, from, size) (sandbox_spend(1), memcpy(to, from, size))
#define lua_geti(lua, index, key) (sandbox_spend(1), lua_geti(lua, index, key))
#define lua_seti(lua, index, key) (sandbox_spend(1), lua_seti(lua, index, key))

// Lua defines this only for a file that names itself a library before its first include. The pattern matcher makes one
// such check at each step, forward or back, and a step is a few instructions' work.
#undef l_unlikely
#define l_unlikely(condition) (sandbox_spend(CHECK_COST), (condition))
