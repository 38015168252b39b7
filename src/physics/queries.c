// Rays, sweeps, overlaps and picking.
#include "core/error.h"
#include "core/values.h"
#include "physics/body.h"

#define LONGEST_QUERY 1e5f

static bool check_place(const char *what, kiln_vec3 v) {
    return check_numbers(what, v) && check_range(what, vec_length(vec_from(v)), 0, 2 * WORLD_EXTENT);
}

// An object to ignore that has gone is simply not there.
static bool begin_query(const kiln_filter_desc *desc, Filter *filter) {
    if (!physics_require()) return false;
    bodies_sync();
    kiln_filter_desc own = desc ? *desc : (kiln_filter_desc){};
    *filter = (Filter){.mask = own.mask ? own.mask : UINT32_MAX,
                       .triggers = own.triggers,
                       .ignore = body_find(object_find(own.ignore))};
    return true;
}

static bool open_probe(const kiln_probe_desc *desc, Placed *placed) {
    kiln_probe_desc own = desc ? *desc : (kiln_probe_desc){};
    if (!check_place("position", own.position) || !check_numbers("rotation", own.rotation) ||
        !check_place("size", own.size) || !check_range("size", vec_least(vec_from(own.size)), 0, SHAPE_MAX_SIZE) ||
        !check_range("radius", own.radius, 0, SHAPE_MAX_SIZE) || !check_range("height", own.height, 0, SHAPE_MAX_SIZE))
        return false;
    float radius = MAX(or_default(own.radius, 0.5f), SHAPE_MIN_SIZE);
    placed->shape = vec3_is_unset(own.size)
                        ? bullet_capsule(radius, own.height / 2 - radius)
                        : bullet_box(vec_clamp(vec_from(own.size) / 2, SHAPE_MIN_SIZE, SHAPE_MAX_SIZE));
    placed->pose = (Pose){vec_from(own.position), quat_or_identity(own.rotation)};
    return true;
}

static kiln_hit report(Hit hit, Vec motion) {
    if (!hit.body) return (kiln_hit){};
    return (kiln_hit){true, object_handle(hit.body->object), vec_to(hit.at.point), vec_to(hit.at.normal),
                      hit.at.fraction * vec_length(motion)};
}

kiln_hit kiln_physics_raycast(kiln_vec3 origin, kiln_vec3 direction, float distance, const kiln_filter_desc *filter) {
    Filter own;
    if (!begin_query(filter, &own) || !check_place("origin", origin) || !check_place("direction", direction) ||
        !check_range("distance", distance, 0, INFINITY))
        return (kiln_hit){};
    Vec motion = vec_unit(vec_from(direction)) * MIN(distance, LONGEST_QUERY);
    return report(search_ray(vec_from(origin), motion, &own), motion);
}

kiln_hit kiln_physics_sweep(const kiln_probe_desc *probe, kiln_vec3 motion, const kiln_filter_desc *filter) {
    Filter own;
    Cast cast = {.motion = vec_from(motion), .slop = 1e-4f};
    if (!begin_query(filter, &own) || !check_place("motion", motion) || !open_probe(probe, &cast.from))
        return (kiln_hit){};
    Hit hit = search_cast(&cast, &own);
    bullet_shape_free((BulletShape *)cast.from.shape);
    return report(hit, cast.motion);
}

uint32_t kiln_physics_overlap(const kiln_probe_desc *probe, const kiln_filter_desc *filter, kiln_object *out_objects,
                              uint32_t capacity) {
    Filter own;
    Placed placed;
    if (!begin_query(filter, &own) || !open_probe(probe, &placed)) return 0;
    Box box = placed_box(&placed);
    const Bodies *near = search_box(&box, VEC_ZERO);
    uint32_t count = 0;
    array_each(body, near) {
        Placed other = body_placed(*body);
        if (out_objects && count < capacity && filter_passes(&own, *body) &&
            bullet_nearest(&placed, &other, true, &(Closest){}))
            out_objects[count++] = object_handle((*body)->object);
    }
    bullet_shape_free((BulletShape *)placed.shape);
    return count;
}

kiln_hit kiln_view_pick(kiln_view view, kiln_vec2 position, const kiln_filter_desc *filter) {
    kiln_ray ray = kiln_view_to_world(view, position);
    return kiln_physics_raycast(ray.origin, ray.direction, LONGEST_QUERY, filter);
}
