#include "kiln/data.h"

#include "script/script.h"

static int read_data(lua_State *L) {
    uint32_t size;
    const void *bytes = kiln_data_read(luaL_checkstring(L, 1), &size);
    script_check(L);
    lua_pushlstring(L, bytes, size);
    return 1;
}

void script_open_data(lua_State *L) {
    script_define(L, "kiln.data.read", read_data);
}
