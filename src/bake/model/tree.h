// The nodes that a model keeps of a scene's, in metres and in the order that the format wants.
#pragma once

#include "bake/model/scene.h"
#include "bake/model/transform.h"

// What became of one of the scene's nodes.
typedef struct {
    int32_t node;  // the model's, or MODEL_ROOT; a pivot has none
    int32_t skins; // the model's node that holds its skinned parts, if it has any
    // Scales that only convert units are taken out of nodes, so that what a game hangs on a joint keeps its size.
    // This is how many metres one unit of the node's own space is.
    float unit;
    Placement rest; // as in the file
    bool animated;  // itself or a pivot folded into it
    bool moves;     // it or an ancestor is animated
    bool deformed;  // its parts are drawn skinned
    uint32_t first_weight, weight_count;
} NodeFate;

typedef struct {
    const Scene *scene;
    NodeFate *fates;
    ModelNode *nodes; // with no names yet
    const char **names;
    Affine *world; // of each of `nodes`, in the default pose
    uint32_t node_count, skeleton_count, weight_count;
} Tree;

bool tree_build(Job *job, const Scene *scene, Tree *tree);

// A kept node's placement in the model, given those of all the scene's nodes as the file has them.
Placement tree_placement(const Tree *tree, uint32_t scene_node, const Placement *placements);
