#include "input/input.h"
#include "script/script.h"
#include "support/lua_stage.h"
#include "world/world.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static char logged[256];

void platform_log(const char *text) {
    (void)snprintf(logged, sizeof logged, "%s", text);
}

static void add(AssetKind kind, const char *name, const char *text) {
    stage_add(kind, name, text, (uint32_t)strlen(text));
}

static int setup(void **state) {
    stage_setup(state);
    add(ASSET_SCRIPT, "main.lua",
        "\xEF\xBB\xBForder = 'body'\r\nfunction kiln.start() order = order .. ' start' end\r\n"
        "local function deep() error('boom') end\r\n"
        "function kiln.update(dt) print(dt > 0, nil) if failing then deep() end end\r\n");
    add(ASSET_SCRIPT, "lib/util.lua", "loads = (loads or 0) + 1 return {}");
    add(ASSET_SCRIPT, "kit/init.lua", "return 7");
    add(ASSET_SCRIPT, "a.lua", "require 'b'");
    add(ASSET_SCRIPT, "b.lua", "require 'a'");
    stage_add(ASSET_DATA, "level.bin", "a\0b", 3);
    uint32_t size;
    uint8_t *pack = stage_pack(&size);
    return !pack_mount("scripts.kiln", pack, size);
}

static void assert_lua_error(const char *source, const char *text) {
    const char *error = stage_lua(source);
    if (!error || !strstr(error, text)) fail_msg("wanted %s, got %s", text, error ? error : "no error");
}

static void converts_values_and_explains_mistakes(void **) {
    input_init();
    script_open();
    assert_lua_file("tests/unit/script/calls.lua");
}

static void runs_main_then_the_callbacks(void **) {
    world_start(1);
    assert_lua("assert(order == 'body start')");
    world_step();
    assert_string_equal(logged, "true\tnil");
    assert_lua("failing = true");
    world_step();
    const char *error = error_take();
    assert_non_null(strstr(error, "main.lua:3: boom\nstack traceback:"));
    assert_non_null(strstr(error, "\n\tmain.lua:4: "));
    assert_null(strstr(error, "kiln/"));
}

static void loads_modules_and_data(void **) {
    script_open();
    assert_lua("assert(require 'lib.util' == require 'lib/util' and require 'lib\\\\util.lua' and loads == 1)"
               "assert(require 'kit' == 7 and kiln.data.read('level.bin') == 'a\\0b')"
               "assert(load('return 1')() == 1 and not load('\\27Lua') and not (io or os or dofile))");
    for (int again = 0; again < 2; again++) assert_lua_error("require 'a'", "each other: a.lua -> b.lua -> a.lua");
    assert_lua_error("require 'no.such'", "test.lua:1: module 'no.such' not found");
    assert_lua_error("load('\\n require [[no.such]]', '=console')()", "console:2: module 'no.such' not found");
}

static void random_numbers_follow_the_seed(void **) {
    char seen[3][sizeof logged];
    for (int run = 0; run < 3; run++) {
        world_start(run == 2 ? 6 : 5);
        assert_lua("print(math.random(1 << 40))");
        memcpy(seen[run], logged, sizeof logged);
    }
    assert_string_equal(seen[0], seen[1]);
    assert_string_not_equal(seen[0], seen[2]);
}

static void refuses_too_much_memory_or_depth(void **) {
    script_open();
    assert_lua_error("\nlocal text = ('x'):rep(1 << 29)", "test.lua:2: not enough memory: Lua may use 256 MB");
    assert_lua_error("local function f() return 1 + f() end f()", "stack overflow");
    assert_lua("assert(kiln.spawn():alive())");
}

static int compare_sines(lua_State *L) {
    for (int i = -20000; i <= 20000; i++) {
        double angle = i % 2 ? i * M_PI / 8 : i * 1e-7 * i * i;
        for (int cosine = 0; cosine < 2; cosine++) {
            lua_getglobal(L, "math");
            lua_getfield(L, -1, cosine ? "cos" : "sin");
            lua_pushnumber(L, i % 3 ? angle : i * M_PI / 2);
            double given = lua_tonumber(L, -1), exact = cosine ? cos(given) : sin(given);
            lua_call(L, 1, 1);
            assert_true(fabs(lua_tonumber(L, -1) - exact) <= 2 * DBL_EPSILON * fabs(exact));
            lua_pop(L, 2);
        }
    }
    return 0;
}

static void sine_and_cosine_agree_with_the_c_library(void **) {
    script_open();
    assert_true(script_run(compare_sines, NULL));
    assert_lua(
        "assert(math.sin(0) == 0 and math.cos(0) == 1 and math.sin(math.pi / 2) == 1 and math.cos(math.pi) == -1)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(converts_values_and_explains_mistakes),
        cmocka_unit_test(runs_main_then_the_callbacks),
        cmocka_unit_test(loads_modules_and_data),
        cmocka_unit_test(sine_and_cosine_agree_with_the_c_library),
        cmocka_unit_test(random_numbers_follow_the_seed),
        cmocka_unit_test(refuses_too_much_memory_or_depth),
    };
    return cmocka_run_group_tests(tests, setup, NULL);
}
