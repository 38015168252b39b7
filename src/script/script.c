#include "script/script.h"

#include "core/error.h"
#include "core/memory.h"
#include "script/binding.h"
#include "world/world.h"

#include <lualib.h>
#include <string.h>

static lua_State *state;

static bool is_engines(const lua_Debug *frame) {
    return frame->what[0] == 'C' || strncmp(frame->source, "=kiln/", 6) == 0;
}

[[noreturn]] void script_raise(lua_State *L, const char *format, ...) {
    lua_Debug frame;
    int level = 1;
    while (lua_getstack(L, level, &frame) && lua_getinfo(L, "S", &frame) && is_engines(&frame)) level++;
    luaL_where(L, level);
    va_list arguments;
    va_start(arguments, format);
    lua_pushvfstring(L, format, arguments);
    va_end(arguments);
    lua_concat(L, 2);
    lua_error(L);
    __builtin_unreachable();
}

void script_check(lua_State *L) {
    if (error_pending) script_raise(L, "%s", error_take());
}

static int add_traceback(lua_State *L) {
    const char *message = luaL_tolstring(L, 1, NULL);
    // One that comes through a callback or a coroutine has it already.
    if (!strstr(message, "\nstack traceback:")) luaL_traceback(L, L, message, 1);
    script_push_internal(L, "tidy_traceback");
    lua_insert(L, -2);
    lua_call(L, 1, 1);
    return 1;
}

bool script_run(lua_CFunction function, void *data) {
    lua_State *L = state;
    if (!L || error_pending) return false;
    if (!lua_checkstack(L, 3)) return fail("Lua's stack is full");
    int top = lua_gettop(L);
    lua_pushcfunction(L, add_traceback);
    lua_pushcfunction(L, function);
    lua_pushlightuserdata(L, data);
    int status = lua_pcall(L, 1, 0, top + 1);
    if (status == LUA_ERRMEM)
        fail("%snot enough memory: Lua may use %u MB", script_refusal_place, SCRIPT_MEMORY_LIMIT >> 20);
    else if (status != LUA_OK)
        fail("%s", lua_tostring(L, -1));
    lua_settop(L, top);
    return status == LUA_OK;
}

bool script_push_callback(lua_State *L, const char *name) {
    static const char *const tables[] = {"internal.wrapped", "kiln"};
    for (int i = 0; i < 2; i++) {
        script_push_table(L, tables[i]);
        lua_pushstring(L, name);
        int type = lua_rawget(L, -2);
        lua_remove(L, -2);
        if (type == LUA_TFUNCTION) return true;
        if (lua_toboolean(L, -1)) script_raise(L, "kiln.%s must be a function, not a %s", name, lua_typename(L, type));
        lua_pop(L, 1);
    }
    return false;
}

typedef struct {
    const ApiEntry *callback;
    const void **arguments;
} Invocation;

static int invoke_callback(lua_State *L) {
    const Invocation *invocation = lua_touserdata(L, 1);
    if (!script_push_callback(L, api_name(invocation->callback))) return 0;
    luaL_checkstack(L, API_MAX_SLOTS * 4 + LUA_MINSTACK, NULL);
    int count = 0;
    for (int i = 0; i < invocation->callback->flags; i++)
        count += push_loose(L, invocation->callback + 1 + i, invocation->arguments[i]);
    lua_call(L, count, 0);
    return 0;
}

void script_callback(uint32_t number, const void **arguments) {
    script_run(invoke_callback, &(Invocation){api_heads[api_counts.types + number].entry, arguments});
}

static int call_internal(lua_State *L) {
    script_push_internal(L, lua_touserdata(L, 1));
    lua_call(L, 0, 0);
    return 0;
}

static void after_updates(void) {
    script_run(call_internal, "after_updates");
}

static int watch_updates(lua_State *) {
    world_after_updates = after_updates;
    return 0;
}

static int open_everything(lua_State *L) {
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},        {LUA_COLIBNAME, luaopen_coroutine}, {LUA_TABLIBNAME, luaopen_table},
        {LUA_STRLIBNAME, luaopen_string}, {LUA_MATHLIBNAME, luaopen_math},    {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    for (size_t i = 0; i < sizeof libraries / sizeof *libraries; i++)
        luaL_requiref(L, libraries[i].name, libraries[i].func, true);
    direct_open_math(L);
    script_push_table(L, "kiln");
    lua_setglobal(L, "kiln");
    script_push_table(L, "internal");
    script_push_table(L, "vector");
    lua_setfield(L, -2, "vector");
    binding_open(L);
    api_open_modules(L);
    script_define(L, "internal.watch_updates", watch_updates);

    for (const char *name = api_preludes; *name;) {
        const char *source = name + strlen(name) + 1;
        if (luaL_loadbuffer(L, source, strlen(source), name) != LUA_OK) lua_error(L);
        script_push_table(L, "internal");
        lua_call(L, 1, 0);
        name = source + strlen(source) + 1;
    }
    return 0;
}

void script_open(void) {
    lua_State *old = state;
    state = NULL;
    if (old) lua_close(old);
    state = lua_newstate(script_allocate, &state);
    if (!state) fatal(memory_exhausted);
    script_run(open_everything, NULL);
    script_run(call_internal, "guard_names");
}

void script_start(void) {
    script_open();
    script_run(call_internal, "run_main");
}
