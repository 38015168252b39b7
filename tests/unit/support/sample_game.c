#include "support/sample_game.h"

#include "input/input.h"
#include "render/glyph_atlas.h"
#include "render/intake.h"
#include "render/passes.h"
#include "support/bakery.h"
#include "support/font_stage.h"
#include "support/images.h"
#include "support/model_stage.h"
#include "support/stage.h"
#include "world/system.h"
#include "world/world.h"

#include <stdlib.h>

const SampleSource sample_sources[] = {
    {"wedge.mesh.lua",
     "return { positions = { 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1 }, indices = { { 1, 2, 3 }, "
     "{ 1, 4, 2 } }, uvs = { 0, 0, 1, 0, 0, 1, 1, 1 }, normals = { 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1 } }"},
    {"wash.effect.lua", "return { kind = 'post', fragment = 'a.frag', uniforms = { { name = 'glow', type = 'float' },"
                        "{ name = 'map', type = 'texture', default = 'a.dds' } } }"},
    {"paint.material.lua",
     "return { effect = 'wash', uniforms = { glow = 2, map = { path = 'a.dds', wrap = 'clamp' } } }"},
    {"dust.emitter.lua", "return { rate = 90, burst = 5, life = { 0.1, 1 }, speed = { 1, 2 }, bounce = 0.5,"
                         "color = { '#f00', { 1, 1, 1, 0 } }, size = { 1, 0 }, mesh = 'wedge', texture = 'a.dds' }"},
    {"hum.sound.lua", "return { rate = 8000, left = { 0, 0.5, 1 }, right = { 0, -0.5, -1 } }"},
    {"settings.ini",
     "[display]\nresolution = 640 x 360 ; sharp\nframe-cap = 60 fps\nfullscreen = off\nvolume = '50%'\n"},
    {"AssetsToBuild.lua", "return { title = 'A', controls = { { keys = 'W', action = 'Go' } }, features = { 'fog' },"
                          "assets = { '*.{mesh,material}.lua', '**/d?st.*', 'hum', 'notes.txt' },"
                          "packs = { later = { 'a.frag' } } }"},
    {"a.frag", "void main() {}"},
    {"notes.txt", "notes"},
    {},
};

const char *const sample_names[] = {
    "meshes/box", "wedge",     "effects/lit", "effects/transparent", "paint", "a.dds", "dust", "hum",   "arm.glb",
    "wave.glb",   "notes.txt", "later",       "fonts/default.ttf",   "color", "glow",  "map",  "Slide", "Hand",
    "puff",       NULL};

// A skinned sleeve with a morph target, a rigid cuff, a light and a camera on the hand, and a clip that moves them all.
static void mount_arm(const char *name, const char *clip) {
    static double times[] = {0, 0.5, 1};
    const kiln_vec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, normals[] = {{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}};
    const uint32_t triangle[] = {0, 1, 2};
    SceneMesh meshes[] = {{.vertex_count = 3,
                           .index_count = 3,
                           .bone_count = 2,
                           .morph_count = 1,
                           .positions = corners,
                           .normals = normals,
                           .weights = (float[12]){1, 0, 0, 0, 0.5f, 0.5f, 0, 0, 1},
                           .joints = (uint16_t[12]){0, 0, 0, 0, 0, 1, 0, 0, 1},
                           .indices = triangle,
                           .bones = (SceneBone[]){{0, AFFINE_IDENTITY}, {1, AFFINE_IDENTITY}},
                           .morphs = &(SceneMorph){"puff", 0.5f, normals, corners}},
                          {.vertex_count = 3,
                           .index_count = 3,
                           .positions = corners,
                           .normals = normals,
                           .uvs = (float[]){0, 0, 1, 0, 0, 1},
                           .indices = triangle}};
    SceneChannel channels[] = {
        {0, PROPERTY_POSITION, 0, KEYS_LINEAR, 3, times, (f32x4[]){{}, {6, 1}, {2}}, false},
        {1, PROPERTY_ROTATION, 0, KEYS_STEP, 2, times, (f32x4[]){{0, 0, 0, 1}, {0, 0.6f, 0, 0.8f}}, false},
        {1, PROPERTY_SCALE, 0, KEYS_LINEAR, 1, times, (f32x4[]){{2, 2, 2}}, false},
        {2, PROPERTY_MORPH, 0, KEYS_LINEAR, 2, times, (f32x4[]){{}, {1}}, false},
    };
    Scene scene = {.unit = 1,
                   .node_count = 3,
                   .mesh_count = 2,
                   .part_count = 2,
                   .material_count = 1,
                   .clip_count = 1,
                   .device_count = 3,
                   .nodes = (SceneNode[]){{"Shoulder", -1, AFFINE_IDENTITY, false},
                                          {"Hand", 0, {{{1, 0, 0, 1}, {0, 1, 0, 0}, {0, 0, 1, 0}}}, false},
                                          {"Sleeve", -1, AFFINE_IDENTITY, false}},
                   .meshes = meshes,
                   .parts = (ScenePart[]){{1, 1}, {2, 0}},
                   .materials = &(SceneMaterial){.name = "Cloth", .source = {.effect = "effects/lit"}},
                   .clips = &(SceneClip){clip, 1, COUNT_OF(channels), channels},
                   .devices = (ModelDevice[]){{1, DEVICE_POINT_LIGHT, {0, 0, 0, 1}, .light = {{1, 1, 1}, 1, 5}},
                                              {0, DEVICE_SUN, {0, 0, 0, 1}, .light = {{1, 1, 1}, 1, 0}},
                                              {1, DEVICE_PERSPECTIVE, {0, 0, 0, 1}, .camera = {1, 0.1f, 100}}}};
    stage_mount_model(name, &scene, NULL);
}

void sample_game_put_sources(void) {
    Blob image = {};
    bakery_reset(NULL);
    image_make_dds_header(&image, "DXT5", 4, 4, 3);
    blob_append(&image, NULL, 48);
    bakery_put_bytes("a.dds", image.items, image.count);
    array_free(&image);
    for (const SampleSource *source = sample_sources; source->path; source++) bakery_put(source->path, source->text);
}

static void ignore_size(int) {}

static void ignore_glyph(int, int, const GlyphImage *) {}

static void take_quads(const void *record, uint32_t bytes) {
    static ARRAY(FrameQuad) resolved;
    uint32_t count = bytes / sizeof(FrameQuad);
    array_reserve(&resolved, count);
    glyph_atlas_resolve(record, resolved.items, count, &(AtlasTexture){ignore_size, ignore_glyph});
}

uint32_t test_seed(void) {
    const char *seed = getenv("KILN_SEED");
    return seed ? (uint32_t)strtoul(seed, NULL, 10) : 1;
}

void sample_game_start(void) {
    static const char *const features[] = {"hud",       "debug",  "physics", "point_lights", "shadows", "point_shadows",
                                           "sky",       "fog",    "bloom",   "contours",     "cel",     "post",
                                           "wireframe", "models", "sound",   "particles",    "blobs",   "skinning"};
    static bool started;
    if (started) return;
    started = true;
    sample_game_put_sources();
    const char *error = bakery_build();
    if (error) fail_msg("%s", error);
    // The stage's small effects and box replace the engine's, which would dilute a fuzzer's changes.
    for (size_t i = 0; i < COUNT_OF(features); i++) stage_add(ASSET_FEATURE, features[i], "", 0);
    stage_add_font();
    stage_setup(NULL);
    mount_arm("arm.glb", "Slide");
    mount_arm("wave.glb", "Wave");
    render_handlers[FRAME_HUD] = take_quads;
    world_canvas = (Canvas){640, 360, 1, 1};
    input_init();
    world_start(test_seed());
    assert_null(error_take());
}

bool sample_game_frame(void) {
    world_step();
    bool stepped = !error_take();
    world_submit();
    plan_clear();
    array_each(view, &render_views) {
        if (view->camera.half_height > 0 && view->width > 0 && view->height > 0)
            plan_pass(&view->camera, (uint32_t)view->width, (uint32_t)view->height, view->layers, false);
    }
    return !error_take() && stepped;
}
