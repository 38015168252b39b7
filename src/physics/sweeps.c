// Continuous collision. A body that goes most of its own thickness in a step is cast along its way, and impacts are
// settled in the order of their times, so that two shots meet where they really are.
#include "core/queue.h"
#include "core/values.h"
#include "physics/body.h"

#define FAST_SHARE 0.8f // of the inner radius
#define MAX_BOUNCES 16

typedef struct {
    Body *body, *other; // no other: it has a clear way
    Body *spared;       // what it has just spun aside
    Closest at;
    float time;
} Impact;

static ARRAY(Impact) impacts;

// An impact that was, and perhaps still is, of this body or against it. A body's `watch` and `next` count from 1.
typedef struct {
    Body *body;
    uint32_t impact, next;
} Watch;

static ARRAY(Watch) watches;
// An impact's time above its index. Those that have changed since are skipped.
static Queue due;

static void watch(Body *body, uint32_t impact) {
    *array_push(&watches) = (Watch){body, impact, body->watch};
    body->watch = watches.count;
}

static uint64_t due_key(uint32_t index) {
    return (uint64_t)float_bits(impacts.items[index].time) << 32 | index;
}

static Pose pose_at(const Body *body, float time) {
    return (Pose){body->pose.position + body->travel * (time - body->time), body->pose.rotation};
}

static bool is_solid_pair(const Body *a, const Body *b) {
    return !a->trigger && !b->trigger && (body_is_dynamic(a) || body_is_dynamic(b));
}

static Box box_at(const Body *body, float time) {
    Pose pose = pose_at(body, time);
    return box_placed(&body->shape->bounds, &pose);
}

// It stops a little inside, so that the next step's contacts find it. `at->fraction` is of the time from `from` to
// `to`.
static bool cast_between(const Body *body, const Body *other, float from, float to, Closest *at) {
    float depth = MIN(0.1f * body->shape->inner_radius, 0.005f);
    Cast cast = {
        {body->shape->bullet, pose_at(body, from)}, (body->travel - other->travel) * (to - from), -depth, depth};
    Placed placed = {other->shape->bullet, pose_at(other, from)};
    Box swept = box_swept(box_at(body, from), cast.motion), target = box_at(other, from);
    at->fraction = 1;
    if (!box_overlaps(&swept, &target) || !bullet_cast(&cast, &placed, at)) return false;
    at->point += other->travel * ((to - from) * at->fraction);
    return true;
}

static const Bodies *search_way(const Body *body, float from, float to) {
    Box box = box_at(body, from);
    return search_box(&box, body->travel * (to - from));
}

static void find_impact(uint32_t index) {
    Impact *impact = &impacts.items[index];
    const Body *body = impact->body, *before = impact->other;
    impact->other = NULL;
    impact->time = 1;
    if (!body_is_dynamic(body) || body->bounces > MAX_BOUNCES) return;
    const Bodies *near = search_way(body, body->time, 1);
    array_each(found, near) {
        Body *other = *found;
        float from = body_is_dynamic(other) ? MAX(body->time, other->time) : body->time;
        Closest at;
        if (other == impact->spared || from >= impact->time || !is_solid_pair(body, other) ||
            !bodies_meet(body, other) || !cast_between(body, other, from, 1, &at))
            continue;
        float time = from + (1 - from) * at.fraction;
        if (time < impact->time) *impact = (Impact){impact->body, other, impact->spared, at, time};
    }
    if (!impact->other) return;
    queue_push(&due, due_key(index));
    if (impact->other != before) watch(impact->other, index);
}

// For a body whose way has changed.
static void find_impacts_again(const Body *body) {
    for (uint32_t next = body->watch; next; next = watches.items[next - 1].next) {
        uint32_t index = watches.items[next - 1].impact;
        if (impacts.items[index].body == body || impacts.items[index].other == body) find_impact(index);
    }
}

// The tree holds all of a fast body's way, until `body_fit`.
static void make_fast(Body *body) {
    if (!body->fast) {
        watch(body, impacts.count);
        array_push(&impacts)->body = body;
    }
    body->fast = true;
    float from = body_is_dynamic(body) ? body->time : 0;
    Box way = box_swept(box_at(body, from), body->travel * (1 - from));
    bullet_tree_move(body->in_still_tree, body->leaf, &way);
}

static bool is_fast(const Body *body) {
    return !body->shape->is_mesh && vec_length(body->travel) > FAST_SHARE * body->shape->inner_radius;
}

// A kinematic body has already been told that it left what it began the step on.
static bool began_on(const Body *body, const Body *other) {
    Placed a = {body->shape->bullet, pose_at(body, 0)}, b = {other->shape->bullet, pose_at(other, 0)};
    return bullet_nearest(&a, &b, true, &(Closest){.gap = TOUCH_GAP});
}

// Reports the triggers that it crosses. What a kinematic body would run through is swept against it in turn.
static void pass_through(Body *body, float from, float to) {
    const Bodies *near = search_way(body, from, to);
    array_each(found, near) {
        Body *other = *found;
        bool solid = is_solid_pair(body, other);
        Closest at;
        if ((solid && (body_is_dynamic(body) || body->character)) || !bodies_meet(body, other) ||
            !cast_between(body, other, from, to, &at))
            continue;
        if (solid) {
            body_wake(other);
            make_fast(other);
        } else if ((!body->character || other->trigger) && (body_is_dynamic(body) || !began_on(body, other))) {
            bodies_touch(body, other, at.point, at.normal);
        }
    }
}

static void advance(Body *body, float time) {
    if (!body_is_dynamic(body) || time <= body->time) return;
    if (body->fast) pass_through(body, body->time, time);
    body->pose = pose_at(body, time);
    body->time = time;
}

// A glancing blow with no bounce only shortens the way: the solver deals with it next step, with spin and friction.
static void settle(Impact *impact, float dt) {
    Body *a = impact->body, *b = impact->other;
    Vec normal = impact->at.normal;
    advance(a, impact->time);
    advance(b, impact->time);
    bodies_touch(a, b, impact->at.point, normal);
    Vec relative = a->travel - b->travel, arm = impact->at.point - b->pose.position;
    float closing = MAX(-vec_dot(relative, normal), 0), restitution = MAX(a->restitution, b->restitution);
    float softness = a->inverse_mass + b->inverse_mass;
    bool real = restitution > 0 || closing > a->shape->outer_radius, spins = real && body_is_dynamic(b) && !b->fast;
    if (spins) {
        Vec lever = quat_rotate(quat_inverse(b->pose.rotation), vec_cross(arm, normal));
        softness += vec_dot(lever, lever * b->inverse_inertia);
    }
    Vec change = normal * (closing * (1 + restitution));
    float grip = __builtin_sqrtf(a->friction * b->friction) * (1 - restitution) * closing;
    if (real) change -= vec_limit(relative + normal * closing, grip);
    change /= softness;
    a->travel += change * a->inverse_mass;
    b->travel -= change * b->inverse_mass;
    if (real) {
        body_impulse(a, change / dt, VEC_ZERO);
        body_impulse(b, -change / dt, spins ? vec_cross(change / dt, arm) : VEC_ZERO);
    }
    impact->spared = spins ? b : NULL;
    if (++a->bounces > MAX_BOUNCES) a->travel = VEC_ZERO;
    make_fast(a);
    if (body_is_dynamic(b)) body_wake(b);
    if (body_is_dynamic(b) && (b->fast || is_fast(b))) make_fast(b);
    find_impacts_again(a);
    if (body_is_dynamic(b)) find_impacts_again(b);
}

void sweeps_move(float dt) {
    impacts.count = 0;
    bodies_each(body, LIST_AWAKE) if (is_fast(body)) make_fast(body);
    for (uint32_t i = 0; i < impacts.count; i++)
        if (!body_is_dynamic(impacts.items[i].body)) pass_through(impacts.items[i].body, 0, 1);
    for (uint32_t i = 0; i < impacts.count; i++) find_impact(i);
    while (due.count) {
        uint64_t key = queue_pop(&due);
        Impact *first = &impacts.items[(uint32_t)key];
        if (first->other && key == due_key((uint32_t)key)) settle(first, dt);
    }
    bodies_each(body, LIST_AWAKE) advance(body, 1);
    array_each(each, &watches) each->body->watch = 0;
    watches.count = 0;
}
