#include "bake/check.h"
#include "pack/mesh_codec.h"

#include <cglm/cglm.h>
#include <stdio.h>

#define CORNERS "positions = { 0,0,0, 1,0,0, 0,1,0 }"

static const char *build_mesh(const char *text) {
    return bakery_build_file("a.mesh.lua", text);
}

static const MeshHeader *built_mesh(void) {
    return bakery_entry("game", ASSET_MESH, "a", NULL);
}

static const uint8_t *attribute(uint32_t vertex, VertexAttribute which) {
    const MeshHeader *mesh = built_mesh();
    return (const uint8_t *)(mesh + 1) + vertex * vertex_size(mesh->attributes) +
           vertex_size(mesh->attributes & ((1u << which) - 1));
}

BAKE_TEST(a_coloured_vertex_takes_16_bytes) {
    assert_builds(
        build_mesh("return { " CORNERS ", colors = { {1,0,0}, {0,1,0,0.5}, {0,0,1} }, indices = { {3,1,2} } }"));
    assert_int_equal(built_mesh()->vertex_bytes, 48);
    assert_memory_equal(attribute(0, VERTEX_COLOR), "\xFF\0\0\xFF", 4);
    assert_memory_equal(attribute(1, VERTEX_COLOR), "\0\xFF\0\x80", 4);
    assert_memory_equal(attribute(3, VERTEX_POSITION), ((uint16_t[]){2, 0, 1}), 6);
    assert_float_equal(built_mesh()->radius, sqrtf(0.5f), 1e-6);
}

BAKE_TEST(indices_widen_past_65535_vertices) {
    assert_builds(build_mesh("local p = {} for i = 1, 65535 * 3 do p[i] = i end return { positions = p }"));
    assert_int_equal(built_mesh()->index_size, 2);
    assert_builds(build_mesh("local p = {} for i = 1, 65538 * 3 do p[i] = i end return { positions = p }"));
    assert_int_equal(built_mesh()->index_size, 4);
}

BAKE_TEST(tangents_follow_the_image_even_when_it_is_mirrored) {
    assert_builds(build_mesh("return { " CORNERS ", normals = { 0,0,2, 0,0,2, 0,0,2 }, uvs = { 0,1, 1,1, 0,0 } }"));
    assert_memory_equal(attribute(0, VERTEX_TANGENT), ((int8_t[]){127, 0, 0, 127}), 4);
    assert_memory_equal(attribute(0, VERTEX_NORMAL), ((int16_t[]){0, 0, 32767}), 6);
    assert_builds(build_mesh("return { " CORNERS ", normals = { 0,0,1, 0,0,1, 0,0,1 }, uvs = { 1,1, 0,1, 1,0 } }"));
    assert_memory_equal(attribute(0, VERTEX_TANGENT), ((int8_t[]){-127, 0, 0, -127}), 4);
}

BAKE_TEST(a_mesh_error_names_the_file_the_key_and_the_cause) {
    assert_string_equal(build_mesh("return { " CORNERS ", indices = { 0, 1, 2 } }"),
                        "a.mesh.lua: indices has 0 in triangle 1, but the vertices are numbered from 1 to 3");
    assert_has(build_mesh("return { " CORNERS ", colours = {} }"),
               "colours is not a known key; did you mean \"colors\"?");
    assert_has(build_mesh("return { positions = { {0,0,0}, {1,'x',0} } }"),
               "positions[2][2] must be a number, not a string");
    assert_has(build_mesh("return { positions = { 0, 0/0, 0 } }"), "positions[2] must be a finite number");
    assert_has(build_mesh("return { " CORNERS ", uvs = { 0, 0 } }"),
               "uvs has values for 1 vertices, and positions has 3");
    assert_has(build_mesh("return {}"), "positions is missing");
    assert_has(build_mesh("x = 1"), "a.mesh.lua: it must end with");
}

BAKE_TEST(asset_files_run_in_a_sandbox) {
    assert_has(build_mesh("io.open('x')"), "a.mesh.lua:1: attempt to index a nil value (global 'io')");
    assert_has(build_mesh("setmetatable({}, { __gc = print })"), "a.mesh.lua:1: an asset file cannot use __gc");
    assert_has(build_mesh("os.exit()"), "(global 'os')");
    assert_has(build_mesh("dofile('x')"), "(global 'dofile')");
    assert_has(build_mesh("return ('x'):rep(1 << 30)"), "needs more than 512 MB");
    assert_has(build_mesh("require 'a.absent'"), "a.mesh.lua:1: the module \"a.absent\" was not found");
}

BAKE_TEST(slips_of_the_hand_are_explained) {
    assert_has(build_mesh("{ positions = {} }"), "is `return` or `=` missing");
    assert_has(build_mesh("return { 'maps\\wood.png' }"), "write / in place of");
    assert_has(build_mesh("return { \u201cwood\u201d }"), "curly quote");
    assert_has(build_mesh("return { " CORNERS ", colors = colours }"), "a.mesh.lua:1: colours is not defined");
    assert_has(build_mesh("return { " CORNERS ", colors = { {1,0,0}, {255,0,0}, {0,0,0} } }"), "colors has 255");
}

// The signed volume holds only if the surface is closed and every triangle faces out; and so must every normal.
static void assert_solid(const char *shape, double volume) {
    char text[256];
    (void)snprintf(text, sizeof text, "local shapes = require 'kiln.shapes' return %s", shape);
    assert_builds(build_mesh(text));
    MeshData data;
    assert_true(mesh_open(built_mesh(), &data));
    double sum = 0;
    for (const uint16_t *corners = data.indices; corners < (const uint16_t *)data.indices + built_mesh()->index_count;
         corners += 3) {
        vec3 points[3], first, second, cross;
        for (int i = 0; i < 3; i++) memcpy(points[i], attribute(corners[i], VERTEX_POSITION), sizeof(vec3));
        glm_vec3_sub(points[1], points[0], first);
        glm_vec3_sub(points[2], points[0], second);
        glm_vec3_cross(first, second, cross);
        sum += glm_vec3_dot(points[0], cross) / 6;
        const int16_t *normal = (const int16_t *)attribute(corners[0], VERTEX_NORMAL);
        assert_true(glm_vec3_dot(cross, (vec3){normal[0], normal[1], normal[2]}) >
                    0.9f * INT16_MAX * glm_vec3_norm(cross));
    }
    assert_float_equal(sum, volume, volume * 0.06 + 1e-6);
}

BAKE_TEST(shapes_have_their_volumes_and_face_out) {
    assert_solid("shapes.box { size = { 1, 2, 3 }, subdivisions = 2 }", 6);
    assert_solid("shapes.sphere()", GLM_PI / 6);
    assert_solid("shapes.cylinder { height = 2 }", GLM_PI / 2);
    assert_solid("shapes.cone()", GLM_PI / 12);
    assert_solid("shapes.capsule()", GLM_PI / 32 + GLM_PI / 48);
    assert_solid("shapes.torus()", 2 * GLM_PI * GLM_PI * 0.375 / 64);
    assert_solid("shapes.plane { subdivisions = { 2, 3 } }:move(0, 3, 0)", 1);
    assert_solid("shapes.merge { shapes.box():scale(-2, 1, 1), shapes.box():rotate('x', 1):color('#f00'):flat() }", 3);
    assert_memory_equal(attribute(0, VERTEX_COLOR), "\xFF\xFF\xFF\xFF", 4);
    assert_memory_equal(attribute(24, VERTEX_COLOR), "\xFF\0\0\xFF", 4);
    assert_has(build_mesh("return require('kiln.shapes').box { sise = 1 }"), "sise is not an option");
}

static const char *build_material(const char *text) {
    bakery_put("e.frag", "void main() {}");
    bakery_put("e.effect.lua",
               "return { fragment = 'e.frag', render_states = { alpha_transparency = true, depth_writing = false },"
               "uniforms = { { name = 'tint', type = 'color', default = { 1, 1, 1 } },"
               "{ name = 'offset', type = 'vec2', default = { 3, 4 } },"
               "{ name = 'amount', type = 'float', define = 'AMOUNT' } } }");
    return bakery_build_file("a.material.lua", text);
}

BAKE_TEST(a_material_holds_its_values_where_its_effect_says) {
    assert_builds(build_material("return { effect = 'e', uniforms = { tint = '#ff8000', amount = 7 } }"));
    const MaterialHeader *material = bakery_entry("game", ASSET_MATERIAL, "a", NULL);
    assert_string_equal(asset_text(material, material->effect), "e#AMOUNT");
    assert_non_null(bakery_entry("game", ASSET_EFFECT, "e#AMOUNT", NULL));
    assert_int_equal(material->states, 0x0B);
    const float expected[] = {1, 0.2158605f, 0, 7, 3, 4, 0, 0};
    assert_int_equal(material->vector_count, 2);
    for (int i = 0; i < 8; i++) assert_float_equal(((const float *)(material + 1))[i], expected[i], 1e-5);

    assert_builds(build_material("return { effect = 'e', render_states = { face_culling = false } }"));
    material = bakery_entry("game", ASSET_MATERIAL, "a", NULL);
    assert_string_equal(asset_text(material, material->effect), "e");
    assert_int_equal(material->states, 0x03);
}

BAKE_TEST(a_material_is_checked_against_its_effect) {
    assert_string_equal(build_material("return { effect = 'e', uniforms = { tnit = 1 } }"),
                        "a.material.lua: uniforms.tnit is not a uniform of \"e\"; did you mean \"tint\"?");
    assert_has(build_material("return { effect = 'e', uniforms = { offset = { 1 } } }"),
               "uniforms.offset must have 2 numbers");
    assert_has(build_material("return { effect = 'effects/lt' }"), "did you mean \"effects/lit\"?");
    assert_has(build_material("return { effect = 'effects/lit', uniforms = { color_map = 'a.png' } }"),
               "a.material.lua: uniforms.color_map: the texture \"a.png\" was not found");
    bakery_put("f.effect.lua", "return { fragment = 'e.frag', uniforms = { { name = 'a', type = 'vec5' } } }");
    assert_has(build_material("return { effect = 'f' }"), "f.effect.lua: uniforms[1].type cannot be \"vec5\"");
}

BAKE_TEST(a_value_is_never_quietly_misread) {
    assert_has(build_material("return { effect = 'e', uniforms = { tint = red } }"),
               "red is not defined; text needs quotes");
    assert_has(build_material("return { effect = 'e', render_states = { face_culling = False } }"), "write false");
    assert_has(build_material("return { effect = 'e', uniforms = { tint = { 255, 128, 0 } } }"),
               "uniforms.tint has 255");
    assert_builds(build_material("return { effect = 'e', uniforms = { tint = '#f80' } }"));
    const MaterialHeader *material = bakery_entry("game", ASSET_MATERIAL, "a", NULL);
    assert_float_equal(((const float *)(material + 1))[1], 0.2462013f, 1e-5);
}

BAKE_TEST(a_name_that_is_nearly_a_file_says_how_it_differs) {
    bakery_put("maps/wood.webp", "RIFF");
    bakery_put("maps/moss.png", "");
    bakery_put("glow.lua", "return {}");
    assert_has(build_material("return { effect = 'effects/lit', uniforms = { color_map = 'maps/wood.webp' } }"),
               "is another kind of file");
    assert_has(build_material("return { effect = 'effects/lit', uniforms = { color_map = 'maps/moss' } }"),
               "did you mean \"maps/moss.png\"?");
    assert_has(build_material("return { effect = 'effects/lit', uniforms = { color_map = '../maps/moss.png' } }"),
               "paths start at the project's folder");
    assert_has(build_material("return { effect = 'glow' }"), "\"glow.lua\" is a script");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        bake_test(a_coloured_vertex_takes_16_bytes),
        bake_test(indices_widen_past_65535_vertices),
        bake_test(tangents_follow_the_image_even_when_it_is_mirrored),
        bake_test(a_mesh_error_names_the_file_the_key_and_the_cause),
        bake_test(asset_files_run_in_a_sandbox),
        bake_test(slips_of_the_hand_are_explained),
        bake_test(shapes_have_their_volumes_and_face_out),
        bake_test(a_material_holds_its_values_where_its_effect_says),
        bake_test(a_material_is_checked_against_its_effect),
        bake_test(a_value_is_never_quietly_misread),
        bake_test(a_name_that_is_nearly_a_file_says_how_it_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
