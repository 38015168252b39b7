#include "bake/model/assimp/reader.h"
#include "bake/model/geometry.h"
#include "kiln/math.h"

#include <math.h>
#include <string.h>

static const kiln_vec3 *copy_vectors(Job *job, const struct aiVector3D *vectors, uint32_t count) {
    return vectors ? memcpy(JOB_ARRAY(job, kiln_vec3, count), vectors, count * sizeof(kiln_vec3)) : NULL;
}

static bool read_triangles(Job *job, const struct aiMesh *from, SceneMesh *mesh) {
    uint32_t *indices = JOB_ARRAY(job, uint32_t, from->mNumFaces * 3);
    mesh->indices = indices;
    for (const struct aiFace *face = from->mFaces; face < from->mFaces + from->mNumFaces; face++)
        for (uint32_t i = 0; i < 3 && face->mNumIndices == 3; i++) {
            if (face->mIndices[i] >= from->mNumVertices)
                return fail("the mesh \"%s\" has an index past its vertices", from->mName.data);
            indices[mesh->index_count++] = face->mIndices[i];
        }
    return true;
}

// The set that the colour map uses, with that map's tiling applied. Assimp counts V from the bottom.
static const float *read_uvs(const Reader *reader, const struct aiMesh *from) {
    const struct aiMaterial *material = reader->source->mMaterials[from->mMaterialIndex];
    int set = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_UVWSRC_DIFFUSE(0), &set, NULL);
    const struct aiVector3D *coords = set > 0 && set < AI_MAX_NUMBER_OF_TEXTURECOORDS && from->mTextureCoords[set]
                                          ? from->mTextureCoords[set]
                                          : from->mTextureCoords[0];
    if (!coords) return NULL;
    struct aiUVTransform tiling = {.mScaling = {1, 1}};
    aiGetMaterialUVTransform(material, AI_MATKEY_UVTRANSFORM_DIFFUSE(0), &tiling);
    float *uvs = JOB_ARRAY(reader->job, float, from->mNumVertices * 2);
    for (uint32_t i = 0; i < from->mNumVertices; i++) {
        uvs[i * 2] = coords[i].x * tiling.mScaling.x + tiling.mTranslation.x;
        uvs[i * 2 + 1] = 1 - (coords[i].y * tiling.mScaling.y + tiling.mTranslation.y);
    }
    return uvs;
}

static const float *read_colors(const Reader *reader, const struct aiMesh *from) {
    const float *stored = (const float *)from->mColors[0];
    uint32_t count = stored ? from->mNumVertices * 4 : 0;
    float *colors = JOB_ARRAY(reader->job, float, count), least = 1, most = 0;
    for (uint32_t i = 0; i < count; i++) most = i % 4 < 3 ? fmaxf(most, stored[i]) : most;
    // Some scanners write bytes.
    float scale = reader->format == FORMAT_OBJ && most > 2 ? 1.0f / 255 : 1;
    for (uint32_t i = 0; i < count; i++) {
        float value = fminf(fmaxf(stored[i] * (i % 4 < 3 ? scale : 1), 0), 1);
        colors[i] = reader->format == FORMAT_GLTF && i % 4 < 3 ? linear_to_srgb_channel(value) : value;
        least = fminf(least, value);
    }
    // Exporters write an unused layer as all white or, outside glTF, all black.
    return least < 1 && (most > 0 || reader->format == FORMAT_GLTF) ? colors : NULL;
}

// Only glTF says which way its tangents' bitangents point; for the rest they are computed.
static const float *read_tangents(const Reader *reader, const struct aiMesh *from) {
    if (reader->format != FORMAT_GLTF || !from->mTangents || !from->mBitangents || !from->mNormals) return NULL;
    const kiln_vec3 *normals = (const kiln_vec3 *)from->mNormals, *along = (const kiln_vec3 *)from->mTangents;
    float *tangents = JOB_ARRAY(reader->job, float, from->mNumVertices * 4);
    for (uint32_t i = 0; i < from->mNumVertices; i++) {
        memcpy(tangents + i * 4, &along[i], sizeof *along);
        float side = kiln_vec3_dot(kiln_vec3_cross(normals[i], along[i]), ((const kiln_vec3 *)from->mBitangents)[i]);
        tangents[i * 4 + 3] = side < 0 ? -1 : 1;
    }
    return tangents;
}

// Keeps the four heaviest, in order.
static void add_influence(uint16_t *joints, float *weights, uint16_t joint, float weight) {
    int at = 4;
    for (; at > 0 && weights[at - 1] < weight; at--) {
        if (at < 4) {
            weights[at] = weights[at - 1];
            joints[at] = joints[at - 1];
        }
    }
    if (at < 4) {
        weights[at] = weight;
        joints[at] = joint;
    }
}

static bool read_bones(const Reader *reader, uint32_t holder, const struct aiMesh *from, SceneMesh *mesh) {
    if (!from->mNumBones) return true;
    if (from->mNumBones > MODEL_MAX_ITEMS)
        return fail("the mesh \"%s\" has more than %u bones", from->mName.data, MODEL_MAX_ITEMS);
    SceneBone *bones = JOB_ARRAY(reader->job, SceneBone, from->mNumBones);
    uint16_t *joints = JOB_ARRAY(reader->job, uint16_t, from->mNumVertices * 4);
    float *weights = JOB_ARRAY(reader->job, float, from->mNumVertices * 4);
    for (uint32_t i = 0; i < from->mNumBones; i++) {
        const struct aiBone *bone = from->mBones[i];
        int32_t node = reader_node(reader, bone->mName.data);
        for (const struct aiVertexWeight *each = bone->mWeights; each < bone->mWeights + bone->mNumWeights; each++) {
            if (!(each->mWeight > 0 && each->mWeight < 1e9f) || each->mVertexId >= from->mNumVertices) continue;
            if (node < 0)
                return fail("the mesh \"%s\" is skinned to \"%.*s\", which is not in the scene", from->mName.data,
                            (int)strcspn(bone->mName.data, (char[]){GLTF_MARK, 0}), bone->mName.data);
            add_influence(joints + each->mVertexId * 4, weights + each->mVertexId * 4, (uint16_t)mesh->bone_count,
                          each->mWeight);
        }
        if (node >= 0)
            bones[mesh->bone_count++] = (SceneBone){(uint32_t)node, affine_from_assimp(&bone->mOffsetMatrix)};
    }
    complete_collada_skin(reader, holder, bones, mesh->bone_count);
    mesh->bones = bones;
    mesh->joints = joints;
    mesh->weights = weights;
    return true;
}

static void read_morphs(const Reader *reader, const struct aiMesh *from, SceneMesh *mesh) {
    Job *job = reader->job;
    SceneMorph *morphs = JOB_ARRAY(job, SceneMorph, from->mNumAnimMeshes);
    for (uint32_t i = 0; i < from->mNumAnimMeshes; i++) {
        const struct aiAnimMesh *target = from->mAnimMeshes[i];
        const char *name = target->mName.data;
        // FBX's come as "channel.shape", which are mostly alike.
        size_t half = strlen(name) / 2;
        if (name[half] == '.' && strncmp(name, name + half + 1, half) == 0) name += half + 1;
        bool fits = target->mVertices && target->mNumVertices == from->mNumVertices;
        // The other importers turn a default weight of 0 into 1.
        bool has_weight = reader->format == FORMAT_GLTF || target->mWeight != 1;
        morphs[i] = (SceneMorph){*name ? job_format(job, "%s", name) : job_format(job, "%u", i + 1),
                                 has_weight && isfinite(target->mWeight) ? target->mWeight : 0,
                                 fits ? copy_vectors(job, target->mVertices, from->mNumVertices) : mesh->positions,
                                 fits ? copy_vectors(job, target->mNormals, from->mNumVertices) : NULL};
    }
    mesh->morphs = morphs;
    mesh->morph_count = from->mNumAnimMeshes;
}

// Assimp leaves zeroes where only some faces have normals, and some exporters write nothing else.
static const kiln_vec3 *complete_normals(Job *job, const SceneMesh *mesh) {
    uint32_t known = 0;
    for (uint32_t i = 0; mesh->normals && i < mesh->vertex_count; i++) known += kiln_vec3_length(mesh->normals[i]) > 0;
    if (known == mesh->vertex_count) return mesh->normals;
    kiln_vec3 *normals = smooth_normals(job, mesh);
    for (uint32_t i = 0; known && i < mesh->vertex_count; i++)
        if (kiln_vec3_length(mesh->normals[i]) > 0) normals[i] = mesh->normals[i];
    return normals;
}

static bool read_mesh(const Reader *reader, uint32_t holder, const struct aiMesh *from, SceneMesh *mesh) {
    Job *job = reader->job;
    if (!from->mVertices || from->mMaterialIndex >= reader->scene->material_count)
        return fail("the mesh \"%s\" is damaged", from->mName.data);
    *mesh = (SceneMesh){.vertex_count = from->mNumVertices,
                        .material = from->mMaterialIndex,
                        .positions = copy_vectors(job, from->mVertices, from->mNumVertices),
                        .normals = copy_vectors(job, from->mNormals, from->mNumVertices),
                        .tangents = read_tangents(reader, from),
                        .uvs = read_uvs(reader, from),
                        .colors = read_colors(reader, from)};
    if (!read_triangles(job, from, mesh) || !read_bones(reader, holder, from, mesh)) return false;
    read_morphs(reader, from, mesh);
    // glTF asks for flat shading, which a mesh with no normals gets.
    if (mesh->normals || reader->format != FORMAT_GLTF) mesh->normals = complete_normals(job, mesh);
    return true;
}

bool read_meshes(Reader *reader) {
    Scene *scene = reader->scene;
    scene->mesh_count = reader->source->mNumMeshes;
    scene->meshes = JOB_ARRAY(reader->job, SceneMesh, scene->mesh_count);
    uint32_t most_parts = 0;
    for (uint32_t i = 0; i < scene->node_count; i++) most_parts += reader->nodes[i]->mNumMeshes;
    scene->parts = JOB_ARRAY(reader->job, ScenePart, most_parts);
    for (uint32_t node = 0; node < scene->node_count; node++) {
        for (uint32_t i = 0; i < reader->nodes[node]->mNumMeshes; i++) {
            uint32_t index = reader->nodes[node]->mMeshes[i];
            if (index >= scene->mesh_count) return fail("a node holds a mesh that the file does not have");
            SceneMesh *mesh = &scene->meshes[index];
            if (!mesh->positions && !read_mesh(reader, node, reader->source->mMeshes[index], mesh)) return false;
            if (mesh->index_count) scene->parts[scene->part_count++] = (ScenePart){node, index};
        }
    }
    return true;
}
