// The making and unmaking of objects.
#include "world/object.h"

#include "core/error.h"
#include "core/memory.h"
#include "core/values.h"
#include "kiln/material.h"
#include "world/components.h"
#include "world/hierarchy.h"
#include "world/resources.h"

// Freed slots wait in a queue this long, so a stale handle's 12-bit generation comes round only after millions of
// objects.
#define RESTING_SLOTS 1024

ObjectPages object_pages;
uint32_t object_slot_end = 1, object_count;
uint16_t object_spawn_scene;
ObjectDriver object_driver;
bool (*object_spawn_hooks[SPAWN_HOOK_COUNT])(Object *object, const kiln_object_desc *desc);
void (*object_skin_hook)(const Object *part, f32x4 centre, f32x4 half);

// A free slot's tint holds the next free slot.
static uint32_t first_free, last_free, free_count;

void object_fail_stale(kiln_object handle) {
    fail(handle.id ? "stale handle: this object was destroyed" : "no object was given");
}

static Object *take_slot(void) {
    uint32_t slot = object_slot_end;
    if (free_count > RESTING_SLOTS || (free_count && slot > OBJECT_MAX)) {
        slot = first_free;
        first_free = object_at(slot)->tint;
        free_count--;
    } else if (slot > OBJECT_MAX) {
        fail("too many objects: the limit is %u", OBJECT_MAX);
        return NULL;
    } else {
        if (slot >> OBJECT_PAGE_BITS == object_pages.count)
            *array_push(&object_pages) = memory_alloc(sizeof(Object) << OBJECT_PAGE_BITS);
        object_slot_end++;
    }
    Object *object = object_at(slot);
    // The slot may still be waiting to tell the renderer of its last object's end.
    *object = (Object){.id = object->id | slot, .mover = object->mover};
    object_count++;
    return object;
}

static void free_slot(Object *object) {
    uint32_t slot = object_slot(object);
    mesh_retain(object->mesh, -1);
    material_retain(object->material, -1);
    object->mesh = object->material = object->flags = 0;
    object_restyled(object);
    object->id += (1u << OBJECT_SLOT_BITS) - slot;
    if (free_count++)
        object_at(last_free)->tint = slot;
    else
        first_free = slot;
    last_free = slot;
    object_count--;
}

static bool check_desc(const kiln_object_desc *desc) {
    return check_numbers("position", desc->position) && check_numbers("rotation", desc->rotation) &&
           check_numbers("scale", desc->scale) && check_color("tint", desc->tint) &&
           check_numbers("velocity", desc->velocity) && check_numbers("angular_velocity", desc->angular_velocity) &&
           (!desc->mesh.id || mesh_slot(desc->mesh)) && (!desc->material.id || material_slot(desc->material)) &&
           (!desc->parent.id || object_get(desc->parent));
}

static bool run_hook(SpawnHook hook, const char *feature, Object *object, const kiln_object_desc *desc) {
    return object_spawn_hooks[hook] ? object_spawn_hooks[hook](object, desc) : feature_fail_missing(feature);
}

kiln_object kiln_spawn(const kiln_object_desc *desc) {
    static const kiln_object_desc defaults;
    desc = desc ? desc : &defaults;
    bool failed_before = error_pending;
    Object *object = check_desc(desc) ? take_slot() : NULL;
    if (!object) return (kiln_object){};
    kiln_object handle = object_handle(object);
    const Object *parent = object_find(desc->parent);
    kiln_vec3 scale = desc->scale;
    object->position = desc->position;
    object->rotation.w = 1;
    // Adding 0 makes KILN_ZERO a plain zero, which does not mirror.
    object->scale = vec3_is_unset(scale) ? (kiln_vec3){1, 1, 1} : (kiln_vec3){scale.x + 0, scale.y + 0, scale.z + 0};
    object->tint = color_pack(color_or_default(desc->tint, (kiln_color){1, 1, 1, 1}));
    object->flags = (uint16_t)((desc->hidden ? OBJECT_HIDDEN : 0) | (desc->no_shadow ? OBJECT_NO_SHADOW : 0) |
                               (parent ? parent->flags & OBJECT_SUSPENDED : 0));
    object->scene = parent && parent->scene ? parent->scene : desc->persistent ? 0 : object_spawn_scene;
    object->layers = 1;
    object_snap(object);
    object_restyled(object);

    if (parent) hierarchy_attach(object, object_find(desc->parent));
    if (parent || desc->hidden) hierarchy_refresh_visibility(object);
    if (desc->rotation.x != 0 || desc->rotation.y != 0 || desc->rotation.z != 0)
        kiln_object_set_rotation(handle, desc->rotation);
    if (desc->material.id) kiln_object_set_material(handle, desc->material);
    if (desc->mesh.id) kiln_object_set_mesh(handle, desc->mesh);
    bool made = (!desc->model.id || run_hook(SPAWN_MODEL, "models", object, desc)) &&
                (!desc->body || run_hook(SPAWN_BODY, "physics", object, desc));
    if (!vec3_is_unset(desc->velocity)) kiln_object_set_velocity(handle, desc->velocity);
    if (!vec3_is_unset(desc->angular_velocity)) kiln_object_set_angular_velocity(handle, desc->angular_velocity);
    if (!made || (error_pending && !failed_before)) {
        kiln_object_destroy(handle);
        return (kiln_object){};
    }
    return handle;
}

// Leaves first, in a loop, so that depth costs no stack.
void kiln_object_destroy(kiln_object object_ref) {
    Object *root = object_get(object_ref);
    for (Object *object = root; object;) {
        while (object->flags & OBJECT_LINKED && object_links(object)->first_child)
            object = object_links(object)->first_child;
        Object *parent = object == root ? NULL : object_parent(object);
        hierarchy_attach(object, NULL);
        components_remove_all(object);
        free_slot(object);
        object = parent;
    }
}

bool kiln_object_alive(kiln_object object_ref) {
    return object_find(object_ref);
}
