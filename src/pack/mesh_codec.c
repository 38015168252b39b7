#include "pack/mesh_codec.h"

#include "core/error.h"
#include "core/memory.h"
#include "pack/pack.h"

bool (*mesh_meshopt_decoder)(const MeshHeader *header, void *vertices, void *indices);

bool mesh_open(const MeshHeader *header, MeshData *data) {
    const uint8_t *stored = (const uint8_t *)(header + 1);
    *data = (MeshData){stored, stored + header->vertex_bytes, NULL};
    bool valid = true;
    if (header->encoding != MESH_RAW) {
        size_t vertex_bytes = (size_t)header->vertex_count * vertex_size(header->attributes);
        uint8_t *decoded = memory_alloc(vertex_bytes + (size_t)header->index_count * header->index_size);
        *data = (MeshData){decoded, decoded + vertex_bytes, decoded};
        valid = mesh_meshopt_decoder && mesh_meshopt_decoder(header, decoded, decoded + vertex_bytes);
    }
    for (uint32_t i = 0; valid && i < header->index_count; i++)
        valid = mesh_index(header, data, i) < header->vertex_count;
    if (valid) return true;
    memory_free(data->decoded);
    *data = (MeshData){};
    return fail("a mesh in the pack is damaged");
}
