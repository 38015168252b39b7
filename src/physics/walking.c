// How a character moves: it slides along what it meets, steps up ledges, and keeps to the ground.
#include "kiln/math.h"
#include "physics/character.h"

#include <math.h>

#define MAX_SLIDES 5
#define TERMINAL_SPEED 55.0f
#define AIR_CONTROL (1.0f / 3)

typedef struct {
    Body *body;
    Character *self;
    Filter filter;
    Vec centre;
    float dt;
} Walk;

typedef struct {
    Vec normals[MAX_SLIDES];
    int count;
    Hit obstacle; // the first that was too steep to walk up
} Slide;

static Placed capsule_at(const Walk *walk, Vec centre) {
    return (Placed){walk->body->shape->bullet, {centre, QUAT_IDENTITY}};
}

static Hit cast(const Walk *walk, Vec from, Vec motion) {
    return search_cast(&(Cast){capsule_at(walk, from), motion, CHARACTER_SKIN, CHARACTER_SKIN / 4}, &walk->filter);
}

static bool is_walkable(const Walk *walk, Vec normal) {
    return normal[1] >= walk->self->least_ground_up;
}

// The part of `v` that goes into none of the planes: along one, along the crease of two, or nothing in a corner.
static Vec clip(Vec v, const Vec *normals, int count) {
    for (int i = -1; i < count; i++)
        for (int j = -1; j < MAX(i, 0); j++) {
            if (i >= 0 && j < 0 && vec_dot(v, normals[i]) >= 0) continue;
            Vec crease = j < 0 ? VEC_ZERO : vec_unit(vec_cross(normals[i], normals[j]));
            Vec left = i < 0 ? v : j < 0 ? v - normals[i] * vec_dot(v, normals[i]) : crease * vec_dot(v, crease);
            int free = 0;
            while (free < count && vec_dot(left, normals[free]) >= -1e-4f * vec_length(v)) free++;
            if (free == count) return left;
        }
    return VEC_ZERO;
}

// A wall may turn a character aside, but not back the way it came.
static Vec unless_unwished(const Walk *walk, Vec v) {
    return vec_dot(v, walk->self->wish) < 0 ? VEC_ZERO : v;
}

// Steep ground is a wall to one who walks into it, or it could be climbed. `level` motion keeps its pace on slopes.
static Slide slide(Walk *walk, Vec motion, bool level, Vec ground_normal) {
    Slide result = {};
    Vec wanted = motion;
    for (int round = 0; round < MAX_SLIDES && vec_length(motion) > 1e-5f; round++) {
        Vec way = motion;
        if (level) way[1] = -vec_dot(motion, ground_normal) / ground_normal[1];
        Hit hit = cast(walk, walk->centre, way);
        walk->centre += way * hit.at.fraction;
        if (!hit.body) break;
        Vec normal = hit.at.normal;
        motion *= 1 - hit.at.fraction;
        wanted *= 1 - hit.at.fraction;
        if (level && is_walkable(walk, normal)) {
            ground_normal = normal;
            continue;
        }
        if (!result.obstacle.body && !is_walkable(walk, normal)) result.obstacle = hit;
        if (level && vec_dot(motion, vec_level(normal)) >= 0) {
            ground_normal = VEC_UP;
            continue;
        }
        result.normals[result.count++] = level ? vec_unit(vec_level(normal)) : normal;
        motion = clip(wanted, result.normals, result.count);
        if (level) motion = unless_unwished(walk, motion);
    }
    return result;
}

// On an edge, the capsule's normal says nothing of the surface: a ray finds what lies just beyond.
static bool supports(const Walk *walk, Hit *hit) {
    if (!hit->body || hit->at.normal[1] < 0.02f) return false;
    if (is_walkable(walk, hit->at.normal)) return true;
    Vec above = hit->at.point + (VEC_UP - vec_unit(vec_level(hit->at.normal))) * (2 * CHARACTER_SKIN);
    Hit top = search_ray(above, VEC_UP * (-4 * CHARACTER_SKIN), &walk->filter);
    hit->at.normal = VEC_UP;
    return top.body && is_walkable(walk, top.at.normal);
}

static void stand_on(Walk *walk, const Hit *hit) {
    Character *self = walk->self;
    self->ground = object_handle(hit->body->object);
    self->ground_normal = hit->at.normal;
    self->ground_height = hit->at.point[1];
    self->velocity[1] = self->air_seconds = 0;
}

static bool settle(Walk *walk, float depth, float highest) {
    Hit hit = cast(walk, walk->centre, VEC_UP * -depth);
    if (!supports(walk, &hit) || hit.at.point[1] > highest) return false;
    if (depth * hit.at.fraction > 1e-3f) walk->centre[1] -= depth * hit.at.fraction;
    stand_on(walk, &hit);
    return true;
}

static float feet_height(const Walk *walk) {
    return walk->centre[1] + walk->body->shape->bounds.min[1] - CHARACTER_SKIN;
}

// Up, across and down again, if that gets further than `walk` did.
static bool step_up(Walk *walk, Vec start, Vec motion, Slide *slid) {
    Walk over = *walk;
    over.centre = start;
    float highest = MAX(walk->self->ground_height, feet_height(&over)) + walk->self->desc.step_height + 1e-3f;
    if (slid->obstacle.at.point[1] > highest) return false;
    float lift = highest - feet_height(&over);
    lift *= cast(walk, start, VEC_UP * lift).at.fraction;
    over.centre[1] += lift;
    Slide across = slide(&over, motion, true, VEC_UP);
    if (vec_dot(over.centre - walk->centre, vec_unit(motion)) < 1e-3f || !settle(&over, lift + CHARACTER_SKIN, highest))
        return false;
    *walk = over;
    *slid = across;
    return true;
}

// With no more force than its strength, and to no more than its own speed.
static void push(const Walk *walk, const Hit *hit) {
    Vec way = -vec_unit(vec_level(hit->at.normal));
    float lag = vec_dot(walk->self->velocity + walk->self->drift - hit->body->velocity, way);
    if (lag > 0)
        body_impulse(hit->body, way * MIN(lag * hit->body->mass, walk->self->desc.strength * walk->dt), VEC_ZERO);
}

static void move_across(Walk *walk, bool grounded) {
    Character *self = walk->self;
    Vec start = walk->centre, motion = vec_level(self->velocity + (grounded ? VEC_ZERO : self->drift)) * walk->dt;
    Slide slid = slide(walk, motion, true, grounded ? self->ground_normal : VEC_UP);
    if (grounded && slid.obstacle.body) step_up(walk, start, motion, &slid);
    if (slid.obstacle.body && body_is_dynamic(slid.obstacle.body)) {
        push(walk, &slid.obstacle);
        return;
    }
    if (!slid.count) return;
    Vec along = unless_unwished(walk, clip(vec_level(self->velocity), slid.normals, slid.count));
    self->velocity = along + VEC_UP * self->velocity[1];
    if (!grounded) self->drift = clip(self->drift, slid.normals, slid.count);
}

// Gravity comes in two halves, which makes a jump as high as was asked at any step rate.
static void fall(Walk *walk) {
    Character *self = walk->self;
    float pull = physics_gravity[1] * walk->body->gravity_scale * walk->dt;
    float rise = (self->velocity[1] + pull / 2) * walk->dt;
    self->velocity[1] = MAX(self->velocity[1] + pull, -TERMINAL_SPEED);
    self->air_seconds += walk->dt;
    self->ground = (kiln_object){};
    if (rise <= 0 && settle(walk, CHARACTER_SKIN - rise, INFINITY)) return;
    float before = walk->centre[1];
    Slide slid = slide(walk, VEC_UP * rise, false, VEC_UP);
    if (!slid.count || fabsf(walk->centre[1] - before) > 0.1f * fabsf(rise)) return;
    // A head has met a ceiling; or it is wedged between steep faces, and may jump out.
    self->velocity[1] = 0;
    if (rise < 0) self->air_seconds = 0;
}

static void ride(Walk *walk, const Body *ground) {
    Vec arm = walk->centre - ground->pose.position, start = walk->centre;
    // A kinematic body has already moved, and a dynamic one is about to.
    Vec spin = body_is_dynamic(ground) ? VEC_ZERO : ground->spin, motion = ground->velocity * walk->dt;
    arm += motion;
    if (!vec_equal(spin, VEC_ZERO)) motion += quat_rotate(quat_turn(QUAT_IDENTITY, spin * walk->dt), arm) - arm;
    walk->self->drift = motion / walk->dt;
    walk->filter.ignore = ground;
    slide(walk, motion, false, VEC_UP);
    walk->filter.ignore = NULL;
    walk->self->ground_height += walk->centre[1] - start[1];
    if (spin[1] == 0) return;
    walk->body->pose.rotation = quat_turn(walk->body->pose.rotation, VEC_UP * (spin[1] * walk->dt));
    if (object_find(walk->self->camera)) kiln_object_rotate(walk->self->camera, vec_to(VEC_UP), spin[1] * walk->dt);
}

// Out of whatever has moved into it, but never through a wall.
static void recover(Walk *walk) {
    for (int round = 0; round < 3; round++) {
        Placed placed = capsule_at(walk, walk->centre);
        Hit near = search_nearest(&placed, CHARACTER_SKIN / 2, &walk->filter);
        if (!near.body) return;
        walk->filter.ignore = near.body;
        slide(walk, near.at.normal * (CHARACTER_SKIN - near.at.gap), false, VEC_UP);
        walk->filter.ignore = NULL;
    }
}

static void change_stance(Walk *walk) {
    Character *self = walk->self;
    Body *body = walk->body;
    if (self->crouching == self->wants_crouch) return;
    float growth = (self->desc.height - self->desc.crouch_height) * body->scale[1];
    if (self->crouching && cast(walk, walk->centre, VEC_UP * growth).body) return;
    self->crouching = self->wants_crouch;
    recipe_release(body->recipe);
    body->recipe = self->recipes[self->crouching];
    body->recipe->shared.users++;
    body->pose.position = walk->centre;
    body_reshape(body);
    walk->centre = body->pose.position;
}

void character_move(Body *body, float dt) {
    Character *self = body->character;
    Walk walk = {body, self, {.self = body}, body->pose.position, dt};
    Pose before = body->pose;
    if (vec_length(before.position - self->written) > self->desc.radius) self->ground = (kiln_object){};
    if (!vec_equal(body->velocity, self->reported)) {
        self->velocity = body->velocity;
        self->drift = VEC_ZERO;
        if (self->velocity[1] > 0) self->ground = (kiln_object){};
    }
    const Body *ground = body_find(object_find(self->ground));
    bool grounded = ground && bodies_meet(body, ground);
    if (grounded) ride(&walk, ground);
    if (!grounded) self->velocity[1] += MAX(self->drift[1], 0);
    if (!grounded) self->drift[1] = 0;
    recover(&walk);
    Vec carried = walk.centre;
    change_stance(&walk);
    Vec start = before.position + (walk.centre - carried);

    float change = self->desc.acceleration * dt * (grounded ? 1 : AIR_CONTROL);
    self->velocity += vec_limit(self->wish - vec_level(self->velocity), change);
    move_across(&walk, grounded);
    self->wish = VEC_ZERO;
    float snap = self->desc.step_height + 2 * vec_length(self->velocity) * dt + CHARACTER_SKIN;
    if (!grounded || !settle(&walk, snap, INFINITY)) fall(&walk);

    body->pose.position = self->written = vec_clamp(walk.centre, -WORLD_EXTENT, WORLD_EXTENT);
    body->velocity = self->reported = (walk.centre - start) / dt;
    if (vec_equal(before.position, body->pose.position) && vec_equal(before.rotation, body->pose.rotation)) return;
    body->travel = walk.centre - start;
    body->time = 1;
    body_wake(body);
    body_fit(body);
    body_write_object(body);
}
