// The making, changing and unmaking of bodies.
#include "physics/body.h"

#include "core/error.h"
#include "core/values.h"
#include "physics/blocks.h"
#include "world/components.h"
#include "world/system.h"

#define CONTACT_REACH 0.02f
#define LOOSENESS 0.05f

typedef struct {
    Object *object;
    Body *body;
} BodyLink;

Bodies body_lists[LIST_COUNT];
void (*body_changing)(Body *body, BodyChange change);

void body_list_add(BodyList list, Body *body) {
    if (body->places[list] || !body->leaf) return;
    *array_push(&body_lists[list]) = body;
    body->places[list] = body_lists[list].count;
}

void body_list_remove(BodyList list, Body *body) {
    Bodies *bodies = &body_lists[list];
    if (!body->places[list]) return;
    bodies->items[body->places[list] - 1] = NULL;
    body->places[list] = 0;
    while (bodies->count && !bodies->items[bodies->count - 1]) bodies->count--;
}

void body_list_compact(BodyList list) {
    uint32_t kept = 0;
    bodies_each(body, list) {
        body_lists[list].items[kept] = body;
        body->places[list] = ++kept;
    }
    body_lists[list].count = kept;
}

void body_wake(Body *body) {
    body->still_seconds = 0;
    body->stirred = 2;
    body_list_add(LIST_AWAKE, body);
}

void body_fit(Body *body) {
    body->box = box_grown(box_placed(&body->shape->bounds, &body->pose), CONTACT_REACH);
    bullet_collider_place(body->collider, &body->pose);
    if (!body->leaf || (box_contains(&body->loose_box, &body->box) && !body->fast)) return;
    body->loose_box = box_swept(box_grown(body->box, LOOSENESS), vec_limit(body->velocity * (2 * world_clock.dt), 1));
    body->seeks_pairs = true;
    bullet_tree_move(body->in_still_tree, body->leaf, &body->loose_box);
}

static void enter_world(Body *body) {
    body_fit(body);
    body->loose_box = box_grown(body->box, LOOSENESS);
    body->in_still_tree = body->kind == KILN_BODY_KIND_STATIC;
    body->leaf = bullet_tree_add(body->in_still_tree, &body->loose_box, body);
    body->seeks_pairs = true;
    body_wake(body);
    if (object_parent(body->object)) body_list_add(LIST_LINKED, body);
    if (body->character) body_list_add(LIST_CHARACTERS, body);
}

static void leave_tree(Body *body) {
    if (body->leaf) bullet_tree_remove(body->in_still_tree, body->leaf);
    body->leaf = NULL;
}

static void leave_world(Body *body, bool for_good) {
    if (body_changing) body_changing(body, for_good ? BODY_GOES : BODY_CHANGES_SCENE);
    leave_tree(body);
    body_review_pairs(body, for_good);
    for (int list = 0; list < LIST_COUNT; list++) body_list_remove(list, body);
}

static void suspended(void *item, bool is_suspended) {
    Body *body = ((BodyLink *)item)->body;
    if (is_suspended) {
        leave_world(body, false);
        return;
    }
    enter_world(body);
    // Either may have been changed, or handed to another scene, while they waited.
    if (body_changing) body_changing(body, BODY_CHANGES_SCENE);
    body_review_pairs(body, false);
    // A persistent parent may have moved meanwhile, which a dynamic body does not follow.
    const Object *parent = object_parent(body->object);
    if (parent && !parent->scene && body_is_dynamic(body) && !body->posed_while_suspended) body_write_object(body);
    body->posed_while_suspended = false;
    body->teleported = true;
    body_list_add(LIST_POSED, body);
}

static void removed(void *item) {
    Body *body = ((BodyLink *)item)->body;
    leave_world(body, true);
    body->object->flags &= (uint16_t)~OBJECT_DRIVEN;
    bullet_collider_free(body->collider);
    shape_release(body->shape);
    recipe_release(body->recipe);
    block_free(body);
}

static Components links = {COMPONENTS("a body", BodyLink), .removed = removed, .suspended = suspended};

Body *body_find(const Object *object) {
    const BodyLink *link = object ? components_find(&links, object) : NULL;
    return link ? link->body : NULL;
}

Body *body_get(kiln_object handle) {
    Body *body = body_find(object_get(handle));
    if (!body)
        fail("this object has no body");
    else if (body->places[LIST_POSED])
        bodies_sync();
    return body;
}

void bodies_visit(void (*visit)(Body *body)) {
    components_each(BodyLink, link, &links) visit(link->body);
}

void body_reshape(Body *body) {
    TriangleUse triangles = body_is_dynamic(body)                                   ? TRIANGLES_NEVER
                            : body->kind == KILN_BODY_KIND_STATIC && !body->trigger ? TRIANGLES_BY_DEFAULT
                                                                                    : TRIANGLES_IF_ASKED;
    Shape *old = body->shape, *shape = body->shape = shape_acquire(body->recipe, body->scale, triangles);
    body_review_pairs(body, false);
    if (old) {
        Vec shift = shape->centre - old->centre;
        body->pose.position = pose_point(&body->pose, shift);
        body->last_pose.position = pose_point(&body->last_pose, shift);
        bullet_collider_free(body->collider);
        shape_release(old);
    }
    body->collider = bullet_collider(body, shape->bullet);
    body->inverse_mass = body_is_dynamic(body) ? 1 / body->mass : 0;
    // A needle's own inertia would let the slightest touch spin it up.
    Vec inertia = lane_max(shape->inertia, splat(1e-9f - 0.02f * vec_least(-shape->inertia)));
    body->inverse_inertia = vec_all(body->no_rotation ? 0 : body->inverse_mass) / inertia;
    body_fit(body);
}

void body_set_kind(Body *body, kiln_body_kind kind) {
    if (kind == body->kind) return;
    if (body->carrier) body_changing(body, BODY_CHANGES_KIND);
    bool in_world = body->leaf;
    if (kind == KILN_BODY_KIND_DYNAMIC && !vec_equal(body->drive[0], VEC_ZERO) && !object_parent(body->object))
        body->velocity = body->drive[0];
    if (kind != KILN_BODY_KIND_DYNAMIC) body->velocity = body->spin = VEC_ZERO;
    body->drive[0] = body->drive[1] = body->force = body->torque = body->travel = VEC_ZERO;
    body->kind = kind;
    body->last_pose = body->pose;
    body_reshape(body);
    leave_tree(body);
    if (in_world) enter_world(body);
}

void body_impulse(Body *body, Vec impulse, Vec angular_impulse) {
    if (!body_is_dynamic(body)) return;
    f32x4 rotation = body->pose.rotation;
    Vec spin = quat_rotate(rotation, quat_rotate(quat_inverse(rotation), angular_impulse) * body->inverse_inertia);
    body->velocity = vec_limit(body->velocity + impulse * body->inverse_mass, MAX_SPEED);
    body->spin = vec_limit(body->spin + spin, MAX_SPIN);
    body_wake(body);
}

static bool check_desc(const kiln_body_desc *desc) {
    return check_range("a body's kind", (float)desc->kind, 0, KILN_BODY_KIND_DYNAMIC) &&
           (desc->mass == 0 || check_range("mass", desc->mass, 1e-4f, 1e9f)) &&
           check_range("friction", desc->friction, 0, 100) && check_range("restitution", desc->restitution, 0, 1) &&
           check_range("gravity_scale", desc->gravity_scale, -1000, 1000) &&
           check_range("damping", desc->damping, 0, 1000) &&
           check_range("angular_damping", desc->angular_damping, 0, 1000);
}

Body *body_create(Object *object, const kiln_body_desc *desc) {
    static uint64_t serial;
    Recipe *recipe = physics_require() && check_desc(desc) ? recipe_acquire(object, desc) : NULL;
    if (!recipe) return NULL;
    kiln_object handle = object_handle(object);
    kiln_vec3 velocity = kiln_object_velocity(handle), spin = kiln_object_angular_velocity(handle);
    body_remove(object);
    kiln_object_set_velocity(handle, (kiln_vec3){});
    kiln_object_set_angular_velocity(handle, (kiln_vec3){});
    Body *body = block_alloc(sizeof *body);
    *body = (Body){
        .object = object,
        .recipe = recipe,
        .serial = ++serial,
        .kind = desc->kind       ? desc->kind
                : desc->mass > 0 ? KILN_BODY_KIND_DYNAMIC
                                 : KILN_BODY_KIND_STATIC,
        .mass = desc->mass > 0 ? desc->mass : 1,
        .friction = or_default(desc->friction, 0.5f),
        .restitution = desc->restitution + 0,
        .gravity_scale = or_default(desc->gravity_scale, 1),
        .damping = desc->damping,
        .angular_damping = or_default(desc->angular_damping, 0.05f),
        .layers = desc->layers ? desc->layers : 1,
        .mask = desc->mask ? desc->mask : UINT32_MAX,
        .trigger = desc->trigger,
        .no_rotation = desc->no_rotation,
        .no_sleep = desc->no_sleep,
        .teleported = true,
    };
    body_read_object(body);
    ((BodyLink *)components_add(&links, object))->body = body;
    object->flags |= OBJECT_DRIVEN;
    if (!(object->flags & OBJECT_SUSPENDED)) enter_world(body);
    kiln_object_set_velocity(handle, velocity);
    kiln_object_set_angular_velocity(handle, spin);
    return body;
}

void body_remove(Object *object) {
    components_remove(&links, object);
}
