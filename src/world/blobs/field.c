#include "world/blobs/field.h"

#include <math.h>

#define FAR 1e9f

static inline f32x4 length(f32x4 x, f32x4 y, f32x4 z) {
    return lane_sqrt(x * x + y * y + z * z);
}

static inline f32x4 row_times(f32x4 row, const Points *p) {
    return (LANE(row, 0) * p->x + LANE(row, 1) * p->y) + (LANE(row, 2) * p->z + LANE(row, 3));
}

static inline f32x4 shape_distance(const FieldShape *shape, FieldForm form, const Points *points) {
    const f32x4 *rows = shape->from_field.rows;
    if (form == FIELD_BALL)
        return length(points->x + LANE(rows[0], 3), points->y + LANE(rows[1], 3), points->z + LANE(rows[2], 3)) -
               shape->radius;
    f32x4 x = row_times(rows[0], points), y = row_times(rows[1], points), z = row_times(rows[2], points), zero = {};
    if (form == FIELD_TORUS) {
        f32x4 ring = lane_sqrt(x * x + z * z) - shape->half[0];
        return (lane_sqrt(ring * ring + y * y) - shape->radius) * shape->metres;
    }
    x = lane_abs(x) - shape->half[0];
    y = lane_abs(y) - shape->half[1];
    z = lane_abs(z) - shape->half[2];
    f32x4 inside = lane_min(lane_max(lane_max(x, y), z), zero);
    return (length(lane_max(x, zero), lane_max(y, zero), lane_max(z, zero)) + inside - shape->radius) * shape->metres;
}

// Inlined once for each form, which leaves each loop without a branch on it.
__attribute__((always_inline)) static inline void measure(const FieldShape *given, FieldForm form, const Points *points,
                                                          uint32_t count, f32x4 *distances) {
    const FieldShape copy = *given; // which the stores below cannot alias
    for (const Points *end = points + count; points < end;) *distances++ = shape_distance(&copy, form, points++);
}

static void negate(f32x4 *distances, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) distances[i] = -distances[i];
}

static void blend_colors(const f32x4 *before, const f32x4 *own, uint32_t count, float reach, f32x4 color,
                         f32x4 *colors) {
    for (uint32_t i = 0; i < count; i++) {
        f32x4 share = (splat(before[i][0]) - splat(own[i][0])) * (1 / reach) + 0.5f;
        colors[i] += (color - colors[i]) * lane_min(lane_max(share, splat(0)), splat(1));
    }
}

static void merge(f32x4 *distances, const f32x4 *own, uint32_t count, float reach) {
    for (const f32x4 *end = own + count; own < end; own++, distances++) {
        f32x4 least = lane_min(*distances, *own);
        f32x4 near = lane_max(reach - (lane_max(*distances, *own) - least), splat(0));
        *distances = least - near * near * (0.25f / reach);
    }
}

// Each stage has a loop of its own: in one, their values would outgrow the registers.
void field_sample(const Field *field, const Points *points, uint32_t count, f32x4 *distances, f32x4 *colors) {
    f32x4 own[FIELD_MAX_BATCH];
    float reach = field->smoothness * 2 + 1e-6f;
    for (uint32_t i = 0; i < count; i++) distances[i] = splat(FAR);
    f32x4 first_color = field->shape_count ? field->shapes[0].color : splat(0);
    for (uint32_t i = 0; colors && i < count; i++) colors[i] = first_color;
    bool colors_vary = false;
    for (uint32_t i = 0; i < field->shape_count; i++) {
        const FieldShape *shape = &field->shapes[i];
        if (shape->form == FIELD_BALL)
            measure(shape, FIELD_BALL, points, count, own);
        else if (shape->form == FIELD_TORUS)
            measure(shape, FIELD_TORUS, points, count, own);
        else
            measure(shape, FIELD_ROUNDED_BOX, points, count, own);
        // Carving is the union of the shape with everything outside the rest.
        if (shape->subtracts) negate(distances, count);
        colors_vary |= colors && sign_bits(shape->color != first_color);
        if (colors_vary) blend_colors(distances, own, count, reach, shape->color, colors);
        merge(distances, own, count, reach);
        if (shape->subtracts) negate(distances, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        f32x4 beyond = lane_max(lane_abs(points[i].x) - field->half[0], lane_abs(points[i].y) - field->half[1]);
        distances[i] = lane_max(distances[i], lane_max(beyond, lane_abs(points[i].z) - field->half[2]));
    }
}
