// Passes NULL for each pointer of the C API, with every other argument sound. A call gives an error or uses defaults.
#include "core/array.h"
#include "input/events.h"
#include "input/input.h"
#include "pack/emitter_format.h"
#include "sound/format.h"
#include "support/bakery.h"
#include "support/font_stage.h"
#include "support/model_stage.h"
#include "support/stage.h"
#include "world/system.h"
#include "world/world.h"

#include <glob.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum { DEFAULTS, ERROR, TRAP } Outcome;

static Blob tried;
static int wrong;

static void mount_model(void) {
    const kiln_vec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    SceneChannel slide = {0, PROPERTY_POSITION, 0, KEYS_LINEAR, 2, (double[]){0, 1}, (f32x4[]){{}, {1}}, false};
    Scene scene = {.unit = 1,
                   .node_count = 1,
                   .mesh_count = 1,
                   .part_count = 1,
                   .material_count = 1,
                   .clip_count = 1,
                   .nodes = &(SceneNode){"Sail", -1, AFFINE_IDENTITY, false},
                   .meshes = &(SceneMesh){.vertex_count = 3,
                                          .index_count = 3,
                                          .morph_count = 1,
                                          .positions = corners,
                                          .normals = (kiln_vec3[]){{0, 0, 1}, {0, 0, 1}, {0, 0, 1}},
                                          .indices = (uint32_t[]){0, 1, 2},
                                          .morphs = &(SceneMorph){"puff", 0, corners, NULL}},
                   .parts = &(ScenePart){0, 0},
                   .materials = &(SceneMaterial){.name = "Cloth", .source = {.effect = "effects/lit"}},
                   .clips = &(SceneClip){"Slide", 1, 1, &slide}};
    stage_mount_model("sail.glb", &scene, NULL);
}

static int setup(void **state) {
    static const char *const features[] = {"hud",      "physics", "point_lights", "sky",       "bloom",
                                           "contours", "models",  "sound",        "particles", "blobs"};
    int failed = stage_setup(state) + bakery_reset(state);
    for (size_t i = 0; i < COUNT_OF(features); i++) stage_add(ASSET_FEATURE, features[i], "", 0);
    stage_add_font();
    stage_add(ASSET_DATA, "notes.txt", "notes", 5);
    stage_add(ASSET_SOUND, "hum", &(SoundHeader){.channels = 1, .rate = 8000, .frames = 8000}, sizeof(SoundHeader));
    EmitterHeader dust = {.rate = 9, .capacity = 9, .block = {.life = {1, 1}, .color_count = 1, .size_count = 1}};
    stage_add(ASSET_EMITTER, "dust", &dust, sizeof dust);
    mount_model();
    world_canvas = (Canvas){640, 360, 1, 1};
    input_init();
    world_start(1);
    return failed;
}

// Each call has a process of its own, so that one run names all that trap. Returns true in that process.
static bool begin(const char *call, Outcome expected) {
    blob_append(&tried, call, strlen(call));
    (void)fflush(NULL);
    if (!fork()) return true;
    int status;
    wait(&status);
    // The sanitizers exit with 1.
    Outcome outcome = WIFEXITED(status) && WEXITSTATUS(status) >= 10 ? WEXITSTATUS(status) - 10 : TRAP;
    if (outcome == expected) return false;
    print_error("%s %s\n", call, (const char *[]){"gave no error", "gave an error", "trapped"}[outcome]);
    wrong++;
    return false;
}

// What a call has set up may only be used later.
static void end(void) {
    Outcome outcome = error_take() ? ERROR : DEFAULTS;
    world_step();
    world_submit();
    _exit(10 + (int)outcome);
}

#define TRY(expected, ...) (begin(#__VA_ARGS__, expected) ? ((void)(__VA_ARGS__), end()) : (void)0)

static const kiln_vec3 DOWN = {0, -1, 0};
static const float TRIANGLE[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};

static void objects_and_pictures(void **) {
    kiln_object box = stage_box(DOWN), blob = kiln_blob_create(NULL);
    kiln_material lit = kiln_material_load("effects/lit");
    kiln_texture texture = kiln_texture_create(4, 4);
    kiln_mesh mesh = kiln_mesh_create(&(kiln_mesh_desc){.positions = TRIANGLE, .positions_count = 9});
    kiln_spline track = kiln_spline_create(&(kiln_spline_desc){.points = TRIANGLE, .points_count = 9});
    kiln_emitter dust = kiln_emitter_load("dust");
    assert_null(error_take());
    TRY(DEFAULTS, kiln_spawn(NULL));
    TRY(DEFAULTS, kiln_blob_create(NULL));
    TRY(DEFAULTS, kiln_blob_add(blob, NULL));
    TRY(DEFAULTS, kiln_camera_perspective(NULL));
    TRY(DEFAULTS, kiln_camera_orthographic(NULL));
    TRY(DEFAULTS, kiln_camera_fps(NULL));
    TRY(DEFAULTS, kiln_camera_spectator(NULL));
    TRY(ERROR, kiln_camera_follow(NULL));
    TRY(DEFAULTS, kiln_light_sun(NULL));
    TRY(DEFAULTS, kiln_light_point(NULL));
    TRY(DEFAULTS, kiln_set_sky(NULL));
    TRY(DEFAULTS, kiln_picture_set_bloom(NULL));
    TRY(DEFAULTS, kiln_picture_set_contours(NULL));
    TRY(DEFAULTS, kiln_view_create(NULL));
    TRY(DEFAULTS, kiln_view_split(KILN_LAYOUT_FOUR, NULL, 4));
    TRY(ERROR, kiln_material_load(NULL));
    TRY(ERROR, kiln_material_set(lit, NULL, TRIANGLE, 3));
    TRY(ERROR, kiln_material_set(lit, "color", NULL, 3));
    TRY(ERROR, kiln_material_set_float(lit, NULL, 1));
    TRY(ERROR, kiln_material_set_color(lit, NULL, (kiln_color){}));
    TRY(ERROR, kiln_material_set_texture(lit, NULL, texture));
    TRY(ERROR, kiln_texture_load(NULL));
    TRY(ERROR, kiln_mesh_load(NULL));
    TRY(DEFAULTS, kiln_mesh_create(NULL));
    TRY(DEFAULTS, kiln_mesh_update(mesh, NULL));
    TRY(ERROR, kiln_mesh_create(&(kiln_mesh_desc){.positions_count = 9}));
    TRY(ERROR, kiln_mesh_create(&(kiln_mesh_desc){.positions = TRIANGLE, .positions_count = 9, .normals_count = 9}));
    TRY(ERROR, kiln_mesh_create(&(kiln_mesh_desc){.positions = TRIANGLE, .positions_count = 9, .colors_count = 12}));
    TRY(ERROR, kiln_mesh_create(&(kiln_mesh_desc){.positions = TRIANGLE, .positions_count = 9, .uvs_count = 6}));
    TRY(ERROR, kiln_mesh_create(&(kiln_mesh_desc){.positions = TRIANGLE, .positions_count = 9, .indices_count = 3}));
    TRY(ERROR, kiln_spline_create(NULL));
    TRY(ERROR, kiln_spline_create(&(kiln_spline_desc){.points_count = 9}));
    TRY(DEFAULTS, kiln_object_ride(box, track, NULL));
    TRY(ERROR, kiln_emitter_load(NULL));
    TRY(DEFAULTS, kiln_particles_source(dust, NULL));
    TRY(DEFAULTS, kiln_particles_burst(dust, DOWN, NULL));
}

static void models(void **) {
    kiln_model model = kiln_model_load("sail.glb");
    kiln_object sail = kiln_spawn(&(kiln_object_desc){.model = model});
    kiln_object_play(sail, "Slide", NULL);
    kiln_node_info node;
    assert_null(error_take());
    TRY(ERROR, kiln_model_load(NULL));
    TRY(DEFAULTS, kiln_model_clips(model, NULL, 4));
    TRY(DEFAULTS, kiln_model_nodes(model, NULL, &node, 1));
    TRY(DEFAULTS, kiln_model_nodes(model, "", NULL, 4));
    TRY(ERROR, kiln_model_add_clips(model, model, NULL));
    TRY(ERROR, kiln_object_node(sail, NULL));
    TRY(ERROR, kiln_object_add_camera(sail, NULL));
    TRY(DEFAULTS, kiln_object_play(sail, NULL, NULL));
    TRY(ERROR, kiln_object_blend(sail, NULL, 1, 0));
    TRY(DEFAULTS, kiln_object_seek(sail, 0, NULL));
    TRY(DEFAULTS, kiln_object_set_clip_speed(sail, 1, NULL));
    TRY(DEFAULTS, kiln_object_clip_time(sail, NULL));
    TRY(DEFAULTS, kiln_object_playing(sail, NULL));
    TRY(ERROR, kiln_object_set_morph(sail, NULL, 1));
}

static void physics(void **) {
    kiln_object ground = stage_box((kiln_vec3){}), crate = stage_box((kiln_vec3){0, 0.99f, 0}), found;
    kiln_object_set_body(ground, &(kiln_body_desc){});
    kiln_object_set_body(crate, &(kiln_body_desc){.mass = 1});
    kiln_object hero = kiln_character_spawn(&(kiln_character_desc){.position = {9, 0, 0}});
    kiln_camera_perspective(&(kiln_camera_desc){.position = {0, 0, 5}});
    world_step();
    assert_int_equal(kiln_object_touching(crate, &found, 1), 1);
    TRY(DEFAULTS, kiln_object_set_body(crate, NULL));
    TRY(ERROR, kiln_object_set_body(crate, &(kiln_body_desc){.parts_count = 2}));
    TRY(DEFAULTS, kiln_object_touching(crate, NULL, 4));
    TRY(DEFAULTS, kiln_physics_raycast((kiln_vec3){0, 5, 0}, DOWN, 9, NULL));
    TRY(DEFAULTS, kiln_physics_sweep(NULL, DOWN, NULL));
    TRY(DEFAULTS, kiln_physics_overlap(NULL, NULL, NULL, 4));
    TRY(DEFAULTS, kiln_view_pick(kiln_view_get(1), (kiln_vec2){320, 180}, NULL));
    TRY(DEFAULTS, kiln_character_spawn(NULL));
    TRY(DEFAULTS, kiln_camera_first_person(hero, NULL));
}

static void hud_and_input(void **) {
    kiln_texture texture = kiln_texture_create(4, 4);
    input_queue((InputEvent){.kind = INPUT_TOUCH, .code = 1});
    input_queue((InputEvent){.kind = INPUT_GAMEPADS, .code = 1});
    world_step();
    TRY(ERROR, kiln_font_load(NULL));
    TRY(DEFAULTS, kiln_hud_rect(NULL));
    TRY(DEFAULTS, kiln_hud_bar(1, NULL));
    TRY(DEFAULTS, kiln_hud_image(texture, NULL));
    TRY(DEFAULTS, kiln_hud_text(NULL, NULL));
    TRY(DEFAULTS, kiln_hud_measure(NULL, NULL));
    TRY(DEFAULTS, kiln_hud_button(NULL, NULL));
    TRY(DEFAULTS, kiln_hud_slider(1, NULL));
    TRY(DEFAULTS, kiln_hud_field(NULL, NULL));
    TRY(ERROR, kiln_input_bind(NULL, "KeyA", 1));
    TRY(DEFAULTS, kiln_input_bind("jump", NULL, 1));
    TRY(ERROR, kiln_input_bind_axis(NULL, "KeyA", "KeyD", 1));
    TRY(DEFAULTS, kiln_input_bind_axis("steer", NULL, NULL, 1));
    TRY(ERROR, kiln_input_bindings(NULL, false, 1));
    TRY(ERROR, kiln_input_set_enabled(NULL, false, 1));
    TRY(ERROR, kiln_input_down(NULL, 1));
    TRY(ERROR, kiln_input_pressed(NULL, 1));
    TRY(ERROR, kiln_input_released(NULL, 1));
    TRY(ERROR, kiln_input_axis(NULL, 1));
    TRY(DEFAULTS, kiln_input_touches(NULL, 4));
    TRY(DEFAULTS, kiln_input_gamepads(NULL, 4));
    TRY(ERROR, kiln_input_touch_button(NULL, "Fire"));
    TRY(DEFAULTS, kiln_input_touch_button("fire", NULL));
    TRY(ERROR, kiln_input_inject(NULL, 1, 1));
    TRY(ERROR, kiln_input_inject_tap(NULL, 1));
    TRY(DEFAULTS, kiln_input_inject_text(NULL));
}

static void the_page_scenes_saves_and_sound(void **) {
    uint32_t size;
    const char *volatile no_format = NULL;
    TRY(ERROR, kiln_data_read(NULL, &size));
    TRY(DEFAULTS, kiln_data_read("notes.txt", NULL));
    TRY(DEFAULTS, kiln_print(no_format, 0));
    TRY(ERROR, kiln_send(NULL, "1"));
    TRY(DEFAULTS, kiln_send("name", NULL));
    TRY(ERROR, kiln_send_number(NULL, 1));
    TRY(ERROR, kiln_send_text(NULL, "text"));
    TRY(DEFAULTS, kiln_send_text("name", NULL));
    TRY(ERROR, kiln_pack_load(NULL));
    TRY(ERROR, kiln_pack_ready(NULL));
    TRY(ERROR, kiln_scene_define(NULL, NULL));
    TRY(DEFAULTS, kiln_scene_define("room", NULL), kiln_scene_switch("room", false));
    TRY(ERROR, kiln_scene_switch(NULL, false));
    TRY(ERROR, kiln_scene_preload(NULL));
    TRY(ERROR, kiln_scene_ready(NULL));
    TRY(ERROR, kiln_scene_unload(NULL));
    TRY(ERROR, kiln_timer_after(0, NULL, NULL));
    TRY(ERROR, kiln_timer_every(0, NULL, NULL));
    TRY(ERROR, kiln_save_set_text(NULL, "text"));
    TRY(DEFAULTS, kiln_save_set_text("key", NULL));
    TRY(ERROR, kiln_save_text(NULL, "text"));
    TRY(DEFAULTS, kiln_save_text("key", NULL));
    TRY(ERROR, kiln_save_set_number(NULL, 1));
    TRY(ERROR, kiln_save_number(NULL, 1));
    TRY(ERROR, kiln_sound_play(NULL, NULL));
    TRY(DEFAULTS, kiln_sound_play("hum", NULL));
    TRY(DEFAULTS, kiln_sound_music(NULL, 0));
    TRY(ERROR, kiln_sound_duration(NULL));
}

static void all_did_as_expected_and_none_was_left_out(void **) {
    blob_append(&tried, "", 1);
    regex_t takes_pointer;
    glob_t headers;
    assert_int_equal(regcomp(&takes_pointer, "KILN_API [^(]*(kiln_[a-z0-9_]+\\()[^)]*\\*", REG_EXTENDED), 0);
    assert_int_equal(glob("src/kiln/*.h", 0, NULL, &headers), 0);
    char *text = NULL;
    size_t room = 0, count = 0;
    for (size_t i = 0; i < headers.gl_pathc; i++) {
        FILE *file = fopen(headers.gl_pathv[i], "r");
        for (regmatch_t match[2]; getdelim(&text, &room, ';', file) > 0;) {
            if (regexec(&takes_pointer, text, 2, match, 0)) continue;
            text[match[1].rm_eo] = 0;
            if (!strstr((const char *)tried.items, text + match[1].rm_so)) fail_msg("%s) is not tried", text);
            count++;
        }
        (void)fclose(file);
    }
    free(text);
    globfree(&headers);
    regfree(&takes_pointer);
    assert_true(count > 90);
    assert_int_equal(wrong, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_and_pictures),
        cmocka_unit_test(models),
        cmocka_unit_test(physics),
        cmocka_unit_test(hud_and_input),
        cmocka_unit_test(the_page_scenes_saves_and_sound),
        cmocka_unit_test(all_did_as_expected_and_none_was_left_out),
    };
    return cmocka_run_group_tests(tests, setup, NULL);
}
