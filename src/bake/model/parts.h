// Turns a scene's meshes, where its nodes hold them, into a model's parts, joints and morph targets.
#pragma once

#include "bake/model/geometry.h"
#include "bake/model/tree.h"

typedef struct {
    ModelPart stored; // with no names yet
    const char *mesh;
    uint32_t material; // the scene's
} Part;

typedef struct {
    Part *parts; // one for each of the scene's
    ModelWeight *weights;
    const char **weight_names;
    ARRAY(ModelJoint) joints;
    ARRAY(ModelMorph) morphs;
    ARRAY(MorphDelta) deltas;
    f32x4 low, high; // of the default pose
} Parts;

// Emits the meshes. Free the parts even if it fails.
bool parts_build(Job *job, const Tree *tree, Parts *parts);
void parts_free(Parts *parts);

// A part's mesh in the model's space, as the default pose has it: with no bones or morph targets left.
SceneMesh part_at_rest(Job *job, const Tree *tree, const ScenePart *part, bool *inside_out);
