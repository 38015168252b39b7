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
    f32x4 x = row_times(rows[0], points), y = row_times(rows[1], points), z = row_times(rows[2], points), zero = {0};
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
__attribute__((always_inline)) static inline void apply(const FieldShape *given, FieldForm form, float smoothness,
                                                        const Points *points, uint32_t count, f32x4 *distances,
                                                        f32x4 *colors) {
    const FieldShape copy = *given, *shape = &copy; // which the stores below cannot alias
    // Carving is the union of the shape with everything outside the rest.
    f32x4 sign = splat(shape->subtracts ? -1 : 1), zero = {0};
    float reach = smoothness * 2 + 1e-6f, per_reach = 1 / reach;
    for (uint32_t i = 0; i < count; i++) {
        f32x4 before = distances[i] * sign, own = shape_distance(shape, form, points + i);
        f32x4 lead = before - own, near = lane_max(reach - lane_abs(lead), zero);
        distances[i] = (lane_min(before, own) - near * near * (per_reach / 4)) * sign;
        if (colors)
            colors[i] +=
                (shape->color - colors[i]) * lane_min(lane_max(LANE(lead, 0) * per_reach + 0.5f, zero), splat(1));
    }
}

void field_sample(const Field *field, const Points *points, uint32_t count, f32x4 *distances, f32x4 *colors) {
    for (uint32_t i = 0; i < count; i++) distances[i] = splat(FAR);
    for (uint32_t i = 0; colors && i < count; i++) colors[i] = splat(0);
    for (uint32_t i = 0; i < field->shape_count; i++) {
        const FieldShape *shape = &field->shapes[i];
        if (shape->form == FIELD_BALL)
            apply(shape, FIELD_BALL, field->smoothness, points, count, distances, colors);
        else if (shape->form == FIELD_TORUS)
            apply(shape, FIELD_TORUS, field->smoothness, points, count, distances, colors);
        else
            apply(shape, FIELD_ROUNDED_BOX, field->smoothness, points, count, distances, colors);
    }
    for (uint32_t i = 0; i < count; i++) {
        f32x4 beyond = lane_max(lane_abs(points[i].x) - field->half[0], lane_abs(points[i].y) - field->half[1]);
        distances[i] = lane_max(distances[i], lane_max(beyond, lane_abs(points[i].z) - field->half[2]));
    }
}
