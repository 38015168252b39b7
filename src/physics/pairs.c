// Which bodies are near each other, and where they touch.
#include "physics/blocks.h"
#include "physics/body.h"
#include "physics/character.h"

Manifolds manifolds;
static uint32_t step;

Pair *pair_find(const Body *a, const Body *b) {
    const Body *fewer = a->pair_count < b->pair_count ? a : b, *other = fewer == a ? b : a;
    Pair *pair = fewer->pairs;
    while (pair && pair_other(pair, fewer) != other) pair = pair_next(pair, fewer);
    return pair;
}

static Pair *pair_add(Body *a, Body *b) {
    Pair *pair = block_alloc(sizeof *pair);
    *pair = (Pair){.bodies = {a->serial < b->serial ? a : b, a->serial < b->serial ? b : a}};
    for (int side = 0; side < 2; side++) {
        Body *body = pair->bodies[side];
        Pair *next = pair->next[side] = body->pairs;
        if (next) next->previous[next->bodies[1] == body] = pair;
        body->pairs = pair;
        body->pair_count++;
    }
    return pair;
}

static void forget_contacts(Pair *pair) {
    if (pair->contacts) bullet_contacts_free(pair->contacts);
    pair->contacts = NULL;
}

// What leant on the other must notice that it has gone.
static void wake_if_touching(const Pair *pair) {
    for (int side = 0; side < 2 && pair->touching; side++)
        if (body_is_dynamic(pair->bodies[side]) && !pair->bodies[!side]->trigger) body_wake(pair->bodies[side]);
}

// A pair that is set apart stays, to remember that.
static void pair_end(Pair *pair, bool for_good) {
    wake_if_touching(pair);
    if (pair->touching) events_leave(pair);
    forget_contacts(pair);
    if (pair->apart && !for_good) return;
    for (int side = 0; side < 2; side++) {
        Body *body = pair->bodies[side];
        Pair *next = pair->next[side], *previous = pair->previous[side];
        if (next) next->previous[next->bodies[1] == body] = previous;
        *(previous ? &previous->next[previous->bodies[1] == body] : &body->pairs) = next;
        body->pair_count--;
        body->apart_count -= pair->apart != 0;
    }
    block_free(pair);
}

// A shield does not push the ship that holds it.
static bool is_fixed_to(const Body *body, const Body *other) {
    if (!body->places[LIST_LINKED] || body_is_dynamic(body)) return false;
    const Object *above = body->object;
    while (above && above != other->object) above = object_parent(above);
    return above;
}

bool bodies_meet(const Body *a, const Body *b) {
    if (a == b || !(a->layers & b->mask) || !(b->layers & a->mask) || !a->leaf || !b->leaf) return false;
    if (a->kind == KILN_BODY_KIND_STATIC && b->kind == KILN_BODY_KIND_STATIC) return false;
    const Pair *pair = a->apart_count && b->apart_count ? pair_find(a, b) : NULL;
    return !(pair && pair->apart) && !(a->shape->is_mesh && b->shape->is_mesh) && !is_fixed_to(a, b) &&
           !is_fixed_to(b, a);
}

void bodies_set_apart(Body *a, Body *b, uint8_t reason, bool apart) {
    Pair *pair = pair_find(a, b);
    if (!apart && !(pair && pair->apart & reason)) return;
    pair = pair ? pair : pair_add(a, b);
    uint8_t reasons = apart ? pair->apart | reason : pair->apart & ~reason;
    a->apart_count += !!reasons - !!pair->apart;
    b->apart_count += !!reasons - !!pair->apart;
    pair->apart = reasons;
    pair_end(pair, false);
    a->seeks_pairs = b->seeks_pairs = true;
    body_wake(a);
    body_wake(b);
}

void bodies_touch(Body *a, Body *b, Vec point, Vec normal) {
    Pair *pair = pair_find(a, b);
    pair = pair ? pair : pair_add(a, b);
    if (!pair->touching) events_enter(pair, point, pair->bodies[0] == a ? normal : -normal);
}

// Two that are suspended with their scene go on touching.
static bool waits_for_scene(const Pair *pair) {
    const Body *a = pair->bodies[0], *b = pair->bodies[1];
    return bodies_share_scene(a, b) && (a->object->flags | b->object->flags) & OBJECT_SUSPENDED;
}

void body_review_pairs(Body *body, bool for_good) {
    for (Pair *pair = body->pairs, *next; pair; pair = next) {
        next = pair_next(pair, body);
        wake_if_touching(pair);
        forget_contacts(pair);
        if (!bodies_meet(pair->bodies[0], pair->bodies[1]) && (for_good || !waits_for_scene(pair)))
            pair_end(pair, for_good);
    }
    body->seeks_pairs = true;
    body_wake(body);
}

static void seek_pairs(Body *body) {
    body->seeks_pairs = false;
    const Bodies *near = search_box(&body->loose_box, VEC_ZERO);
    array_each(other, near)(*other)->mark = NULL;
    for (const Pair *pair = body->pairs; pair; pair = pair_next(pair, body)) pair_other(pair, body)->mark = body;
    array_each(other, near) if (!(*other)->mark && bodies_meet(body, *other)) pair_add(body, *other);
}

static Manifold *next_manifold(void) {
    if (manifolds.count == manifolds.capacity) array_reserve(&manifolds, manifolds.count + 1);
    return &manifolds.items[manifolds.count++];
}

static void collide(Pair *pair) {
    Body *a = pair->bodies[0], *b = pair->bodies[1];
    uint32_t first = manifolds.count;
    bullet_collide(&pair->contacts, a->collider, b->collider, next_manifold);
    if (first == manifolds.count) {
        wake_if_touching(pair);
        if (pair->touching) events_leave(pair);
        return;
    }
    for (int side = 0; side < 2; side++) {
        Body *body = pair->bodies[side], *other = pair->bodies[!side];
        body->supported = true;
        if (body_is_dynamic(body)) body_list_add(LIST_AWAKE, body);
        if (!body_is_dynamic(other) && other->places[LIST_AWAKE]) body->still_seconds = 0;
    }
    for (const Manifold *manifold = manifolds.items + first; manifold < manifolds.items + manifolds.count; manifold++)
        for (uint32_t i = 0; i < manifold->count && !pair->touching; i++) {
            const ContactPoint *point = &manifold->points[i];
            Vec normal = quat_axis(point->normal);
            if (point->normal[3] < TOUCH_GAP || (a->character || b->character) ||
                vec_dot(body_velocity_at(manifold->a, point->position) - body_velocity_at(manifold->b, point->position),
                        normal) < -1)
                events_enter(pair, point->position, manifold->a == a ? normal : -normal);
        }
}

// For two that only report each other.
static void sense(Pair *pair) {
    int mesh_first = pair->bodies[0]->shape->is_mesh;
    const Body *a = pair->bodies[mesh_first], *b = pair->bodies[!mesh_first];
    Placed first = body_placed(a), second = body_placed(b);
    float skin = (a->character || b->character) && !a->trigger && !b->trigger ? CHARACTER_SKIN : 0;
    Closest near = {.gap = skin + (pair->touching ? PARTING_GAP : TOUCH_GAP)};
    bool touching = bullet_nearest(&first, &second, true, &near);
    if (touching && !pair->touching) events_enter(pair, near.point, mesh_first ? -near.normal : near.normal);
    if (!touching && pair->touching) events_leave(pair);
}

static void update_pair(Pair *pair) {
    const Body *a = pair->bodies[0], *b = pair->bodies[1];
    if (!box_overlaps(&a->box, &b->box)) {
        if (!box_overlaps(&a->loose_box, &b->loose_box)) {
            pair_end(pair, false);
        } else if (pair->touching) {
            wake_if_touching(pair);
            events_leave(pair);
        }
    } else if (a->trigger || b->trigger || !(body_is_dynamic(a) || body_is_dynamic(b))) {
        sense(pair);
    } else {
        collide(pair);
    }
}

// The list grows as sleepers are touched, so a whole pile wakes in one step.
void pairs_update(void) {
    step++;
    manifolds.count = 0;
    bodies_each(body, LIST_AWAKE) {
        if (body->seeks_pairs) seek_pairs(body);
        for (Pair *pair = body->pairs, *next; pair; pair = next) {
            next = pair_next(pair, body);
            if (pair->step == step || pair->apart) continue;
            pair->step = step;
            update_pair(pair);
        }
    }
}
