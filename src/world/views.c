#include "world/views.h"

#include "core/error.h"
#include "core/pool.h"
#include "core/values.h"
#include "frame/frame.h"
#include "kiln/material.h"
#include "kiln/math.h"
#include "kiln/view.h"
#include "world/cameras.h"
#include "world/resources.h"
#include "world/scene.h"
#include "world/system.h"

#define MAX_VIEWS 256

typedef kiln_view_desc View;

static Pool views = POOL("view", View);

typedef struct {
    kiln_view view;
    uint16_t scene; // that made it, or 0
} Listed;

static ARRAY(Listed) order;

static View *view_at(uint32_t index) {
    return pool_find(&views, order.items[index].view.id);
}

static bool is_kept(uint32_t index) {
    return order.items[index].scene && order.items[index].scene != scene_active;
}

static kiln_view add_view(View description, uint16_t scene) {
    kiln_view handle = {};
    if (order.count == MAX_VIEWS) {
        fail("too many views: the limit is %d", MAX_VIEWS);
        return handle;
    }
    *(View *)pool_add(&views, &handle.id) = description;
    *array_push(&order) = (Listed){handle, scene};
    return handle;
}

static void ensure_first_view(void) {
    if (!views.slots.count) add_view((View){.size = {1, 1}, .layers = 255}, 0);
}

kiln_view kiln_view_get(uint32_t number) {
    ensure_first_view();
    number = MAX(number, 1);
    for (uint32_t i = 0; i < order.count; i++)
        if (!view_at(i)->target.id && !is_kept(i) && --number == 0) return order.items[i].view;
    return (kiln_view){};
}

kiln_object view_camera(kiln_view view_ref) {
    const View *view = pool_find(&views, view_ref.id);
    const Object *camera = view ? object_find(view->camera) : NULL;
    if (camera && !(camera->flags & OBJECT_SUSPENDED)) return view->camera;
    return view && view_ref.id == kiln_view_get(1).id ? camera_oldest() : (kiln_object){};
}

bool view_is_on_canvas(kiln_view view_ref) {
    const View *view = pool_find(&views, view_ref.id);
    return view && !view->target.id;
}

// Each edge is rounded by itself, so neighbours meet without a gap.
static int32_t edge(float fraction, uint32_t pixels) {
    return (int32_t)(MIN(fraction, 1) * (float)pixels + 0.5f);
}

bool view_rect(kiln_view view_ref, PixelRect *rect) {
    const View *view = pool_get(&views, view_ref.id);
    if (!view) return false;
    if (view->target.id) {
        kiln_vec2 size = texture_is_target(view->target) ? kiln_texture_size(view->target) : (kiln_vec2){};
        *rect = (PixelRect){0, 0, (int32_t)size.x, (int32_t)size.y};
        return true;
    }
    rect->x = edge(view->corner.x, world_canvas.width);
    rect->y = edge(view->corner.y, world_canvas.height);
    rect->width = edge(view->corner.x + view->size.x, world_canvas.width) - rect->x;
    rect->height = edge(view->corner.y + view->size.y, world_canvas.height) - rect->y;
    return true;
}

void views_submit(void) {
    ensure_first_view();
    // Textures first, so that the canvas shows this frame's picture on them.
    for (int on_canvas = 0; on_canvas < 2; on_canvas++) {
        for (uint32_t i = 0; i < order.count; i++) {
            const View *view = view_at(i);
            PixelRect rect = {};
            view_rect(order.items[i].view, &rect);
            kiln_object camera = view_camera(order.items[i].view);
            if (is_kept(i) || on_canvas != !view->target.id || rect.width < 1 || rect.height < 1 ||
                (!on_canvas && !camera.id))
                continue;
            FrameView record = {
                camera_describe(camera, true), rect.x, rect.y, rect.width, rect.height, pool_slot(view->target.id),
                (uint8_t)view->layers};
            *(FrameView *)frame_add(FRAME_VIEWS, sizeof record) = record;
        }
    }
}

static bool check_rect(kiln_vec2 corner, kiln_vec2 size) {
    return check_range("corner", corner.x, 0, 1) && check_range("corner", corner.y, 0, 1) &&
           check_range("size", size.x, 0, 1) && check_range("size", size.y, 0, 1);
}

static void release_with_scene(uint32_t id) {
    kiln_view_destroy((kiln_view){id});
}

kiln_view kiln_view_create(const kiln_view_desc *desc) {
    ensure_first_view();
    View view = desc ? *desc : (View){};
    view.size = (kiln_vec2){or_default(view.size.x, 1), or_default(view.size.y, 1)};
    view.layers = view.layers ? view.layers : 255;
    if ((view.camera.id && !camera_check(view.camera)) || !check_rect(view.corner, view.size) ||
        !check_range("layers", (float)view.layers, 0, 255) ||
        (view.target.id && !(texture_slot(view.target) && (texture_is_target(view.target) ||
                                                           fail("a view's target must be made by texture.create")))))
        return (kiln_view){};
    // Those that a layout adds have no descriptor, and stay for as long as the layout does.
    kiln_view handle = add_view(view, desc ? object_spawn_scene : 0);
    if (desc) scene_own(&views, handle.id, release_with_scene);
    return handle;
}

void kiln_view_destroy(kiln_view view_ref) {
    if (!pool_get(&views, view_ref.id)) return;
    pool_remove(&views, view_ref.id);
    for (uint32_t i = 0; i < order.count; i++)
        if (order.items[i].view.id == view_ref.id) array_remove(&order, i);
}

void kiln_view_split(kiln_layout layout, const kiln_object *cameras, uint32_t cameras_count) {
    // Left, top, width and height, in halves of the canvas.
    static const uint8_t presets[][5][4] = {
        [KILN_LAYOUT_SINGLE] = {{0, 0, 2, 2}},
        [KILN_LAYOUT_TOP_BOTTOM] = {{0, 0, 2, 1}, {0, 1, 2, 1}},
        [KILN_LAYOUT_LEFT_RIGHT] = {{0, 0, 1, 2}, {1, 0, 1, 2}},
        [KILN_LAYOUT_THREE] = {{0, 0, 2, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}},
        [KILN_LAYOUT_FOUR] = {{0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}},
    };
    if (!check_range("the layout", (float)layout, 0, KILN_LAYOUT_FOUR)) return;
    cameras_count = cameras ? MIN(cameras_count, 4) : 0;
    for (uint32_t i = 0; i < cameras_count; i++)
        if (!camera_check(cameras[i])) return;
    uint32_t count = 0;
    for (const uint8_t *cell; (cell = presets[layout][count])[2]; count++) {
        kiln_view view = kiln_view_get(count + 1);
        view = view.id ? view : kiln_view_create(NULL);
        kiln_view_set_rect(view, (kiln_vec2){(float)cell[0] / 2, (float)cell[1] / 2},
                           (kiln_vec2){(float)cell[2] / 2, (float)cell[3] / 2});
        if (count < cameras_count) kiln_view_set_camera(view, cameras[count]);
    }
    while (kiln_view_get(count + 1).id) kiln_view_destroy(kiln_view_get(count + 1));
}

void kiln_view_set_camera(kiln_view view_ref, kiln_object camera) {
    View *view = pool_get(&views, view_ref.id);
    if (view && camera_check(camera)) view->camera = camera;
}

void kiln_view_set_rect(kiln_view view_ref, kiln_vec2 corner, kiln_vec2 size) {
    View *view = pool_get(&views, view_ref.id);
    if (view && check_rect(corner, size)) {
        view->corner = corner;
        view->size = size;
    }
}

void kiln_view_set_layers(kiln_view view_ref, uint32_t layers) {
    View *view = pool_get(&views, view_ref.id);
    if (view && check_range("layers", (float)layers, 0, 255)) view->layers = layers;
}

void kiln_camera_use(kiln_object camera) {
    kiln_view first = kiln_view_get(1);
    kiln_view_set_camera(first.id ? first : kiln_view_create(NULL), camera);
}

kiln_object kiln_camera_current(void) {
    return view_camera(kiln_view_get(1));
}

kiln_vec2 kiln_view_size(kiln_view view_ref) {
    PixelRect rect;
    if (!view_rect(view_ref, &rect)) return (kiln_vec2){};
    float ratio = ((const View *)pool_find(&views, view_ref.id))->target.id ? 1 : world_canvas.pixel_ratio;
    return (kiln_vec2){(float)rect.width / ratio, (float)rect.height / ratio};
}

static bool describe(kiln_view handle, bool as_drawn, FrameCamera *camera, kiln_vec2 *half_size) {
    kiln_vec2 size = kiln_view_size(handle);
    *half_size = (kiln_vec2){size.x / 2, MAX(size.y, 1) / 2};
    *camera = camera_describe(view_camera(handle), as_drawn);
    return camera->half_height > 0 || fail("this view has no camera");
}

kiln_vec3 view_project(kiln_view view_ref, kiln_vec3 point, bool as_drawn) {
    FrameCamera camera;
    kiln_vec2 half;
    if (!describe(view_ref, as_drawn, &camera, &half) || !check_numbers("point", point)) return (kiln_vec3){};
    Affine to_camera = affine_inverse(&camera.pose);
    point = affine_point(&to_camera, point);
    float scale = half.y / camera.half_height / (camera.orthographic ? 1 : MAX(fabsf(point.z), 1e-6f));
    return (kiln_vec3){half.x + point.x * scale, half.y - point.y * scale, -point.z};
}

kiln_vec3 kiln_view_to_screen(kiln_view view_ref, kiln_vec3 point) {
    return view_project(view_ref, point, false);
}

kiln_ray kiln_view_to_world(kiln_view view_ref, kiln_vec2 position) {
    FrameCamera camera;
    kiln_vec2 half;
    if (!describe(view_ref, false, &camera, &half) || !check_numbers("position", position)) return (kiln_ray){};
    float scale = camera.half_height / half.y;
    kiln_vec3 ahead = {(position.x - half.x) * scale, (half.y - position.y) * scale, -1};
    kiln_vec3 origin =
        affine_point(&camera.pose, camera.orthographic ? (kiln_vec3){ahead.x, ahead.y, 0} : (kiln_vec3){});
    for (int row = 0; row < 3; row++) camera.pose.rows[row][3] = 0;
    return (kiln_ray){
        origin, kiln_vec3_normalize(affine_point(&camera.pose, camera.orthographic ? (kiln_vec3){0, 0, -1} : ahead))};
}
