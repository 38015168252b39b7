#include "render/intake.h"

#include "render/draws.h"
#include "render/library.h"
#include "render/render.h"

#include <string.h>

FrameScene render_scene;
RenderViews render_views;
RenderLights render_lights;
RenderCounts render_counts;

// The scene comes after the poses and before the other lists, and starts all three afresh.
static void take_scene(const void *record, uint32_t bytes) {
    memcpy(&render_scene, record, bytes);
    render_views.count = render_lights.count = draws_pose_count = 0;
}

static void take_lights(const void *record, uint32_t bytes) {
    memcpy(array_extend(&render_lights, bytes / (uint32_t)sizeof(FrameLight)), record, bytes);
}

static void take_views(const void *record, uint32_t bytes) {
    memcpy(array_extend(&render_views, bytes / (uint32_t)sizeof(FrameView)), record, bytes);
}

void (*render_handlers[FRAME_KIND_COUNT])(const void *record, uint32_t bytes) = {
    [FRAME_MESH] = library_take_mesh,
    [FRAME_TEXTURE] = library_take_texture,
    [FRAME_MATERIAL] = library_take_material,
    [FRAME_DRAWS] = draws_take,
    [FRAME_MOVES] = draws_take_moves,
    [FRAME_POSES] = draws_take_poses,
    [FRAME_SKINNED_DRAWS] = draws_take_skinned,
    [FRAME_SCENE] = take_scene,
    [FRAME_LIGHTS] = take_lights,
    [FRAME_VIEWS] = take_views,
};

void render_take_page(const uint8_t *page, uint32_t bytes) {
    for (const uint8_t *end = page + bytes; page < end;) {
        const FrameRecord *record = (const FrameRecord *)page;
        if (render_handlers[record->kind]) render_handlers[record->kind](record + 1, record->bytes);
        page += frame_record_size(record->bytes);
    }
}
