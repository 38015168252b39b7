#include "world/model_geometry.h"

#include "core/error.h"
#include "core/memory.h"
#include "kiln/math.h"
#include "pack/mesh_codec.h"
#include "world/model.h"

typedef struct {
    const ModelData *model;
    const Track *pose;
    const Matrix *matrices;
    const SkinEntry *joints;
} Posed;

static f32x4 morphed(const Posed *posed, const ModelPart *part, uint32_t vertex, f32x4 position) {
    for (uint32_t i = 0; i < part->morph_count; i++) {
        const ModelMorph *morph = &posed->model->morphs[part->first_morph + i];
        if (vertex - morph->first_vertex >= morph->vertex_count) continue;
        const int32_t *delta = posed->model->deltas[morph->first_delta + vertex - morph->first_vertex].axes;
        position += __builtin_convertvector((i32x4){delta[0], delta[1], delta[2]} >> 16, f32x4) *
                    (morph->position_step * pose_weight(posed->model->header, posed->pose, morph->weight));
    }
    return position;
}

// As kiln/skin.glsl does it. The weights follow the joints.
static f32x4 skinned(const Posed *posed, const uint16_t *joints, f32x4 p) {
    const uint8_t *weights = (const uint8_t *)(joints + 4);
    f32x4 sum = splat(0);
    for (int i = 0; i < 4; i++) {
        const f32x4 *t = posed->joints[MIN(joints[i], posed->model->header->joint_count - 1)].texels;
        f32x4 moved = t[0] * p[0] + t[1] * p[1] + t[2] * p[2] + (f32x4){t[0][3], t[1][3], t[2][3]};
        sum += moved * ((float)weights[i] / 255);
    }
    return sum;
}

static kiln_vec3 to_vec3(f32x4 v) {
    return (kiln_vec3){v[0], v[1], v[2]};
}

static bool add_part(const Posed *posed, const ModelPart *part, ModelGeometry *geometry) {
    AssetId asset = asset_require(ASSET_MESH, asset_text(posed->model->header, part->mesh));
    const MeshHeader *header = asset ? (const MeshHeader *)asset_get(asset)->data : NULL;
    MeshData mesh;
    if (!header || !mesh_open(header, &mesh)) return false;
    const uint32_t skin_bits = 1 << VERTEX_JOINTS | 1 << VERTEX_WEIGHTS;
    bool has_skin = part->skinned && (header->attributes & skin_bits) == skin_bits;
    uint32_t stride = vertex_size(header->attributes), skin_at = vertex_size(header->attributes & ~skin_bits);
    const f32x4 *c = posed->matrices[part->node].columns;
    uint32_t first = geometry->positions.count;
    kiln_vec3 *positions = array_extend(&geometry->positions, header->vertex_count);
    for (uint32_t i = 0; i < header->vertex_count; i++) {
        const uint8_t *vertex = mesh.vertices + (size_t)i * stride;
        const float *stored = (const float *)vertex;
        f32x4 p = {stored[0], stored[1], stored[2]};
        if (has_skin) p = skinned(posed, (const uint16_t *)(vertex + skin_at), morphed(posed, part, i, p));
        positions[i] = to_vec3(c[0] * p[0] + c[1] * p[1] + c[2] * p[2] + c[3]);
    }
    bool mirrored = kiln_vec3_dot(to_vec3(c[0]), kiln_vec3_cross(to_vec3(c[1]), to_vec3(c[2]))) < 0;
    uint32_t *indices = array_extend(&geometry->indices, header->index_count);
    for (uint32_t i = 0; i < header->index_count; i++) {
        uint32_t from = mirrored ? i - i % 3 + 2 - i % 3 : i;
        indices[i] = first + (header->index_size == 2 ? ((const uint16_t *)mesh.indices)[from]
                                                      : ((const uint32_t *)mesh.indices)[from]);
    }
    memory_free(mesh.decoded);
    return true;
}

bool model_posed_geometry(const ModelData *model, const Track *pose, int32_t node, ModelGeometry *geometry) {
    mesh_meshopt_decoder = meshopt_mesh_decode;
    SkinEntry *joints = memory_alloc(model->header->joint_count * sizeof *joints);
    float sphere[4];
    pose_skin(model, pose, joints, sphere);
    Posed posed = {model, pose, pose_matrices(model, pose, model->header->node_count), joints};
    bool ok = true;
    for (const ModelPart *part = model->parts; ok && part < model->parts + model->header->part_count; part++) {
        int32_t above = part->holder;
        while (above > node) above = model->nodes[above].parent;
        if (above == node) ok = add_part(&posed, part, geometry);
    }
    memory_free(joints);
    return ok;
}

bool model_geometry(kiln_model model, const char *node, ModelGeometry *geometry) {
    const Model *found = model_get(model);
    int32_t index = found && node ? model_find_node(found, node) : MODEL_ROOT;
    return found && (!node || index >= 0) && model_posed_geometry(&found->data, found->default_pose, index, geometry);
}

void model_geometry_free(ModelGeometry *geometry) {
    array_free(&geometry->positions);
    array_free(&geometry->indices);
}
