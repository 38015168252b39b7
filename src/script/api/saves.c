#include "script/script.h"
#include "settings/save.h"

#include <string.h>

static const char *key_at(lua_State *L) {
    size_t length;
    if (lua_type(L, 1) != LUA_TSTRING || strlen(lua_tolstring(L, 1, &length)) != length)
        script_raise(L, "a key of the save must be a string with no zero byte, not %s", luaL_tolstring(L, 1, NULL));
    return lua_tostring(L, 1);
}

static int read_save(lua_State *L) {
    const char *text = save_get(key_at(L), SAVE_LUA);
    script_check(L);
    lua_pushstring(L, text);
    return 1;
}

static int write_save(lua_State *L) {
    save_set(key_at(L), SAVE_LUA, lua_tostring(L, 2));
    script_check(L);
    return 0;
}

void script_open_saves(lua_State *L) {
    script_define(L, "internal.read_save", read_save);
    script_define(L, "internal.write_save", write_save);
}
