// Set KILN_SEED to try another order.
#include "core/array.h"
#include "input/input.h"
#include "script/script.h"
#include "script/tables.h"
#include "support/font_stage.h"
#include "support/lua_stage.h"
#include "world/system.h"
#include "world/world.h"

#include <stdlib.h>

// A table with the entry's name and type, holding the same for each of its parameters, fields or enumerators.
static void push_description(lua_State *L, const ApiEntry *entry, const ApiEntry *owner) {
    const ApiEntry *type = api_heads[entry->type].entry;
    luaL_checkstack(L, 4, NULL);
    lua_newtable(L);
    lua_pushstring(L, api_name(entry));
    lua_setfield(L, -2, "name");
    lua_pushstring(L, api_name(type));
    lua_setfield(L, -2, "type");
    lua_pushinteger(L, api_lanes(entry->type));
    lua_setfield(L, -2, "lanes");
    lua_pushboolean(L, type->type == KIND_ENUM);
    lua_setfield(L, -2, "enum");
    lua_pushboolean(L, entry->flags & MEMBER_LIST);
    lua_setfield(L, -2, "list");
    for (int i = 1; i <= owner->flags && !(owner[i].flags & MEMBER_OUT); i++) {
        push_description(L, owner + i, api_heads[owner[i].type].entry);
        lua_rawseti(L, -2, i);
    }
}

static int describe(lua_State *L) {
    lua_newtable(L);
    for (uint32_t i = 0; i < api_counts.functions; i++) {
        push_description(L, api_function_head(i)->entry, api_function_head(i)->entry);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

// What the game has set up may fail later, which is an error like any other.
static int step(lua_State *L) {
    (void)L;
    world_step();
    error_take();
    world_submit();
    error_take();
    return 0;
}

static int define_helpers(lua_State *L) {
    lua_register(L, "describe", describe);
    lua_register(L, "step", step);
    return 0;
}

static void survives_random_calls(void **state) {
    static const char *const features[] = {"hud",       "debug",  "physics", "point_lights", "shadows", "point_shadows",
                                           "sky",       "fog",    "bloom",   "contours",     "cel",     "post",
                                           "wireframe", "models", "sound",   "particles",    "blobs"};
    stage_setup(state);
    for (size_t i = 0; i < COUNT_OF(features); i++) stage_add(ASSET_FEATURE, features[i], "", 0);
    stage_add(ASSET_SCRIPT, "main.lua", "\n", 1);
    stage_add_font();
    uint32_t size;
    uint8_t *pack = stage_pack(&size);
    assert_true(pack_mount("features.kiln", pack, size));
    world_canvas = (Canvas){640, 360, 1, 1};
    input_init();
    const char *seed = getenv("KILN_SEED");
    world_start(seed ? (uint32_t)strtoul(seed, NULL, 10) : 1);
    assert_true(script_run(define_helpers, NULL));
    assert_lua_file("tests/unit/script/random_calls.lua");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(survives_random_calls)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
