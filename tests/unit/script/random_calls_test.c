// Set KILN_SEED to try another order.
#include "script/script.h"
#include "support/api_rules.h"
#include "support/lua_stage.h"
#include "support/sample_game.h"

static void set_flag(lua_State *L, const char *name, bool value) {
    lua_pushboolean(L, value);
    lua_setfield(L, -2, name);
}

// A table with the entry's name and type, holding the same for each of its parameters, fields or enumerators.
static void push_description(lua_State *L, const ApiEntry *function, const ApiEntry *entry, const ApiEntry *owner) {
    const ApiEntry *type = api_heads[entry->type].entry;
    luaL_checkstack(L, 4, NULL);
    lua_newtable(L);
    lua_pushstring(L, api_name(entry));
    lua_setfield(L, -2, "name");
    lua_pushstring(L, api_name(type));
    lua_setfield(L, -2, "type");
    lua_pushinteger(L, api_lanes(entry->type));
    lua_setfield(L, -2, "lanes");
    set_flag(L, "enum", type->type == KIND_ENUM);
    set_flag(L, "handle", type->type == KIND_HANDLE);
    set_flag(L, "list", entry->flags & MEMBER_LIST);
    set_flag(L, "lenient", api_may_ignore(function, entry));
    for (int i = 1; i <= owner->flags && !(owner[i].flags & MEMBER_OUT); i++) {
        push_description(L, function, owner + i, api_heads[owner[i].type].entry);
        lua_rawseti(L, -2, i);
    }
}

static int describe(lua_State *L) {
    lua_newtable(L);
    for (uint32_t i = 0; i < api_counts.functions; i++) {
        const ApiEntry *function = api_function_head(i)->entry;
        push_description(L, function, function, function);
        set_flag(L, "destroys", api_destroys(function));
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static int check_world(lua_State *L) {
    const char *fault = world_fault();
    if (fault) fail_msg("after %s, %s", luaL_optstring(L, 1, "a step"), fault);
    return 0;
}

// What the game has set up may fail later, which is an error like any other.
static int step(lua_State *L) {
    sample_game_frame();
    check_world(L);
    world_thin_out();
    return 0;
}

static int define_helpers(lua_State *L) {
    lua_register(L, "describe", describe);
    lua_register(L, "check_world", check_world);
    lua_register(L, "step", step);
    lua_newtable(L);
    for (int i = 0; sample_names[i]; i++) {
        lua_pushstring(L, sample_names[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setglobal(L, "names");
    return 0;
}

static void survives_random_calls(void **) {
    sample_game_start();
    assert_true(script_run(define_helpers, NULL));
    assert_lua_file("tests/unit/script/random_calls.lua");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(survives_random_calls)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
