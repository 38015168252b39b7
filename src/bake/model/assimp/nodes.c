#include "bake/model/assimp/reader.h"
#include "bake/model/transform.h"
#include "kiln/math.h"

#include <assimp/cimport.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FBX_HELPER "_$AssimpFbx$"

static int by_key(const void *a, const void *b) {
    const NameEntry *left = a, *right = b;
    int order = strcmp(left->key, right->key);
    return order ? order : (int)left->node - (int)right->node;
}

void names_sort(NameTable *table) {
    if (table->count) qsort(table->items, table->count, sizeof(NameEntry), by_key);
}

const NameEntry *names_lookup(const NameTable *table, const char *key) {
    uint32_t low = 0;
    for (uint32_t high = table->count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (strcmp(table->items[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < table->count && strcmp(table->items[low].key, key) == 0 ? &table->items[low] : NULL;
}

int32_t reader_node(const Reader *reader, const char *name) {
    const NameEntry *entry = names_lookup(&reader->node_names, name);
    return entry ? (int32_t)entry->node : -1;
}

Affine affine_from_assimp(const struct aiMatrix4x4 *matrix) {
    Affine affine;
    memcpy(&affine, matrix, sizeof affine);
    return affine;
}

static const char *author_name(const Reader *reader, const struct aiNode *node) {
    const char *name = node->mName.data, *mark = strchr(name, GLTF_MARK);
    if (reader->format == FORMAT_GLTF)
        return mark && mark > name ? job_format(reader->job, "%.*s", (int)(mark - name), name) : NULL;
    if (!node->mParent || !*name || strstr(name, FBX_HELPER) || strstr(name, "$ColladaAutoName$")) return NULL;
    const NameEntry *entry = names_lookup(&reader->collada_names, name);
    return entry ? entry->value : job_format(reader->job, "%s", name);
}

// Geometric transforms stay nodes: folded in with the rest, they could shear it.
static bool is_pivot(const struct aiNode *node) {
    const char *geometric = FBX_HELPER "_Geometric";
    return strstr(node->mName.data, FBX_HELPER) && !strstr(node->mName.data, geometric) && node->mNumChildren == 1 &&
           !node->mNumMeshes && !strstr(node->mChildren[0]->mName.data, geometric);
}

static uint32_t count_nodes(const struct aiNode *node, uint32_t depth, bool *too_deep) {
    uint32_t count = 1;
    *too_deep |= depth > SCENE_MAX_DEPTH;
    for (uint32_t i = 0; i < node->mNumChildren && !*too_deep; i++)
        count += count_nodes(node->mChildren[i], depth + !is_pivot(node), too_deep);
    return count;
}

static void add_nodes(Reader *reader, const struct aiNode *node, int32_t parent) {
    uint32_t index = reader->scene->node_count++;
    reader->nodes[index] = node;
    reader->scene->nodes[index] =
        (SceneNode){author_name(reader, node), parent, affine_from_assimp(&node->mTransformation), is_pivot(node)};
    *array_push(&reader->node_names) = (NameEntry){.key = node->mName.data, .node = index};
    for (uint32_t i = 0; i < node->mNumChildren; i++) add_nodes(reader, node->mChildren[i], (int32_t)index);
}

static float metadata_number(const struct aiMetadata *metadata, const char *key, float fallback) {
    for (uint32_t i = 0; metadata && i < metadata->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &metadata->mValues[i];
        if (strcmp(metadata->mKeys[i].data, key) == 0 && (entry->mType == AI_FLOAT || entry->mType == AI_DOUBLE))
            return entry->mType == AI_FLOAT ? *(const float *)entry->mData : (float)*(const double *)entry->mData;
    }
    return fallback;
}

bool read_nodes(Reader *reader) {
    Scene *scene = reader->scene;
    bool too_deep = false;
    uint32_t count = count_nodes(reader->source->mRootNode, 0, &too_deep);
    if (too_deep) return fail("its nodes are nested more than %d deep", SCENE_MAX_DEPTH);
    scene->nodes = JOB_ARRAY(reader->job, SceneNode, count);
    reader->nodes = JOB_ARRAY(reader->job, const struct aiNode *, count);
    add_nodes(reader, reader->source->mRootNode, -1);
    names_sort(&reader->node_names);

    // Assimp turns the root for the up axis. For COLLADA it scales it for the unit too.
    Affine *root = &scene->nodes[0].transform;
    float root_scale = kiln_vec3_length(affine_column(root, 0));
    scene->scales_for_units = reader->format == FORMAT_FBX;
    scene->unit = reader->format == FORMAT_FBX ? metadata_number(reader->source->mMetaData, "UnitScaleFactor", 1) / 100
                  : reader->format == FORMAT_COLLADA ? root_scale
                                                     : 1;
    if (!(scene->unit > 1e-12f && scene->unit < 1e12f)) return fail("its unit of length is %g m", scene->unit);
    for (int row = 0; row < 3 && (reader->format == FORMAT_COLLADA || reader->format == FORMAT_FBX); row++)
        root->rows[row] /= root_scale;
    return true;
}

static ModelDevice *add_device(Reader *reader, const struct aiString *name, struct aiVector3D ahead) {
    int32_t node = reader_node(reader, name->data);
    if (node < 0) return NULL;
    ModelDevice *device = &reader->scene->devices[reader->scene->device_count++];
    kiln_quat rotation = ahead.y < -0.5f  ? kiln_quat_angles(0, (float)-M_PI_2, 0)
                         : ahead.x > 0.5f ? kiln_quat_angles((float)-M_PI_2, 0, 0)
                                          : (kiln_quat){0, 0, 0, 1};
    *device = (ModelDevice){.node = (uint32_t)node, .rotation = {rotation.x, rotation.y, rotation.z, rotation.w}};
    return device;
}

// Files give power in units of their own, and Kiln's lights fade out over a range, so this is only a fair start.
static void add_light(Reader *reader, const struct aiLight *light) {
    const float lumens_per_watt = 683;
    ModelDevice *device =
        light->mType == aiLightSource_AMBIENT ? NULL : add_device(reader, &light->mName, light->mDirection);
    if (!device) return;
    bool is_sun = light->mType == aiLightSource_DIRECTIONAL;
    const float rgb[] = {light->mColorDiffuse.r, light->mColorDiffuse.g, light->mColorDiffuse.b};
    float peak = fmaxf(fmaxf(rgb[0], rgb[1]), fmaxf(rgb[2], 1e-6f));
    float power = peak > (is_sun ? 20.0f : 200.0f) ? peak / lumens_per_watt : peak;
    device->kind = is_sun ? DEVICE_SUN : DEVICE_POINT_LIGHT;
    for (int i = 0; i < 3; i++) device->light.color[i] = linear_to_srgb_channel(rgb[i] / peak);
    device->light.intensity = fminf(power, 2);
    device->light.range = metadata_number(reader->nodes[device->node]->mMetaData, "PBR_LightRange",
                                          fminf(fmaxf(2.5f * sqrtf(power), 10), 100));
}

static void add_camera(Reader *reader, const struct aiCamera *camera) {
    ModelDevice *device = add_device(reader, &camera->mName, camera->mLookAt);
    if (!device) return;
    float aspect = camera->mAspect > 0 ? camera->mAspect : 1, unit = reader->scene->unit;
    // The FBX importer alone gives half the angle.
    float half_angle = camera->mHorizontalFOV * (reader->format == FORMAT_FBX ? 1 : 0.5f);
    bool flat = camera->mOrthographicWidth > 0;
    device->kind = flat ? DEVICE_ORTHOGRAPHIC : DEVICE_PERSPECTIVE;
    device->camera.extent =
        flat ? 2 * camera->mOrthographicWidth / aspect * unit : fmaxf(0, 2 * atanf(tanf(half_angle) / aspect));
    device->camera.near = fmaxf(camera->mClipPlaneNear * unit, 0.001f);
    device->camera.far = camera->mClipPlaneFar * unit > device->camera.near ? camera->mClipPlaneFar * unit : 0;
}

void read_devices(Reader *reader) {
    const struct aiScene *source = reader->source;
    reader->scene->devices = JOB_ARRAY(reader->job, ModelDevice, source->mNumLights + source->mNumCameras);
    for (uint32_t i = 0; i < source->mNumLights; i++) add_light(reader, source->mLights[i]);
    for (uint32_t i = 0; i < source->mNumCameras; i++) add_camera(reader, source->mCameras[i]);
}

bool scene_read(Job *job, Scene *scene) {
    Reader reader = {.job = job, .scene = scene};
    bool ok = read_file(&reader) && read_nodes(&reader);
    if (ok) {
        read_devices(&reader);
        read_materials(&reader);
    }
    ok = ok && read_meshes(&reader) && read_clips(&reader);
    if (ok && !scene->part_count && !scene->clip_count && (scene->node_count < 2 || reader.format == FORMAT_OBJ))
        ok = fail("it has no triangles and no clips");
    aiReleaseImport(reader.source);
    array_free(&reader.node_names);
    array_free(&reader.collada_names);
    array_free(&reader.local_bind_shapes);
    return ok && !error_pending;
}
