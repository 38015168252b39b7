#include "bake/model/tree.h"

#include "kiln/model.h"

#include <math.h>
#include <string.h>

typedef struct {
    bool has_parts, has_skin, has_children, has_device, is_bone;
    bool skeletal; // a joint, or above one
    f32x4 signs;   // of its scale in the clips
} NodeUse;

static void note_clips(const Scene *scene, NodeFate *fates, NodeUse *uses) {
    for (const SceneClip *clip = scene->clips; clip < scene->clips + scene->clip_count; clip++) {
        for (const SceneChannel *channel = clip->channels; channel < clip->channels + clip->channel_count; channel++) {
            fates[channel->node].animated |= channel->property != PROPERTY_MORPH;
            if (channel->property == PROPERTY_SCALE)
                uses[channel->node].signs = channel->values[channel->interpolation == KEYS_CUBIC];
        }
    }
}

static void note_parts(const Scene *scene, NodeFate *fates, NodeUse *uses) {
    for (const ScenePart *part = scene->parts; part < scene->parts + scene->part_count; part++) {
        const SceneMesh *mesh = &scene->meshes[part->mesh];
        uses[part->node].has_parts = true;
        uses[part->node].has_skin |= mesh->bone_count || mesh->morph_count;
        fates[part->node].weight_count = MAX(fates[part->node].weight_count, mesh->morph_count);
        for (uint32_t i = 0; i < mesh->bone_count; i++) uses[mesh->bones[i].node].is_bone = true;
    }
    for (uint32_t i = 0; i < scene->device_count; i++) uses[scene->devices[i].node].has_device = true;
    for (uint32_t i = 0; i < scene->node_count; i++)
        if (scene->nodes[i].parent >= 0) uses[scene->nodes[i].parent].has_children = true;
}

static float unit_factor(const Scene *scene, const NodeUse *use, f32x4 scale) {
    if (scene->scales_for_units || (use->has_children && !use->has_parts))
        for (const float *factor = (const float[]){100, 0.01f, 0}; *factor != 0; factor++)
            if (largest_lane(SWIZZLE(scale, 0, 1, 2, 2) / *factor - 1) < 1e-3f) return *factor;
    return 1;
}

static void settle_fates(Tree *tree, NodeUse *uses) {
    const Scene *scene = tree->scene;
    for (uint32_t i = 0; i < scene->node_count; i++) {
        const SceneNode *node = &scene->nodes[i];
        NodeFate *fate = &tree->fates[i];
        NodeUse *use = &uses[i];
        fate->rest = placement_from(&node->transform, use->signs);
        fate->unit = (node->parent < 0 ? scene->unit : tree->fates[node->parent].unit) *
                     unit_factor(scene, use, fate->rest.scale);
        if (node->parent >= 0) {
            fate->animated |= scene->nodes[node->parent].pivot && tree->fates[node->parent].animated;
            fate->moves = tree->fates[node->parent].moves;
        }
        fate->moves |= fate->animated;
        fate->deformed = use->has_skin;
        fate->first_weight = tree->weight_count;
        tree->weight_count += fate->weight_count;
    }
    for (uint32_t i = scene->node_count; i--;) {
        // Vertices that no bone holds follow their own node, which is then a joint if it moves.
        uses[i].skeletal |= uses[i].is_bone || (uses[i].has_skin && tree->fates[i].moves);
        if (scene->nodes[i].parent >= 0) uses[scene->nodes[i].parent].skeletal |= uses[i].skeletal;
    }
}

// The node that stands above this one once pivots are folded away.
static int32_t kept_parent(const Scene *scene, uint32_t node) {
    int32_t parent = scene->nodes[node].parent;
    while (parent >= 0 && scene->nodes[parent].pivot) parent = scene->nodes[parent].parent;
    return parent;
}

static float parent_unit(const Tree *tree, uint32_t node) {
    int32_t parent = kept_parent(tree->scene, node);
    return parent < 0 ? tree->scene->unit : tree->fates[parent].unit;
}

Placement tree_placement(const Tree *tree, uint32_t scene_node, const Placement *placements) {
    const SceneNode *nodes = tree->scene->nodes;
    Placement placement = placements[scene_node];
    int32_t above = nodes[scene_node].parent;
    if (above >= 0 && nodes[above].pivot) {
        Affine matrix = placement_matrix(&placement);
        f32x4 signs = placement.scale;
        for (; above >= 0 && nodes[above].pivot; above = nodes[above].parent) {
            Affine pivot = placement_matrix(&placements[above]);
            matrix = affine_mul(&pivot, &matrix);
            signs = flip_signs(signs, placements[above].scale);
        }
        placement = placement_from(&matrix, signs);
    }
    float unit = parent_unit(tree, scene_node);
    placement.position *= unit;
    placement.scale *= unit / tree->fates[scene_node].unit;
    return placement;
}

static int32_t add_node(Tree *tree, const char *name, int32_t parent, const Placement *placement) {
    uint32_t index = tree->node_count++;
    tree->nodes[index].parent = parent;
    placement_values(placement, tree->nodes[index].values);
    tree->names[index] = name;
    Affine local = placement_matrix(placement);
    tree->world[index] = parent < 0 ? local : affine_mul(&tree->world[parent], &local);
    return (int32_t)index;
}

static bool is_identity(const Affine *matrix) {
    Affine identity = AFFINE_IDENTITY;
    for (int i = 0; i < 3; i++)
        if (largest_lane(matrix->rows[i] - identity.rows[i]) > 1e-6f) return false;
    return true;
}

// A skinned mesh's own node usually does nothing but name it, and can then give way to the one that holds the skin.
static bool only_names_a_skin(const NodeUse *use) {
    return use->has_skin && !use->has_children && !use->has_device && !use->skeletal;
}

static void keep_node(Tree *tree, uint32_t index, const NodeUse *use, const Placement *rests) {
    const SceneNode *node = &tree->scene->nodes[index];
    NodeFate *fate = &tree->fates[index];
    int32_t above = kept_parent(tree->scene, index), parent = above < 0 ? MODEL_ROOT : tree->fates[above].node;
    Placement placement = tree_placement(tree, index, rests);
    if (!fate->animated && above == node->parent && affine_is_sheared(&node->transform)) {
        Affine to_metres = affine_scaling(parent_unit(tree, index)), from_metres = affine_scaling(1 / fate->unit);
        Affine matrix = affine_mul(&to_metres, &node->transform);
        matrix = affine_mul(&matrix, &from_metres);
        Placement outer;
        placement_pair_from(&matrix, &outer, &placement);
        parent = add_node(tree, NULL, parent, &outer);
    }
    Affine local = placement_matrix(&placement);
    bool is_idle = !node->name && !fate->animated && !use->has_parts && !use->has_device && !use->is_bone;
    if (is_idle && is_identity(&local)) {
        fate->node = parent;
        return;
    }
    fate->node = add_node(tree, only_names_a_skin(use) ? NULL : node->name, parent, &placement);
    tree->nodes[fate->node].animated = fate->animated;
    tree->nodes[fate->node].kind = use->has_parts ? KILN_NODE_MESH : KILN_NODE_EMPTY;
}

bool tree_build(Job *job, const Scene *scene, Tree *tree) {
    uint32_t count = scene->node_count, most = count * 3;
    *tree = (Tree){.scene = scene,
                   .fates = JOB_ARRAY(job, NodeFate, count),
                   .nodes = JOB_ARRAY(job, ModelNode, most),
                   .names = JOB_ARRAY(job, const char *, most),
                   .world = JOB_ARRAY(job, Affine, most)};
    NodeUse *uses = JOB_ARRAY(job, NodeUse, count);
    note_clips(scene, tree->fates, uses);
    note_parts(scene, tree->fates, uses);
    settle_fates(tree, uses);
    Placement *rests = JOB_ARRAY(job, Placement, count);
    for (uint32_t i = 0; i < count; i++) rests[i] = tree->fates[i].rest;

    for (uint32_t i = 0; i < count; i++)
        if (uses[i].skeletal && !scene->nodes[i].pivot) keep_node(tree, i, &uses[i], rests);
    const Placement unmoved = {.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};
    for (uint32_t i = 0; i < count; i++) {
        if (!uses[i].has_skin) continue;
        const char *name = only_names_a_skin(&uses[i]) ? scene->nodes[i].name : NULL;
        tree->fates[i].skins = add_node(tree, name, MODEL_ROOT, &unmoved);
        tree->nodes[tree->fates[i].skins].kind = KILN_NODE_MESH;
    }
    tree->skeleton_count = tree->node_count;
    for (uint32_t i = 0; i < count; i++)
        if (!uses[i].skeletal && !scene->nodes[i].pivot) keep_node(tree, i, &uses[i], rests);

    for (uint32_t i = 0; i < tree->node_count; i++)
        for (uint32_t value = 0; value < NODE_VALUES; value++)
            if (!isfinite(tree->nodes[i].values[value]))
                return fail("the transform of node \"%s\" is not finite", tree->names[i] ? tree->names[i] : "");
    return true;
}
