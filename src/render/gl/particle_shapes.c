#include "render/gl/particle_shapes.h"

#include "core/memory.h"
#include "pack/mesh_codec.h"

#include <string.h>

#define MOST_VERTICES 8192

// The first member is all that a square needs.
typedef struct {
    float position[3], copy;
    uint8_t color[4];
    int16_t normal[3], mesh;
    float uv[2];
} Vertex;

typedef struct {
    ARRAY(Vertex) vertices;
    ARRAY(uint16_t) indices;
} Geometry;

static void add_square(Geometry *geometry) {
    static const uint16_t indices[] = {0, 1, 2, 2, 1, 3};
    for (int corner = 0; corner < 4; corner++)
        *array_push(&geometry->vertices) = (Vertex){.position = {corner & 1 ? 0.5f : -0.5f, corner & 2 ? 0.5f : -0.5f}};
    memcpy(array_extend(&geometry->indices, COUNT_OF(indices)), indices, sizeof indices);
}

static void copy_attribute(void *to, size_t bytes, const MeshHeader *mesh, const uint8_t *vertex, uint32_t attribute) {
    if (mesh->attributes >> attribute & 1)
        memcpy(to, vertex + vertex_size(mesh->attributes & ((1u << attribute) - 1)), bytes);
}

static bool add_mesh(Geometry *geometry, const char *name, int16_t number) {
    const MeshHeader *mesh = (const MeshHeader *)asset_get(asset_find(ASSET_MESH, name))->data;
    uint32_t base = geometry->vertices.count;
    MeshData data;
    if (!mesh_open(mesh, &data)) return false;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        const uint8_t *stored = data.vertices + (size_t)i * vertex_size(mesh->attributes);
        Vertex *vertex = array_push(&geometry->vertices);
        *vertex = (Vertex){.color = {255, 255, 255, 255}, .mesh = number};
        copy_attribute(vertex->position, sizeof vertex->position, mesh, stored, VERTEX_POSITION);
        copy_attribute(vertex->color, sizeof vertex->color, mesh, stored, VERTEX_COLOR);
        copy_attribute(vertex->normal, sizeof vertex->normal, mesh, stored, VERTEX_NORMAL);
        copy_attribute(vertex->uv, sizeof vertex->uv, mesh, stored, VERTEX_UV);
    }
    for (uint32_t i = 0; i < mesh->index_count; i++)
        *array_push(&geometry->indices) = (uint16_t)(base + mesh_index(mesh, &data, i));
    memory_free(data.decoded);
    return true;
}

static void repeat(Geometry *geometry, uint32_t copies) {
    uint32_t vertices = geometry->vertices.count, indices = geometry->indices.count;
    array_extend(&geometry->vertices, vertices * (copies - 1));
    array_extend(&geometry->indices, indices * (copies - 1));
    for (uint32_t i = vertices; i < geometry->vertices.count; i++) {
        geometry->vertices.items[i] = geometry->vertices.items[i - vertices];
        geometry->vertices.items[i].copy++;
    }
    for (uint32_t i = indices; i < geometry->indices.count; i++)
        geometry->indices.items[i] = (uint16_t)(geometry->indices.items[i - indices] + vertices);
}

static void upload(ParticleShape *shape, const Geometry *geometry, bool is_square) {
    static const struct {
        uint16_t type;
        uint8_t size, offset;
    } formats[] = {{GL_FLOAT, 4, offsetof(Vertex, position)},
                   {GL_UNSIGNED_BYTE, 4, offsetof(Vertex, color)},
                   {GL_SHORT, 4, offsetof(Vertex, normal)},
                   {GL_FLOAT, 2, offsetof(Vertex, uv)}};
    glGenVertexArrays(1, &shape->vertex_array);
    glGenBuffers(2, shape->buffers);
    gl_bind_vertex_array(shape->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, shape->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, shape->buffers[1]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(geometry->vertices.count * sizeof(Vertex)), geometry->vertices.items,
                 GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)geometry->indices.count * 2, geometry->indices.items,
                 GL_STATIC_DRAW);
    for (GLuint i = 0; i < (is_square ? 1 : COUNT_OF(formats)); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, formats[i].size, formats[i].type, formats[i].type == GL_UNSIGNED_BYTE, sizeof(Vertex),
                              (const void *)(uintptr_t)formats[i].offset);
    }
}

void particle_shape_delete(ParticleShape *shape) {
    gl_delete_vertex_array(shape->vertex_array);
    glDeleteBuffers(2, shape->buffers);
    *shape = (ParticleShape){};
}

void particle_shape_make(ParticleShape *shape, const EmitterHeader *emitter) {
    particle_shape_delete(shape);
    Geometry geometry = {};
    bool is_whole = emitter_check_meshes(emitter); // again, as a mesh may have been reloaded
    for (int16_t i = 0; i < EMITTER_MAX_MESHES && emitter->meshes[i] && is_whole; i++)
        is_whole = add_mesh(&geometry, asset_text(emitter, emitter->meshes[i]), i);
    if (!emitter->meshes[0]) add_square(&geometry);
    if (is_whole && geometry.indices.count) {
        shape->indices_each = geometry.indices.count;
        shape->copies = MOST_VERTICES / geometry.vertices.count;
        repeat(&geometry, shape->copies);
        upload(shape, &geometry, !emitter->meshes[0]);
    }
    array_free(&geometry.vertices);
    array_free(&geometry.indices);
}
