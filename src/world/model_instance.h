// A spawned model: a root object, with objects under it for the nodes that hold parts or that the game asked for.
#pragma once

#include "world/components.h"
#include "world/model.h"

typedef struct {
    Object *object;
    Model *model;
    uint32_t revision; // of the model that the objects were made for
    uint32_t node_count, part_count;
    kiln_object *objects;         // for each node and then each part; none until it is needed, stale once destroyed
    kiln_material *own_materials; // for each part, as the model gives them; in the same block as `objects`
} Instance;

// Fails, and returns NULL, unless the object is the root of a model. Good until a model is spawned or destroyed.
Instance *instance_get(kiln_object object);

// The node's object, made with its ancestors if need be.
kiln_object instance_node(Instance *instance, int32_t node);

// Moves the objects of animated nodes.
void instance_follow(const Instance *instance, const Track *pose, bool snap);
