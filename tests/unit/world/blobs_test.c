#include "support/stage.h"

#include "core/memory.h"
#include "world/blobs/cases.h"
#include "world/resources.h"
#include "world/world.h"

#include <math.h>
#include <stdlib.h>

#define PI 3.14159265

typedef struct {
    kiln_vec3 position;
    uint8_t color[4];
    int16_t normal[4];
} Vertex;

typedef struct {
    const Vertex *vertices;
    uint32_t vertex_count;
    double volume;
    int euler; // 2 for each closed piece, less 2 for each hole through one
    kiln_vec3 centroid;
} Solid;

static int setup(void **state) {
    stage_add(ASSET_FEATURE, "blobs", NULL, 0);
    return stage_setup(state);
}

static int compare(const void *a, const void *b) {
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

// Asserts that the mesh is closed: each edge is walked once in each direction.
static Solid measure(kiln_object blob) {
    world_submit();
    const MeshHeader *header = mesh_header(kiln_object_mesh(blob));
    Solid solid = {.vertices = (const Vertex *)(header + 1), .vertex_count = header->vertex_count};
    const void *indices = solid.vertices + header->vertex_count;
    uint64_t *edges = memory_alloc(header->index_count * sizeof *edges + 1);
    for (uint32_t i = 0; i < header->index_count; i += 3) {
        uint32_t corners[3];
        kiln_vec3 p[3];
        for (int k = 0; k < 3; k++) {
            corners[k] =
                header->index_size == 2 ? ((const uint16_t *)indices)[i + k] : ((const uint32_t *)indices)[i + k];
            assert_true(corners[k] < header->vertex_count);
            p[k] = solid.vertices[corners[k]].position;
        }
        for (int k = 0; k < 3; k++) edges[i + k] = (uint64_t)corners[k] << 32 | corners[(k + 1) % 3];
        float volume = kiln_vec3_dot(p[0], kiln_vec3_cross(p[1], p[2])) / 6;
        solid.volume += volume;
        solid.centroid =
            kiln_vec3_add(solid.centroid, kiln_vec3_scale(kiln_vec3_add(kiln_vec3_add(p[0], p[1]), p[2]), volume / 4));
    }
    solid.centroid = kiln_vec3_scale(solid.centroid, solid.volume > 0 ? (float)(1 / solid.volume) : 0);
    qsort(edges, header->index_count, sizeof *edges, compare);
    for (uint32_t i = 0; i < header->index_count; i++) {
        uint64_t back = edges[i] << 32 | edges[i] >> 32;
        assert_true(i == 0 || edges[i] != edges[i - 1]);
        assert_non_null(bsearch(&back, edges, header->index_count, sizeof *edges, compare));
    }
    memory_free(edges);
    solid.euler = (int)header->vertex_count - (int)(header->index_count / 2) + (int)(header->index_count / 3);
    return solid;
}

static kiln_object blob_of(kiln_blob_shape_desc shape, uint32_t resolution) {
    kiln_object blob = kiln_blob_create(&(kiln_blob_desc){.resolution = resolution});
    kiln_blob_add(blob, &shape);
    return blob;
}

#define assert_volume(solid, expected, share) assert_float_equal((solid).volume, (expected), (expected) * (share))

static void a_sphere_is_closed_and_has_its_volume_and_normals(void **) {
    kiln_vec3 centre = {0.1f, -0.05f, 0.02f};
    Solid solid = measure(blob_of((kiln_blob_shape_desc){.radius = 0.8f, .position = centre}, 48));
    assert_int_equal(solid.euler, 2);
    assert_volume(solid, 4 * PI * 0.512 / 3, 0.003);
    for (uint32_t i = 0; i < solid.vertex_count; i++) {
        const int16_t *n = solid.vertices[i].normal;
        kiln_vec3 out = kiln_vec3_scale(kiln_vec3_sub(solid.vertices[i].position, centre), 1 / 0.8f);
        assert_float_equal(kiln_vec3_length(out), 1, 0.001);
        assert_vec3_near(kiln_vec3_scale((kiln_vec3){n[0], n[1], n[2]}, 1 / 32767.0f), out.x, out.y, out.z, 0.01);
    }
}

static void each_shape_has_its_volume(void **) {
    kiln_quat tilt = kiln_quat_angles(0.4f, 0.7f, 0.2f);
    Solid box = measure(blob_of((kiln_blob_shape_desc){KILN_BLOB_BOX, .size = {1, 0.6f, 0.8f}, .rotation = tilt}, 64));
    assert_volume(box, 0.48, 0.01);
    Solid capsule = measure(blob_of((kiln_blob_shape_desc){KILN_BLOB_CAPSULE, .radius = 0.4f, .height = 1.8f}, 61));
    assert_volume(capsule, PI * 0.16 + 4 * PI * 0.064 / 3, 0.01);
    Solid torus = measure(blob_of((kiln_blob_shape_desc){KILN_BLOB_TORUS, .radius = 0.6f, .tube_radius = 0.25f}, 57));
    assert_volume(torus, 2 * PI * PI * 0.6 * 0.0625, 0.01);
    assert_int_equal(torus.euler, 0);

    kiln_object blob = kiln_blob_create(NULL);
    kiln_object_set_scale(kiln_blob_add(blob, NULL), (kiln_vec3){3, -1, 2});
    assert_volume(measure(blob), 6 * 4 * PI / 64 / 3, 0.015);
    blob = kiln_blob_create(NULL);
    kiln_object ball = kiln_blob_add(blob, &(kiln_blob_shape_desc){.position = {0.2f, 0, 0}, .rotation = tilt});
    kiln_object_set_scale(ball, (kiln_vec3){3, 3, 3});
    assert_volume(measure(blob), 27 * 4 * PI / 64 / 3, 0.005);
    assert_vec3_near(measure(blob).centroid, 0.2, 0, 0, 0.001);
}

static void what_overflows_is_cut_off_and_stays_closed(void **) {
    Solid whole = measure(blob_of((kiln_blob_shape_desc){.radius = 50}, 128));
    assert_true(whole.vertex_count > UINT16_MAX);
    assert_volume(whole, 8, 0.002);
    kiln_object flat = kiln_blob_create(&(kiln_blob_desc){.size = {4, 0.5f, 1.3f}});
    kiln_blob_add(flat, &(kiln_blob_shape_desc){.radius = 50});
    assert_volume(measure(flat), 2.6, 0.04);
}

static void shapes_merge_by_smoothness_and_carve(void **) {
    kiln_object blob =
        blob_of((kiln_blob_shape_desc){.position = {-0.4f, 0, 0}, .radius = 0.3f, .tint = {1, 0, 0, 1}}, 64);
    kiln_object right =
        kiln_blob_add(blob, &(kiln_blob_shape_desc){.position = {0.4f, 0, 0}, .radius = 0.3f, .tint = {0, 0, 1, 1}});
    kiln_blob_set_smoothness(blob, 0.18f);
    assert_int_equal(measure(blob).euler, 4);
    kiln_blob_set_smoothness(blob, 0.23f);
    Solid joined = measure(blob);
    assert_int_equal(joined.euler, 2);
    for (uint32_t i = 0; i < joined.vertex_count; i++) {
        const Vertex *vertex = &joined.vertices[i];
        assert_in_range(vertex->color[0] + vertex->color[2], 254, 256);
        if (fabsf(vertex->position.x) > 0.4f) assert_int_equal(vertex->color[vertex->position.x < 0 ? 0 : 2], 255);
        // Along the axis the distances differ by twice X, and the blend spans twice the smoothness.
        if (fabsf(vertex->position.x) < 0.02f)
            assert_float_equal(vertex->color[0], (255 * (0.5 - vertex->position.x / 0.23)), 5);
    }

    kiln_object_set_visible(right, false);
    kiln_blob_set_smoothness(blob, 0);
    kiln_blob_add(blob, &(kiln_blob_shape_desc){.position = {-0.4f, 0, 0}, .radius = 0.2f, .subtract = true});
    Solid hollow = measure(blob);
    assert_int_equal(hollow.euler, 4);
    assert_volume(hollow, 4 * PI * (0.027 - 0.008) / 3, 0.01);
}

static void every_case_uses_exactly_the_crossed_edges(void **) {
    for (uint32_t inside = 0; inside < 256; inside++) {
        uint32_t used = 0, crossed = 0;
        for (int i = 0; i < cube_cases()[inside].count; i++) used |= 1u << cube_cases()[inside].edges[i];
        for (uint32_t corner = 0; corner < 8; corner++)
            for (uint32_t axis = 0; axis < 3; axis++)
                crossed |= ((inside >> corner ^ inside >> (corner | 1u << axis)) & 1) << (corner * 4 + axis);
        assert_int_equal(used, crossed);
    }
}

// Shapes about as small as a cell bring up the ambiguous cases.
static void any_jumble_is_closed(void **) {
    for (uint32_t round = 0; round < 60; round++) {
        kiln_object blob = kiln_blob_create(&(kiln_blob_desc){.resolution = 4 + round % 20});
        kiln_blob_set_smoothness(blob, round % 3 ? 0 : 0.05f);
        for (uint32_t i = 0; i < 120; i++) {
            kiln_blob_add(
                blob, &(kiln_blob_shape_desc){.shape = (kiln_blob_shape)(i % 4),
                                              .position = {kiln_random(-1, 1), kiln_random(-1, 1), kiln_random(-1, 1)},
                                              .rotation = kiln_quat_angles(kiln_random(0, 6), kiln_random(0, 6), 0),
                                              .radius = kiln_random(0.05f, 0.25f),
                                              .subtract = i % 5 == 0});
        }
        assert_true(measure(blob).volume >= 0);
        kiln_object_destroy(blob);
    }
}

static void it_is_meshed_between_steps_without_allocating(void **) {
    kiln_set_step_rate(10);
    kiln_object blob = kiln_blob_create(NULL), ball = kiln_blob_add(blob, NULL);
    world_step();
    kiln_object_set_velocity(ball, (kiln_vec3){4, 0, 0});
    world_advance(0.1);
    for (int frame = 1; frame < 4; frame++) {
        world_advance(0.025);
        assert_vec3_near(measure(blob).centroid, 0.1 * frame, 0, 0, 0.002);
    }
    uint32_t allocations = memory_allocations;
    world_advance(0.01);
    world_submit();
    assert_int_equal(memory_allocations, allocations);
}

static void its_mesh_goes_with_its_last_user(void **) {
    kiln_object blob = blob_of((kiln_blob_shape_desc){}, 8);
    kiln_mesh mesh = kiln_object_mesh(blob);
    kiln_object twin = kiln_spawn(&(kiln_object_desc){.mesh = mesh});
    kiln_object_destroy(blob);
    world_step();
    assert_non_null(mesh_header(mesh));
    kiln_object_destroy(twin);
    world_step();
    assert_null(mesh_header(mesh));
    assert_error_has("mesh");
}

static void bad_input_is_refused(void **) {
    assert_int_equal(kiln_blob_create(&(kiln_blob_desc){.resolution = 129}).id, 0);
    assert_error_has("resolution must be from 4 to 128");
    kiln_blob_create(&(kiln_blob_desc){.size = {1, NAN, 1}});
    assert_error_has("size");
    kiln_blob_add(stage_box((kiln_vec3){}), NULL);
    assert_error_has("not a blob");
    kiln_object blob = kiln_blob_create(NULL);
    kiln_blob_add(blob, &(kiln_blob_shape_desc){.radius = -1});
    assert_error_has("radius");
    kiln_object_set_scale(kiln_blob_add(blob, NULL), (kiln_vec3){0, 1, 1});
    kiln_blob_add(blob, &(kiln_blob_shape_desc){.position = {3e38f, 0, 0}});
    assert_int_equal(measure(blob).vertex_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_sphere_is_closed_and_has_its_volume_and_normals, stage_clear),
        cmocka_unit_test_teardown(each_shape_has_its_volume, stage_clear),
        cmocka_unit_test_teardown(what_overflows_is_cut_off_and_stays_closed, stage_clear),
        cmocka_unit_test_teardown(shapes_merge_by_smoothness_and_carve, stage_clear),
        cmocka_unit_test(every_case_uses_exactly_the_crossed_edges),
        cmocka_unit_test_teardown(any_jumble_is_closed, stage_clear),
        cmocka_unit_test_teardown(it_is_meshed_between_steps_without_allocating, stage_clear),
        cmocka_unit_test_teardown(its_mesh_goes_with_its_last_user, stage_clear),
        cmocka_unit_test_teardown(bad_input_is_refused, stage_clear),
    };
    return cmocka_run_group_tests(tests, setup, NULL);
}
