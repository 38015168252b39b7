// What a game may ask of a body.
#include "core/error.h"
#include "core/values.h"
#include "physics/body.h"
#include "world/system.h"

static bool check_size(const char *what, kiln_vec3 v, float limit) {
    return check_numbers(what, v) && check_range(what, vec_length(vec_from(v)), 0, limit);
}

void kiln_object_set_body(kiln_object object, const kiln_body_desc *desc) {
    Object *found = object_get(object);
    if (found) body_create(found, desc ? desc : &(kiln_body_desc){});
}

void kiln_object_remove_body(kiln_object object) {
    Object *found = object_get(object);
    if (found) body_remove(found);
}

bool kiln_object_has_body(kiln_object object) {
    return body_find(object_get(object));
}

kiln_body_kind kiln_object_body_kind(kiln_object object) {
    const Body *body = body_get(object);
    return body ? body->kind : KILN_BODY_KIND_AUTO;
}

void kiln_object_set_body_kind(kiln_object object, kiln_body_kind kind) {
    Body *body = body_get(object);
    if (!body) return;
    if (kind < KILN_BODY_KIND_STATIC || kind > KILN_BODY_KIND_DYNAMIC) {
        fail("a body's kind must be static, kinematic or dynamic");
        return;
    }
    // A character that changes kind is a plain capsule from then on.
    if (body->character && kind != body->kind) body_changing(body, BODY_GOES);
    body_set_kind(body, kind);
}

float kiln_object_mass(kiln_object object) {
    const Body *body = body_get(object);
    return body ? body->mass : 0;
}

void kiln_object_set_mass(kiln_object object, float mass) {
    Body *body = body_get(object);
    if (!body || !check_range("mass", mass, 1e-4f, 1e9f)) return;
    body->mass = mass;
    body_reshape(body);
}

static void set_number(kiln_object object, size_t offset, const char *what, float value, float low, float high) {
    Body *body = body_get(object);
    if (!body || !check_range(what, value, low, high)) return;
    *(float *)((char *)body + offset) = value + 0;
    body_wake(body);
}

void kiln_object_set_friction(kiln_object object, float friction) {
    set_number(object, offsetof(Body, friction), "friction", friction, 0, 100);
}

void kiln_object_set_restitution(kiln_object object, float restitution) {
    set_number(object, offsetof(Body, restitution), "restitution", restitution, 0, 1);
}

void kiln_object_set_gravity_scale(kiln_object object, float scale) {
    set_number(object, offsetof(Body, gravity_scale), "gravity_scale", scale, -1000, 1000);
}

void kiln_object_set_layers(kiln_object object, uint32_t layers, uint32_t mask) {
    Body *body = body_get(object);
    if (!body) return;
    body->layers = layers;
    body->mask = mask;
    body_review_pairs(body, false);
}

void kiln_object_set_collides(kiln_object object, kiln_object other, bool collides) {
    Body *a = body_get(object), *b = body_get(other);
    if (a && b && a != b) bodies_set_apart(a, b, APART_BY_GAME, !collides);
}

static void push(kiln_object object, bool at_once, kiln_vec3 linear, kiln_vec3 angular, const kiln_vec3 *point) {
    const char *what = at_once ? "an impulse" : "a force";
    Body *body = body_get(object);
    if (!body || !check_size(what, linear, 1e12f) || !check_size(what, angular, 1e12f) ||
        (point && !check_size("a point", *point, 2 * WORLD_EXTENT)) || !body_is_dynamic(body))
        return;
    Vec along = vec_from(linear);
    Vec about = point ? vec_cross(vec_from(*point) - body->pose.position, along) : vec_from(angular);
    if (at_once) {
        body_impulse(body, along, about);
        return;
    }
    // Forces for steps that do not move it would pile up.
    if (world_clock.paused || !body->leaf) return;
    body->force += along;
    body->torque += about;
    body_wake(body);
}

void kiln_object_impulse(kiln_object object, kiln_vec3 impulse) {
    push(object, true, impulse, (kiln_vec3){}, NULL);
}

void kiln_object_impulse_at(kiln_object object, kiln_vec3 impulse, kiln_vec3 point) {
    push(object, true, impulse, (kiln_vec3){}, &point);
}

void kiln_object_angular_impulse(kiln_object object, kiln_vec3 impulse) {
    push(object, true, (kiln_vec3){}, impulse, NULL);
}

void kiln_object_force(kiln_object object, kiln_vec3 force) {
    push(object, false, force, (kiln_vec3){}, NULL);
}

void kiln_object_force_at(kiln_object object, kiln_vec3 force, kiln_vec3 point) {
    push(object, false, force, (kiln_vec3){}, &point);
}

void kiln_object_torque(kiln_object object, kiln_vec3 torque) {
    push(object, false, (kiln_vec3){}, torque, NULL);
}

bool kiln_object_asleep(kiln_object object) {
    const Body *body = body_get(object);
    return body && !body->places[LIST_AWAKE];
}

bool kiln_object_touches(kiln_object object, kiln_object other) {
    const Body *a = body_get(object), *b = body_get(other);
    const Pair *pair = a && b ? pair_find(a, b) : NULL;
    return pair && pair->touching;
}

uint32_t kiln_object_touching(kiln_object object, kiln_object *out_objects, uint32_t capacity) {
    const Body *body = body_get(object);
    uint32_t count = 0;
    for (uint64_t after = 0; body && out_objects && count < capacity; count++) {
        const Body *oldest = NULL;
        for (const Pair *pair = body->pairs; pair; pair = pair_next(pair, body)) {
            const Body *other = pair_other(pair, body);
            if (pair->touching && other->serial > after && (!oldest || other->serial < oldest->serial)) oldest = other;
        }
        if (!oldest) break;
        after = oldest->serial;
        out_objects[count] = object_handle(oldest->object);
    }
    return count;
}

kiln_vec3 kiln_physics_gravity(void) {
    return vec_to(physics_gravity);
}

void kiln_physics_set_gravity(kiln_vec3 gravity) {
    if (!physics_require() || !check_size("gravity", gravity, 1e4f)) return;
    if (!vec_equal(vec_from(gravity), physics_gravity)) bodies_visit(body_wake);
    physics_gravity = vec_from(gravity);
}
