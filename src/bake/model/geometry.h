// Makes a scene's mesh ready for the GPU: moved, rounded, welded, reordered for the vertex cache and compressed.
#pragma once

#include "bake/assets/mesh.h"
#include "bake/model/scene.h"

typedef struct {
    Affine transform;
    float metres;    // in one unit after that, where the mesh is drawn largest
    bool inside_out; // its triangles are to be reversed
    bool tangents;   // its material needs them
    // For a skinned mesh: the model's joint for each bone, and after them the one for vertices that no bone holds.
    const uint16_t *joints;
} GeometryOptions;

typedef struct {
    MeshSource source;
    const uint32_t *origins; // for each vertex, one of the scene mesh's that it stands for
    float position_step, uv_step, normal_steps;
    bool tangents;
} Geometry;

bool geometry_prepare(Job *job, const SceneMesh *mesh, const GeometryOptions *options, Geometry *geometry);
// Emits it as a MESH_MESHOPT mesh.
bool geometry_write(Job *job, const char *name, const Geometry *geometry);

// Normals for a mesh in which polygons share no vertices: smooth, except across sharp edges.
kiln_vec3 *smooth_normals(Job *job, const SceneMesh *mesh);
