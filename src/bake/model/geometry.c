#include "bake/model/geometry.h"

#include "bake/model/transform.h"
#include "core/hash.h"
#include "core/memory.h"
#include "kiln/math.h"

#include <float.h>
#include <math.h>
#include <meshoptimizer.h>
#include <string.h>

#define FINEST_UV_STEP 0x1p-13f
#define COARSEST_STEP_METRES 0.0005f
#define STEP_BIAS 128

typedef struct {
    kiln_vec3 position, normal;
    float tangent[4], uv[2], color[4], weights[4];
    uint16_t joints[4];
    uint64_t morphs; // a hash, as vertices that morph apart must not be welded
} Vertex;

static float round_to(float value, float step) {
    return roundf(value / step) * step + 0.0f;
}

static f32x4 lanes(kiln_vec3 v) {
    return (f32x4){v.x, v.y, v.z};
}

// Fine beside the mesh, beside its triangles, and on the scale of the world. A power of two, so that rounding is exact.
static float position_step(const SceneMesh *mesh, const Vertex *vertices, float metres) {
    f32x4 high = splat(-FLT_MAX), negated_low = high;
    double edges = 0;
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        kiln_vec3 corner = vertices[mesh->indices[i]].position;
        high = lane_max(high, lanes(corner));
        negated_low = lane_max(negated_low, -lanes(corner));
        edges += kiln_vec3_distance(corner, vertices[mesh->indices[i % 3 ? i - 1 : i + 2]].position);
    }
    float step = fminf(largest_lane(high + negated_low) * 0x1p-13f, (float)(edges / mesh->index_count) / 64);
    float farthest = fmaxf(largest_lane(high), largest_lane(negated_low));
    return power_of_two_below(fmaxf(fminf(step, COARSEST_STEP_METRES / metres), fmaxf(farthest * 0x1p-22f, 1e-30f)));
}

// Ten bits, unless the file had already rounded its normals to eight.
static float normal_steps(const SceneMesh *mesh) {
    const float *numbers = (const float *)mesh->normals;
    for (uint32_t i = 0; numbers && i < mesh->vertex_count * 3; i++)
        if (fabsf(remainderf(numbers[i] * 127, 1)) > 1e-3f) return 511;
    return 127;
}

static void fold_normal(kiln_vec3 normal, float steps, int16_t *folded) {
    float size = fabsf(normal.x) + fabsf(normal.y) + fabsf(normal.z) + 1e-30f, x = normal.x / size, y = normal.y / size;
    folded[0] = (int16_t)lrintf(steps + steps * (normal.z >= 0 ? x : copysignf(1 - fabsf(y), x)));
    folded[1] = (int16_t)lrintf(steps + steps * (normal.z >= 0 ? y : copysignf(1 - fabsf(x), y)));
    folded[2] = (int16_t)steps;
    folded[3] = 0;
}

// Rounded, so that corners whose normals differ by noise are welded.
static kiln_vec3 rounded_direction(const Affine *matrix, kiln_vec3 direction) {
    kiln_vec3 unit = unit_direction_or_up(affine_direction(matrix, direction));
    return (kiln_vec3){round_to(unit.x, 0x1p-10f), round_to(unit.y, 0x1p-10f), round_to(unit.z, 0x1p-10f)};
}

static void gather_skin(const SceneMesh *mesh, const uint16_t *joints, uint32_t index, Vertex *vertex) {
    if (!mesh->weights || mesh->weights[index * 4] <= 0) {
        vertex->joints[0] = joints[mesh->bone_count];
        vertex->weights[0] = 1;
        return;
    }
    for (uint32_t i = 0; i < 4 && mesh->weights[index * 4 + i] > 0; i++) {
        vertex->joints[i] = joints[mesh->joints[index * 4 + i]];
        vertex->weights[i] = mesh->weights[index * 4 + i];
    }
}

static bool gather_vertices(const SceneMesh *mesh, const GeometryOptions *options, Vertex *vertices) {
    Affine for_normals = affine_for_normals(&options->transform);
    float handedness = affine_determinant(&options->transform) < 0 ? -1 : 1;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        Vertex *vertex = &vertices[i];
        vertex->position = affine_point(&options->transform, mesh->positions[i]);
        if (!(fabsf(vertex->position.x) + fabsf(vertex->position.y) + fabsf(vertex->position.z) < 1e15f))
            return fail("a vertex's position is not a finite number");
        if (mesh->normals) vertex->normal = rounded_direction(&for_normals, mesh->normals[i]);
        if (mesh->tangents && options->tangents) {
            const float *tangent = mesh->tangents + i * 4;
            kiln_vec3 turned = rounded_direction(&options->transform, (kiln_vec3){tangent[0], tangent[1], tangent[2]});
            memcpy(vertex->tangent, (float[]){turned.x, turned.y, turned.z, tangent[3] * handedness},
                   4 * sizeof(float));
        }
        for (uint32_t axis = 0; mesh->uvs && axis < 2; axis++)
            vertex->uv[axis] = fabsf(mesh->uvs[i * 2 + axis]) < 1e15f ? mesh->uvs[i * 2 + axis] : 0;
        if (mesh->colors) memcpy(vertex->color, mesh->colors + i * 4, sizeof vertex->color);
        if (options->joints) gather_skin(mesh, options->joints, i, vertex);
        for (const SceneMorph *morph = mesh->morphs; morph && morph < mesh->morphs + mesh->morph_count; morph++)
            vertex->morphs = hash_bytes(vertex->morphs + 1, &morph->positions[i], sizeof(kiln_vec3));
    }
    return true;
}

static void round_vertices(const SceneMesh *mesh, float metres, Vertex *vertices, Geometry *geometry) {
    float step = geometry->position_step = position_step(mesh, vertices, metres), farthest = 0;
    for (const Vertex *vertex = vertices; vertex < vertices + mesh->vertex_count; vertex++)
        farthest = fmaxf(farthest, fmaxf(fabsf(vertex->uv[0]), fabsf(vertex->uv[1])));
    float uv_step = geometry->uv_step = power_of_two_below(fmaxf(FINEST_UV_STEP, farthest * 0x1p-22f));
    for (Vertex *vertex = vertices; vertex < vertices + mesh->vertex_count; vertex++) {
        kiln_vec3 p = vertex->position;
        vertex->position = (kiln_vec3){round_to(p.x, step), round_to(p.y, step), round_to(p.z, step)};
        vertex->uv[0] = round_to(vertex->uv[0], uv_step);
        vertex->uv[1] = round_to(vertex->uv[1], uv_step);
    }
}

// One field of the kept vertices as a list of its own, or NULL if it is not `wanted`.
static const void *column(Job *job, const Geometry *geometry, bool wanted, const void *first_field, size_t size) {
    uint8_t *list = wanted ? job_alloc(job, geometry->source.vertex_count * size) : NULL;
    for (uint32_t i = 0; list && i < geometry->source.vertex_count; i++)
        memcpy(list + i * size, (const uint8_t *)first_field + geometry->origins[i] * sizeof(Vertex), size);
    return list;
}

// The better order takes time with the square of the triangles at one vertex, so a vast fan gets a plainer one.
static void order_triangles(uint32_t *indices, uint32_t index_count, size_t vertex_count) {
    enum { MOST_AT_A_VERTEX = 1024, CACHE_SIZE = 16 };
    uint32_t *uses = memory_alloc(vertex_count * sizeof *uses), i = 0;
    while (i < index_count && ++uses[indices[i]] <= MOST_AT_A_VERTEX) i++;
    memory_free(uses);
    if (i < index_count)
        meshopt_optimizeVertexCacheFifo(indices, indices, index_count, vertex_count, CACHE_SIZE);
    else
        meshopt_optimizeVertexCacheStrip(indices, indices, index_count, vertex_count);
}

static bool weld_and_order(Job *job, const SceneMesh *mesh, const Vertex *vertices, bool reverse, Geometry *geometry) {
    uint32_t *indices = JOB_ARRAY(job, uint32_t, mesh->index_count);
    uint32_t *welded = memory_alloc(mesh->vertex_count * sizeof *welded);
    size_t count = meshopt_generateVertexRemap(welded, mesh->indices, mesh->index_count, vertices, mesh->vertex_count,
                                               sizeof *vertices);
    if (!mesh_check_counts((uint32_t)count, 0)) {
        memory_free(welded);
        return false;
    }
    for (uint32_t i = 0; i < mesh->index_count; i++)
        indices[i] = welded[mesh->indices[reverse ? i - i % 3 + 2 - i % 3 : i]];
    order_triangles(indices, mesh->index_count, count);
    uint32_t *ordered = memory_alloc(count * sizeof *ordered), *origins = JOB_ARRAY(job, uint32_t, count);
    meshopt_optimizeVertexFetchRemap(ordered, indices, mesh->index_count, count);
    meshopt_remapIndexBuffer(indices, indices, mesh->index_count, ordered);
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        if (welded[i] != UINT32_MAX) origins[ordered[welded[i]]] = i;
    geometry->origins = origins;
    geometry->source =
        (MeshSource){.vertex_count = (uint32_t)count, .index_count = mesh->index_count, .indices = indices};
    memory_free(welded);
    memory_free(ordered);
    return true;
}

bool geometry_prepare(Job *job, const SceneMesh *mesh, const GeometryOptions *options, Geometry *geometry) {
    if (!mesh_check_counts(0, mesh->index_count / 3)) return false;
    Vertex *v = memory_alloc(mesh->vertex_count * sizeof *v);
    bool ok = gather_vertices(mesh, options, v);
    if (ok) round_vertices(mesh, options->metres, v, geometry);
    ok = ok && weld_and_order(job, mesh, v, options->inside_out, geometry);
    if (ok) {
        MeshSource *source = &geometry->source;
        geometry->tangents = options->tangents;
        geometry->normal_steps = normal_steps(mesh);
        source->positions = column(job, geometry, true, &v->position, sizeof v->position);
        source->normals = column(job, geometry, mesh->normals, &v->normal, sizeof v->normal);
        source->tangents = column(job, geometry, mesh->tangents && options->tangents, v->tangent, sizeof v->tangent);
        source->uvs = column(job, geometry, mesh->uvs, v->uv, sizeof v->uv);
        source->colors = column(job, geometry, mesh->colors, v->color, sizeof v->color);
        source->joints = column(job, geometry, options->joints, v->joints, sizeof v->joints);
        source->weights = column(job, geometry, options->joints, v->weights, sizeof v->weights);
    }
    memory_free(v);
    return ok;
}

static void store_steps(uint8_t *out, const float *values, uint32_t count, float step) {
    for (uint32_t i = 0; i < count; i++)
        memcpy(out + i * sizeof(int32_t), &(int32_t){(int32_t)lrintf(values[i] / step) + STEP_BIAS * 256},
               sizeof(int32_t));
}

// The raw vertices with only `attributes`, in the form that meshopt_mesh_decode undoes.
static uint8_t *filter_vertices(const MeshHeader *raw, uint32_t attributes, const Geometry *geometry) {
    const MeshSource *source = &geometry->source;
    uint32_t raw_stride = vertex_size(raw->attributes), stride = vertex_size(attributes);
    uint8_t *vertices = memory_alloc((size_t)raw->vertex_count * stride);
    for (uint32_t attribute = 0; attribute < VERTEX_ATTRIBUTE_COUNT; attribute++) {
        uint32_t bit = 1u << attribute, size = vertex_size(attributes & bit);
        const uint8_t *from = (const uint8_t *)(raw + 1) + vertex_size(raw->attributes & (bit - 1));
        uint8_t *to = vertices + vertex_size(attributes & (bit - 1));
        for (uint32_t i = 0; size && i < raw->vertex_count; i++, from += raw_stride, to += stride) {
            if (attribute == VERTEX_POSITION)
                store_steps(to, source->positions + i * 3, 3, geometry->position_step);
            else if (attribute == VERTEX_UV)
                store_steps(to, source->uvs + i * 2, 2, geometry->uv_step);
            else if (attribute == VERTEX_NORMAL)
                fold_normal(((const kiln_vec3 *)source->normals)[i], geometry->normal_steps, (int16_t *)to);
            else
                memcpy(to, from, size);
        }
    }
    return vertices;
}

bool geometry_write(Job *job, const char *name, const Geometry *geometry) {
    Blob raw = {};
    if (!mesh_pack(&geometry->source, &raw)) {
        array_free(&raw);
        return false;
    }
    MeshHeader header = *(const MeshHeader *)raw.items;
    header.encoding = MESH_MESHOPT;
    header.step_bias = STEP_BIAS;
    if (!geometry->tangents) header.attributes &= ~(1 << VERTEX_TANGENT);
    uint8_t *vertices = filter_vertices((const MeshHeader *)raw.items, header.attributes, geometry);
    array_free(&raw);

    size_t stride = vertex_size(header.attributes);
    size_t vertex_room = meshopt_encodeVertexBufferBound(header.vertex_count, stride);
    size_t index_room = meshopt_encodeIndexBufferBound(header.index_count, header.vertex_count);
    uint8_t *blob = memory_alloc(sizeof header + sizeof(MeshoptHeader) + vertex_room + 3 + index_room);
    uint8_t *stored = blob + sizeof header;
    MeshoptHeader steps = {geometry->position_step, geometry->uv_step, geometry->normal_steps,
                           (uint32_t)meshopt_encodeVertexBuffer(stored + sizeof steps, vertex_room, vertices,
                                                                header.vertex_count, stride)};
    header.vertex_bytes = (sizeof steps + steps.stream_bytes + 3) & ~3u;
    header.index_bytes = (uint32_t)meshopt_encodeIndexBuffer(stored + header.vertex_bytes, index_room,
                                                             geometry->source.indices, header.index_count);
    memcpy(blob, &header, sizeof header);
    memcpy(stored, &steps, sizeof steps);
    job_emit(job, ASSET_MESH, name, blob, sizeof header + header.vertex_bytes + header.index_bytes);
    memory_free(vertices);
    memory_free(blob);
    return true;
}
