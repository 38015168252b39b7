// The making of characters, and what a game asks of them.
#include "physics/character.h"

#include "core/error.h"
#include "core/values.h"
#include "kiln/math.h"
#include "physics/blocks.h"

#define JUMP_GRACE_SECONDS 0.1f

void (*first_person_steer)(Body *body);
void (*first_person_follow)(Body *body, float dt);

static void move_all(float dt) {
    bodies_each(body, LIST_CHARACTERS) {
        if (body->character->camera.id) first_person_steer(body);
        character_move(body, dt);
        if (body->character->camera.id) first_person_follow(body, dt);
        carry_step(body, dt);
    }
}

static void changing(Body *body, BodyChange change) {
    for (Pair *pair = body->apart_count ? body->pairs : NULL, *next; pair; pair = next) {
        next = pair_next(pair, body);
        Body *other = pair_other(pair, body);
        if (!(pair->apart & APART_BY_CARRYING) || (change == BODY_CHANGES_SCENE && bodies_share_scene(body, other)))
            continue;
        carry_forget(other->character && other->character->load == body ? other : body);
    }
    Character *character = body->character;
    if (!character || change != BODY_GOES) return;
    body_list_remove(LIST_CHARACTERS, body);
    recipe_release(character->recipes[0]);
    recipe_release(character->recipes[1]);
    block_free(character);
    body->character = NULL;
}

static bool setting(const char *what, float *value, float fallback, float low, float high) {
    *value = or_default(*value, fallback);
    return check_range(what, *value, low, high);
}

static bool complete(kiln_character_desc *d) {
    return check_numbers("yaw", d->yaw) && setting("height", &d->height, 1.8f, 0.1f, 100) &&
           setting("radius", &d->radius, d->height / 6, 0.01f, d->height / 2) &&
           setting("crouch_height", &d->crouch_height, MAX(d->height / 2, 2 * d->radius), 2 * d->radius, d->height) &&
           setting("step_height", &d->step_height, d->height / 5, 0, d->height) &&
           setting("slope_limit", &d->slope_limit, 0.803f, 0, 1.5f) && setting("speed", &d->speed, 4, 0, 1000) &&
           setting("run_speed", &d->run_speed, d->speed * 1.75f, 0, MAX_SPEED) &&
           setting("crouch_speed", &d->crouch_speed, d->speed / 2, 0, 1000) &&
           setting("acceleration", &d->acceleration, 50, 0, 1e6f) &&
           setting("jump_height", &d->jump_height, 1.1f, 0, 1000) && setting("strength", &d->strength, 500, 0, 1e9f) &&
           setting("reach", &d->reach, 3, 0, 1000);
}

static kiln_body_desc capsule(const kiln_character_desc *desc, float height) {
    return (kiln_body_desc){.kind = KILN_BODY_KIND_KINEMATIC,
                            .mass = 70,
                            .radius = desc->radius,
                            .height = height - CHARACTER_SKIN,
                            .offset = {0, (height + CHARACTER_SKIN) / 2, 0},
                            .gravity_scale = desc->gravity_scale,
                            .layers = desc->layers,
                            .mask = desc->mask};
}

kiln_object kiln_character_spawn(const kiln_character_desc *desc) {
    kiln_character_desc own = desc ? *desc : (kiln_character_desc){};
    if (!physics_require() || !complete(&own)) return (kiln_object){};
    kiln_body_desc standing = capsule(&own, own.height), crouching = capsule(&own, own.crouch_height);
    kiln_object object = kiln_spawn(&(kiln_object_desc){.position = own.position,
                                                        .rotation = kiln_quat_angles(own.yaw, 0, 0),
                                                        .body = &standing,
                                                        .persistent = own.persistent});
    Body *body = body_find(object_find(object));
    if (!body) return (kiln_object){};
    body->character = block_alloc(sizeof(Character));
    *body->character = (Character){
        .desc = own,
        .recipes = {recipe_acquire(body->object, &standing), recipe_acquire(body->object, &crouching)},
        .least_ground_up = cosf(own.slope_limit) - 1e-4f,
        .air_seconds = INFINITY,
    };
    body_list_add(LIST_CHARACTERS, body);
    body_changing = changing;
    physics_move_characters = move_all;
    return object;
}

Body *character_get(kiln_object handle) {
    const Body *body = body_find(object_get(handle));
    if (body && body->character) return body_get(handle);
    fail("this object is not a character");
    return NULL;
}

Vec character_eye(const Body *body) {
    return body->pose.position + VEC_UP * (body->shape->bounds.max[1] - body->character->desc.radius / 2);
}

f32x4 character_facing(const Body *body) {
    kiln_object camera = body->character->camera;
    return object_find(camera) ? quat_from(kiln_object_world_rotation(camera)) : body->pose.rotation;
}

void kiln_object_walk(kiln_object character, kiln_vec3 direction, bool run) {
    Body *body = character_get(character);
    if (!body || !check_numbers("direction", direction)) return;
    Character *self = body->character;
    float speed = self->crouching ? self->desc.crouch_speed : run ? self->desc.run_speed : self->desc.speed;
    self->wish = vec_limit(vec_level(vec_from(direction)), 1) * speed;
}

bool kiln_object_jump(kiln_object character) {
    Body *body = character_get(character);
    if (!body || body->character->air_seconds > JUMP_GRACE_SECONDS) return false;
    Character *self = body->character;
    self->velocity[1] = sqrtf(2 * MAX(-physics_gravity[1] * body->gravity_scale, 0) * self->desc.jump_height);
    self->ground = (kiln_object){};
    self->air_seconds = INFINITY;
    return true;
}

void kiln_object_set_crouching(kiln_object character, bool crouching) {
    Body *body = character_get(character);
    if (body) body->character->wants_crouch = crouching;
}

bool kiln_object_crouching(kiln_object character) {
    const Body *body = character_get(character);
    return body && body->character->crouching;
}

kiln_object kiln_object_ground(kiln_object character) {
    const Body *body = character_get(character);
    return object_handle(body ? object_find(body->character->ground) : NULL);
}
