// Objects as the rest of the engine sees them.
#pragma once

#include "core/affine.h"
#include "core/array.h"
#include "kiln/object.h"

#define OBJECT_SLOT_BITS 20
#define OBJECT_PAGE_BITS 8
#define OBJECT_MAX ((1u << OBJECT_SLOT_BITS) - 1)

enum {
    OBJECT_HIDDEN = 1 << 0,
    OBJECT_NO_SHADOW = 1 << 1,
    OBJECT_SKINNED = 1 << 2,
    OBJECT_SUSPENDED = 1 << 3, // in a scene that is not active
    OBJECT_LINKED = 1 << 4,    // has a parent or children
    OBJECT_RESTYLED = 1 << 5,  // the renderer has not heard of its mesh, material, tint or flags
    OBJECT_UNSEEN = 1 << 6,    // it or an ancestor is hidden or suspended
    OBJECT_MARKED = 1 << 7,    // scratch for a walk of the hierarchy
    OBJECT_DRIVEN = 1 << 8,    // `object_driver` moves it
    OBJECT_PART = 1 << 9,      // a piece of its parent's model: takes the parent's tint, shadow and view layers
};

// One cache line. The address is good for as long as the object lives.
typedef struct {
    kiln_vec3 position;
    uint32_t id; // the handle; in a free slot, its slot bits are 0
    kiln_quat rotation;
    kiln_vec3 scale;
    uint32_t mover; // 1 + its index among the objects that the renderer must hear of, or 0
    uint32_t tint;
    uint16_t mesh, material; // slots
    uint16_t flags;
    uint16_t scene;           // 0: persistent
    uint32_t components : 24; // a bit for each Components that holds it
    uint32_t layers : 8;
} Object;

typedef ARRAY(Object *) ObjectPages;
extern ObjectPages object_pages;
// Slots run from 1 to below this.
extern uint32_t object_slot_end;
extern uint32_t object_count;
// The scene that new objects join, unless their parent is in one.
extern uint16_t object_spawn_scene;

static inline uint32_t object_slot(const Object *object) {
    return object->id & OBJECT_MAX;
}

static inline Object *object_at(uint32_t slot) {
    return &object_pages.items[slot >> OBJECT_PAGE_BITS][slot & ((1u << OBJECT_PAGE_BITS) - 1)];
}

static inline kiln_object object_handle(const Object *object) {
    return (kiln_object){object ? object->id : 0};
}

// NULL for a stale or empty handle.
static inline Object *object_find(kiln_object handle) {
    uint32_t slot = handle.id & OBJECT_MAX;
    return slot - 1 < object_slot_end - 1 && object_at(slot)->id == handle.id ? object_at(slot) : NULL;
}

void object_fail_stale(kiln_object handle);

// The same, but fails.
static inline Object *object_get(kiln_object handle) {
    Object *object = object_find(handle);
    if (!object) object_fail_stale(handle);
    return object;
}

// Call before writing position, rotation or scale: it keeps the old pose to interpolate from.
void object_will_move(Object *object);
// Draws the pose that the object has at the end of this step without gliding to it.
void object_snap(Object *object);
// Whether that was asked for in this step, as it is by a teleport.
bool object_is_snapped(const Object *object);
// Call after changing mesh, material, tint, layers or flags.
void object_restyled(Object *object);

// Stops the object and its descendants from being drawn, and parks their components, or undoes that.
void object_set_suspended(Object *root, bool suspended);

Object *object_parent(const Object *object);
// Walks `root` and its descendants, parents first: NULL after the last.
Object *object_next_in_tree(const Object *object, const Object *root);

// Where the simulation has the object, and where this display frame shows it. Both walk up the hierarchy.
Affine object_world_transform(const Object *object);
Affine object_drawn_transform(const Object *object);
// Relative to its parent.
Affine object_drawn_local_transform(const Object *object);

// Whatever moves OBJECT_DRIVEN objects in the engine's place: physics.
typedef struct {
    // The game has set the position, rotation, scale or parent of one, or of any object that may have one below it.
    void (*posed)(Object *object);
    kiln_vec3 (*velocity)(const Object *object, bool angular);
    void (*set_velocity)(Object *object, bool angular, kiln_vec3 velocity);
} ObjectDriver;

extern ObjectDriver object_driver;

// How optional features take their fields of a descriptor, in this order. Returning false undoes the spawn.
typedef enum { SPAWN_MODEL, SPAWN_BODY, SPAWN_HOOK_COUNT } SpawnHook;
extern bool (*object_spawn_hooks[SPAWN_HOOK_COUNT])(Object *object, const kiln_object_desc *desc);

// Set while debug lines are in use. Hears of each skinned part as it is posed for a frame, with a box in its own space.
extern void (*object_skin_hook)(const Object *part, f32x4 centre, f32x4 half);
