// What environment.lua needs from the engine.
#include "pack/pack.h"
#include "platform/platform.h"
#include "script/script.h"

#include <string.h>

// Returns the compiled script and its name in the pack, or nothing if there is none.
static int load_script(lua_State *L) {
    AssetId id = asset_find(ASSET_SCRIPT, luaL_checkstring(L, 1));
    if (!id) return 0;
    const Asset *asset = asset_get(id);
    const char *source = (const char *)asset->data, *chunk_name = lua_pushfstring(L, "@%s", asset->name);
    size_t mark = asset->size >= 3 && !memcmp(source, "\xEF\xBB\xBF", 3) ? 3 : 0;
    if (luaL_loadbufferx(L, source + mark, asset->size - mark, chunk_name, "t") != LUA_OK) lua_error(L);
    lua_pushstring(L, asset->name);
    return 2;
}

static int log_line(lua_State *L) {
    platform_log(luaL_checkstring(L, 1));
    return 0;
}

static int raise_error(lua_State *L) {
    script_raise(L, "%s", luaL_checkstring(L, 1));
}

static int traceback(lua_State *L) {
    lua_State *thread = lua_tothread(L, 1);
    int first = thread ? 2 : 1;
    const char *message = lua_tostring(L, first);
    if (!message && !lua_isnoneornil(L, first))
        lua_pushvalue(L, first);
    else
        luaL_traceback(L, thread ? thread : L, message, (int)luaL_optinteger(L, first + 1, !thread || thread == L));
    return 1;
}

void script_open_host(lua_State *L) {
    script_define(L, "internal.load_script", load_script);
    script_define(L, "internal.log", log_line);
    script_define(L, "internal.raise", raise_error);
    script_define(L, "internal.traceback", traceback);
}
