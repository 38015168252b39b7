// Debug lines.
#include "core/error.h"
#include "core/values.h"
#include "frame/frame.h"
#include "frame/hud.h"
#include "kiln/debug.h"
#include "kiln/math.h"
#include "world/object.h"
#include "world/resources.h"
#include "world/system.h"

#define MAX_LINES (1u << 20)
#define CHUNK_LINES (FRAME_CHUNK_BYTES / sizeof(FrameLine))
#define CIRCLE_SIDES 32
#define ALL_BOUNDS_COLOR 0xFF40E0FFu

typedef struct {
    kiln_object object;
    uint32_t color;
} Bounds;

typedef struct {
    const Object *part;
    f32x4 min, max;
} PosedBox;

static ARRAY(PosedBox) posed_boxes; // of this frame's skinned parts
static ARRAY(FrameLine) lines;
static ARRAY(Bounds) bounds;
static uint32_t lines_step;
static bool all_bounds, xray;

static void clear_if_old(void) {
    if (lines_step != world_clock.steps) lines.count = bounds.count = 0;
    lines_step = world_clock.steps;
}

static void add_line(kiln_vec3 from, kiln_vec3 to, uint32_t color) {
    if (lines.count < MAX_LINES) *array_push(&lines) = (FrameLine){{{from, color}, {to, color}}};
}

static void add_box(const Affine *transform, const float *min, const float *max, uint32_t color) {
    kiln_vec3 corners[8];
    for (int i = 0; i < 8; i++) {
        corners[i] = affine_point(transform,
                                  (kiln_vec3){(i & 1 ? max : min)[0], (i & 2 ? max : min)[1], (i & 4 ? max : min)[2]});
        for (int axis = 1; axis < 8; axis *= 2)
            if (i & axis) add_line(corners[i - axis], corners[i], color);
    }
}

static void note_posed_box(const Object *part, f32x4 centre, f32x4 half) {
    if (all_bounds || bounds.count) *array_push(&posed_boxes) = (PosedBox){part, centre - half, centre + half};
}

static void add_bounds(const Object *object, uint32_t color) {
    if (!object->mesh) return;
    const MeshHeader *mesh = mesh_header(mesh_in_slot(object->mesh));
    Affine transform = object_drawn_transform(object);
    const float *min = mesh->min, *max = mesh->max;
    for (uint32_t i = 0; object->flags & OBJECT_SKINNED && i < posed_boxes.count; i++) {
        const PosedBox *box = &posed_boxes.items[i];
        if (box->part == object) min = (const float *)&box->min, max = (const float *)&box->max;
    }
    add_box(&transform, min, max, color);
}

static void submit(void) {
    clear_if_old();
    // Boxes are made for each frame, so that they glide with their objects.
    uint32_t kept = lines.count;
    array_each(item, &bounds) {
        const Object *root = object_find(item->object);
        for (const Object *object = root; object; object = object_next_in_tree(object, root))
            add_bounds(object, item->color);
    }
    for (uint32_t slot = 1; all_bounds && slot < object_slot_end; slot++) {
        const Object *object = object_at(slot);
        if (object_slot(object) && !(object->flags & OBJECT_UNSEEN)) add_bounds(object, ALL_BOUNDS_COLOR);
    }
    *(FrameLinesStart *)frame_add(FRAME_LINES, sizeof(FrameLinesStart)) = (FrameLinesStart){xray};
    for (uint32_t sent = 0; sent < lines.count; sent += CHUNK_LINES) {
        uint32_t bytes = MIN(lines.count - sent, CHUNK_LINES) * sizeof(FrameLine);
        memcpy(frame_add(FRAME_LINES, bytes), lines.items + sent, bytes);
    }
    lines.count = kept;
    posed_boxes.count = 0;
}

static bool begin(void) {
    static System system = {.order = SYSTEM_OUTPUT, .submit = submit};
    if (!system.added && !feature_require("debug")) return false;
    system_add(&system);
    object_skin_hook = note_posed_box;
    clear_if_old();
    return lines.count + bounds.count < MAX_LINES ||
           fail("too many debug lines: the limit in one step is %u", MAX_LINES);
}

static bool begin_drawing(kiln_color color) {
    return begin() && check_color("color", color);
}

// Opaque unless it has an alpha.
static uint32_t line_color(kiln_color color) {
    color.a = or_default(color.a, 1);
    return color_pack(color);
}

void kiln_debug_line(kiln_vec3 from, kiln_vec3 to, kiln_color color) {
    if (begin_drawing(color) && check_numbers("from", from) && check_numbers("to", to))
        add_line(from, to, line_color(color));
}

void kiln_debug_box(kiln_vec3 center, kiln_vec3 size, kiln_color color) {
    if (!begin_drawing(color) || !check_numbers("center", center) || !check_numbers("size", size)) return;
    Affine transform = {{{size.x, 0, 0, center.x}, {0, size.y, 0, center.y}, {0, 0, size.z, center.z}}};
    add_box(&transform, (float[]){-0.5f, -0.5f, -0.5f}, (float[]){0.5f, 0.5f, 0.5f}, line_color(color));
}

void kiln_debug_sphere(kiln_vec3 center, float radius, kiln_color color) {
    if (!begin_drawing(color) || !check_numbers("center", center) || !check_numbers("radius", radius)) return;
    kiln_vec3 last[3];
    for (int side = 0; side <= CIRCLE_SIDES; side++) {
        float angle = (float)side * (2 * (float)M_PI / CIRCLE_SIDES), a = radius * cosf(angle),
              b = radius * sinf(angle);
        const kiln_vec3 offsets[] = {{a, b, 0}, {0, a, b}, {b, 0, a}};
        for (int circle = 0; circle < 3; circle++) {
            kiln_vec3 point = kiln_vec3_add(center, offsets[circle]);
            if (side) add_line(last[circle], point, line_color(color));
            last[circle] = point;
        }
    }
}

void kiln_debug_bounds(kiln_object object, kiln_color color) {
    if (begin_drawing(color) && object_get(object)) *array_push(&bounds) = (Bounds){object, line_color(color)};
}

void kiln_debug_show_bounds(bool show) {
    if (begin()) all_bounds = show;
}

void kiln_debug_set_xray(bool on) {
    if (begin()) xray = on;
}
