#include "core/memory.h"
#include "page/page.h"
#include "sound/format.h"
#include "support/stage.h"
#include "world/world.h"

static kiln_object box;
static kiln_sound hum;
static int ticks;

static void count(void *counter) {
    ++*(int *)counter;
}

static void run(int steps) {
    while (steps--) {
        world_step();
        world_submit();
    }
    assert_null(error_take());
}

static void start_room(void) {
    kiln_material own = kiln_material_clone(kiln_material_load("effects/lit"));
    box = kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"), .material = own, .velocity = {6, 0, 0}});
    kiln_texture_create(4, 4);
    hum = kiln_sound_play("hum", &(kiln_sound_desc){.loop = true, .object = box});
    kiln_timer_every(0, count, &ticks);
}

static int setup(void **state) {
    stage_setup(state);
    stage_add(ASSET_SOUND, "hum", &(SoundHeader){.channels = 1, .rate = 8000, .frames = 8000}, sizeof(SoundHeader));
    stage_add(ASSET_PACK, "later", "later.kiln", sizeof "later.kiln");
    uint32_t size;
    uint8_t *pack = stage_pack(&size);
    pack_mount("more.kiln", pack, size);
    world_assets_changed();
    kiln_scene_define("room", &(kiln_scene_desc){.start = start_room});
    kiln_scene_define("far", &(kiln_scene_desc){.pack = "later"});
    return 0;
}

static void timers_do_not_drift_and_wait_in_a_pause(void **) {
    int calls = 0;
    kiln_timer timer = kiln_timer_every(0.025f, count, &calls);
    run(600);
    kiln_set_paused(true);
    run(60);
    kiln_set_paused(false);
    assert_int_equal(calls, 400);
    kiln_timer_cancel(timer);
    kiln_timer_cancel(timer);
    assert_false(kiln_timer_active(timer));
    kiln_timer_after(-1, count, &calls);
    assert_error_has("the time");
}

static void sounds_end_by_game_time(void **) {
    kiln_sound first = kiln_sound_play("hum", &(kiln_sound_desc){.pitch = 2});
    run(29);
    assert_true(kiln_sound_playing(first));
    run(2);
    assert_false(kiln_sound_playing(first));
    first = kiln_sound_play("hum", NULL);
    for (int i = 0; i < 128; i++) assert_true(kiln_sound_playing(kiln_sound_play("hum", NULL)));
    assert_false(kiln_sound_playing(first));
    run(61);
}

static void a_switch_waits_for_its_pack_and_a_kept_scene_stands_still(void **) {
    kiln_scene_switch("room", false);
    run(1);
    kiln_scene_switch("far", true);
    run(9);
    assert_string_equal(kiln_scene_next(), "far");
    page_pack_mounted("later.kiln");
    run(50);
    assert_string_equal(kiln_scene_current(), "far");
    assert_int_equal(ticks, 10);
    assert_float_equal(kiln_object_position(box).x, 1, 1e-5);
    assert_float_equal(kiln_sound_time(hum), 10 / 60.0, 1e-5);
    kiln_scene_unload("room");
    run(1);
    assert_false(kiln_object_alive(box) || kiln_sound_playing(hum));
}

static void what_a_scene_spawns_under_a_persistent_parent_goes_with_it(void **) {
    kiln_scene_switch("room", false);
    run(1);
    kiln_object player = kiln_spawn(&(kiln_object_desc){.persistent = true}), loot = kiln_spawn(NULL);
    kiln_object hat = kiln_spawn(&(kiln_object_desc){.parent = player, .persistent = true});
    kiln_object gun = kiln_spawn(&(kiln_object_desc){.parent = player, .velocity = {60, 0, 0}});
    kiln_object lamp = kiln_spawn(&(kiln_object_desc){.parent = player});
    kiln_sound buzz = kiln_sound_play("hum", &(kiln_sound_desc){.loop = true, .object = loot});
    kiln_sound draught = kiln_sound_play("hum", &(kiln_sound_desc){.loop = true, .object = player});
    kiln_object_set_parent(loot, player);
    kiln_object_set_parent(lamp, player);
    kiln_scene_switch("far", true);
    run(10);
    assert_float_equal(kiln_object_position(gun).x, 1, 1e-5);
    kiln_scene_unload("room");
    run(1);
    assert_false(kiln_object_alive(gun));
    assert_true(kiln_object_alive(hat) && kiln_object_alive(loot) && kiln_object_alive(lamp));
    assert_true(kiln_sound_playing(buzz) && !kiln_sound_playing(draught));
    kiln_object_destroy(player);
}

static void a_menu_leaves_a_kept_scenes_views_and_sounds_as_they_were(void **) {
    kiln_scene_switch("room", false);
    run(1);
    kiln_view map = kiln_view_create(&(kiln_view_desc){.size = {0.2f, 0.2f}});
    for (int visit = 0; visit < 9; visit++) {
        run(1);
        kiln_set_paused(true);
        kiln_scene_switch("far", true);
        run(2);
        assert_int_equal(kiln_view_get(2).id, 0);
        kiln_view_split(KILN_LAYOUT_SINGLE, NULL, 0);
        kiln_scene_switch("room", false);
        run(1);
    }
    assert_int_equal(kiln_view_get(2).id, map.id);
    assert_float_equal(kiln_sound_time(hum), 9 / 60.0, 1e-5);
}

static void a_material_that_outlives_its_scene_goes_once_it_is_unused(void **) {
    kiln_material plain = kiln_material_load("effects/lit"), own = kiln_material_clone(plain);
    kiln_object player =
        kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"), .material = own, .persistent = true});
    kiln_scene_restart();
    run(1);
    kiln_material_set_color(own, "color", (kiln_color){1, 0, 0, 1});
    kiln_object_destroy(player);
    kiln_scene_restart();
    run(1);
    kiln_material_destroy(own);
    assert_error_has("stale");
}

static void a_thousand_restarts_leave_memory_flat(void **) {
    size_t settled = 0;
    kiln_scene_switch("room", false);
    for (int restart = 0; restart < 3000; restart++) {
        run(2);
        kiln_scene_restart();
        if (restart == 1999) settled = memory_bytes;
    }
    assert_int_equal(memory_bytes, settled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_do_not_drift_and_wait_in_a_pause),
        cmocka_unit_test(sounds_end_by_game_time),
        cmocka_unit_test(a_switch_waits_for_its_pack_and_a_kept_scene_stands_still),
        cmocka_unit_test(what_a_scene_spawns_under_a_persistent_parent_goes_with_it),
        cmocka_unit_test(a_menu_leaves_a_kept_scenes_views_and_sounds_as_they_were),
        cmocka_unit_test(a_material_that_outlives_its_scene_goes_once_it_is_unused),
        cmocka_unit_test(a_thousand_restarts_leave_memory_flat),
    };
    return cmocka_run_group_tests(tests, setup, NULL);
}
