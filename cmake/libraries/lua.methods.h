// Included first in lvm.c. A game's objects are light userdata, whose methods Lua would find by way of their metatable
// in every call. With this, `object:method()` looks straight in the table that the game names.
#define LUA_CORE
#include "lprefix.h"

#include "lvm.h"

__attribute__((weak)) Table *lua_object_methods;

// Only the instruction for a method call searches with luaH_getstr.
#define METHODS_luaH_getstr(object) (ttislightuserdata(object) ? lua_object_methods : NULL)
#define METHODS_luaH_getshortstr(object) NULL
#define METHODS_luaH_get(object) NULL

#undef luaV_fastget
#define luaV_fastget(L, object, key, slot, search)                                                                     \
    (ttistable(object)                                                                                                 \
         ? !isempty(slot = search(hvalue(object), key))                                                                \
         : (METHODS_##search(object) && !isempty(slot = search(lua_object_methods, key))) || (slot = NULL, 0))
