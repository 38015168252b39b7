// The feature `models`.
#include "world/model_instance.h"

#include "core/error.h"
#include "core/memory.h"
#include "kiln/material.h"
#include "kiln/mesh.h"
#include "pack/mesh_codec.h"
#include "world/animation/animator.h"
#include "world/resources.h"
#include "world/system.h"

#include <string.h>

const char kiln_feature_models = 1;

static void instance_removed(void *item) {
    memory_free(((Instance *)item)->objects);
}

static Components instances = {COMPONENTS("a spawned model", Instance), .removed = instance_removed};

Instance *instance_get(kiln_object object) {
    return components_get(&instances, object);
}

static void place(Object *object, const float *values) {
    kiln_object handle = object_handle(object);
    const float *p = values + NODE_POSITION, *q = values + NODE_ROTATION, *s = values + NODE_SCALE;
    kiln_object_set_position(handle, (kiln_vec3){p[0], p[1], p[2]});
    kiln_object_set_rotation(handle, (kiln_quat){q[0], q[1], q[2], q[3]});
    kiln_object_set_scale(handle, (kiln_vec3){s[0], s[1], s[2]});
}

static kiln_object spawn_piece(kiln_object parent) {
    kiln_object piece = kiln_spawn(&(kiln_object_desc){.parent = parent, .persistent = true});
    Object *object = object_find(piece);
    if (object) object->flags |= OBJECT_PART;
    return piece;
}

static kiln_object *node_slot(Instance *instance, int32_t node, kiln_object *root) {
    *root = object_handle(instance->object);
    return node < 0 ? root : &instance->objects[node];
}

kiln_object instance_node(Instance *instance, int32_t node) {
    const ModelNode *nodes = instance->model->data.nodes;
    kiln_object root;
    while (!object_find(*node_slot(instance, node, &root))) {
        int32_t top = node;
        while (!object_find(*node_slot(instance, nodes[top].parent, &root))) top = nodes[top].parent;
        Object *object =
            object_find(instance->objects[top] = spawn_piece(*node_slot(instance, nodes[top].parent, &root)));
        if (!object) break;
        float values[NODE_VALUES];
        pose_node_values(instance->model->data.header, animator_follow(instance, top), (uint32_t)top, values);
        place(object, values);
        object_snap(object);
    }
    return *node_slot(instance, node, &root);
}

void instance_follow(const Instance *instance, const Track *pose, bool snap) {
    for (uint32_t i = 0; i < instance->node_count; i++) {
        Object *object = instance->model->animated[i] ? object_find(instance->objects[i]) : NULL;
        if (!object) continue;
        float values[NODE_VALUES];
        pose_node_values(instance->model->data.header, pose, i, values);
        place(object, values);
        if (snap) object_snap(object);
    }
}

static bool add_parts(Instance *instance, kiln_material material) {
    const ModelData *data = &instance->model->data;
    for (uint32_t i = 0; i < instance->part_count && !error_pending; i++) {
        const ModelPart *part = &data->parts[i];
        kiln_object handle = instance_node(instance, part->node);
        // A node's first part is the node's own mesh.
        if (kiln_object_mesh(handle).id) handle = spawn_piece(handle);
        Object *object = object_find(instance->objects[instance->node_count + i] = handle);
        if (!object) return false;
        instance->own_materials[i] = kiln_material_load(asset_text(data->header, part->material));
        kiln_object_set_material(handle, material.id ? material : instance->own_materials[i]);
        kiln_object_set_mesh(handle, kiln_mesh_load(asset_text(data->header, part->mesh)));
        if (part->skinned) {
            object->flags |= OBJECT_SKINNED;
            animator_add(instance);
        }
    }
    return !error_pending;
}

static void size_for_model(Instance *instance) {
    const ModelHeader *header = instance->model->data.header;
    instance->revision = instance->model->revision;
    instance->node_count = header->node_count;
    instance->part_count = header->part_count;
    uint32_t count = header->node_count + header->part_count;
    instance->objects = memory_alloc(count * sizeof(kiln_object) + header->part_count * sizeof(kiln_material));
    instance->own_materials = (kiln_material *)(instance->objects + count);
}

static bool spawn_model(Object *object, const kiln_object_desc *desc) {
    if (!desc->model.id) return true;
    Model *model = model_get(desc->model);
    if (!model || desc->mesh.id) return fail("give an object a mesh or a model, not both");
    Instance *instance = components_add(&instances, object);
    instance->model = model;
    size_for_model(instance);
    return add_parts(instance, desc->material);
}

// What the game put in place of a part's own material, or none.
typedef struct {
    kiln_material own, given;
} Override;

// An override follows the material that it replaced. One that covered the whole model covers new parts too.
static kiln_material override_for(const Override *overrides, uint32_t count, uint32_t part, kiln_material own) {
    if (part < count && overrides[part].own.id == own.id) return overrides[part].given;
    kiln_material common = {count ? overrides[0].given.id : 0};
    for (const Override *each = overrides; each < overrides + count; each++) {
        if (each->own.id == own.id) return each->given;
        if (each->given.id != common.id) common.id = 0;
    }
    return common;
}

// Node objects keep their handles, by number, so that what the game has hung on them stays.
static void rebuild(Instance *instance) {
    Instance old = *instance;
    size_for_model(instance);
    animator_reset(instance);
    Override *overrides = memory_alloc(old.part_count * sizeof *overrides);
    for (uint32_t i = 0; i < old.part_count; i++) {
        Object *part = object_find(old.objects[old.node_count + i]);
        overrides[i].own = old.own_materials[i];
        if (part) {
            kiln_material material = kiln_object_material(object_handle(part));
            if (material.id != overrides[i].own.id) overrides[i].given = material;
            kiln_object_set_mesh(object_handle(part), (kiln_mesh){});
            part->flags &= ~OBJECT_SKINNED;
        }
    }
    const ModelNode *nodes = instance->model->data.nodes;
    for (uint32_t i = 0; i < MIN(old.node_count, instance->node_count); i++) {
        Object *object = object_find(old.objects[i]);
        if (!object) continue;
        instance->objects[i] = old.objects[i];
        kiln_object_set_parent(old.objects[i], instance_node(instance, nodes[i].parent));
        place(object, nodes[i].values);
    }
    memory_free(old.objects);
    add_parts(instance, (kiln_material){});
    for (uint32_t i = 0; i < instance->part_count && !error_pending; i++) {
        kiln_material given = override_for(overrides, old.part_count, i, instance->own_materials[i]);
        if (given.id) kiln_object_set_material(instance->objects[instance->node_count + i], given);
    }
    memory_free(overrides);
}

static void assets_changed(void) {
    models_refresh();
    for (uint32_t i = 0; i < instances.count; i++) {
        Instance *instance = (Instance *)instances.bytes.items + i;
        if (instance->revision != instance->model->revision) rebuild(instance);
    }
}

__attribute__((constructor)) static void add_feature(void) {
    static System system = {.order = SYSTEM_ANIMATION, .assets_changed = assets_changed};
    mesh_meshopt_decoder = meshopt_mesh_decode;
    object_spawn_hooks[SPAWN_MODEL] = spawn_model;
    system_add(&system);
}

kiln_model kiln_object_model(kiln_object object) {
    const Object *found = object_get(object);
    const Instance *instance = found ? components_find(&instances, found) : NULL;
    return (kiln_model){instance ? instance->model->asset : 0};
}

kiln_object kiln_object_node(kiln_object object, const char *name) {
    Instance *instance = instance_get(object);
    int32_t node = instance ? model_find_node(instance->model, name) : -1;
    return node < 0 ? (kiln_object){} : instance_node(instance, node);
}

void kiln_object_replace_material(kiln_object object, kiln_material material, kiln_material old) {
    Object *root = material_slot(material) && (!old.id || material_slot(old)) ? object_get(object) : NULL;
    for (Object *each = root; each; each = object_next_in_tree(each, root)) {
        // What the game has attached is not part of the model.
        const Object *owner = each;
        while (owner != root && owner->flags & OBJECT_PART) owner = object_parent(owner);
        kiln_object handle = object_handle(each);
        if (owner == root && each->mesh && (!old.id || kiln_object_material(handle).id == old.id))
            kiln_object_set_material(handle, material);
    }
}
