#include "bake/assets/mesh.h"

#include "bake/assets/tangents.h"
#include "bake/lua/value.h"
#include "core/memory.h"
#include "core/values.h"
#include "kiln/math.h"

#include <cglm/cglm.h>

static const char *const attribute_names[] = {"position", "color", "normal", "tangent", "uv", "joints", "weights"};

bool mesh_check_counts(uint32_t vertices, uint32_t triangles) {
    if (vertices > MESH_MAX_VERTICES)
        return fail("a mesh may have at most %u vertices, and this has %u", MESH_MAX_VERTICES, vertices);
    return triangles <= MESH_MAX_INDICES / 3 ||
           fail("a mesh may have at most %u triangles, and this has %u", MESH_MAX_INDICES / 3, triangles);
}

static bool check_source(const MeshSource *mesh) {
    size_t count = mesh->vertex_count;
    if (!count || !mesh->index_count || mesh->index_count % 3) return fail("a mesh needs at least one whole triangle");
    if (!mesh_check_counts(mesh->vertex_count, mesh->index_count / 3)) return false;
    for (uint32_t i = 0; i < mesh->index_count; i++)
        if (mesh->indices[i] >= count)
            return fail("triangle %u uses vertex %u of %zu", i / 3 + 1, mesh->indices[i] + 1, count);
    return check_finite("a position", mesh->positions, count * 3) &&
           check_finite("a normal", mesh->normals, mesh->normals ? count * 3 : 0) &&
           check_finite("a tangent", mesh->tangents, mesh->tangents ? count * 4 : 0) &&
           check_finite("a UV", mesh->uvs, mesh->uvs ? count * 2 : 0) &&
           check_finite("a weight", mesh->weights, mesh->weights ? count * 4 : 0);
}

static void measure(const MeshSource *mesh, MeshHeader *header) {
    vec3 *positions = (vec3 *)mesh->positions, centre;
    glm_vec3_copy(positions[0], header->min);
    glm_vec3_copy(positions[0], header->max);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        glm_vec3_minv(header->min, positions[i], header->min);
        glm_vec3_maxv(header->max, positions[i], header->max);
    }
    glm_vec3_center(header->min, header->max, centre);
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        header->radius = fmaxf(header->radius, glm_vec3_distance(centre, positions[i]));
}

kiln_vec3 unit_direction(kiln_vec3 direction) {
    double x = direction.x, y = direction.y, z = direction.z, length = sqrt(x * x + y * y + z * z);
    return length > 0 ? (kiln_vec3){(float)(x / length), (float)(y / length), (float)(z / length)} : (kiln_vec3){};
}

kiln_vec3 unit_direction_or_up(kiln_vec3 direction) {
    kiln_vec3 unit = unit_direction(direction);
    return kiln_vec3_dot(unit, unit) > 0.5f ? unit : (kiln_vec3){0, 1, 0};
}

static void unit_vector(const float *direction, vec3 unit) {
    kiln_vec3 found = unit_direction_or_up((kiln_vec3){direction[0], direction[1], direction[2]});
    memcpy(unit, &found, sizeof found);
}

// The heaviest takes up what rounding leaves over.
static void pack_weights(const float *weights, uint8_t packed[4]) {
    double sum = 0;
    int heaviest = 0, total = 0;
    for (int i = 0; i < 4; i++) {
        sum += fmaxf(weights[i], 0);
        heaviest = weights[i] > weights[heaviest] ? i : heaviest;
    }
    for (int i = 0; i < 4; i++) {
        packed[i] = sum > 0 ? (uint8_t)lrint(fmaxf(weights[i], 0) / sum * 255) : 0;
        total += packed[i];
    }
    packed[heaviest] = (uint8_t)(packed[heaviest] + 255 - total);
}

static void pack_vertex(const MeshSource *mesh, size_t i, Blob *blob) {
    vec3 unit;
    blob_append(blob, mesh->positions + i * 3, 3 * sizeof(float));
    if (mesh->colors) {
        const float *color = mesh->colors + i * 4;
        blob_append(blob, &(uint32_t){color_pack((kiln_color){color[0], color[1], color[2], color[3]})}, 4);
    }
    if (mesh->normals) {
        int16_t normal[4] = {};
        unit_vector(mesh->normals + i * 3, unit);
        for (int axis = 0; axis < 3; axis++) normal[axis] = (int16_t)lrintf(unit[axis] * INT16_MAX);
        blob_append(blob, normal, sizeof normal);
    }
    if (mesh->tangents) {
        int8_t tangent[4] = {[3] = mesh->tangents[i * 4 + 3] < 0 ? -INT8_MAX : INT8_MAX};
        unit_vector(mesh->tangents + i * 4, unit);
        for (int axis = 0; axis < 3; axis++) tangent[axis] = (int8_t)lrintf(unit[axis] * INT8_MAX);
        blob_append(blob, tangent, sizeof tangent);
    }
    if (mesh->uvs) blob_append(blob, mesh->uvs + i * 2, 2 * sizeof(float));
    if (mesh->joints) blob_append(blob, mesh->joints + i * 4, 4 * sizeof(uint16_t));
    if (mesh->weights) {
        uint8_t weights[4];
        pack_weights(mesh->weights + i * 4, weights);
        blob_append(blob, weights, sizeof weights);
    }
}

bool mesh_pack(const MeshSource *source, Blob *blob) {
    if (!check_source(source)) return false;
    MeshSource mesh = *source;
    float *computed = !mesh.tangents && mesh.normals && mesh.uvs ? tangents_compute(&mesh) : NULL;
    mesh.tangents = computed ? computed : mesh.tangents;
    const void *attributes[] = {mesh.positions, mesh.colors, mesh.normals, mesh.tangents,
                                mesh.uvs,       mesh.joints, mesh.weights};
    MeshHeader header = {.vertex_count = mesh.vertex_count,
                         .index_count = mesh.index_count,
                         .index_size = mesh.vertex_count <= UINT16_MAX ? 2 : 4};
    for (uint32_t i = 0; i < VERTEX_ATTRIBUTE_COUNT; i++) header.attributes |= (attributes[i] != NULL) << i;
    header.vertex_bytes = mesh.vertex_count * vertex_size(header.attributes);
    header.index_bytes = mesh.index_count * header.index_size;
    measure(&mesh, &header);
    array_reserve(blob, sizeof header + header.vertex_bytes + header.index_bytes + 1);
    blob_append(blob, &header, sizeof header);
    for (size_t i = 0; i < mesh.vertex_count; i++) pack_vertex(&mesh, i, blob);
    for (size_t i = 0; i < mesh.index_count; i++) blob_append(blob, &mesh.indices[i], header.index_size);
    memory_free(computed);
    return check_finite("the mesh's size", &header.radius, 1);
}

bool mesh_write(Job *job, const char *name, const MeshSource *source) {
    Blob blob = {};
    if (mesh_pack(source, &blob)) job_emit(job, ASSET_MESH, name, blob.items, blob.count);
    array_free(&blob);
    return !error_pending;
}

static const float *read_attribute(Value mesh, const char *key, uint32_t least, uint32_t width, uint32_t vertex_count) {
    Value list = value_field(mesh, key);
    uint32_t count;
    const float *numbers = value_rows(list, least, width, &count);
    if (numbers && count != vertex_count)
        value_fail(list, "has values for %u vertices, and positions has %u (in a flat list, each takes %u numbers)",
                   count, vertex_count, width);
    return numbers;
}

static void read_indices(Value list, MeshSource *mesh) {
    uint32_t triangles;
    const float *typed = value_rows(list, 3, 3, &triangles);
    mesh->index_count = typed ? triangles * 3 : mesh->vertex_count;
    uint32_t *indices = job_alloc(list.job, mesh->index_count * sizeof *indices);
    mesh->indices = indices;
    if (mesh->index_count % 3)
        value_fail(list, "is missing, and %u positions do not make whole triangles", mesh->vertex_count);
    for (uint32_t i = 0; i < mesh->index_count && !error_pending; i++) {
        if (typed && (typed[i] < 1 || typed[i] > (float)mesh->vertex_count || typed[i] != floorf(typed[i])))
            value_fail(list, "has %.9g in triangle %u, but the vertices are numbered from 1 to %u", typed[i], i / 3 + 1,
                       mesh->vertex_count);
        else
            indices[i] = typed ? (uint32_t)typed[i] - 1 : i;
    }
}

static bool build_mesh(Job *job) {
    Value table;
    if (!value_load(job, job->path, &table) ||
        !value_check_keys(table, "positions colors normals tangents uvs indices") ||
        !mesh_check_counts(value_row_count(value_field(table, "positions"), 3),
                           value_row_count(value_field(table, "indices"), 3)))
        return false;
    MeshSource mesh = {};
    mesh.positions = value_rows(value_required(value_field(table, "positions")), 3, 3, &mesh.vertex_count);
    mesh.colors = read_attribute(table, "colors", 3, 4, mesh.vertex_count);
    if (mesh.colors) value_check_colors(value_field(table, "colors"), mesh.colors, (size_t)mesh.vertex_count * 4);
    mesh.normals = read_attribute(table, "normals", 3, 3, mesh.vertex_count);
    mesh.tangents = read_attribute(table, "tangents", 3, 4, mesh.vertex_count);
    mesh.uvs = read_attribute(table, "uvs", 2, 2, mesh.vertex_count);
    read_indices(value_field(table, "indices"), &mesh);
    return !error_pending && mesh_write(job, job->name, &mesh);
}

static bool describe_mesh(Json *json, const Asset *asset, const InspectOptions *) {
    const MeshHeader *header = (const MeshHeader *)asset->data;
    uint32_t triangles = header->index_count / 3;
    json_number(json, "vertices", header->vertex_count);
    json_number(json, "triangles", triangles);
    json_open(json, "attributes", '[');
    for (uint32_t i = 0; i < VERTEX_ATTRIBUTE_COUNT; i++)
        if (header->attributes >> i & 1) json_string(json, NULL, attribute_names[i]);
    json_close(json, ']');
    json_number(json, "vertexBytes", vertex_size(header->attributes));
    json_number(json, "indexBytes", header->index_size);
    json_open(json, "bounds", '{');
    json_floats(json, "min", header->min, 3);
    json_floats(json, "max", header->max, 3);
    json_close(json, '}');
    return true;
}

const Builder mesh_builder = {
    .kind = ASSET_MESH, .endings = ".mesh.lua", .build = build_mesh, .describe = describe_mesh};
