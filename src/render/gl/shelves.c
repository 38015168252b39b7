// The GL side of the library's shelves: buffers that small meshes share, so that one call can draw many of them.
#include "core/memory.h"
#include "pack/mesh_codec.h"
#include "render/gl/internal.h"

static ARRAY(GpuMesh) shelves;
static ARRAY(uint32_t) revisions; // by mesh: the one that is on its shelf

void shelves_forget(void) {
    shelves.count = revisions.count = 0;
}

static void make_shelf(GpuMesh *shelf, uint32_t attributes) {
    shelf->attributes = attributes;
    mesh_make_buffers(shelf);
    gl_bind_vertex_array(shelf->vertex_array);
    mesh_attach(shelf);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_size(attributes) * SHELF_VERTICES, NULL, GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)SHELF_INDICES * 2, NULL, GL_STATIC_DRAW);
}

static void put_on_shelf(const RenderMesh *mesh, const MeshHeader *header, GpuMesh *shelf) {
    MeshData data;
    if (!mesh_open(header, &data)) return;
    if (!shelf->vertex_array) make_shelf(shelf, header->attributes);
    // WebGL has no base vertex, so the indices carry it.
    uint16_t *indices = memory_alloc((size_t)header->index_count * 2);
    for (uint32_t i = 0; i < header->index_count; i++)
        indices[i] = (uint16_t)(mesh->first_vertex + mesh_index(header, &data, i));
    GLintptr stride = (GLintptr)vertex_size(header->attributes);
    gl_bind_vertex_array(shelf->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, shelf->vertices);
    glBufferSubData(GL_ARRAY_BUFFER, mesh->first_vertex * stride, (GLsizeiptr)header->vertex_count * stride,
                    data.vertices);
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, (GLintptr)mesh->first_index * 2, (GLsizeiptr)header->index_count * 2,
                    indices);
    memory_free(indices);
    memory_free(data.decoded);
}

GLuint shelf_with(uint16_t slot) {
    const RenderMesh *mesh = &library.meshes.items[slot];
    if (slot >= revisions.count || revisions.items[slot] != mesh->revision) {
        *array_reach(&revisions, slot) = mesh->revision;
        put_on_shelf(mesh, library_mesh_header(slot), array_reach(&shelves, mesh->shelf));
    }
    return shelves.items[mesh->shelf].vertex_array;
}
