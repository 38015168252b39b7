// Timers whose data is a Lua task. tasks.lua makes closures and coroutines of them.
#include "script/script.h"
#include "world/timer.h"

static int run_task(lua_State *L) {
    script_push_internal(L, "run_task");
    lua_rawgeti(L, LUA_REGISTRYINDEX, (intptr_t)lua_touserdata(L, 1));
    lua_call(L, 1, 0);
    return 0;
}

static int release_task(lua_State *L) {
    luaL_unref(L, LUA_REGISTRYINDEX, (int)(intptr_t)lua_touserdata(L, 1));
    return 0;
}

static void on_due(void *reference) {
    script_run(run_task, reference);
}

static void on_drop(void *reference) {
    script_run(release_task, reference);
}

static kiln_timer timer_at(lua_State *L) {
    return (kiln_timer){(uint32_t)lua_tointeger(L, 1)};
}

static int start_timer(lua_State *L) {
    float seconds = (float)lua_tonumber(L, 1);
    int reference = luaL_ref(L, LUA_REGISTRYINDEX);
    kiln_timer timer = kiln_timer_after(seconds, on_due, (void *)(intptr_t)reference);
    if (!timer.id) luaL_unref(L, LUA_REGISTRYINDEX, reference);
    script_check(L);
    timer_on_drop(timer, on_drop);
    lua_pushinteger(L, timer.id);
    return 1;
}

static int repeat_timer(lua_State *L) {
    timer_again(timer_at(L), (float)lua_tonumber(L, 2));
    return 0;
}

static int cancel_timer(lua_State *L) {
    kiln_timer_cancel(timer_at(L));
    return 0;
}

static int timer_remaining(lua_State *L) {
    lua_pushnumber(L, kiln_timer_remaining(timer_at(L)));
    return kiln_timer_active(timer_at(L));
}

void script_open_tasks(lua_State *L) {
    script_define(L, "internal.start_timer", start_timer);
    script_define(L, "internal.repeat_timer", repeat_timer);
    script_define(L, "internal.cancel_timer", cancel_timer);
    script_define(L, "internal.timer_remaining", timer_remaining);
}
