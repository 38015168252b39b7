// A model's triangles in its own space, for physics and for `kiln inspect`.
#pragma once

#include "core/array.h"
#include "kiln/types.h"
#include "world/animation/pose.h"

// All zeroes is an empty one. Triangles face the side from which their corners run anticlockwise.
typedef struct {
    ARRAY(kiln_vec3) positions;
    ARRAY(uint32_t) indices;
} ModelGeometry;

// Appends the default pose of the whole model or, given a name, of that node and those under it. Fails on a stale
// handle, an unknown node or a damaged mesh.
bool model_geometry(kiln_model model, const char *node, ModelGeometry *geometry);
void model_geometry_free(ModelGeometry *geometry);

// The same in any pose, for the parts on and under `node`, which may be MODEL_ROOT.
bool model_posed_geometry(const ModelData *model, const Track *pose, int32_t node, ModelGeometry *geometry);
