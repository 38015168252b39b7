#include "support/lua_stage.h"

#include "script/script.h"

#include <stdio.h>
#include <string.h>

static const char *chunk_name;

static int run_source(lua_State *L) {
    const char *source = lua_touserdata(L, 1);
    if (luaL_loadbuffer(L, source, strlen(source), chunk_name) != LUA_OK) lua_error(L);
    lua_call(L, 0, 0);
    return 0;
}

const char *stage_lua(const char *source) {
    chunk_name = "@test.lua";
    script_run(run_source, (void *)source);
    return error_take();
}

void assert_lua(const char *source) {
    const char *error = stage_lua(source);
    if (error) fail_msg("%s", error);
}

void assert_lua_file(const char *path) {
    static char source[1 << 16];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    source[fread(source, 1, sizeof source - 1, file)] = 0;
    (void)fclose(file);
    assert_lua(source);
}
