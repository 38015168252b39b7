// The way to a stored mesh's vertices and indices.
#pragma once

#include "pack/formats.h"

typedef struct {
    const uint8_t *vertices;
    const void *indices;
    void *decoded; // give it to memory_free when done
} MeshData;

// Decodes the mesh if need be, and fails if it is damaged. Every index is checked against the vertex count.
bool mesh_open(const MeshHeader *header, MeshData *data);

// Set by the feature `models`, so that other games carry no decoder.
extern bool (*mesh_meshopt_decoder)(const MeshHeader *header, void *vertices, void *indices);

static inline uint32_t mesh_index(const MeshHeader *header, const MeshData *data, uint32_t i) {
    return header->index_size == 2 ? ((const uint16_t *)data->indices)[i] : ((const uint32_t *)data->indices)[i];
}
