/// # Meshes
#pragma once

#include "types.h"

/// Geometry as flat lists of numbers. Triangles face the side from which their corners run anticlockwise.
typedef struct {
    const float *positions; ///< Three numbers a vertex.
    uint32_t positions_count;
    const float *normals; ///< Three numbers a vertex. Without them the mesh is shaded flat.
    uint32_t normals_count;
    const float *colors; ///< Four numbers a vertex. Default white.
    uint32_t colors_count;
    const float *uvs; ///< Two numbers a vertex, from the image's top left.
    uint32_t uvs_count;
    const uint32_t *indices; ///< Three a triangle, from 0 in C and from 1 in Lua. Default every vertex in turn. @index
    uint32_t indices_count;
} kiln_mesh_desc;

/// The mesh of this name in the pack; every call gives the same one.
KILN_API kiln_mesh kiln_mesh_load(const char *name);

/// Makes a mesh at run time. The lists are copied.
KILN_API kiln_mesh kiln_mesh_create(const kiln_mesh_desc *desc);

/// Replaces the geometry of a mesh made by `create`. This is cheap enough for every step.
KILN_API void kiln_mesh_update(kiln_mesh mesh, const kiln_mesh_desc *desc);

/// Frees a mesh made by `create` that no object uses any more.
KILN_API void kiln_mesh_destroy(kiln_mesh mesh);
