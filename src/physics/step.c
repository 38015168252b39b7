// One step of physics. It visits only what is awake.
#include "core/hash.h"
#include "kiln/math.h"
#include "pack/pack.h"
#include "physics/body.h"
#include "rigs/rigs.h"
#include "world/scene.h"
#include "world/system.h"

#define SLEEP_SECONDS 0.5f
#define RESTING_SPEED 0.08f
#define FLOATING_SPEED 0.001f
#define CAMERA_RADIUS 0.2f

const char kiln_feature_physics = 1;

Vec physics_gravity = {0, -9.81f, 0, 0};
void (*physics_move_characters)(float dt);

static void drive_kinematics(float dt) {
    bodies_each(body, LIST_AWAKE) {
        if (body->kind != KILN_BODY_KIND_KINEMATIC) continue;
        kiln_object object = object_handle(body->object);
        if (!vec_equal(body->drive[0], VEC_ZERO)) kiln_object_move(object, vec_to(body->drive[0] * dt));
        if (!vec_equal(body->drive[1], VEC_ZERO))
            kiln_object_rotate(object, vec_to(body->drive[1]), vec_length(body->drive[1]) * dt);
        if (body->places[LIST_POSED]) body->stirred = 2;
    }
}

// A kinematic body is already where this step leaves it; what it touches needs to know how it got there.
static void measure_kinematics(float dt) {
    bodies_each(body, LIST_AWAKE) {
        if (body->kind != KILN_BODY_KIND_KINEMATIC || body->character) continue;
        body->velocity = vec_limit((body->pose.position - body->last_pose.position) / dt, MAX_SPEED);
        bool turned = !vec_equal(body->last_pose.rotation, body->pose.rotation);
        body->spin = turned ? quat_difference(body->last_pose.rotation, body->pose.rotation) / dt : VEC_ZERO;
        body->travel = body->velocity * dt;
        body->time = 1;
        body->last_pose = body->pose;
    }
}

static Body *island_of(Body *body) {
    while (body->island != body) body = body->island = body->island->island;
    return body;
}

static void finish_moving(Body *body, float dt) {
    if (body_is_dynamic(body)) {
        body->pose.position = vec_clamp(body->pose.position, -WORLD_EXTENT, WORLD_EXTENT);
        body_write_object(body);
        float speed = vec_length(body->velocity) + vec_length(body->spin) * body->shape->outer_radius;
        bool still = speed < (body->supported ? RESTING_SPEED : FLOATING_SPEED) && !body->no_sleep;
        body->still_seconds = still ? body->still_seconds + dt : 0;
    }
    if (body_is_dynamic(body) || body->fast) body_fit(body);
    body->fast = body->supported = false;
    body->bounces = 0;
    body->time = 0;
    body->travel = VEC_ZERO;
    body->island = body;
}

// Bodies that touch fall asleep together. An island's root is its most restless member.
static void fall_asleep(void) {
    array_each(manifold, &manifolds) {
        if (!body_is_dynamic(manifold->a) || !body_is_dynamic(manifold->b)) continue;
        Body *a = island_of(manifold->a), *b = island_of(manifold->b);
        if (a->still_seconds < b->still_seconds)
            b->island = a;
        else
            a->island = b;
    }
    bodies_each(body, LIST_AWAKE) {
        if (body_is_dynamic(body) ? island_of(body)->still_seconds < SLEEP_SECONDS : --body->stirred) continue;
        if (!body->character) body->velocity = body->spin = VEC_ZERO;
        body_list_remove(LIST_AWAKE, body);
    }
}

static void step(float dt) {
    for (int list = 0; list < LIST_COUNT; list++) body_list_compact(list);
    drive_kinematics(dt);
    bodies_doubt_parents();
    bodies_sync();
    bullet_trees_balance();
    measure_kinematics(dt);
    if (physics_move_characters) physics_move_characters(dt);
    pairs_update();
    solver_run(dt);
    sweeps_move(dt);
    bodies_each(body, LIST_AWAKE) finish_moving(body, dt);
    bodies_hold_dynamic();
    fall_asleep();
    bodies_doubt_parents();
}

static void end_step(float) {
    events_deliver();
}

static void leave_other_scenes(Body *body) {
    for (Pair *pair = body->object->scene == scene_active ? body->pairs : NULL; pair; pair = pair_next(pair, body))
        if (pair->touching && !bodies_share_scene(body, pair_other(pair, body))) events_leave(pair);
}

// So that the scene that heard a persistent body enter is the one that hears it leave.
static void part_from_scene(void) {
    bodies_visit(leave_other_scenes);
    events_deliver();
}

static uint64_t hash(uint64_t state) {
    state = hash_bytes(state, &physics_gravity, sizeof physics_gravity);
    bodies_each(body, LIST_AWAKE) {
        Vec motion[] = {body->velocity, body->spin, body->drive[0], body->drive[1]};
        state = hash_bytes(state, motion, sizeof motion);
    }
    return state;
}

bool physics_require(void) {
    static System system = {.order = SYSTEM_PHYSICS, .step = step, .end_step = end_step, .hash = hash};
    if (system.added) return true;
    if (!feature_require("physics")) return false;
    bullet_start();
    object_driver = body_driver;
    scene_parting = part_from_scene;
    system_add(&system);
    return true;
}

static bool spawn_body(Object *object, const kiln_object_desc *desc) {
    if (!desc->body) return true;
    kiln_body_desc body = *desc->body;
    if (!body.kind && body.mass == 0 && kiln_vec3_length(kiln_vec3_add(desc->velocity, desc->angular_velocity)) > 0)
        body.kind = KILN_BODY_KIND_KINEMATIC;
    return body_create(object, &body);
}

static kiln_vec3 clear_point(kiln_vec3 from, kiln_vec3 to, uint32_t layers, kiln_object target) {
    if (!physics_require()) return to;
    bodies_sync();
    BulletShape *ball = bullet_capsule(CAMERA_RADIUS, 0);
    Cast cast = {{ball, {vec_from(from), QUAT_IDENTITY}}, vec_from(to) - vec_from(from), 0, 0.01f};
    Hit hit =
        search_cast(&cast, &(Filter){.mask = layers, .ignore = body_find(object_find(target)), .no_dynamic = true});
    bullet_shape_free(ball);
    return hit.body ? vec_to(vec_from(from) + cast.motion * hit.at.fraction) : to;
}

__attribute__((constructor)) static void hook_in(void) {
    object_spawn_hooks[SPAWN_BODY] = spawn_body;
    rig_clear_point = clear_point;
}
