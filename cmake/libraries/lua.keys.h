// Included first in ltable.c. Lua hashes a table, function or userdata key by its address, which depends on all that
// the engine has allocated, and so on the browser. With this a game can hash them by something that repeats.
#define LUA_CORE
#include "lprefix.h"

#include "lobject.h"

__attribute__((weak)) unsigned lua_hash_object(const GCObject *object) {
    return point2uint(object);
}

#undef point2uint
#define point2uint(p) _Generic((p), GCObject *: lua_hash_object((const GCObject *)(p)), default: (unsigned)(size_t)(p))
