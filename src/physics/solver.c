// Sequential impulses with the settings of Bullet's own solver, on four manifolds at once: one in each SIMD lane.
#include "physics/body.h"

#define ITERATIONS 10
#define WARM_START 0.85f
#define ERROR_REDUCTION 0.2f
// An overlap deeper than this is pushed out without leaving any velocity behind.
#define DEEP_GAP (-0.04f)
#define PUSH_TURN_SHARE 0.1f
#define LEAST_BOUNCE_SPEED 0.5f
#define INLINE static inline __attribute__((always_inline))

typedef struct {
    f32x4 x, y, z;
} Wide;

// Slot 0 stands for all that is still, and slot N for the Nth awake body.
typedef struct {
    Vec motion[2][2]; // velocity and spin: real, and pushed
    Vec centre;       // the last lane holds the inverse mass
    Vec inertia[3];   // inverse, in the world
    uint32_t next_batch[4];
} Slot;

typedef struct {
    Wide axis, arms[2], turns[2];
    f32x4 mass, impulse;
} Row;

typedef struct {
    Row normal, tangents[2];
    f32x4 target, push_target, push_impulse;
} Point;

// No dynamic body is in two lanes.
typedef struct {
    const Manifold *lanes[4];
    Slot *slots[2][4];
    f32x4 inverse_mass[2], friction;
    uint32_t filled, point_count;
    Point *points;
    bool deep;
} Batch;

typedef struct {
    Wide velocity[2], spin[2];
} Motion;

static ARRAY(Slot) slots;
static ARRAY(Batch) batches[4]; // by their number of points
static ARRAY(Point) points;

#define each_batch(batch)                                                                                              \
    for (int size_ = 3; size_ >= 0; size_--) array_each(batch, &batches[size_])

INLINE f32x4 dot(Wide a, Wide b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

INLINE Wide cross(Wide a, Wide b) {
    return (Wide){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

INLINE Wide add_scaled(Wide a, Wide b, f32x4 scale) {
    return (Wide){a.x + b.x * scale, a.y + b.y * scale, a.z + b.z * scale};
}

INLINE Wide subtract(Wide a, Wide b) {
    return (Wide){a.x - b.x, a.y - b.y, a.z - b.z};
}

INLINE f32x4 where(i32x4 mask, f32x4 value) {
    return (f32x4)(mask & (i32x4)value);
}

INLINE f32x4 root(f32x4 v) {
#ifdef __wasm_simd128__
    return (f32x4)wasm_f32x4_sqrt((v128_t)v);
#else
    return (f32x4){__builtin_sqrtf(v[0]), __builtin_sqrtf(v[1]), __builtin_sqrtf(v[2]), __builtin_sqrtf(v[3])};
#endif
}

INLINE Wide transpose(f32x4 a, f32x4 b, f32x4 c, f32x4 d, f32x4 *last) {
    f32x4 ab = SHUFFLE(a, b, 0, 4, 1, 5), cd = SHUFFLE(c, d, 0, 4, 1, 5);
    f32x4 ab_high = SHUFFLE(a, b, 2, 6, 3, 7), cd_high = SHUFFLE(c, d, 2, 6, 3, 7);
    if (last) *last = SHUFFLE(ab_high, cd_high, 2, 3, 6, 7);
    return (Wide){SHUFFLE(ab, cd, 0, 1, 4, 5), SHUFFLE(ab, cd, 2, 3, 6, 7), SHUFFLE(ab_high, cd_high, 0, 1, 4, 5)};
}

#define GATHER(four, field, last)                                                                                      \
    transpose((four)[0]->field, (four)[1]->field, (four)[2]->field, (four)[3]->field, last)

INLINE Motion load(const Batch *batch, int pushed) {
    Slot *const *a = batch->slots[0], *const *b = batch->slots[1];
    return (Motion){{GATHER(a, motion[pushed][0], NULL), GATHER(b, motion[pushed][0], NULL)},
                    {GATHER(a, motion[pushed][1], NULL), GATHER(b, motion[pushed][1], NULL)}};
}

INLINE void scatter(Slot *const *four, int pushed, int angular, Wide value) {
    Wide first = transpose(value.x, value.y, value.z, VEC_ZERO, &four[3]->motion[pushed][angular]);
    four[0]->motion[pushed][angular] = first.x;
    four[1]->motion[pushed][angular] = first.y;
    four[2]->motion[pushed][angular] = first.z;
}

INLINE void store(const Batch *batch, int pushed, const Motion *motion) {
    scatter(batch->slots[0], pushed, 0, motion->velocity[0]);
    scatter(batch->slots[0], pushed, 1, motion->spin[0]);
    scatter(batch->slots[1], pushed, 0, motion->velocity[1]);
    scatter(batch->slots[1], pushed, 1, motion->spin[1]);
}

INLINE f32x4 parting_speed(const Row *row, const Motion *motion) {
    return dot(row->axis, subtract(motion->velocity[0], motion->velocity[1])) +
           (dot(row->arms[0], motion->spin[0]) - dot(row->arms[1], motion->spin[1]));
}

INLINE void apply(const Batch *batch, const Row *row, f32x4 impulse, Motion *motion) {
    motion->velocity[0] = add_scaled(motion->velocity[0], row->axis, impulse * batch->inverse_mass[0]);
    motion->velocity[1] = add_scaled(motion->velocity[1], row->axis, -impulse * batch->inverse_mass[1]);
    motion->spin[0] = add_scaled(motion->spin[0], row->turns[0], impulse);
    motion->spin[1] = add_scaled(motion->spin[1], row->turns[1], -impulse);
}

INLINE void solve_normal(const Batch *batch, const Row *row, f32x4 target, f32x4 *total, Motion *motion) {
    f32x4 impulse = lane_max(*total + (target - parting_speed(row, motion)) * row->mass, splat(0));
    apply(batch, row, impulse - *total, motion);
    *total = impulse;
}

INLINE void solve_friction(const Batch *batch, Point *point, Motion *motion) {
    Row *u = &point->tangents[0], *v = &point->tangents[1];
    f32x4 along_u = u->impulse - parting_speed(u, motion) * u->mass;
    f32x4 along_v = v->impulse - parting_speed(v, motion) * v->mass;
    f32x4 limit = batch->friction * point->normal.impulse;
    f32x4 share = limit / lane_max(root(along_u * along_u + along_v * along_v), limit + 1e-20f);
    along_u *= share;
    along_v *= share;
    apply(batch, u, along_u - u->impulse, motion);
    apply(batch, v, along_v - v->impulse, motion);
    u->impulse = along_u;
    v->impulse = along_v;
}

// Characters push by force, not by contact, so they count as still.
static Slot *slot_of(const Body *body) {
    return &slots.items[body->character ? 0 : body->places[LIST_AWAKE]];
}

static void fill_slots(void) {
    slots.count = 0;
    array_extend(&slots, body_lists[LIST_AWAKE].count + 1);
    bodies_each(body, LIST_AWAKE) {
        Slot *slot = &slots.items[body->places[LIST_AWAKE]];
        slot->motion[0][0] = body->velocity;
        slot->motion[0][1] = body->spin;
        slot->centre = body->pose.position + QUAT_IDENTITY * body->inverse_mass;
        f32x4 inverse = quat_inverse(body->pose.rotation);
        Affine turn = affine_compose(VEC_ZERO, inverse, splat(1));
        for (int i = 0; i < 3; i++) {
            Vec axis = turn.rows[i], scaled = axis * body->inverse_inertia[i];
            slot->inertia[0] += scaled * LANE(axis, 0);
            slot->inertia[1] += scaled * LANE(axis, 1);
            slot->inertia[2] += scaled * LANE(axis, 2);
        }
    }
}

static void fill_batches(void) {
    static f32x4 no_impulses;
    static const Manifold nothing = {.points = {{.impulses = &no_impulses},
                                                {.impulses = &no_impulses},
                                                {.impulses = &no_impulses},
                                                {.impulses = &no_impulses}}};
    uint32_t first_open[4] = {}, point_count = 0;
    for (int size = 0; size < 4; size++) batches[size].count = 0;
    array_each(manifold, &manifolds) {
        uint32_t size = manifold->count - 1;
        Slot *a = slot_of(manifold->a), *b = slot_of(manifold->b), *still = slots.items;
        uint32_t at = MAX(first_open[size], MAX(a->next_batch[size], b->next_batch[size]));
        while (at < batches[size].count && batches[size].items[at].filled == 4) at++;
        if (at == batches[size].count) {
            *array_push(&batches[size]) = (Batch){{&nothing, &nothing, &nothing, &nothing},
                                                  {{still, still, still, still}, {still, still, still, still}},
                                                  .point_count = manifold->count};
            point_count += manifold->count;
        }
        Batch *batch = &batches[size].items[at];
        batch->lanes[batch->filled] = manifold;
        batch->slots[0][batch->filled] = a;
        batch->slots[1][batch->filled++] = b;
        if (a->centre[3] > 0) a->next_batch[size] = at + 1;
        if (b->centre[3] > 0) b->next_batch[size] = at + 1;
        while (first_open[size] < batches[size].count && batches[size].items[first_open[size]].filled == 4)
            first_open[size]++;
    }
    array_reserve(&points, point_count);
}

static void prepare_row(Row *row, const Batch *batch, const Wide *offsets, const Wide (*inertia)[3]) {
    f32x4 softness = batch->inverse_mass[0] + batch->inverse_mass[1];
    for (int side = 0; side < 2; side++) {
        Wide arm = row->arms[side] = cross(offsets[side], row->axis);
        row->turns[side] = (Wide){dot(inertia[side][0], arm), dot(inertia[side][1], arm), dot(inertia[side][2], arm)};
        softness += dot(arm, row->turns[side]);
    }
    row->mass = where(softness > 0, 1 / softness);
}

// Before gravity is applied, so that a bounce gains nothing from it.
static void prepare(Batch *batch, float dt) {
    f32x4 restitution = VEC_ZERO, friction = VEC_ZERO;
    for (uint32_t lane = 0; lane < batch->filled; lane++) {
        const Body *a = batch->lanes[lane]->a, *b = batch->lanes[lane]->b;
        friction[lane] = a->friction * b->friction;
        restitution[lane] = MAX(a->restitution, b->restitution);
    }
    batch->friction = root(friction);
    Wide centres[2], inertia[2][3];
    for (int side = 0; side < 2; side++) {
        centres[side] = GATHER(batch->slots[side], centre, &batch->inverse_mass[side]);
        for (int i = 0; i < 3; i++) inertia[side][i] = GATHER(batch->slots[side], inertia[i], NULL);
    }
    Motion motion = load(batch, 0);
    for (uint32_t i = 0; i < batch->point_count; i++) {
        Point *point = &batch->points[i];
        f32x4 gap;
        Wide position = GATHER(batch->lanes, points[i].position, NULL);
        Wide offsets[2] = {subtract(position, centres[0]), subtract(position, centres[1])};
        Wide n = point->normal.axis = GATHER(batch->lanes, points[i].normal, &gap);
        // This basis jumps only for normals halfway between level and upright.
        i32x4 upright = n.y * n.y > 0.5f;
        Wide u = {where(~upright, n.z), where(upright, n.z), -where(upright, n.y) - where(~upright, n.x)};
        u = add_scaled((Wide){}, u, 1 / root(dot(u, u) + 1e-20f));
        point->tangents[0].axis = u;
        point->tangents[1].axis = cross(n, u);
        prepare_row(&point->normal, batch, offsets, inertia);
        prepare_row(&point->tangents[0], batch, offsets, inertia);
        prepare_row(&point->tangents[1], batch, offsets, inertia);

        f32x4 last;
        Wide kept = GATHER(batch->lanes, points[i].impulses[0], &last);
        point->normal.impulse = kept.x * WARM_START;
        point->tangents[0].impulse = kept.z * WARM_START;
        point->tangents[1].impulse = last * WARM_START;

        f32x4 closing = -parting_speed(&point->normal, &motion), closes_gap = gap * (-1 / dt);
        i32x4 deep = gap < DEEP_GAP, bounces = (closing > LEAST_BOUNCE_SPEED) & (closing > -closes_gap);
        bounces &= restitution > 0;
        f32x4 target = where(gap > 0, closes_gap) + where(~deep & (gap <= 0), closes_gap * ERROR_REDUCTION);
        point->target = where(bounces, lane_max(closing * restitution, target)) + where(~bounces, target);
        point->push_target = where(deep, closes_gap * ERROR_REDUCTION) + where(~deep, splat(-1e9f));
        point->push_impulse = VEC_ZERO;
        batch->deep |= sign_bits(deep) != 0;
    }
}

static void apply_forces(float dt) {
    bodies_each(body, LIST_AWAKE) {
        if (!body_is_dynamic(body)) continue;
        Slot *slot = slot_of(body);
        Vec pull = physics_gravity * (body->carrier ? 0 : body->gravity_scale) + body->force * body->inverse_mass;
        Vec twist = slot->inertia[0] * body->torque[0] + slot->inertia[1] * body->torque[1] +
                    slot->inertia[2] * body->torque[2];
        slot->motion[0][0] = vec_limit((body->velocity + pull * dt) / (1 + body->damping * dt), MAX_SPEED);
        slot->motion[0][1] = vec_limit((body->spin + twist * dt) / (1 + body->angular_damping * dt), MAX_SPIN);
        body->force = body->torque = VEC_ZERO;
    }
}

static void warm_start(const Batch *batch) {
    Motion motion = load(batch, 0);
    for (const Point *point = batch->points; point < batch->points + batch->point_count; point++) {
        apply(batch, &point->normal, point->normal.impulse, &motion);
        for (int i = 0; i < 2; i++) apply(batch, &point->tangents[i], point->tangents[i].impulse, &motion);
    }
    store(batch, 0, &motion);
}

static void solve(const Batch *batch) {
    Motion motion = load(batch, 0);
    Point *end = batch->points + batch->point_count;
    for (Point *point = batch->points; point < end; point++)
        solve_normal(batch, &point->normal, point->target, &point->normal.impulse, &motion);
    for (Point *point = batch->points; point < end; point++) solve_friction(batch, point, &motion);
    store(batch, 0, &motion);
}

static void push(const Batch *batch) {
    Motion motion = load(batch, 1);
    for (Point *point = batch->points; point < batch->points + batch->point_count; point++)
        solve_normal(batch, &point->normal, point->push_target, &point->push_impulse, &motion);
    store(batch, 1, &motion);
}

static void keep_impulses(const Batch *batch) {
    for (uint32_t i = 0; i < batch->point_count; i++) {
        const Point *point = &batch->points[i];
        for (uint32_t lane = 0; lane < batch->filled; lane++)
            *batch->lanes[lane]->points[i].impulses = (f32x4){
                point->normal.impulse[lane], 0, point->tangents[0].impulse[lane], point->tangents[1].impulse[lane]};
    }
}

void solver_run(float dt) {
    fill_slots();
    fill_batches();
    Point *next = points.items;
    each_batch(batch) {
        batch->points = next;
        next += batch->point_count;
        prepare(batch, dt);
    }
    apply_forces(dt);
    each_batch(batch) warm_start(batch);
    for (int round = 0; round < ITERATIONS; round++) each_batch(batch) {
            solve(batch);
            if (batch->deep) push(batch);
        }
    each_batch(batch) keep_impulses(batch);
    bodies_each(body, LIST_AWAKE) {
        if (!body_is_dynamic(body)) continue;
        const Slot *slot = slot_of(body);
        body->velocity = vec_limit(slot->motion[0][0], MAX_SPEED);
        body->spin = vec_limit(slot->motion[0][1], MAX_SPIN);
        body->travel = (body->velocity + slot->motion[1][0]) * dt;
        body->pose.rotation =
            quat_turn(body->pose.rotation, vec_limit((body->spin + slot->motion[1][1] * PUSH_TURN_SHARE) * dt, 1.5f));
    }
}
