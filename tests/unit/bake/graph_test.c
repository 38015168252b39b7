#include "bake/graph/glob.h"

#include "bake/check.h"

#define TRIANGLE "return { positions = { 0,0,0, 1,0,0, 0,1,0 } }"
#define MANIFEST(fields) bakery_put(MANIFEST_PATH, "return { " fields " }")

static bool has(const char *pack, AssetKind kind, const char *name) {
    return bakery_entry(pack, kind, name, NULL);
}

static void put_two_effects(void) {
    bakery_put("shaders/tint.glsl", "const float tint = 1.0;");
    bakery_put("shaders/a.frag", "#include \"tint.glsl\"\nvoid main() {}");
    bakery_put("shaders/b.frag", "void main() {}");
    bakery_put("a.effect.lua", "return { fragment = 'shaders/a.frag' }");
    bakery_put("b.effect.lua", "return { fragment = 'shaders/b.frag' }");
    MANIFEST("assets = { '*.effect.lua' }");
}

BAKE_TEST(globs_match_as_in_a_shell) {
    assert_true(glob_matches("a/*.png", "A/b.PNG"));
    assert_false(glob_matches("a/*.png", "a/b/c.png"));
    assert_true(glob_matches("a/**/*.png", "a/c.png"));
    assert_true(glob_matches("a/**/*.png", "a/b/d/c.png"));
    assert_false(glob_matches("**/c.png", "abc.png"));
    assert_true(glob_matches("**", "a/b"));
    assert_true(glob_matches("?.png", "a.png"));
    assert_false(glob_matches("a?b", "a/b"));
    assert_false(
        glob_matches("*a*a*a*a*a*a*a*a*a*a*a*a*b", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"));
}

BAKE_TEST(a_wide_glob_packs_only_known_kinds) {
    bakery_put("things/a.mesh.lua", TRIANGLE);
    bakery_put("things/passwords.txt", "");
    bakery_put("levels/one.txt", "");
    bakery_put("levels/two.csv", "");
    MANIFEST("assets = { 'things', 'levels/*.{txt,csv}', 'sounds/*' }");
    assert_builds(bakery_build());
    assert_true(has("game", ASSET_MESH, "things/a") && has("game", ASSET_DATA, "levels/two.csv"));
    assert_false(has("game", ASSET_DATA, "things/passwords.txt"));
    assert_has(bakery_report(), "assets[3]: no file matches");
}

BAKE_TEST(code_refers_to_assets_and_modules) {
    bakery_put("main.lua", "require 'lib.a' pcall(require, 'absent') -- 'meshes/plane'\n"
                           "x = { mesh = 'meshes/bx' } --[[ require 'gone' ]] y = [[Meshes\\Box]]");
    bakery_put("lib/a/init.lua", "return \"meshes/sphere\"");
    bakery_put("unused.lua", "");
    assert_builds(bakery_build());
    assert_true(has("game", ASSET_SCRIPT, "lib/a/init.lua"));
    assert_true(has("game", ASSET_MESH, "meshes/sphere") && has("game", ASSET_MESH, "meshes/box"));
    assert_false(has("game", ASSET_MESH, "meshes/plane") || has("game", ASSET_SCRIPT, "unused.lua"));
    assert_has(bakery_report(),
               "main.lua: line 2: \\u0022meshes/bx\\u0022 was not found; did you mean \\u0022meshes/box");

    bakery_put("main.lua", "-- caf\xe9\nf('sounds/', 'emitters/smok')\nprint('caf\xe9')");
    assert_builds(bakery_build());
    assert_has(bakery_report(),
               "line 2: \\u0022emitters/smok\\u0022 was not found; did you mean \\u0022emitters/smoke");
    assert_has(bakery_report(), "main.lua: line 3: this text is not UTF-8");
    assert_null(strstr(bakery_report(), "sounds/"));

    bakery_put("main.lua", "\nrequire('lib.b')");
    assert_has(bakery_build(), "main.lua:2: the module \"lib.b\" was not found");
    bakery_put("main.lua", "\n\nif then");
    assert_has(bakery_build(), "main.lua:3: unexpected symbol");
}

BAKE_TEST(code_refers_to_the_modules_of_scenes) {
    bakery_put("main.lua", "kiln.scene.switch('defined') kiln.scene.switch(won and 'scenes/won' or 'lost')\n"
                           "print('unused')");
    bakery_put("scenes/won.lua", "");
    bakery_put("lost.lua", "");
    bakery_put("unused.lua", "");
    assert_builds(bakery_build());
    assert_true(has("game", ASSET_SCRIPT, "scenes/won.lua") && has("game", ASSET_SCRIPT, "lost.lua"));
    assert_false(has("game", ASSET_SCRIPT, "unused.lua"));
}

BAKE_TEST(a_change_rebuilds_exactly_its_dependants) {
    put_two_effects();
    assert_builds(bakery_build());
    Blob first = {};
    blob_append(&first, bakery_pack("game")->items, bakery_pack("game")->count);
    assert_builds(bakery_build());
    assert_string_equal(bakery_rebuilt(), "[]");
    assert_memory_equal(first.items, bakery_pack("game")->items, first.count);

    bakery_spoil_cache();
    assert_builds(bakery_build());
    assert_has(bakery_rebuilt(), "main.lua");
    assert_memory_equal(first.items, bakery_pack("game")->items, first.count);
    array_free(&first);

    bakery_put("shaders/tint.glsl", "const float tint = 2.0;");
    assert_builds(bakery_build());
    assert_string_equal(bakery_rebuilt(), "[\"a\"]");

    bakery_baker_id = "second";
    assert_builds(bakery_build());
    assert_has(bakery_rebuilt(), "\"b\"");
}

BAKE_TEST(a_new_file_takes_the_place_of_the_engines) {
    bakery_put("main.lua", "return 'meshes/box'");
    assert_builds(bakery_build());
    bakery_put("meshes/box.mesh.lua", TRIANGLE);
    assert_builds(bakery_build());
    assert_int_equal(((const MeshHeader *)bakery_entry("game", ASSET_MESH, "meshes/box", NULL))->vertex_count, 3);
}

BAKE_TEST(deferred_packs_keep_what_only_they_need) {
    put_two_effects();
    bakery_put("main.lua", "return 'cave/rock'");
    bakery_put("cave/rock.mesh.lua", TRIANGLE);
    bakery_put("cave/rock.material.lua", "return { effect = 'a' }");
    bakery_put("cave/level.lua", "return 'meshes/capsule', 'peak/flag'");
    bakery_put("peak/flag.mesh.lua", TRIANGLE);
    MANIFEST("packs = { cave = { 'cave/*' }, peak = { 'peak/*' } }");
    assert_builds(bakery_build());
    assert_true(has("cave-", ASSET_MESH, "cave/rock") && has("cave-", ASSET_MESH, "meshes/capsule"));
    assert_true(has("cave-", ASSET_MATERIAL, "cave/rock") && has("peak-", ASSET_MESH, "peak/flag"));
    assert_false(has("game", ASSET_MESH, "cave/rock") || has("cave-", ASSET_MESH, "peak/flag"));
    assert_true(has("game", ASSET_EFFECT, "a") && !has("cave-", ASSET_EFFECT, "a"));
    assert_ptr_equal(bakery_pack(bakery_entry("game", ASSET_PACK, "cave", NULL)), bakery_pack("cave-"));
}

BAKE_TEST(the_manifest_is_checked) {
    MANIFEST("featurs = {}");
    assert_string_equal(bakery_build(), "AssetsToBuild.lua: featurs is not a known key; did you mean \"features\"?");
    MANIFEST("features = { 'shadow' }");
    assert_has(bakery_build(), "features[1] cannot be \"shadow\"; did you mean \"shadows\"?");
    MANIFEST("assets = { 'models/fox.glb' }");
    assert_has(bakery_build(), "assets[1]: \"models/fox.glb\" was not found");
    MANIFEST("packs = { ['../a'] = {} }");
    assert_has(bakery_build(), "needs a name of");
    MANIFEST("features = { 'bloom' }");
    assert_builds(bakery_build());
    assert_true(has("game", ASSET_FEATURE, "core") && has("game", ASSET_FEATURE, "hdr"));
}

BAKE_TEST(the_way_a_file_was_saved_makes_no_difference) {
    put_two_effects();
    bakery_put("main.lua", "x = [[a\nb]]\n");
    assert_builds(bakery_build());
    Blob clean = {};
    blob_append(&clean, bakery_pack("game")->items, bakery_pack("game")->count);
    bakery_put("main.lua", "\xEF\xBB\xBFx = [[a\r\nb]]\r\n");
    bakery_put("shaders/a.frag", "\xEF\xBB\xBF#include \".\\TINT.glsl\"\r\nvoid main() {}");
    bakery_put("a.effect.lua", "\xEF\xBB\xBFreturn {\r\nfragment = [[Shaders\\a.frag]] }");
    assert_builds(bakery_build());
    assert_int_equal(clean.count, bakery_pack("game")->count);
    assert_memory_equal(clean.items, bakery_pack("game")->items, clean.count);
    array_free(&clean);

    bakery_put_bytes("main.lua", "\xFF\xFEx\0", 4);
    assert_has(bakery_build(), "main.lua: this is not UTF-8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        bake_test(globs_match_as_in_a_shell),
        bake_test(a_wide_glob_packs_only_known_kinds),
        bake_test(code_refers_to_assets_and_modules),
        bake_test(code_refers_to_the_modules_of_scenes),
        bake_test(a_change_rebuilds_exactly_its_dependants),
        bake_test(a_new_file_takes_the_place_of_the_engines),
        bake_test(deferred_packs_keep_what_only_they_need),
        bake_test(the_manifest_is_checked),
        bake_test(the_way_a_file_was_saved_makes_no_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
