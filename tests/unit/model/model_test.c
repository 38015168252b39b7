// Bakes a small scene, and plays it in the world. Its arm is a node 1 long that carries a hand, and skins a triangle.
#include "bake/graph/job.h"
#include "bake/model/curve.h"
#include "bake/model/model.h"
#include "core/memory.h"
#include "render/draws.h"
#include "world/model_geometry.h"
#include "world/model_instance.h"
#include "world/world.h"

#include "support/bakery.h"
#include "support/model_stage.h"
#include "support/stage.h"

#include <math.h>
#include <string.h>

enum { SHOULDER, HAND, SLEEVE, NODE_COUNT };
enum { SLIDE, LIFT, SPIN, CURVES, CLIP_COUNT };
#define RANDOM_KEYS 12

static uint32_t random_state = 1, ends;
static Blob baked;
static double random_times[3][RANDOM_KEYS];
static f32x4 random_values[3][RANDOM_KEYS * 3];
static SceneChannel curves[3];

static uint32_t random_below(uint32_t end) {
    random_state = random_state * 1664525 + 1013904223;
    return (random_state >> 8) % end;
}

static float random_unit(void) {
    return (float)random_below(2001) / 1000 - 1;
}

// A cubic position, a linear rotation and a stepped scale, each with times of its own.
static void make_curves(void) {
    for (Property property = 0; property < 3; property++) {
        for (int i = 0; i < RANDOM_KEYS; i++) random_times[property][i] = (i + 0.5 + 0.3 * random_unit()) / 4;
        for (int i = 0; i < RANDOM_KEYS * 3; i++)
            random_values[property][i] =
                (f32x4){random_unit(), random_unit(), random_unit(), property == PROPERTY_ROTATION ? random_unit() : 0};
        curves[property] =
            (SceneChannel){.node = HAND,
                           .property = property,
                           .interpolation = (Interpolation[]){KEYS_CUBIC, KEYS_LINEAR, KEYS_STEP}[property],
                           .key_count = RANDOM_KEYS,
                           .times = random_times[property],
                           .values = random_values[property]};
    }
}

static void mount_arm(const char *name, float length) {
    static double times[] = {0, 1};
    SceneNode nodes[NODE_COUNT] = {{"Shoulder", -1, AFFINE_IDENTITY, false},
                                   {"Hand", SHOULDER, {{{1, 0, 0, length}, {0, 1, 0, 0}, {0, 0, 1, 0}}}, false},
                                   {"Sleeve", -1, AFFINE_IDENTITY, false}};
    const kiln_vec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, puffed[] = {{0, 0, 0}, {1, 0, 0}, {0, 3, 0}};
    SceneMesh mesh = {.vertex_count = 3,
                      .index_count = 3,
                      .bone_count = 1,
                      .morph_count = 1,
                      .positions = corners,
                      .normals = (kiln_vec3[]){{0, 0, 1}, {0, 0.6f, -0.8f}, {-1, 0, 0}},
                      .weights = (float[12]){1, 0, 0, 0, 1, 0, 0, 0, 1},
                      .joints = (uint16_t[12]){},
                      .indices = (uint32_t[]){0, 1, 2},
                      .bones = &(SceneBone){SHOULDER, AFFINE_IDENTITY},
                      .morphs = &(SceneMorph){"puff", 0, puffed, NULL}};
    SceneChannel channels[] = {
        {SHOULDER, PROPERTY_POSITION, 0, KEYS_LINEAR, 2, times, (f32x4[]){{0, 0, 0}, {6, 0, 0}}, false},
        {SHOULDER, PROPERTY_POSITION, 0, KEYS_LINEAR, 1, times, (f32x4[]){{0, 8, 0}}, false},
        {SHOULDER, PROPERTY_ROTATION, 0, KEYS_LINEAR, 2, times, (f32x4[]){{0, 0, 0, 1}, {0, 0, -0.99999f, -0.004f}},
         false},
    };
    SceneClip clips[CLIP_COUNT] = {{"Rig|Slide", 1, 1, &channels[0]},
                                   {"Lift", 1, 1, &channels[1]},
                                   {"Spin", 1, 1, &channels[2]},
                                   {"Curves", 3, 3, curves}};
    Scene scene = {.unit = 1,
                   .node_count = NODE_COUNT,
                   .mesh_count = 1,
                   .part_count = 1,
                   .material_count = 1,
                   .clip_count = CLIP_COUNT,
                   .nodes = nodes,
                   .meshes = &mesh,
                   .parts = &(ScenePart){SLEEVE, 0},
                   .materials = &(SceneMaterial){.name = "Cloth", .source = {.effect = "effects/lit"}},
                   .clips = clips};
    stage_mount_model(name, &scene, &baked);
}

static int setup(void **state) {
    int failed = stage_setup(state) + bakery_reset(state);
    make_curves();
    mount_arm("arm.glb", 1);
    return failed;
}

void kiln_on_clip_end(kiln_object object, const char *clip) {
    assert_string_equal(clip, "Rig|Slide");
    assert_false(kiln_object_playing(object, NULL));
    ends++;
}

static kiln_object spawn_arm(void) {
    return kiln_spawn(&(kiln_object_desc){.model = kiln_model_load("arm.glb")});
}

static void run(int steps) {
    while (steps--) world_step();
}

static kiln_vec3 hand_of(kiln_object arm) {
    return kiln_object_world_position(kiln_object_node(arm, "Hand"));
}

static void clips_loop_seek_and_change_speed(void **) {
    kiln_object arm = spawn_arm();
    assert_int_equal(object_count, 1);
    kiln_object_play(arm, "Slide", NULL);
    run(80);
    assert_vec3_near(hand_of(arm), 3, 0, 0, 1e-3);
    kiln_object_play(arm, "Slide", NULL);
    assert_float_equal(kiln_object_clip_time(arm, NULL), 1 / 3.0, 1e-4);
    kiln_object_seek(arm, 0.25f, NULL);
    assert_vec3_near(hand_of(arm), 2.5, 0, 0, 1e-3);
    kiln_object_set_clip_speed(arm, -2, "Slide");
    run(15);
    assert_vec3_near(hand_of(arm), 5.5, 0, 0, 1e-3);
    kiln_object_stop(arm, 0);
    assert_vec3_near(hand_of(arm), 1, 0, 0, 0);
    assert_int_equal(ends, 0);
}

static void a_clip_played_once_ends_on_time_and_holds(void **) {
    kiln_object arm = spawn_arm();
    kiln_object_play(arm, "Slide", &(kiln_play_desc){.once = true});
    run(59);
    assert_int_equal(ends, 0);
    run(1);
    assert_int_equal(ends, 1);
    run(30);
    assert_int_equal(ends, 1);
    assert_vec3_near(hand_of(arm), 7, 0, 0, 1e-3);
    kiln_object_play(arm, "Slide", &(kiln_play_desc){.once = true, .speed = -2});
    run(30);
    assert_int_equal(ends, 2);
    assert_vec3_near(hand_of(arm), 1, 0, 0, 1e-3);
}

static void weights_count_for_each_value_apart(void **) {
    kiln_object arm = spawn_arm();
    kiln_object_blend(arm, "Lift", 0.25f, 0);
    assert_vec3_near(hand_of(arm), 1, 2, 0, 1e-3);
    kiln_object_blend(arm, "Slide", 0.75f, 0);
    kiln_object_blend(arm, "Spin", 1, 0);
    run(30);
    assert_vec3_near(hand_of(arm), 0.75 * 3, 2 + 1, 0, 0.01);
}

static void an_interrupted_fade_never_shows_the_default_pose(void **) {
    kiln_model_add_clips(kiln_model_load("arm.glb"), (mount_arm("more.glb", 1), kiln_model_load("more.glb")), "Glide");
    kiln_object arm = spawn_arm();
    kiln_object_play(arm, "Slide", &(kiln_play_desc){.time = 0.5f, .speed = KILN_ZERO});
    kiln_object_play(arm, "Glide", &(kiln_play_desc){.time = 0.5f, .speed = KILN_ZERO, .fade = 0.5f});
    run(15);
    for (int step = 1; step <= 40; step++) {
        kiln_object_play(arm, "Lift", &(kiln_play_desc){.fade = 0.5f});
        run(1);
        float share = fminf((float)step / 30, 1);
        assert_vec3_near(hand_of(arm), 1 + 3 * (1 - share), 8 * share, 0, 2e-3);
    }
    assert_false(kiln_object_playing(arm, "Slide"));
}

static void baked_keys_follow_cubic_linear_and_step_curves(void **) {
    kiln_object arm = spawn_arm(), hand = kiln_object_node(arm, "Hand");
    kiln_object_play(arm, "Curves", &(kiln_play_desc){.once = true});
    for (int i = 0; i < 1000; i++) {
        float time = 1.5f + 1.5f * random_unit() + 1e-4f;
        kiln_object_seek(arm, time, NULL);
        f32x4 p = curve_value(&curves[0], time, false), q = curve_value(&curves[1], time, false);
        f32x4 s = curve_value(&curves[2], time, false);
        assert_vec3_near(kiln_object_position(hand), p[0], p[1], p[2], 2e-3);
        assert_vec3_near(kiln_object_scale(hand), s[0], s[1], s[2], 2e-4);
        kiln_quat r = kiln_object_rotation(hand);
        assert_float_equal(fabsf(lane_sum(unit_quaternion((f32x4){r.x, r.y, r.z, r.w}) * q)[0]), 1, 2e-6);
    }
}

static void poses_are_drawn_between_steps_and_only_steps_change_the_hash(void **) {
    kiln_object arm = spawn_arm();
    uint64_t still = world_hash();
    kiln_object_play(arm, "Slide", NULL);
    assert_int_not_equal(world_hash(), still);
    run(10);
    uint64_t hash = world_hash();
    world_advance(0.25 / 60);
    world_submit();
    uint32_t slot = arm.id & OBJECT_MAX;
    assert_float_equal(draw_pages.items[slot >> DRAW_PAGE_BITS]->spheres[slot % DRAW_PAGE_SIZE / 4].x[slot % 4],
                       6 * 9.25 / 60, 1e-3);
    assert_int_equal(world_hash(), hash);
    kiln_object_set_morph(arm, "puff", 1);
    assert_int_not_equal(world_hash(), hash);
}

static void a_reloaded_model_keeps_its_objects_and_clips(void **) {
    kiln_object arm = spawn_arm(), ring = stage_box((kiln_vec3){});
    kiln_object_set_parent(ring, kiln_object_node(arm, "Hand"));
    kiln_object_play(arm, "Lift", NULL);
    mount_arm("arm.glb", 2);
    run(1);
    world_submit();
    assert_vec3_near(stage_drawn_position(ring), 2, 8, 0, 1e-3);
    mount_arm("arm.glb", 1);
}

static void a_reloaded_model_keeps_the_materials_that_the_game_gave_it(void **) {
    kiln_material lit = kiln_material_load("effects/lit");
    kiln_object plain = spawn_arm(), replaced = spawn_arm();
    kiln_object spawned = kiln_spawn(&(kiln_object_desc){.model = kiln_model_load("arm.glb"), .material = lit});
    kiln_object_replace_material(replaced, lit, (kiln_material){});
    mount_arm("arm.glb", 2);
    assert_int_equal(kiln_object_material(plain).id, kiln_material_load("arm.glb#Cloth").id);
    assert_int_equal(kiln_object_material(replaced).id, lit.id);
    assert_int_equal(kiln_object_material(spawned).id, lit.id);
    mount_arm("arm.glb", 1);
}

static void physics_gets_the_default_pose(void **) {
    ModelGeometry geometry = {};
    assert_true(model_geometry(kiln_model_load("arm.glb"), "Hand", &geometry));
    assert_int_equal(geometry.indices.count, 0);
    assert_true(model_geometry(kiln_model_load("arm.glb"), "Sleeve", &geometry));
    assert_vec3_near(geometry.positions.items[geometry.indices.items[1]], 1, 0, 0, 0);
    model_geometry_free(&geometry);
}

static void mistakes_are_named(void **) {
    kiln_object arm = spawn_arm();
    kiln_object_play(arm, "Fly", NULL);
    assert_error_has("arm.glb has no clip \"Fly\"");
    kiln_object_node(arm, NULL);
    assert_error_has("has no node");
    kiln_object_set_morph(arm, "smile", 1);
    assert_error_has("no morph target \"smile\"");
    kiln_object_blend(arm, "Lift", NAN, 0);
    assert_error_has("weight");
    kiln_object_add_camera(arm, "Hand");
    assert_error_has("has no camera");
    kiln_object_play(stage_box((kiln_vec3){}), NULL, NULL);
    assert_error_has("model");
    kiln_spawn(&(kiln_object_desc){.model = {12345}});
    assert_error_has("not a model");
    kiln_model_add_clips(kiln_model_load("arm.glb"), kiln_model_load("more.glb"), NULL);
    assert_error_has("already has a clip");
    kiln_object_destroy(arm);
    kiln_object_seek(arm, 0, NULL);
    assert_non_null(error_take());
}

// The sanitizers are the judges of what is accepted.
static void a_damaged_model_is_refused_or_harmless(void **) {
    uint32_t refused = 0, rounds = 3000;
    for (uint32_t round = 0; round < rounds; round++) {
        uint32_t size = round % 10 ? baked.count : random_below(baked.count);
        uint8_t *blob = memcpy(memory_alloc(size), baked.items, size);
        for (int i = 0; i < 2 && size; i++) blob[random_below(i ? size : MIN(size, 700))] = (uint8_t)random_below(256);
        bool sound = model_is_sound(blob, size);
        refused += !sound;
        for (int32_t clip = -1; sound && clip < CLIP_COUNT; clip++) {
            Json json = {};
            model_describe(&json, &(Asset){"damaged", ASSET_MODEL, blob, size, 1}, &(InspectOptions){clip, 0.4f});
            error_take();
            array_free(&json.text);
        }
        memory_free(blob);
    }
    assert_in_range(refused, rounds / 10, rounds * 9 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(clips_loop_seek_and_change_speed, stage_clear),
        cmocka_unit_test_teardown(a_clip_played_once_ends_on_time_and_holds, stage_clear),
        cmocka_unit_test_teardown(weights_count_for_each_value_apart, stage_clear),
        cmocka_unit_test_teardown(an_interrupted_fade_never_shows_the_default_pose, stage_clear),
        cmocka_unit_test_teardown(baked_keys_follow_cubic_linear_and_step_curves, stage_clear),
        cmocka_unit_test_teardown(poses_are_drawn_between_steps_and_only_steps_change_the_hash, stage_clear),
        cmocka_unit_test_teardown(a_reloaded_model_keeps_its_objects_and_clips, stage_clear),
        cmocka_unit_test_teardown(a_reloaded_model_keeps_the_materials_that_the_game_gave_it, stage_clear),
        cmocka_unit_test_teardown(physics_gets_the_default_pose, stage_clear),
        cmocka_unit_test_teardown(mistakes_are_named, stage_clear),
        cmocka_unit_test_teardown(a_damaged_model_is_refused_or_harmless, stage_clear),
    };
    return cmocka_run_group_tests(tests, setup, NULL);
}
