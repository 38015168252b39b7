#include "support/stage.h"

#include "core/array.h"
#include "core/error.h"
#include "core/memory.h"
#include "render/draws.h"
#include "render/intake.h"
#include "render/styles.h"
#include "world/object.h"
#include "world/world.h"

#include <string.h>

static ARRAY(PackEntry) entries;
static ARRAY(uint8_t) body;

static uint32_t append(const void *bytes, uint32_t size) {
    uint32_t at = body.count;
    uint8_t *room = array_extend(&body, (size + 15) & ~15u);
    if (size) memcpy(room, bytes, size);
    return at;
}

void stage_add(AssetKind kind, const char *name, const void *bytes, uint32_t size) {
    uint32_t name_at = append(name, (uint32_t)strlen(name) + 1);
    *array_push(&entries) = (PackEntry){name_at, kind, append(bytes, size), size};
}

uint8_t *stage_pack(uint32_t *size) {
    uint32_t start = (uint32_t)(sizeof(PackHeader) + entries.count * sizeof(PackEntry));
    *size = start + body.count;
    uint8_t *pack = memory_alloc(*size);
    *(PackHeader *)pack = (PackHeader){{'K', 'I', 'L', 'N'}, PACK_VERSION, *size, entries.count, ""};
    for (uint32_t i = 0; i < entries.count; i++) {
        PackEntry entry = entries.items[i];
        ((PackEntry *)(pack + sizeof(PackHeader)))[i] =
            (PackEntry){entry.name + start, entry.kind, entry.offset + start, entry.size};
    }
    memcpy(pack + start, body.items, body.count);
    entries.count = body.count = 0;
    return pack;
}

static void add_cube(const char *name) {
    struct {
        MeshHeader header;
        float positions[8][3];
        uint16_t indices[36];
    } cube = {
        {8, 36, 96, 72, 1 << VERTEX_POSITION, 2, MESH_RAW, 0, {-0.5f, -0.5f, -0.5f}, {0.5f, 0.5f, 0.5f}, 0.8660254f},
        {{}},
        {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5}};
    for (int corner = 0; corner < 8; corner++)
        for (int axis = 0; axis < 3; axis++) cube.positions[corner][axis] = (float)(corner >> axis & 1) - 0.5f;
    stage_add(ASSET_MESH, name, &cube, sizeof cube);
}

static void add_effect(const char *name, uint8_t states) {
    typedef struct {
        EffectHeader header;
        EffectUniform color;
        char text[8];
    } Effect;
    Text text = offsetof(Effect, text);
    Effect effect = {{.states = states, .vector_count = 1, .uniform_count = 1, .programs = {{text, text}}},
                     {.name = text, .type = UNIFORM_COLOR, .stages = STAGE_FRAGMENT},
                     "color"};
    stage_add(ASSET_EFFECT, name, &effect, sizeof effect);

    typedef struct {
        MaterialHeader header;
        float values[4];
        char effect[32];
    } Material;
    Material material = {{.effect = offsetof(Material, effect), .states = states, .vector_count = 1}, {1, 1, 1}, ""};
    memcpy(material.effect, name, strlen(name) + 1);
    stage_add(ASSET_MATERIAL, name, &material, sizeof material);
}

// In the GPU's stead, and outside the engine's heap.
static FramePose sent_poses[OBJECT_MAX];
static uint32_t first_place;

static void keep_poses(const FramePose *poses, uint32_t count, uint32_t place) {
    first_place = place - draws_pose_count;
    memcpy(sent_poses + draws_pose_count, poses, count * sizeof *poses);
}

int stage_setup(void **) {
    add_cube("meshes/box");
    add_cube("meshes/other");
    add_effect("effects/lit", STATES_OPAQUE);
    add_effect("effects/transparent", STATES_TRANSPARENT);
    uint32_t size;
    uint8_t *pack = stage_pack(&size);
    frame_reader = render_take_page;
    draws_send_poses = keep_poses;
    return !pack_mount("stage.kiln", pack, size);
}

int stage_clear(void **) {
    for (uint32_t slot = 1; slot < object_slot_end; slot++)
        if (object_slot(object_at(slot))) kiln_object_destroy(object_handle(object_at(slot)));
    kiln_set_step_rate(60);
    kiln_set_smoothing(KILN_SMOOTHING_INTERPOLATE);
    kiln_set_paused(false);
    const char *error = error_take();
    if (error) print_error("unexpected error: %s\n", error);
    frame_flush();
    return error != NULL;
}

kiln_object stage_box(kiln_vec3 position) {
    return kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"), .position = position});
}

uint32_t stage_drawn_flags(uint32_t slot) {
    return styles.items[draw_pages.items[slot / DRAW_PAGE_SIZE]->styles[slot % DRAW_PAGE_SIZE]].key.flags;
}

Affine stage_drawn_transform(uint32_t slot) {
    const DrawPage *page = draw_pages.items[slot / DRAW_PAGE_SIZE];
    if (!(stage_drawn_flags(slot) & STYLE_POSED)) return page->transforms[slot % DRAW_PAGE_SIZE];
    const f32x4 *pose = (const f32x4 *)&sent_poses[page->places[slot % DRAW_PAGE_SIZE] - first_place];
    return affine_compose(pose[0], pose[1], pose[2]);
}

kiln_vec3 stage_drawn_position(kiln_object object) {
    Affine transform = stage_drawn_transform(object.id & OBJECT_MAX);
    return affine_column(&transform, 3);
}

void assert_error_has(const char *text) {
    const char *error = error_take();
    if (!error || !strstr(error, text))
        fail_msg("expected an error with \"%s\", and got: %s", text, error ? error : "none");
}
