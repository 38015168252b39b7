#include "support/stage.h"

#include "core/memory.h"
#include "render/draws.h"
#include "render/styles.h"
#include "world/components.h"
#include "world/world.h"

#include <math.h>

static uint32_t drawn_count(void) {
    world_submit();
    uint32_t count = 0;
    array_each(page, &draw_pages) {
        for (uint32_t i = 0; *page && i < DRAW_PAGE_SIZE; i++) count += (*page)->styles[i] != 0;
    }
    return count;
}

static void a_stale_handle_fails_even_after_its_slot_is_reused(void **) {
    kiln_object first = stage_box((kiln_vec3){1, 2, 3});
    kiln_object_destroy(first);
    bool reused = false;
    for (int i = 0; i < 5000; i++) {
        kiln_object other = kiln_spawn(NULL);
        reused |= (other.id & OBJECT_MAX) == (first.id & OBJECT_MAX);
        assert_false(kiln_object_alive(first));
        kiln_object_destroy(other);
    }
    assert_true(reused);
    kiln_object_set_position(first, (kiln_vec3){});
    assert_error_has("stale handle");
    kiln_object_position((kiln_object){});
    assert_error_has("no object");
    assert_false(kiln_object_alive((kiln_object){UINT32_MAX}));
}

static void bad_numbers_are_refused_and_change_nothing(void **) {
    kiln_object box = stage_box((kiln_vec3){1, 2, 3});
    kiln_object_set_position(box, (kiln_vec3){0, NAN, 0});
    assert_error_has("position must be finite");
    kiln_object_set_scale(box, (kiln_vec3){INFINITY, 1, 1});
    assert_error_has("scale must be finite");
    kiln_object_set_rotation(box, (kiln_quat){});
    assert_error_has("rotation");
    assert_int_equal(kiln_spawn(&(kiln_object_desc){.velocity = {NAN, 0, 0}}).id, 0);
    assert_error_has("velocity");
    assert_vec3_near(kiln_object_position(box), 1, 2, 3, 0);
    assert_int_equal(object_count, 1);
}

static void a_child_follows_its_parent(void **) {
    kiln_object parent = kiln_spawn(&(kiln_object_desc){.position = {10, 0, 0}, .scale = {2, 2, 2}});
    kiln_object child = stage_box((kiln_vec3){0, 0, -1});
    kiln_object_set_parent(child, parent);
    kiln_object_set_angles(parent, (float)M_PI / 2, 0, 0);
    world_step();
    world_submit();
    // A quarter turn to the left takes "ahead" to -X.
    assert_vec3_near(kiln_object_world_position(child), 8, 0, 0, 1e-5);
    assert_vec3_near(stage_drawn_position(child), 8, 0, 0, 1e-5);
    assert_vec3_near(kiln_object_forward(child), -1, 0, 0, 1e-5);
    assert_vec3_near(kiln_object_to_local(parent, (kiln_vec3){8, 4, 0}), 0, 2, -1, 1e-5);
    kiln_object_look_at(child, (kiln_vec3){8, 0, 5});
    assert_vec3_near(kiln_object_forward(child), 0, 0, 1, 1e-5);

    kiln_object_set_parent(parent, child);
    assert_error_has("own descendant");
    kiln_object_set_visible(parent, false);
    assert_int_equal(drawn_count(), 0);
    kiln_object_set_visible(parent, true);
    assert_int_equal(drawn_count(), 1);
    kiln_object_destroy(parent);
    assert_false(kiln_object_alive(child));
    assert_int_equal(drawn_count(), 0);
}

static void a_very_deep_hierarchy_needs_no_stack(void **) {
    kiln_object root = kiln_spawn(NULL), tip = root;
    for (int i = 0; i < 50000; i++)
        tip =
            kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"), .position = {1, 0, 0}, .parent = tip});
    world_submit();
    assert_vec3_near(stage_drawn_position(tip), 50000, 0, 0, 0);
    kiln_object_destroy(root);
    assert_int_equal(object_count, 0);
}

static void a_tint_reaches_the_parts_of_a_model_and_no_other_descendant(void **) {
    kiln_object tree[5] = {stage_box((kiln_vec3){})};
    static const int parents[] = {0, 0, 1, 0, 3};
    for (int i = 1; i < 5; i++) kiln_object_set_parent(tree[i] = stage_box((kiln_vec3){}), tree[parents[i]]);
    // The last is a part of another model, which hangs on this one.
    for (int i = 1; i < 5; i++) object_find(tree[i])->flags |= i == 3 ? 0 : OBJECT_PART;
    world_submit();
    kiln_object_set_tint(tree[0], (kiln_color){1, 0, 0, 1});
    for (int i = 0; i < 5; i++) assert_int_equal(!!(object_find(tree[i])->flags & OBJECT_RESTYLED), i < 3);
}

static kiln_object pick(const kiln_object *objects, uint32_t count) {
    return objects[(uint32_t)kiln_random(0, (float)count)];
}

static bool is_shown(kiln_object object) {
    for (; object.id; object = kiln_object_parent(object))
        if (!kiln_object_visible(object)) return false;
    return true;
}

static void change_at_random(kiln_object *objects, uint32_t count) {
    kiln_object *object = &objects[(uint32_t)kiln_random(0, (float)count)], other = pick(objects, count);
    kiln_vec3 somewhere = {kiln_random(-2, 2), kiln_random(-2, 2), kiln_random(-2, 2)};
    int choice = (int)kiln_random(0, 10);
    if (!kiln_object_alive(*object))
        *object = stage_box(somewhere);
    else if (choice == 0)
        kiln_object_destroy(*object);
    else if (choice <= 2)
        kiln_object_set_parent(*object, kiln_object_alive(other) ? other : (kiln_object){});
    else if (choice == 3)
        kiln_object_set_visible(*object, !kiln_object_visible(*object));
    else if (choice == 4)
        kiln_object_set_velocity(*object, somewhere);
    else if (choice == 5)
        kiln_object_rotate(*object, somewhere, 1);
    else if (choice == 6)
        kiln_object_set_scale(*object, (kiln_vec3){somewhere.x < 0 ? -1.1f : 0.9f, 1, 1});
    else
        kiln_object_set_position(*object, somewhere);
    kiln_take_error();
}

static void the_renderer_agrees_with_the_world_after_any_changes(void **) {
    kiln_object objects[40] = {{}};
    for (int round = 0; round < 3000; round++) {
        for (int i = (int)kiln_random(0, 8); i > 0; i--) change_at_random(objects, COUNT_OF(objects));
        world_step();
        if (round % 3 == 0) continue;
        uint32_t drawn = drawn_count();
        for (uint32_t i = 0; i < COUNT_OF(objects); i++) {
            if (!kiln_object_alive(objects[i]) || !is_shown(objects[i])) continue;
            drawn--;
            kiln_vec3 expected = kiln_object_world_position(objects[i]);
            assert_vec3_near(stage_drawn_position(objects[i]), expected.x, expected.y, expected.z, 1e-3);
            uint32_t slot = objects[i].id & OBJECT_MAX;
            Affine transform = stage_drawn_transform(slot);
            assert_int_equal(!!(stage_drawn_flags(slot) & STYLE_MIRRORED), affine_determinant(&transform) < 0);
        }
        assert_int_equal(drawn, 0);
    }
}

static void suspended_objects_stand_still_and_come_back(void **) {
    kiln_object boxes[3];
    for (int i = 0; i < 3; i++)
        kiln_object_set_velocity(boxes[i] = stage_box((kiln_vec3){}), (kiln_vec3){60 * (float)(i + 1), 0, 0});
    object_set_suspended(object_find(boxes[0]), true);
    world_step();
    assert_int_equal(drawn_count(), 2);
    object_set_suspended(object_find(boxes[0]), false);
    world_step();
    assert_int_equal(drawn_count(), 3);
    assert_vec3_near(kiln_object_position(boxes[0]), 1, 0, 0, 1e-5);
    assert_vec3_near(kiln_object_position(boxes[1]), 4, 0, 0, 1e-5);
    assert_vec3_near(kiln_object_position(boxes[2]), 6, 0, 0, 1e-5);
}

static void resources_in_use_cannot_be_destroyed(void **) {
    kiln_material material = kiln_material_clone(kiln_material_load("effects/lit"));
    kiln_mesh mesh =
        kiln_mesh_create(&(kiln_mesh_desc){.positions = (float[9]){[3] = 1, [7] = 1}, .positions_count = 9});
    kiln_object object = kiln_spawn(&(kiln_object_desc){.mesh = mesh, .material = material});
    kiln_material_destroy(material);
    assert_error_has("still in use");
    kiln_mesh_destroy(mesh);
    assert_error_has("still in use");
    kiln_material_set_float(material, "colour", 1);
    assert_error_has("has no uniform \"colour\"");
    kiln_material_set_float(material, "color", 1);
    assert_error_has("takes 3 numbers");
    kiln_mesh_update(mesh, &(kiln_mesh_desc){.positions = (float[9]){},
                                             .positions_count = 9,
                                             .indices = (uint32_t[]){0, 1, 3},
                                             .indices_count = 3});
    assert_error_has("triangle 1");
    kiln_object_destroy(object);
    kiln_material_destroy(material);
    kiln_mesh_destroy(mesh);
    assert_null(kiln_take_error());
    kiln_spawn(&(kiln_object_desc){.mesh = mesh});
    assert_error_has("stale handle");
}

static void spawning_and_destroying_leaves_memory_flat(void **) {
    size_t settled = 0;
    for (int round = 0; round < 200; round++) {
        kiln_object root = kiln_spawn(&(kiln_object_desc){.velocity = {1, 0, 0}});
        for (int i = 0; i < 500; i++) kiln_object_set_parent(stage_box((kiln_vec3){}), root);
        world_step();
        world_submit();
        kiln_object_destroy(root);
        settled = round == 150 ? memory_bytes : settled;
    }
    assert_int_equal(memory_bytes, settled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_stale_handle_fails_even_after_its_slot_is_reused, stage_clear),
        cmocka_unit_test_teardown(bad_numbers_are_refused_and_change_nothing, stage_clear),
        cmocka_unit_test_teardown(a_child_follows_its_parent, stage_clear),
        cmocka_unit_test_teardown(the_renderer_agrees_with_the_world_after_any_changes, stage_clear),
        cmocka_unit_test_teardown(suspended_objects_stand_still_and_come_back, stage_clear),
        cmocka_unit_test_teardown(resources_in_use_cannot_be_destroyed, stage_clear),
        cmocka_unit_test_teardown(spawning_and_destroying_leaves_memory_flat, stage_clear),
        cmocka_unit_test_teardown(a_tint_reaches_the_parts_of_a_model_and_no_other_descendant, stage_clear),
        cmocka_unit_test_teardown(a_very_deep_hierarchy_needs_no_stack, stage_clear),
    };
    return cmocka_run_group_tests(tests, stage_setup, NULL);
}
