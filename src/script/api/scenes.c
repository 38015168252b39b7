// Every Lua scene is the same C scene, whose functions pass the call on to scenes.lua.
#include "kiln/scene.h"
#include "script/script.h"
#include "world/object.h"

typedef struct {
    const char *name;
    const float *dt;
} SceneCall;

static int call_scene(lua_State *L) {
    const SceneCall *call = lua_touserdata(L, 1);
    script_push_internal(L, "call_scene");
    lua_pushstring(L, call->name);
    if (call->dt) lua_pushnumber(L, *call->dt);
    lua_call(L, call->dt ? 2 : 1, 0);
    return 0;
}

static void pass_on(const char *name, const float *dt) {
    script_run(call_scene, &(SceneCall){name, dt});
}

static void start(void) {
    pass_on("start", NULL);
}

static void update(float dt) {
    pass_on("update", &dt);
}

static void on_paused(float dt) {
    pass_on("on_paused", &dt);
}

static void suspend(void) {
    pass_on("suspend", NULL);
}

static void resume(void) {
    pass_on("resume", NULL);
}

static void stop(void) {
    pass_on("stop", NULL);
}

static int define_scene(lua_State *L) {
    const kiln_scene_desc desc = {start, update, on_paused, suspend, resume, stop, lua_tostring(L, 2)};
    kiln_scene_define(lua_tostring(L, 1), &desc);
    script_check(L);
    return 0;
}

static int is_persistent(lua_State *L) {
    lua_pushboolean(L, !object_spawn_scene);
    return 1;
}

void script_open_scenes(lua_State *L) {
    script_define(L, "internal.define_scene", define_scene);
    script_define(L, "internal.is_persistent", is_persistent);
}
