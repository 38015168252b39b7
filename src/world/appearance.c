// How an object looks: mesh, material, tint and who sees it.
#include "core/error.h"
#include "core/values.h"
#include "kiln/material.h"
#include "pack/pack.h"
#include "world/hierarchy.h"
#include "world/resources.h"

// The parts of a model follow the whole.
static void restyle_with_parts(Object *whole) {
    for (Object *object = whole; object;) {
        bool follows = object == whole || object->flags & OBJECT_PART;
        if (follows) object_restyled(object);
        object = hierarchy_next(object, whole, follows);
    }
}

static void set_flag(Object *object, uint16_t flag, bool on) {
    object->flags = (uint16_t)(on ? object->flags | flag : object->flags & ~flag);
}

kiln_mesh kiln_object_mesh(kiln_object object_ref) {
    const Object *object = object_get(object_ref);
    return mesh_in_slot(object ? object->mesh : 0);
}

void kiln_object_set_mesh(kiln_object object_ref, kiln_mesh mesh) {
    Object *object = object_get(object_ref);
    uint16_t slot = mesh.id ? mesh_slot(mesh) : 0;
    if (!object || (mesh.id && !slot)) return;
    if (slot && !object->material) kiln_object_set_material(object_ref, material_default());
    if (slot && !object->material) return;
    mesh_retain(slot, 1);
    mesh_retain(object->mesh, -1);
    object->mesh = slot;
    object_restyled(object);
}

kiln_material kiln_object_material(kiln_object object_ref) {
    const Object *object = object_get(object_ref);
    return material_in_slot(object ? object->material : 0);
}

void kiln_object_set_material(kiln_object object_ref, kiln_material material) {
    Object *object = object_get(object_ref);
    const EffectHeader *effect = material_effect(material);
    if (!object || !effect) return;
    if (effect->kind != EFFECT_SURFACE) {
        fail("an object needs the material of a surface effect");
        return;
    }
    material_retain(material_slot(material), 1);
    material_retain(object->material, -1);
    object->material = material_slot(material);
    object_restyled(object);
}

kiln_color kiln_object_tint(kiln_object object_ref) {
    const Object *object = object_get(object_ref);
    uint32_t tint = object ? object->tint : 0;
    return (kiln_color){(float)(tint & 255) / 255, (float)(tint >> 8 & 255) / 255, (float)(tint >> 16 & 255) / 255,
                        (float)(tint >> 24) / 255};
}

void kiln_object_set_tint(kiln_object object_ref, kiln_color tint) {
    Object *object = object_get(object_ref);
    if (!object || !check_color("tint", tint)) return;
    object->tint = color_pack(tint);
    restyle_with_parts(object);
}

bool kiln_object_visible(kiln_object object_ref) {
    const Object *object = object_get(object_ref);
    return object && !(object->flags & OBJECT_HIDDEN);
}

void kiln_object_set_visible(kiln_object object_ref, bool visible) {
    Object *object = object_get(object_ref);
    if (!object) return;
    set_flag(object, OBJECT_HIDDEN, !visible);
    hierarchy_refresh_visibility(object);
}

void kiln_object_set_casts_shadow(kiln_object object_ref, bool casts) {
    Object *object = object_get(object_ref);
    if (!object) return;
    set_flag(object, OBJECT_NO_SHADOW, !casts);
    restyle_with_parts(object);
}

void kiln_object_set_view_layers(kiln_object object_ref, uint32_t layers) {
    Object *object = object_get(object_ref);
    if (!object || !check_range("layers", (float)layers, 0, 255)) return;
    object->layers = (uint8_t)layers;
    restyle_with_parts(object);
}
