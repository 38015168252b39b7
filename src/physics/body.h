// Bodies, and the pairs of them that are near each other.
#pragma once

#include "kiln/physics.h"
#include "physics/shapes.h"

#define MAX_SPEED 2000.0f
#define MAX_SPIN 1000.0f
#define WORLD_EXTENT 1e6f

typedef enum {
    LIST_AWAKE,  // dynamic bodies that are not at rest, and others that have just moved
    LIST_POSED,  // the game has moved their objects
    LIST_LINKED, // their objects have parents
    LIST_CHARACTERS,
    LIST_COUNT,
} BodyList;

typedef struct Body {
    Pose pose; // of the centre of mass
    Vec velocity, spin;
    Box box, loose_box; // the tree holds the loose one
    Vec inverse_inertia;
    float inverse_mass; // 0 unless it is dynamic
    float friction, restitution;
    kiln_body_kind kind;
    uint32_t layers, mask;
    uint64_t serial; // the order of making, which breaks every tie
    uint32_t places[LIST_COUNT];
    uint32_t pair_count, apart_count;
    struct Pair *pairs;
    struct Body *mark;   // scratch for finding pairs
    struct Body *island; // scratch for falling asleep
    uint32_t watch;      // scratch for sweeps
    bool trigger, no_rotation, no_sleep;
    bool seeks_pairs; // its loose box has changed
    bool supported;   // had a contact in this step
    bool fast;        // is swept in this step
    bool teleported, in_still_tree;
    uint8_t stirred; // steps for which a body that is not dynamic stays awake
    uint8_t bounces;
    bool posed_while_suspended;

    Object *object;
    Recipe *recipe;
    Shape *shape;
    BulletCollider *collider;
    BulletLeaf *leaf; // NULL while it is suspended
    struct Character *character;
    struct Body *carrier;
    float mass, gravity_scale, damping, angular_damping;
    float still_seconds;
    float time; // within a step: the fraction of it at which `pose` holds
    Vec travel; // within a step: how far it goes in all of it
    Vec force, torque;
    Vec drive[2]; // a kinematic body's own velocity and spin, in its parent's space
    Vec scale;
    Pose last_pose; // of a kinematic body, in the step before
    Affine seen;    // a linked object's world transform, when it was last read or written
} Body;

// A body that leaves a list leaves NULL in its place, so a loop may add and remove.
typedef ARRAY(Body *) Bodies;
extern Bodies body_lists[LIST_COUNT];
extern Vec physics_gravity;

// NOLINTBEGIN(bugprone-macro-parentheses): a name is an argument.
#define bodies_each(body, list)                                                                                        \
    for (uint32_t place_ = 0; place_ < body_lists[list].count; place_++)                                               \
        for (Body *body = body_lists[list].items[place_]; body; body = NULL)
// NOLINTEND(bugprone-macro-parentheses)

void body_list_add(BodyList list, Body *body);
void body_list_remove(BodyList list, Body *body);
void body_list_compact(BodyList list);

static inline bool body_is_dynamic(const Body *body) {
    return body->kind == KILN_BODY_KIND_DYNAMIC;
}

static inline Placed body_placed(const Body *body) {
    return (Placed){body->shape->bullet, body->pose};
}

static inline Vec body_velocity_at(const Body *body, Vec point) {
    return body->velocity + vec_cross(body->spin, point - body->pose.position);
}

// body.c

// Fails unless the game has the feature.
bool physics_require(void);
Body *body_find(const Object *object);
// Fails on a stale handle or an object with no body. The body is up to date with its object.
Body *body_get(kiln_object handle);
// Fails on a bad descriptor, and then leaves any earlier body as it was.
Body *body_create(Object *object, const kiln_body_desc *desc);
void body_remove(Object *object);
void bodies_visit(void (*visit)(Body *body));
void body_set_kind(Body *body, kiln_body_kind kind);
// After a change of recipe, scale, kind or mass.
void body_reshape(Body *body);
void body_wake(Body *body);
// After `pose` has changed: brings its boxes and its collider along.
void body_fit(Body *body);
void body_impulse(Body *body, Vec impulse, Vec angular_impulse);
typedef enum { BODY_CHANGES_SCENE, BODY_CHANGES_KIND, BODY_GOES } BodyChange;
// Ends what carrying that change rules out, and frees a character's own state. Set when the first is made.
extern void (*body_changing)(Body *body, BodyChange change);

// sync.c

void body_read_object(Body *body);
void body_write_object(Body *body);
// Catches up with what the game has moved. After `bodies_doubt_parents` it looks at every body that has a parent.
void bodies_sync(void);
void bodies_doubt_parents(void);
// Puts the objects of dynamic bodies back where those are, after their parents have moved.
void bodies_hold_dynamic(void);
extern const ObjectDriver body_driver;

// pairs.c

// Touching ends at a wider gap than it begins, so that a resting pair does not flicker.
#define TOUCH_GAP 0.004f
#define PARTING_GAP 0.012f

enum { APART_BY_GAME = 1, APART_BY_CARRYING = 2 };

typedef struct Pair {
    Body *bodies[2]; // the older first
    struct Pair *next[2], *previous[2];
    BulletContacts *contacts;
    uint32_t step;  // in which it was last looked at
    uint32_t event; // 1 + the index of its undelivered "enter"
    uint8_t apart;  // why it does not collide
    bool touching;
    bool older_first; // in its events
} Pair;

static inline Pair *pair_next(const Pair *pair, const Body *body) {
    return pair->next[pair->bodies[1] == body];
}

static inline Body *pair_other(const Pair *pair, const Body *body) {
    return pair->bodies[pair->bodies[0] == body];
}

typedef ARRAY(Manifold) Manifolds;
// Of this step.
extern Manifolds manifolds;

// Whether the two are suspended and resumed as one.
static inline bool bodies_share_scene(const Body *a, const Body *b) {
    return a->object->scene && a->object->scene == b->object->scene;
}

Pair *pair_find(const Body *a, const Body *b);
bool bodies_meet(const Body *a, const Body *b);
void bodies_set_apart(Body *a, Body *b, uint8_t reason, bool apart);
// For two that met between one step's positions and the next's. The normal points at `a`.
void bodies_touch(Body *a, Body *b, Vec point, Vec normal);
// Forgets its contacts, and the pairs that can no longer meet; or, as it leaves, all of them.
void body_review_pairs(Body *body, bool for_good);
// Finds the pairs and contacts of every awake body, waking what they touch.
void pairs_update(void);

// events.c

// The normal points at the pair's older body.
void events_enter(Pair *pair, Vec point, Vec normal);
void events_leave(Pair *pair);
void events_deliver(void);

// solver.c

// Applies forces and contacts to the velocities of awake bodies, and pushes deep overlaps apart.
void solver_run(float dt);

// sweeps.c

// Moves every awake dynamic body through the step, without letting a fast one pass through anything.
void sweeps_move(float dt);

// search.c

typedef struct {
    const Body *self; // sees the solid bodies that this one meets; or else:
    uint32_t mask;
    bool triggers;
    const Body *ignore;
    bool no_dynamic;
} Filter;

typedef struct {
    Body *body; // NULL for a miss
    Closest at;
} Hit;

// The bodies that a moving box may meet, oldest first. The list lasts until the next search.
const Bodies *search_box(const Box *box, Vec motion);
bool filter_passes(const Filter *filter, const Body *body);
Box placed_box(const Placed *placed);
Hit search_cast(const Cast *cast, const Filter *filter);
Hit search_ray(Vec from, Vec motion, const Filter *filter);
// The closest body, if it is closer than `gap`.
Hit search_nearest(const Placed *placed, float gap, const Filter *filter);

// step.c

// Set when the first character is made.
extern void (*physics_move_characters)(float dt);
