// A load stays a dynamic body, steered towards the hands, so walls stop it as they stop anything.
#include "core/values.h"
#include "physics/character.h"

#define FASTEST_LOAD 15.0f
#define STIFFNESS 20.0f // per second
#define CAUGHT_SECONDS 0.4f
#define STANDARD_GRAVITY 9.81f

static Vec forward(const Body *body) {
    return quat_rotate(character_facing(body), (Vec){0, 0, -1, 0});
}

static f32x4 heading(const Body *body) {
    Vec right = quat_rotate(character_facing(body), (Vec){1, 0, 0, 0});
    float half_yaw = atan2f(-right[2], right[0]) / 2;
    return (f32x4){0, sinf(half_yaw), 0, cosf(half_yaw)};
}

static Body *held(const Body *body) {
    Body *load = body ? body->character->load : NULL;
    return load && load->carrier == body ? load : NULL;
}

static bool in_sight(const Body *body, const Body *load) {
    Vec eye = character_eye(body);
    return !search_ray(eye, load->pose.position - eye, &(Filter){.self = body, .no_dynamic = true}).body;
}

static void let_go(Body *load) {
    load->carrier = NULL;
    body_wake(load);
}

void carry_forget(Body *body) {
    Body *load = body->character->load;
    if (!load) return;
    if (held(body)) let_go(load);
    bodies_set_apart(body, load, APART_BY_CARRYING, false);
    body->character->load = NULL;
}

void carry_step(Body *body, float dt) {
    Character *self = body->character;
    Body *load = self->load;
    if (!load) return;
    if (!held(body)) {
        Placed carrier = body_placed(body), placed = body_placed(load);
        if (!bullet_nearest(&carrier, &placed, true, &(Closest){})) carry_forget(body);
        return;
    }
    float size = load->shape->outer_radius, arm = 2 * self->desc.radius + size + 0.2f;
    Vec eye = character_eye(body), reach = forward(body) * arm - VEC_UP * (size / 2);
    Hit wall = search_ray(eye, reach, &(Filter){.self = body, .no_dynamic = true});
    Vec hands = eye + reach * (wall.body ? MAX(wall.at.fraction - load->shape->inner_radius / arm, 0) : 1);
    float rate = MIN(STIFFNESS, 1 / dt);
    load->velocity =
        vec_limit((hands - load->pose.position) * rate, FASTEST_LOAD) + (wall.body ? VEC_ZERO : body->velocity);
    load->spin = vec_limit(quat_difference(load->pose.rotation, quat_mul(heading(body), self->grip)) * rate, 10);
    body_wake(load);
    bool caught = !in_sight(body, load) || vec_length(load->pose.position - eye) > self->desc.reach + arm;
    self->caught_seconds = caught ? self->caught_seconds + dt : 0;
    if (self->caught_seconds <= CAUGHT_SECONDS) return;
    load->velocity = load->spin = VEC_ZERO;
    let_go(load);
}

kiln_object kiln_object_aimed_at(kiln_object character) {
    const Body *body = character_get(character);
    if (!body) return (kiln_object){};
    bodies_sync();
    Hit hit = search_ray(character_eye(body), forward(body) * body->character->desc.reach, &(Filter){.self = body});
    return object_handle(hit.body ? hit.body->object : NULL);
}

bool kiln_object_pick_up(kiln_object character, kiln_object load) {
    Body *body = character_get(character);
    if (!body || (load.id && !body_get(load)) || held(body)) return false;
    carry_forget(body);
    if (!load.id) load = kiln_object_aimed_at(character);
    Body *taken = load.id ? body_get(load) : NULL;
    Character *self = body->character;
    if (!taken || !taken->leaf || !body->leaf || !body_is_dynamic(taken) || taken->carrier ||
        taken->mass * STANDARD_GRAVITY > self->desc.strength || load.id == self->ground.id)
        return false;
    float distance = vec_length(taken->pose.position - character_eye(body)) - taken->shape->outer_radius;
    if (distance > self->desc.reach || !in_sight(body, taken)) return false;
    self->load = taken;
    self->grip = quat_mul(quat_inverse(heading(body)), taken->pose.rotation);
    self->caught_seconds = 0;
    taken->carrier = body;
    bodies_set_apart(body, taken, APART_BY_CARRYING, true);
    return true;
}

kiln_object kiln_object_carried(kiln_object character) {
    const Body *load = held(character_get(character));
    return object_handle(load ? load->object : NULL);
}

static void release(kiln_object character, float speed) {
    const Body *body = character_get(character);
    Body *load = held(body);
    if (!load || !check_range("speed", speed, 0, MAX_SPEED)) return;
    load->velocity = vec_limit(body->velocity + forward(body) * speed, MAX_SPEED);
    load->spin = VEC_ZERO;
    let_go(load);
}

void kiln_object_drop(kiln_object character) {
    release(character, 0);
}

void kiln_object_throw(kiln_object character, float speed) {
    if (check_numbers("speed", speed)) release(character, or_default(speed, 10));
}
