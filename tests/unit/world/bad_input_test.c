// Bad input that could corrupt the world or overrun a buffer.
#include "pack/mesh_codec.h"
#include "pack/model_format.h"
#include "support/api_rules.h"
#include "support/sample_game.h"
#include "support/stage.h"
#include "world/object.h"
#include "world/resources.h"
#include "world/world.h"

#include <math.h>
#include <string.h>

static int setup(void **) {
    sample_game_start();
    return 0;
}

static void a_call_that_fails_late_leaves_no_object(void **) {
    kiln_object far = kiln_spawn(&(kiln_object_desc){.position = {3e38f, 0, 0}});
    uint32_t before = object_count;
    assert_int_equal(kiln_camera_follow(&(kiln_follow_desc){.target = far, .offset = {3e38f, 0, 0}}).id, 0);
    assert_error_has("finite");
    assert_int_equal(kiln_spawn(&(kiln_object_desc){.velocity = {1e19f, 0, 0}}).id, 0);
    assert_error_has("speed");
    assert_int_equal(object_count, before);
}

static void a_body_under_a_flat_parent_keeps_a_finite_position(void **) {
    kiln_object parent = kiln_spawn(NULL);
    kiln_spawn(&(kiln_object_desc){.parent = parent, .position = {0, 1e3f, 0}, .body = &(kiln_body_desc){.mass = 1}});
    for (int shrink = 0; shrink < 40; shrink++) {
        assert_true(sample_game_frame());
        assert_null(world_fault());
        kiln_object_set_scale(parent, (kiln_vec3){1, powf(0.1f, (float)shrink), 1});
    }
}

static void a_mesh_past_its_limits_is_refused_unread(void **) {
    const float point[3] = {};
    kiln_mesh_create(&(kiln_mesh_desc){.positions = point, .positions_count = 3 * (MESH_MAX_VERTICES + 2)});
    assert_error_has("at most 4194304 vertices");
    kiln_mesh_create(&(kiln_mesh_desc){
        .positions = point, .positions_count = 3, .indices = &(uint32_t){}, .indices_count = MESH_MAX_INDICES + 3});
    assert_error_has("25165824 indices");
}

static void bad_values_are_errors_even_where_they_would_go_unused(void **) {
    kiln_object pivot = kiln_spawn(NULL);
    kiln_object_replace_material(pivot, (kiln_material){0xFFFF}, (kiln_material){});
    assert_error_has("stale handle");
    kiln_object_set_body(pivot, &(kiln_body_desc){.radius = 1, .mesh = {0xFFFF}});
    assert_error_has("stale handle");
    kiln_object_throw(kiln_character_spawn(NULL), NAN);
    assert_error_has("speed must be finite");
    kiln_blob_add(kiln_blob_create(NULL), &(kiln_blob_shape_desc){.size = {NAN, 1, 1}});
    assert_error_has("size must be finite");
    kiln_debug_bounds(pivot, (kiln_color){.r = NAN});
    assert_error_has("color must be finite");
}

static void a_colour_of_0_to_255_is_refused_and_a_glow_is_not(void **) {
    const kiln_color orange = {255, 128, 0, 1};
    kiln_object object = kiln_spawn(&(kiln_object_desc){.tint = {4, 0, 0, 255}});
    assert_null(error_take());
    kiln_object_set_tint(object, orange);
    assert_error_has("tint has 255, but a colour's numbers go from 0 to 1");
    assert_true(kiln_object_tint(object).g == 0);
    assert_int_equal(kiln_spawn(&(kiln_object_desc){.tint = orange}).id, 0);
    assert_error_has("tint has 255");
    kiln_light_sun(&(kiln_sun_desc){.color = orange});
    assert_error_has("color has 255");
    kiln_light_ambient((kiln_color){}, orange);
    assert_error_has("ground has 255");
    kiln_material_set_color(kiln_material_load("effects/transparent"), "color", orange);
    assert_error_has("color has 255");
    kiln_mesh_create(&(kiln_mesh_desc){
        .positions = (float[9]){}, .positions_count = 9, .colors = (float[12]){[9] = 200}, .colors_count = 12});
    assert_error_has("colors has 200");
}

// As when `kiln dev` has sent an effect's pack, but not yet the deferred one that holds its material.
static void a_material_whose_effect_outgrows_it_is_not_overrun(void **) {
    kiln_material material = kiln_material_load("effects/transparent");
    const Asset *old = asset_get(asset_find(ASSET_EFFECT, "effects/transparent"));
    alignas(16) uint8_t bytes[256];
    EffectHeader *effect = memcpy(bytes, old->data, old->size);
    effect->vector_count = 9;
    ((EffectUniform *)(effect + 1))->at = 32;
    stage_add(ASSET_EFFECT, old->name, effect, old->size);
    uint32_t size;
    uint8_t *pack = stage_pack(&size);
    assert_true(pack_mount("grown.kiln", pack, size));
    world_assets_changed();
    assert_error_has("does not fit its effect");
    kiln_material_set_color(material, "color", (kiln_color){1, 1, 1, 1});
    assert_true(sample_game_frame());
}

static void normals_with_no_number_of_steps_are_damage(void **) {
    ModelData arm = model_data(asset_get(asset_find(ASSET_MODEL, "arm.glb"))->data);
    const Asset *mesh = asset_get(asset_find(ASSET_MESH, asset_text(arm.header, arm.parts->mesh)));
    alignas(16) uint8_t bytes[1024];
    MeshHeader *header = memcpy(bytes, mesh->data, mesh->size);
    ((MeshoptHeader *)(header + 1))->normal_steps = NAN;
    assert_false(mesh_open(header, &(MeshData){}));
    assert_error_has("damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_call_that_fails_late_leaves_no_object),
        cmocka_unit_test(a_body_under_a_flat_parent_keeps_a_finite_position),
        cmocka_unit_test(a_mesh_past_its_limits_is_refused_unread),
        cmocka_unit_test(bad_values_are_errors_even_where_they_would_go_unused),
        cmocka_unit_test(a_colour_of_0_to_255_is_refused_and_a_glow_is_not),
        cmocka_unit_test(a_material_whose_effect_outgrows_it_is_not_overrun),
        cmocka_unit_test(normals_with_no_number_of_steps_are_damage),
    };
    return cmocka_run_group_tests(tests, setup, NULL);
}
