#include "core/memory.h"
#include "pack/mesh_codec.h"
#include "render/gl/internal.h"

typedef struct {
    GpuMesh mesh;
    uint32_t revision;
} Uploaded;

static ARRAY(Uploaded) uploaded;

void (*mesh_draw_edges)(uint16_t slot, uint32_t instances);

void meshes_forget(void) {
    uploaded.count = 0;
}

void meshes_release_freed(void) {
    for (uint32_t slot = 1; slot < uploaded.count; slot++) {
        GpuMesh *mesh = &uploaded.items[slot].mesh;
        if (!mesh->vertex_array || library_mesh_header(slot)) continue;
        gl_delete_vertex_array(mesh->vertex_array);
        glDeleteBuffers(2, (GLuint[]){mesh->vertices, mesh->indices});
        uploaded.items[slot] = (Uploaded){};
    }
}

void mesh_attach(const GpuMesh *mesh) {
    static const struct {
        uint16_t type;
        uint8_t size;
    } formats[VERTEX_ATTRIBUTE_COUNT] = {{GL_FLOAT, 3}, {GL_UNSIGNED_BYTE, 4},  {GL_SHORT, 4},        {GL_BYTE, 4},
                                         {GL_FLOAT, 2}, {GL_UNSIGNED_SHORT, 4}, {GL_UNSIGNED_BYTE, 4}};
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    GLsizei stride = (GLsizei)vertex_size(mesh->attributes);
    for (GLuint i = 0; i < VERTEX_ATTRIBUTE_COUNT; i++) {
        if (!(mesh->attributes >> i & 1)) {
            glDisableVertexAttribArray(i);
            continue;
        }
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
        const void *offset = (const void *)(uintptr_t)vertex_size(mesh->attributes & ((1u << i) - 1));
        glEnableVertexAttribArray(i);
        if (i == VERTEX_JOINTS)
            glVertexAttribIPointer(i, formats[i].size, formats[i].type, stride, offset);
        else
            glVertexAttribPointer(i, formats[i].size, formats[i].type, formats[i].type != GL_FLOAT, stride, offset);
    }
}

void mesh_make_buffers(GpuMesh *mesh) {
    glGenVertexArrays(1, &mesh->vertex_array);
    glGenBuffers(1, &mesh->vertices);
    glGenBuffers(1, &mesh->indices);
}

static void upload(GpuMesh *mesh, const MeshHeader *header) {
    MeshData data;
    mesh->index_count = 0;
    if (!header || !mesh_open(header, &data)) return;
    GLenum usage = mesh->vertex_array ? GL_DYNAMIC_DRAW : GL_STATIC_DRAW;
    if (!mesh->vertex_array) mesh_make_buffers(mesh);
    gl_bind_vertex_array(mesh->vertex_array);
    if (mesh->attributes != header->attributes) {
        mesh->attributes = header->attributes;
        mesh_attach(mesh);
    }
    mesh->index_count = header->index_count;
    mesh->index_type = header->index_size == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)header->vertex_count * (GLsizeiptr)vertex_size(header->attributes),
                 data.vertices, usage);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)header->index_count * header->index_size, data.indices, usage);
    memory_free(data.decoded);
}

const GpuMesh *mesh_on_gpu(uint16_t slot) {
    Uploaded *entry = array_reach(&uploaded, slot);
    if (entry->revision != library.meshes.items[slot].revision) {
        entry->revision = library.meshes.items[slot].revision;
        upload(&entry->mesh, library_mesh_header(slot));
    }
    return &entry->mesh;
}
