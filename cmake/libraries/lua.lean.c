// Stands in for the parts of Lua that neither a game nor an asset may use: files and precompiled chunks.
#include <lauxlib.h>
#include <ldo.h>
#include <lundump.h>

int kiln_lua_refuse_file(lua_State *L, const char *name, const char *mode) {
    lua_pushliteral(L, "there are no files to load");
    return LUA_ERRFILE;
}

LClosure *luaU_undump(lua_State *L, ZIO *Z, const char *name) {
    lua_pushliteral(L, "precompiled chunks cannot be loaded");
    luaD_throw(L, LUA_ERRSYNTAX);
}

int luaU_dump(lua_State *L, const Proto *f, lua_Writer w, void *data, int strip) {
    return 1;
}

#ifdef __EMSCRIPTEN__
#include <ctype.h>
#include <emscripten/em_js.h>
#include <string.h>

// clang-format off
EM_JS(double, kiln_lua_read_decimal, (const char *at, const char *end), {
    let text = "";
    while (at < end) text += String.fromCharCode(HEAPU8[at++]);
    return +text;
})
// clang-format on

// Lua refuses a numeral with anything after it, so the whole run of possible characters must be one number.
double kiln_lua_strtod(const char *text, char **end) {
    const char *start = text;
    while (isspace((unsigned char)*start)) start++;
    const char *stop = start + strspn(start, "0123456789+-.eE");
    double number = kiln_lua_read_decimal(start, stop);
    *end = (char *)(stop == start || number != number ? text : stop);
    return number;
}
#endif
