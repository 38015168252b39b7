#include "support/stage.h"

#include "core/memory.h"

#include <string.h>

static bool mount(void) {
    uint32_t size;
    uint8_t *pack = stage_pack(&size);
    return pack_mount("more.kiln", pack, size);
}

static void a_name_is_found_however_it_is_typed(void **) {
    AssetId box = asset_find(ASSET_MESH, "meshes/box");
    assert_int_not_equal(box, 0);
    assert_int_equal(asset_find(ASSET_MESH, ".\\Meshes\\BOX"), box);
    assert_int_equal(asset_find(ASSET_MESH, "./meshes/box.mesh.lua"), box);
    assert_int_equal(asset_find(ASSET_MATERIAL, "meshes/box"), 0);
    assert_int_equal(asset_require(ASSET_MESH, "meshes/bo"), 0);
    assert_error_has("no mesh \"meshes/bo\"");

    stage_add(ASSET_DATA, "Éclair Øl Łódź Čaj Œuf Ωμέγα Ёжик ×", "", 1);
    assert_true(mount());
    assert_int_not_equal(asset_find(ASSET_DATA, "éCLAIR øL łÓDŹ čAJ œUF ωΜέΓΑ ёЖИК ×"), 0);
    assert_int_equal(asset_find(ASSET_DATA, "Éclair Øl Łódź Čaj Œuf Ωμέγα Ёжик ÷"), 0);
    assert_int_equal(asset_find(ASSET_DATA, "Éclair Øl Ńódź Čaj Œuf Ωμέγα Ёжик ×"), 0);
}

static void a_second_mount_replaces_what_changed(void **) {
    stage_add(ASSET_DATA, "same", "one", 4);
    stage_add(ASSET_DATA, "changed", "two", 4);
    assert_true(mount());
    AssetId same = asset_find(ASSET_DATA, "same"), changed = asset_find(ASSET_DATA, "changed");
    stage_add(ASSET_DATA, "changed", "three", 6);
    stage_add(ASSET_DATA, "same", "one", 4);
    stage_add(ASSET_DATA, "new", "four", 5);
    assert_true(mount());
    assert_int_equal(asset_get(same)->revision, 1);
    assert_int_equal(asset_get(changed)->revision, 2);
    assert_string_equal((const char *)asset_get(changed)->data, "three");
    assert_string_equal((const char *)asset_get(asset_find(ASSET_DATA, "new"))->data, "four");
}

static void a_damaged_pack_mounts_nothing(void **) {
    uint32_t before = asset_count(), size;
    stage_add(ASSET_DATA, "fine", "", 1);
    stage_add(ASSET_MESH, "meshes/short", "abc", 3);
    assert_false(mount());
    assert_error_has("more.kiln is damaged: \"meshes/short\"");

    stage_add(ASSET_DATA, "fine", "", 1);
    uint8_t *pack = stage_pack(&size);
    assert_false(pack_mount("cut.kiln", pack, size - 1));
    assert_error_has("cut.kiln is damaged");

    pack = stage_pack(&size);
    ((PackHeader *)pack)->version++;
    assert_false(pack_mount("future.kiln", pack, size));
    assert_error_has("future.kiln has format 2");

    assert_false(pack_mount("page.kiln", memcpy(memory_alloc(6), "<html", 6), 6));
    assert_error_has("page.kiln is not a Kiln pack");
    assert_int_equal(asset_count(), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_found_however_it_is_typed),
        cmocka_unit_test(a_second_mount_replaces_what_changed),
        cmocka_unit_test(a_damaged_pack_mounts_nothing),
    };
    return cmocka_run_group_tests(tests, stage_setup, NULL);
}
