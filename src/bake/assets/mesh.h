// Meshes, from Lua files or from another builder's arrays.
#pragma once

#include "bake/builder.h"
#include "kiln/types.h"

// All but positions and indices may be NULL.
typedef struct {
    uint32_t vertex_count, index_count;
    const float *positions;  // 3 a vertex
    const float *colors;     // 4, sRGB
    const float *normals;    // 3, of any length
    const float *tangents;   // 4; computed if there are none, but normals and UVs
    const float *uvs;        // 2, from the image's top left
    const uint16_t *joints;  // 4
    const float *weights;    // 4, of any sum
    const uint32_t *indices; // from 0
} MeshSource;

// Of length 1, or 0 for no direction. Unlike kiln_vec3_normalize, it takes vectors however short or long.
kiln_vec3 unit_direction(kiln_vec3 direction);
kiln_vec3 unit_direction_or_up(kiln_vec3 direction);
// Fails past the limits.
bool mesh_check_counts(uint32_t vertices, uint32_t triangles);
// Checks the mesh and writes it, as MESH_RAW with the vertices in their order, into an empty blob.
bool mesh_pack(const MeshSource *source, Blob *blob);
// mesh_pack, then job_emit.
bool mesh_write(Job *job, const char *name, const MeshSource *source);

extern const Builder mesh_builder;
