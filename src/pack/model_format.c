#include "pack/model_format.h"

ModelData model_data(const void *blob) {
    const ModelHeader *header = blob;
    ModelData data = {.header = header, .nodes = (const void *)(header + 1)};
    data.joints = (const void *)(data.nodes + header->node_count);
    data.parts = (const void *)(data.joints + header->joint_count);
    data.weights = (const void *)(data.parts + header->part_count);
    data.morphs = (const void *)(data.weights + header->weight_count);
    data.devices = (const void *)(data.morphs + header->morph_count);
    data.clips = (const void *)(data.devices + header->device_count);
    data.deltas = (const void *)(data.clips + header->clip_count);
    return data;
}

static bool run_fits(uint32_t first, uint32_t count, uint32_t total) {
    return first <= total && count <= total - first;
}

uint32_t model_lists_size(const ModelHeader *h) {
    return (uint32_t)(sizeof *h + h->node_count * sizeof(ModelNode) + h->joint_count * sizeof(ModelJoint) +
                      h->part_count * sizeof(ModelPart) + h->weight_count * sizeof(ModelWeight) +
                      h->morph_count * sizeof(ModelMorph) + h->device_count * sizeof(ModelDevice) +
                      h->clip_count * sizeof(ModelClip) + h->delta_count * sizeof(MorphDelta));
}

static bool lists_fit(const ModelHeader *h, uint32_t size) {
    uint32_t counts = h->node_count | h->joint_count | h->part_count | h->weight_count | h->morph_count |
                      h->device_count | h->clip_count;
    return counts <= MODEL_MAX_ITEMS && h->delta_count <= MODEL_MAX_DELTAS && h->skeleton_count <= h->node_count &&
           model_lists_size(h) < size;
}

bool model_is_sound(const uint8_t *blob, uint32_t size) {
    const ModelHeader *h = (const ModelHeader *)blob;
    // The last byte ends every text.
    if (size <= sizeof *h || blob[size - 1] || h->version != MODEL_VERSION || !lists_fit(h, size)) return false;
    ModelData data = model_data(blob);
    bool sound = true;
    for (uint32_t i = 0; i < h->node_count; i++)
        sound &= data.nodes[i].name < size && (uint32_t)data.nodes[i].parent + 1 <= i;
    for (uint32_t i = 0; i < h->joint_count; i++) sound &= data.joints[i].node < h->skeleton_count;
    for (const ModelPart *part = data.parts; part < data.parts + h->part_count; part++)
        sound &= part->mesh - 1ull < size - 1 && part->material - 1ull < size - 1 &&
                 (uint32_t)part->node + 1 <= h->node_count && (uint32_t)part->holder + 1 <= h->node_count &&
                 (!part->skinned || h->joint_count) && run_fits(part->first_morph, part->morph_count, h->morph_count);
    for (uint32_t i = 0; i < h->weight_count; i++) sound &= data.weights[i].name < size;
    for (const ModelMorph *morph = data.morphs; morph < data.morphs + h->morph_count; morph++)
        sound &= morph->weight < h->weight_count && run_fits(morph->first_delta, morph->vertex_count, h->delta_count);
    for (uint32_t i = 0; i < h->device_count; i++) sound &= data.devices[i].node < h->node_count;
    for (const ModelClip *clip = data.clips; clip < data.clips + h->clip_count; clip++)
        sound &= clip->name - 1ull < size - 1 && clip->seconds >= 0 && clip->seconds < 1e9f &&
                 clip->key_count - 1ull < CLIP_MAX_KEYS && clip->offset % 4 == 0 && clip->size <= CLIP_MAX_BYTES &&
                 run_fits(clip->offset, clip->size, size) && clip->key_count * sizeof(float) <= clip->size;
    return sound;
}
