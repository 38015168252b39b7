#include "bake/model/model.h"

#include "bake/model/clips.h"
#include "bake/model/parts.h"
#include "bake/texture/texture.h"
#include "kiln/model.h"

#include <string.h>

#define SLOW_CLIP_BYTES (1u << 20)

static bool write_images(Job *job, const Scene *scene) {
    for (uint32_t i = 0; i < scene->image_count; i++) {
        const SceneImage *image = &scene->images[i];
        if (image->is_file || texture_write(job, image->name, image->bytes, image->size)) continue;
        job_warn(job, "the texture %s is drawn as a placeholder: %s", image->label, error_take());
        SceneImage placeholder;
        placeholder_image(&placeholder);
        if (!texture_write(job, image->name, placeholder.bytes, placeholder.size)) return false;
    }
    return true;
}

static const char *material_name(Job *job, const Scene *scene, uint32_t material) {
    return job_format(job, "%s#%s", job->name, scene->materials[material].name);
}

static bool check_counts(const ModelHeader *header) {
    const struct {
        uint32_t count, most;
        const char *noun;
    } lists[] = {
        {header->node_count, MODEL_MAX_ITEMS, "nodes"},
        {header->joint_count, MODEL_MAX_ITEMS, "joints"},
        {header->part_count, MODEL_MAX_ITEMS, "parts"},
        {MAX(header->weight_count, header->morph_count), MODEL_MAX_ITEMS, "morph targets"},
        {header->device_count, MODEL_MAX_ITEMS, "lights and cameras"},
        {header->clip_count, MODEL_MAX_ITEMS, "clips"},
        {header->delta_count, MODEL_MAX_DELTAS, "vertices in its morph targets"},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (lists[i].count > lists[i].most)
            return fail("it has more than %u %s, which is the most that a model may have", lists[i].most,
                        lists[i].noun);
    return true;
}

// Every clip needs a name of its own, as games choose them by name.
static const char *clip_name(Job *job, const Scene *scene, uint32_t index) {
    const char *name = scene->clips[index].name;
    if (!name) return job_format(job, "clip %u", index + 1);
    for (uint32_t i = 0; i < index; i++)
        if (scene->clips[i].name && strcmp(scene->clips[i].name, name) == 0)
            return job_format(job, "%s %u", name, index + 1);
    return name;
}

static void put(Blob *blob, uint32_t *at, const void *items, size_t size) {
    if (size) memcpy(blob->items + *at, items, size);
    *at += (uint32_t)size;
}

static bool write_entry(Job *job, const Tree *tree, Parts *parts, const ModelHeader *header, Blob *blob) {
    const Scene *scene = tree->scene;
    blob_append(blob, NULL, model_lists_size(header));
    ModelClip *clips = JOB_ARRAY(job, ModelClip, scene->clip_count);
    for (uint32_t i = 0; i < scene->clip_count; i++) {
        if (blob->count > SLOW_CLIP_BYTES) job_progress(job, "sampling clips", (float)i / (float)scene->clip_count);
        if (!clip_write(tree, &scene->clips[i], parts->weights, blob, &clips[i])) return false;
    }
    for (uint32_t i = 0; i < scene->clip_count; i++) {
        clips[i].name = blob_text(blob, clip_name(job, scene, i));
    }
    for (uint32_t i = 0; i < tree->node_count; i++) tree->nodes[i].name = blob_text(blob, tree->names[i]);
    for (uint32_t i = 0; i < tree->weight_count; i++) parts->weights[i].name = blob_text(blob, parts->weight_names[i]);
    Text *materials = JOB_ARRAY(job, Text, scene->material_count);
    ModelPart *stored_parts = JOB_ARRAY(job, ModelPart, scene->part_count);
    for (uint32_t i = 0; i < scene->part_count; i++) {
        const Part *part = &parts->parts[i];
        if (!materials[part->material]) {
            const char *name = material_name(job, scene, part->material);
            materials[part->material] = blob_text(blob, name);
            if (!material_write(job, name, &scene->materials[part->material].source)) return false;
        }
        stored_parts[i] = part->stored;
        stored_parts[i].mesh = blob_text(blob, part->mesh);
        stored_parts[i].material = materials[part->material];
    }
    ModelDevice *devices = JOB_ARRAY(job, ModelDevice, scene->device_count);
    for (uint32_t i = 0; i < scene->device_count; i++) {
        devices[i] = scene->devices[i];
        devices[i].node = (uint32_t)tree->fates[devices[i].node].node;
        tree->nodes[devices[i].node].kind = devices[i].kind < DEVICE_PERSPECTIVE ? KILN_NODE_LIGHT : KILN_NODE_CAMERA;
    }
    blob_text(blob, "");

    uint32_t at = 0;
    put(blob, &at, header, sizeof *header);
    put(blob, &at, tree->nodes, header->node_count * sizeof(ModelNode));
    put(blob, &at, parts->joints.items, header->joint_count * sizeof(ModelJoint));
    put(blob, &at, stored_parts, header->part_count * sizeof(ModelPart));
    put(blob, &at, parts->weights, header->weight_count * sizeof(ModelWeight));
    put(blob, &at, parts->morphs.items, header->morph_count * sizeof(ModelMorph));
    put(blob, &at, devices, header->device_count * sizeof(ModelDevice));
    put(blob, &at, clips, header->clip_count * sizeof(ModelClip));
    put(blob, &at, parts->deltas.items, header->delta_count * sizeof(MorphDelta));
    job_emit(job, ASSET_MODEL, job->name, blob->items, blob->count);
    return true;
}

bool model_write(Job *job, const Scene *scene) {
    Tree tree;
    if (!tree_build(job, scene, &tree)) return false;
    ModelHeader header = {.version = MODEL_VERSION,
                          .node_count = tree.node_count,
                          .part_count = scene->part_count,
                          .weight_count = tree.weight_count,
                          .device_count = scene->device_count,
                          .clip_count = scene->clip_count,
                          .skeleton_count = tree.skeleton_count};
    Parts parts = {};
    Blob blob = {};
    bool ok = check_counts(&header) && parts_build(job, &tree, &parts);
    header.joint_count = parts.joints.count;
    header.morph_count = parts.morphs.count;
    header.delta_count = parts.deltas.count;
    memcpy(header.min, &parts.low, sizeof header.min);
    memcpy(header.max, &parts.high, sizeof header.max);
    ok = ok && check_counts(&header) && write_images(job, scene) && write_entry(job, &tree, &parts, &header, &blob);
    job_need_feature(job, header.joint_count ? "skinning" : "models");
    parts_free(&parts);
    array_free(&blob);
    return ok;
}

__attribute__((weak)) bool scene_read(Job *, Scene *) {
    return fail("this build of the baker has no Assimp");
}

static bool build(Job *job) {
    Scene scene = {};
    return scene_read(job, &scene) && model_write(job, &scene);
}

const Builder model_builder = {
    .kind = ASSET_MODEL, .endings = ".glb .gltf .obj .dae .fbx", .build = build, .describe = model_describe};
