// WebGL has no polygon mode, so each mesh gets a second list of indices, for lines, when it is first drawn that way.
#include "core/memory.h"
#include "pack/mesh_codec.h"
#include "render/gl/internal.h"

const char kiln_feature_wireframe = 1;

typedef struct {
    GLuint vertex_array, indices;
    uint32_t revision;
} Edges;

static ARRAY(Edges) all_edges; // by mesh
static ARRAY(uint32_t) ends;

static void build(Edges *edges, uint16_t slot) {
    const MeshHeader *header = library_mesh_header(slot);
    MeshData data;
    if (!mesh_open(header, &data)) return;
    array_reserve(&ends, header->index_count * 2);
    for (size_t i = 0; i < header->index_count; i++) {
        ends.items[i * 2] = mesh_index(header, &data, (uint32_t)i);
        ends.items[i * 2 + 1] = mesh_index(header, &data, (uint32_t)(i % 3 == 2 ? i - 2 : i + 1));
    }
    memory_free(data.decoded);
    if (!edges->vertex_array) {
        glGenVertexArrays(1, &edges->vertex_array);
        glGenBuffers(1, &edges->indices);
    }
    GpuMesh lines = *mesh_on_gpu(slot);
    lines.indices = edges->indices;
    gl_bind_vertex_array(edges->vertex_array);
    mesh_attach(&lines);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)header->index_count * 8, ends.items, GL_STATIC_DRAW);
}

static void draw_edges(uint16_t slot, uint32_t instances) {
    Edges *edges = array_reach(&all_edges, slot);
    if (edges->revision != library.meshes.items[slot].revision) build(edges, slot);
    edges->revision = library.meshes.items[slot].revision;
    gl_bind_vertex_array(edges->vertex_array);
    glDrawElementsInstanced(GL_LINES, (GLsizei)mesh_on_gpu(slot)->index_count * 2, GL_UNSIGNED_INT, NULL,
                            (GLsizei)instances);
    gl_count_draw(0);
}

static void create(void) {
    all_edges.count = 0;
    mesh_draw_edges = draw_edges;
}

__attribute__((constructor)) static void add(void) {
    static RenderFeature feature = {.create = create};
    render_add_feature("wireframe", &feature);
}
