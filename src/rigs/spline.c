// Centripetal Catmull-Rom tracks, which neither loop nor overshoot between unevenly spaced points.
#include "rigs/spline.h"

#include "core/error.h"
#include "core/values.h"
#include "kiln/math.h"
#include "world/components.h"

#define MAX_POINTS 65536
#define SAMPLES 16 // of the distance, in each span

// A cubic: the sum of terms[i] t^i.
typedef struct SplineSpan {
    f32x4 terms[4];
} SplineSpan;

static void release(void *item) {
    Spline *spline = item;
    array_free(&spline->spans);
    array_free(&spline->distances);
}

static Components splines = {COMPONENTS("a spline", Spline), .removed = release};

static float length_of(f32x4 v) {
    return sqrtf(lane_sum(v * v)[0]);
}

static f32x4 point_at(const SplineSpan *span, float t) {
    return span->terms[0] + t * (span->terms[1] + t * (span->terms[2] + t * span->terms[3]));
}

static f32x4 slope_at(const SplineSpan *span, float t) {
    return span->terms[1] + t * (2 * span->terms[2] + t * 3 * span->terms[3]);
}

// By Simpson's rule.
static float arc_length(const SplineSpan *span, float from, float to) {
    float ends = length_of(slope_at(span, from)) + length_of(slope_at(span, to));
    return (to - from) / 6 * (ends + 4 * length_of(slope_at(span, (from + to) / 2)));
}

// The slope, for a span that covers `chord`, where it meets one that covers `neighbour`.
static f32x4 joint_slope(f32x4 chord, f32x4 neighbour) {
    float own = sqrtf(length_of(chord)), other = sqrtf(length_of(neighbour));
    return own * (chord / own + neighbour / other - (chord + neighbour) / (own + other));
}

static void build(Spline *spline, const f32x4 *points, uint32_t count, bool straight) {
    uint32_t spans = spline->closed ? count : count - 1;
    double distance = 0;
    array_push(&spline->distances);
    for (uint32_t i = 0; i < spans; i++) {
        f32x4 start = points[i], end = points[(i + 1) % count], chord = end - start;
        bool first = straight || (!spline->closed && i == 0), last = straight || (!spline->closed && i + 1 == spans);
        f32x4 out = first ? chord : joint_slope(chord, start - points[(i + count - 1) % count]);
        f32x4 in = last ? chord : joint_slope(chord, points[(i + 2) % count] - end);
        SplineSpan *span = array_push(&spline->spans);
        *span = (SplineSpan){{start, out, 3 * chord - 2 * out - in, out + in - 2 * chord}};
        for (int sample = 0; sample < SAMPLES; sample++) {
            distance += arc_length(span, (float)sample / SAMPLES, (float)(sample + 1) / SAMPLES);
            *array_push(&spline->distances) = (float)distance;
        }
    }
    spline->length = (float)distance;
}

static bool check_points(const kiln_spline_desc *desc) {
    if (!desc || !desc->points || desc->points_count % 3) return fail("a spline's points must be three numbers each");
    if (desc->points_count > 3 * MAX_POINTS) return fail("a spline has at most %d points", MAX_POINTS);
    for (uint32_t i = 0; i < desc->points_count; i++)
        if (!check_range("a spline's coordinates", desc->points[i], -1e6f, 1e6f)) return false;
    return true;
}

kiln_spline kiln_spline_create(const kiln_spline_desc *desc) {
    if (!check_points(desc)) return (kiln_spline){};
    // A point that repeats the one before it adds nothing, and would make a span with no direction.
    const float apart = 1e-5f;
    ARRAY(f32x4) points = {};
    for (const float *at = desc->points; at < desc->points + desc->points_count; at += 3) {
        f32x4 point = {at[0], at[1], at[2], 0};
        if (!points.count || length_of(point - points.items[points.count - 1]) > apart) *array_push(&points) = point;
    }
    while (desc->closed && points.count > 1 && length_of(points.items[0] - points.items[points.count - 1]) <= apart)
        points.count--;
    kiln_object holder = {};
    if (points.count >= 2 || fail("a spline needs at least two different points"))
        holder = kiln_spawn(&(kiln_object_desc){.persistent = desc->persistent});
    if (holder.id) {
        Spline *spline = components_add(&splines, object_find(holder));
        spline->closed = desc->closed;
        build(spline, points.items, points.count, desc->straight);
    }
    array_free(&points);
    return (kiln_spline){holder.id};
}

const Spline *spline_find(kiln_spline handle) {
    const Object *holder = object_find((kiln_object){handle.id});
    return holder ? components_find(&splines, holder) : NULL;
}

const Spline *spline_get(kiln_spline handle) {
    const Spline *spline = spline_find(handle);
    if (!spline) fail(handle.id ? "stale handle: this spline was destroyed" : "no spline was given");
    return spline;
}

float spline_confine(const Spline *spline, double distance) {
    if (spline->closed) distance -= floor(distance / spline->length) * spline->length;
    return (float)MIN(MAX(distance, 0), spline->length);
}

// The span at a distance, and the parameter within it.
static const SplineSpan *locate(const Spline *spline, float distance, float *t) {
    const float *distances = spline->distances.items;
    distance = spline_confine(spline, distance);
    uint32_t low = 0, high = spline->distances.count - 1;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(distances[middle] <= distance ? &low : &high) = middle;
    }
    const SplineSpan *span = &spline->spans.items[low / SAMPLES];
    float from = (float)(low % SAMPLES) / SAMPLES, to = from + 1.0f / SAMPLES;
    float wanted = distance - distances[low], whole = distances[high] - distances[low];
    *t = whole > 0 ? from + wanted / whole / SAMPLES : from;
    // One round of Newton's method evens out the speed between two samples.
    float speed = length_of(slope_at(span, *t));
    if (speed > 0) *t -= (arc_length(span, from, *t) - wanted) / speed;
    *t = MIN(MAX(*t, from), to);
    return span;
}

static kiln_vec3 evaluate(kiln_spline handle, float distance, f32x4 (*function)(const SplineSpan *, float)) {
    const Spline *spline = spline_get(handle);
    if (!spline || !check_numbers("distance", distance)) return (kiln_vec3){};
    float t;
    const SplineSpan *span = locate(spline, distance, &t);
    f32x4 value = function(span, t);
    return (kiln_vec3){value[0], value[1], value[2]};
}

kiln_vec3 kiln_spline_point(kiln_spline spline, float distance) {
    return evaluate(spline, distance, point_at);
}

kiln_vec3 kiln_spline_direction(kiln_spline spline, float distance) {
    return kiln_vec3_normalize(evaluate(spline, distance, slope_at));
}

float kiln_spline_length(kiln_spline spline) {
    const Spline *found = spline_get(spline);
    return found ? found->length : 0;
}

float kiln_spline_nearest(kiln_spline spline, kiln_vec3 point) {
    const Spline *found = spline_get(spline);
    if (!found || !check_numbers("point", point)) return 0;
    f32x4 goal = {point.x, point.y, point.z, 0};
    float least = INFINITY, nearest = 0;
    for (uint32_t i = 0; i + 1 < found->distances.count; i++) {
        const SplineSpan *span = &found->spans.items[i / SAMPLES];
        f32x4 from = point_at(span, (float)(i % SAMPLES) / SAMPLES);
        f32x4 chord = point_at(span, (float)(i % SAMPLES + 1) / SAMPLES) - from;
        float share = lane_sum((goal - from) * chord)[0] / (lane_sum(chord * chord)[0] + 1e-20f);
        share = MIN(MAX(share, 0), 1);
        float gap = length_of(from + share * chord - goal);
        if (gap < least) {
            const float *ends = &found->distances.items[i];
            least = gap;
            nearest = ends[0] + share * (ends[1] - ends[0]);
        }
    }
    return nearest;
}

void kiln_spline_destroy(kiln_spline spline) {
    if (spline_get(spline)) kiln_object_destroy((kiln_object){spline.id});
}
