// Meshes that a game makes at run time from lists of numbers.
#include "core/array.h"
#include "core/error.h"
#include "core/values.h"
#include "kiln/math.h"
#include "kiln/mesh.h"
#include "world/resources.h"

static ARRAY(uint8_t) scratch;

static bool check_list(const char *name, const float *numbers, uint32_t count, uint32_t wanted) {
    if (count && (count != wanted || !numbers))
        return fail("%s has %u numbers, and the vertices need %u", name, numbers ? count : 0, wanted);
    return check_finite(name, numbers, count);
}

static bool check_desc(const kiln_mesh_desc *desc) {
    uint32_t vertices = desc->positions_count / 3, indices = desc->indices_count ? desc->indices_count : vertices;
    if (vertices > MESH_MAX_VERTICES || indices > MESH_MAX_INDICES)
        return fail("a mesh may have at most %u vertices and %u indices", MESH_MAX_VERTICES, MESH_MAX_INDICES);
    if (!check_list("positions", desc->positions, desc->positions_count, vertices * 3) ||
        !check_list("normals", desc->normals, desc->normals_count, vertices * 3) ||
        !check_list("colors", desc->colors, desc->colors_count, vertices * 4) ||
        !check_channels("colors", desc->colors, desc->colors_count) ||
        !check_list("uvs", desc->uvs, desc->uvs_count, vertices * 2))
        return false;
    if (indices % 3) return fail("%u corners do not make whole triangles", indices);
    for (uint32_t i = 0; i < desc->indices_count; i++)
        if (!desc->indices || desc->indices[i] >= vertices)
            return fail("triangle %u has an index outside the %u vertices", i / 3 + 1, vertices);
    return true;
}

static void set_bounds(MeshHeader *header, const float *positions) {
    float reach[3];
    for (int axis = 0; axis < 3 && header->vertex_count; axis++) {
        float low = positions[axis], high = low;
        for (size_t i = 0; i < header->vertex_count; i++) {
            low = MIN(low, positions[i * 3 + axis]);
            high = MAX(high, positions[i * 3 + axis]);
        }
        header->min[axis] = low;
        header->max[axis] = high;
        reach[axis] = (high - low) / 2;
    }
    header->radius = header->vertex_count ? kiln_vec3_length((kiln_vec3){reach[0], reach[1], reach[2]}) : 0;
}

static uint8_t *put(uint8_t *to, const void *from, size_t bytes) {
    return (uint8_t *)memcpy(to, from, bytes) + bytes;
}

static const MeshHeader *build(const kiln_mesh_desc *desc) {
    static const kiln_mesh_desc empty;
    desc = desc ? desc : &empty;
    if (!check_desc(desc)) return NULL;
    MeshHeader header = {
        .vertex_count = desc->positions_count / 3,
        .attributes = (uint8_t)(1 << VERTEX_POSITION | !!desc->colors_count << VERTEX_COLOR |
                                !!desc->normals_count << VERTEX_NORMAL | !!desc->uvs_count << VERTEX_UV),
    };
    header.index_count = desc->indices_count ? desc->indices_count : header.vertex_count;
    header.index_size = header.vertex_count > UINT16_MAX ? 4 : 2;
    header.vertex_bytes = header.vertex_count * vertex_size(header.attributes);
    header.index_bytes = header.index_count * header.index_size;
    set_bounds(&header, desc->positions);

    array_reserve(&scratch, (uint32_t)sizeof header + header.vertex_bytes + header.index_bytes);
    uint8_t *next = put(scratch.items, &header, sizeof header);
    for (size_t i = 0; i < header.vertex_count; i++) {
        next = put(next, desc->positions + i * 3, 12);
        if (desc->colors_count) next = put(next, &(uint32_t){color_pack(((const kiln_color *)desc->colors)[i])}, 4);
        if (desc->normals_count) {
            kiln_vec3 n = kiln_vec3_scale(kiln_vec3_normalize(((const kiln_vec3 *)desc->normals)[i]), INT16_MAX);
            next = put(next, (int16_t[4]){(int16_t)n.x, (int16_t)n.y, (int16_t)n.z}, 8);
        }
        if (desc->uvs_count) next = put(next, desc->uvs + i * 2, 8);
    }
    for (uint32_t i = 0; i < header.index_count; i++) {
        uint32_t index = desc->indices_count ? desc->indices[i] : i;
        next = header.index_size == 2 ? put(next, &(uint16_t){(uint16_t)index}, 2) : put(next, &index, 4);
    }
    return (const MeshHeader *)scratch.items;
}

kiln_mesh kiln_mesh_create(const kiln_mesh_desc *desc) {
    const MeshHeader *header = build(desc);
    kiln_mesh mesh = header ? mesh_create_empty() : (kiln_mesh){};
    if (mesh.id) mesh_replace(mesh, header);
    return mesh;
}

void kiln_mesh_update(kiln_mesh mesh, const kiln_mesh_desc *desc) {
    const MeshHeader *header = build(desc);
    if (header) mesh_replace(mesh, header);
}
