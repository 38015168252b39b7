#include "support/stage.h"

#include "core/memory.h"
#include "render/draws.h"
#include "render/intake.h"
#include "render/passes.h"
#include "render/sort.h"
#include "render/styles.h"
#include "world/object.h"
#include "world/system.h"
#include "world/world.h"

#include <math.h>

#define WIDTH 320
#define HEIGHT 180

static int setup(void **state) {
    world_canvas = (Canvas){WIDTH, HEIGHT, 1, 1};
    return stage_setup(state);
}

static const Pass *plan_view(bool depth_only) {
    world_step();
    world_submit();
    plan_clear();
    const FrameView *view = &render_views.items[0];
    uint32_t pass = plan_pass(&view->camera, WIDTH, HEIGHT, view->layers, depth_only);
    return &plan.passes.items[pass];
}

static bool is_planned(kiln_object object) {
    uint32_t slot = object.id & OBJECT_MAX, transform = slot;
    if (stage_drawn_flags(slot) & STYLE_POSED)
        transform = draw_pages.items[slot / DRAW_PAGE_SIZE]->places[slot % DRAW_PAGE_SIZE];
    array_each(instance, &plan.instances) {
        if (instance->transform == transform) return true;
    }
    return false;
}

static kiln_vec3 random_point(float reach) {
    return (kiln_vec3){kiln_random(-reach, reach), kiln_random(-reach, reach), kiln_random(-reach, reach)};
}

static void a_steady_frame_allocates_nothing_and_an_object_takes_at_most_256_bytes(void **) {
    enum { COUNT = 40000 };
    static kiln_object boxes[COUNT];
    kiln_camera_perspective(NULL);
    plan_view(false);
    size_t before = memory_bytes;
    for (int i = 0; i < COUNT; i++) boxes[i] = stage_box((kiln_vec3){0, 0, -20});
    uint32_t allocations = 0;
    for (int frame = 0; frame < 4; frame++) {
        allocations = memory_allocations;
        for (int i = 0; i < COUNT; i++) kiln_object_set_position(boxes[i], (kiln_vec3){(float)frame, 0, -20});
        plan_view(false);
    }
    assert_int_equal(memory_allocations, allocations);
    assert_int_equal(plan.instances.count, COUNT);
    assert_in_range((memory_bytes - before) / COUNT, 0, 256);
}

// Checked against the corners' places on screen, which the world works out in its own way.
static void culling_keeps_all_that_shows_and_little_else(void **state) {
    for (int trial = 0; trial < 8; trial++) {
        kiln_camera_desc lens = {.position = random_point(10), .look_at = random_point(10), .far = 40, .height = 20};
        trial % 2 ? kiln_camera_orthographic(&lens) : kiln_camera_perspective(&lens);
        kiln_object stretched = kiln_spawn(&(kiln_object_desc){.scale = {3, 1, 0.5f}}), boxes[1500];
        kiln_vec3 cluster = {};
        for (size_t i = 0; i < COUNT_OF(boxes); i++) {
            cluster = i % 24 ? cluster : random_point(20);
            boxes[i] = kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"),
                                                      .position = kiln_vec3_add(cluster, random_point(4)),
                                                      .rotation = kiln_quat_axis_angle(random_point(1), 2),
                                                      .scale = random_point(2),
                                                      .parent = i / 48 % 2 ? stretched : (kiln_object){}});
        }
        // Later trials are of draws on the move, or so long at rest that their blocks have bounds.
        for (size_t i = 0; trial / 2 == 1 && i < COUNT_OF(boxes); i++)
            kiln_object_set_velocity(boxes[i], random_point(1));
        for (int frame = 0; frame <= trial / 2; frame++) plan_view(false);
        uint32_t showing = 0;
        for (size_t i = 0; i < COUNT_OF(boxes); i++) {
            bool shows = false;
            for (int corner = 0; corner < 8; corner++) {
                kiln_vec3 local = {(float)(corner & 1) - 0.5f, (float)(corner >> 1 & 1) - 0.5f,
                                   (float)(corner >> 2) - 0.5f};
                kiln_vec3 at = kiln_view_to_screen(kiln_view_get(1), kiln_object_to_world(boxes[i], local));
                shows |= at.x >= 0 && at.x <= WIDTH && at.y >= 0 && at.y <= HEIGHT && at.z >= 0.1f && at.z <= 40;
            }
            showing += shows;
            assert_true(!shows || is_planned(boxes[i]));
        }
        assert_in_range(plan.instances.count, MAX(showing, 20), showing * 3 / 2);
        stage_clear(state);
    }
}

static void materials_of_one_effect_share_a_draw(void **) {
    kiln_camera_perspective(NULL);
    for (int i = 0; i < 100; i++) {
        kiln_material material = kiln_material_clone(kiln_material_load("effects/lit"));
        kiln_material_set_color(material, "color", (kiln_color){(float)i / 100, 0, 0, 1});
        kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load(i % 2 ? "meshes/box" : "meshes/other"),
                                       .material = material,
                                       .position = {0, 0, -5},
                                       .no_shadow = i < 30});
    }
    assert_int_equal(plan_view(false)->end_run, 2);
    assert_int_equal(plan.runs.items[0].count, 50);
    plan_view(true);
    assert_int_equal(plan.instances.count, 70);
}

static void blended_draws_come_last_and_from_back_to_front(void **) {
    kiln_camera_perspective(NULL);
    for (int i = 0; i < 600; i++)
        kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load(i % 3 ? "meshes/box" : "meshes/other"),
                                       .material = kiln_material_load(i % 2 ? "effects/transparent" : "effects/lit"),
                                       .position = {0, 0, kiln_random(-50, -2)}});
    const Pass *pass = plan_view(false);
    assert_int_equal(plan.runs.items[pass->first_blended_run].first, 300);
    assert_int_equal(plan.instances.count, 600);
    for (uint32_t i = 301; i < 600; i++)
        assert_true(stage_drawn_transform(plan.instances.items[i - 1].transform).rows[2][3] <=
                    stage_drawn_transform(plan.instances.items[i].transform).rows[2][3]);
}

static void a_blended_draw_is_sorted_by_its_centre_while_it_moves_and_changes_shape(void **) {
    kiln_camera_perspective(NULL);
    kiln_material glass = kiln_material_load("effects/transparent");
    // Its pivot is nearer than the box, and turned about, its triangle is 2 m behind the box.
    float corners[9] = {0, 0, 4, 1, 0, 4, 0, 1, 4};
    kiln_mesh_desc desc = {.positions = corners, .positions_count = 9};
    kiln_object pane = kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_create(&desc),
                                                      .material = glass,
                                                      .position = {0, 0, -5},
                                                      .rotation = {0, 1, 0, 0},
                                                      .scale = {1, 1, 2}});
    kiln_object box = kiln_spawn(
        &(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"), .material = glass, .position = {0, 0, -11}});
    kiln_object_set_velocity(pane, (kiln_vec3){0.1f, 0, 0});
    for (int frame = 0; frame < 6; frame++) {
        corners[3] *= frame > 2 ? 2 : 1;
        kiln_mesh_update(kiln_object_mesh(pane), &desc);
        plan_view(false);
        assert_int_equal(plan.instances.count, 2);
        assert_int_equal(plan.instances.items[1].transform, box.id & OBJECT_MAX);
    }
    assert_true(stage_drawn_flags(pane.id & OBJECT_MAX) & STYLE_POSED);
}

static void a_view_draws_only_its_layers(void **) {
    kiln_camera_perspective(NULL);
    kiln_object plain = stage_box((kiln_vec3){0, 0, -5}), secret = stage_box((kiln_vec3){0, 0, -5});
    kiln_object_set_view_layers(secret, 2);
    kiln_view_set_layers(kiln_view_get(1), 1);
    plan_view(false);
    assert_true(is_planned(plain) && !is_planned(secret));
    kiln_view_set_layers(kiln_view_get(1), 255);
}

static void a_mesh_that_grows_into_view_is_drawn(void **) {
    kiln_camera_perspective(NULL);
    float corners[9] = {0, 0, 5, 1, 0, 5, 0, 1, 5};
    kiln_mesh_desc desc = {.positions = corners, .positions_count = 9};
    kiln_object object = kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_create(&desc)});
    plan_view(false);
    plan_view(false);
    assert_false(is_planned(object));
    corners[2] = -5;
    kiln_mesh_update(kiln_object_mesh(object), &desc);
    plan_view(false);
    assert_true(is_planned(object));
}

static void styles_and_batches_that_no_draw_uses_are_dropped(void **) {
    enum { KINDS = 300 };
    kiln_camera_perspective(NULL);
    kiln_mesh meshes[KINDS];
    kiln_material materials[KINDS];
    kiln_object still = stage_box((kiln_vec3){0, 0, -5}), changing[KINDS];
    for (int i = 0; i < KINDS; i++) {
        meshes[i] = kiln_mesh_create(&(kiln_mesh_desc){.positions = (float[9]){1, 0, 0, 0, 1}, .positions_count = 9});
        materials[i] = kiln_material_clone(kiln_material_load(i % 2 ? "effects/lit" : "effects/transparent"));
        changing[i] = stage_box((kiln_vec3){0, 0, -5});
    }
    size_t settled = 0;
    for (int round = 0; round < KINDS; round++) {
        for (int i = 0; i < KINDS; i++) {
            kiln_object_set_mesh(changing[i], meshes[i]);
            kiln_object_set_material(changing[i], materials[(i + round) % KINDS]);
        }
        const Pass *pass = plan_view(false);
        assert_true(is_planned(still));
        assert_int_equal(plan.instances.count, KINDS + 1);
        assert_int_equal(plan.runs.items[pass->first_blended_run].first, KINDS / 2 + 1);
        array_each(run, &plan.runs) {
            const Object *object = object_at(plan.instances.items[run->first].transform);
            assert_int_equal(batches.items[run->batch].key.mesh, object->mesh);
        }
        settled = round == KINDS / 3 ? memory_bytes : settled;
    }
    assert_int_equal(memory_bytes, settled);
    assert_in_range(styles.count, KINDS, KINDS * KINDS / 10);
}

static void a_mesh_that_changes_leaves_the_draws_of_others_alone(void **) {
    kiln_camera_perspective(NULL);
    float corners[9] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    kiln_mesh_desc desc = {.positions = corners, .positions_count = 9};
    kiln_mesh mesh = kiln_mesh_create(&desc);
    kiln_spawn(&(kiln_object_desc){.mesh = mesh});
    for (int i = 0; i < 2000; i++) stage_box((kiln_vec3){0, 0, -5});
    for (int frame = 0; frame < 3; frame++) plan_view(false);
    corners[0] = -50;
    kiln_mesh_update(mesh, &desc);
    plan_view(false);
    int blocks = 0;
    array_each(page, &draw_pages) blocks += *page ? __builtin_popcountll((*page)->unbounded) : 0;
    assert_int_equal(blocks, 1);
}

static void sorting_is_stable_at_any_size(void **) {
    static SortItem items[1000];
    for (uint32_t count = 0; count <= 1000; count += 50) {
        for (uint32_t i = 0; i < count; i++) items[i] = (SortItem){sort_key(floorf(kiln_random(-20, 20)) * 1e3f), i};
        sort_items(items, count);
        for (uint32_t i = 1; i < count; i++)
            assert_true(items[i - 1].key < items[i].key ||
                        (items[i - 1].key == items[i].key && items[i - 1].value < items[i].value));
    }
    assert_true(sort_key(-2) < sort_key(-1) && sort_key(-1) < sort_key(0.5f));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_steady_frame_allocates_nothing_and_an_object_takes_at_most_256_bytes, stage_clear),
        cmocka_unit_test_teardown(culling_keeps_all_that_shows_and_little_else, stage_clear),
        cmocka_unit_test_teardown(materials_of_one_effect_share_a_draw, stage_clear),
        cmocka_unit_test_teardown(blended_draws_come_last_and_from_back_to_front, stage_clear),
        cmocka_unit_test_teardown(a_blended_draw_is_sorted_by_its_centre_while_it_moves_and_changes_shape, stage_clear),
        cmocka_unit_test_teardown(a_view_draws_only_its_layers, stage_clear),
        cmocka_unit_test_teardown(a_mesh_that_grows_into_view_is_drawn, stage_clear),
        cmocka_unit_test_teardown(styles_and_batches_that_no_draw_uses_are_dropped, stage_clear),
        cmocka_unit_test_teardown(a_mesh_that_changes_leaves_the_draws_of_others_alone, stage_clear),
        cmocka_unit_test(sorting_is_stable_at_any_size),
    };
    return cmocka_run_group_tests(tests, setup, NULL);
}
