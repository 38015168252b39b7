#include "support/api_rules.h"

#include "core/error.h"
#include "kiln.h"
#include "world/hierarchy.h"
#include "world/resources.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

#define MOST_OBJECTS 100

// Patterns for a function and its member.
static const char *const ignored[][2] = {
    // Arithmetic: NaN goes in and comes out, and nothing is kept.
    {"vec3.*", "*"},
    {"quat.*", "*"},
    {"object.to_*", "point"},
    // These are documented to take a handle that has ended.
    {"object.alive", "*"},
    {"sound.*", "sound"},
    {"*", "ignore"},
    // A ray may be endless.
    {"physics.raycast", "distance"},
    // Cameras share a descriptor, and each reads only some of it.
    {"camera.orthographic", "fov"},
    {"camera.[pfs]*", "height"},
    {"camera.[op]*", "speed"},
    {"camera.first_person", "speed"},
    {"camera.first_person", "p[oa]*"},
};

bool api_may_ignore(const ApiEntry *function, const ApiEntry *member) {
    for (size_t i = 0; i < COUNT_OF(ignored); i++)
        if (!fnmatch(ignored[i][0], api_name(function), 0) && !fnmatch(ignored[i][1], api_name(member), 0)) return true;
    return false;
}

bool api_destroys(const ApiEntry *function) {
    return strstr(api_name(function), ".destroy");
}

static const char *links_fault(const Object *object) {
    const Links *links = object->flags & OBJECT_LINKED ? object_links(object) : NULL;
    if (!links) return object->flags & OBJECT_LINKED ? "a linked object has no links" : NULL;
    if (links->parent && !object_slot(links->parent)) return "an object's parent is dead";
    if (links->parent && links->parent->scene && links->parent->scene != object->scene)
        return "a tree spans two scenes";
    if (links->parent &&
        (links->previous ? object_links(links->previous)->next : object_links(links->parent)->first_child) != object)
        return "an object is not among its parent's children";
    if (links->first_child && object_parent(links->first_child) != object) return "a child has another parent";
    uint32_t depth = 0;
    while ((object = object_parent(object)) && depth <= object_count) depth++;
    return object ? "an object is its own ancestor" : NULL;
}

static const char *object_fault(const Object *object) {
    kiln_vec3 p = object->position, s = object->scale;
    kiln_quat q = object->rotation;
    if (!isfinite((double)p.x + p.y + p.z + s.x + s.y + s.z)) return "a position or a scale is not finite";
    if (!(fabsf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) < 1e-3f)) return "a rotation is not of length 1";
    if (object->mesh && !(mesh_in_slot(object->mesh).id && mesh_users(object->mesh) && object->material))
        return "an object's mesh is gone, uncounted or bare";
    if (object->material && !material_in_slot(object->material).id) return "an object's material is gone";
    const Object *parent = object_parent(object);
    bool unseen = object->flags & (OBJECT_HIDDEN | OBJECT_SUSPENDED) || (parent && parent->flags & OBJECT_UNSEEN);
    return unseen == !(object->flags & OBJECT_UNSEEN) ? "an object's visibility is out of date" : links_fault(object);
}

const char *world_fault(void) {
    uint32_t alive = 0;
    for (uint32_t slot = 1; slot < object_slot_end; slot++) {
        if (!object_slot(object_at(slot))) continue;
        alive++;
        const char *fault = object_fault(object_at(slot));
        if (fault) return fault;
    }
    return alive == object_count ? NULL : "the count of objects is wrong";
}

void world_thin_out(void) {
    while (object_count > MOST_OBJECTS) {
        Object *object = object_at((uint32_t)kiln_random(1, (float)object_slot_end));
        if (object_slot(object)) kiln_object_destroy(object_handle(object));
    }
    kiln_set_paused(false);
    error_take();
}
