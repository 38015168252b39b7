#include "world/model.h"

#include "core/error.h"
#include "core/memory.h"
#include "frame/frame.h"

#include <string.h>

static ARRAY(Model *) models; // by AssetId
static bool morphs_changed;

const char *model_name(const Model *model) {
    return asset_get(model->asset)->name;
}

static Clip make_clip(AssetId source, uint32_t index, const char *name) {
    ModelData data = model_data(asset_get(source)->data);
    name = name ? name : asset_text(data.header, data.clips[index].name);
    size_t size = strlen(name) + 1;
    return (Clip){source, index, memcpy(memory_alloc(size), name, size), data.clips[index].seconds, NULL};
}

// Reads the entry, or reads it again. Clips that were added from other files follow its own.
static void model_read(Model *model) {
    const Asset *asset = asset_get(model->asset);
    model->revision = asset->revision;
    model->data = model_data(asset->data);
    const ModelHeader *header = model->data.header;
    memory_free(model->default_pose);
    model->default_pose = pose_default(&model->data);
    model->animated = memory_resize(model->animated, header->node_count);
    for (uint32_t i = 0; i < header->node_count; i++) model->animated[i] = model->data.nodes[i].animated;
    typeof(model->clips) old = model->clips;
    memset(&model->clips, 0, sizeof model->clips);
    for (uint32_t i = 0; i < header->clip_count; i++) *array_push(&model->clips) = make_clip(model->asset, i, NULL);
    array_each(clip, &old) {
        if (clip->source != model->asset &&
            clip->index < ((const ModelHeader *)asset_get(clip->source)->data)->clip_count)
            *array_push(&model->clips) = make_clip(clip->source, clip->index, clip->name);
        memory_free(clip->name);
        memory_free(clip->keys);
    }
    array_free(&old);
    morphs_changed |= header->delta_count > 0;
}

static bool check_entry(AssetId id) {
    const Asset *asset = asset_get(id);
    return model_is_sound(asset->data, asset->size) || fail("the model %s in the pack is damaged", asset->name);
}

kiln_model kiln_model_load(const char *name) {
    AssetId asset = asset_require(ASSET_MODEL, name);
    if (asset && !*array_reach(&models, asset)) {
        if (!check_entry(asset)) return (kiln_model){};
        Model *model = models.items[asset] = memory_alloc(sizeof(Model));
        model->asset = asset;
        model_read(model);
    }
    return (kiln_model){asset};
}

Model *model_get(kiln_model handle) {
    Model *model = handle.id < models.count ? models.items[handle.id] : NULL;
    if (!model) fail("this is not a model");
    return model;
}

// Even an unchanged entry may have moved, or have clips from one that changed.
void models_refresh(void) {
    array_each(model, &models) {
        // Objects that use it cannot be left with its old bytes, which are gone.
        if (*model && !check_entry((*model)->asset)) fatal(error_take());
    }
    array_each(model, &models) {
        if (*model) model_read(*model);
    }
}

void models_submit(void) {
    if (!morphs_changed) return;
    morphs_changed = false;
    uint32_t deltas = 0;
    array_each(each, &models) {
        Model *model = *each;
        if (!model || !model->data.header->delta_count) continue;
        model->first_delta = deltas;
        deltas += model->data.header->delta_count;
        if (deltas > MODEL_MAX_DELTAS) {
            fail("%s: a game's morph targets may move at most %u vertices in all", model_name(model), MODEL_MAX_DELTAS);
            return;
        }
        *(FrameMorphs *)frame_add(FRAME_MORPHS, sizeof(FrameMorphs)) = (FrameMorphs){model->asset, model->first_delta};
    }
}

int32_t model_find_node(const Model *model, const char *name) {
    int32_t node = node_named(&model->data, name);
    if (node < 0) fail("%s has no node \"%s\"; `kiln inspect` lists them", model_name(model), name ? name : "");
    return node;
}

int32_t model_find_clip(const Model *model, const char *name) {
    int32_t found = -1;
    for (uint32_t i = 0; i < model->clips.count; i++) {
        const char *own = model->clips.items[i].name, *bar = strrchr(own, '|');
        if (!name || strcmp(own, name) == 0) return (int32_t)i;
        if (found < 0 && bar && strcmp(bar + 1, name) == 0) found = (int32_t)i;
    }
    if (found < 0) fail("%s has no clip \"%s\"; `kiln inspect` lists them", model_name(model), name ? name : "");
    return found;
}

static bool unpack(Model *model, Clip *clip) {
    ModelData source = model_data(asset_get(clip->source)->data);
    clip->keys = clip_unpack(&source, clip->index, &model->data, model->animated);
    return clip->keys;
}

const ClipKeys *model_clip_keys(Model *model, uint32_t index) {
    Clip *clip = &model->clips.items[index];
    return clip->keys || unpack(model, clip) ? clip->keys : NULL;
}

void kiln_model_add_clips(kiln_model model, kiln_model source, const char *name) {
    Model *to = model_get(model), *from = model_get(source);
    if (!to || !from) return;
    uint32_t count = from->data.header->clip_count;
    if (!count || to == from) {
        fail("%s has no clips to add", model_name(from));
        return;
    }
    for (uint32_t i = 0; i < (name ? 1 : count); i++) {
        Clip clip = make_clip(source.id, i, name);
        const Clip *namesake = NULL;
        array_each(other, &to->clips) {
            if (strcmp(other->name, clip.name) == 0) namesake = other;
        }
        if (namesake && (namesake->source != source.id || namesake->index != i))
            fail("%s already has a clip \"%s\": give the new one a name", model_name(to), clip.name);
        if (!namesake && unpack(to, &clip))
            *array_push(&to->clips) = clip;
        else
            memory_free(clip.name);
    }
}

kiln_bounds kiln_model_bounds(kiln_model model) {
    const Model *found = model_get(model);
    kiln_bounds bounds = {};
    if (found) memcpy(&bounds, (const uint8_t *)found->data.header + offsetof(ModelHeader, min), sizeof bounds);
    return bounds;
}

uint32_t kiln_model_clips(kiln_model model, kiln_clip_info *out_clips, uint32_t capacity) {
    const Model *found = model_get(model);
    uint32_t count = found && out_clips ? MIN(found->clips.count, capacity) : 0;
    for (uint32_t i = 0; i < count; i++)
        out_clips[i] = (kiln_clip_info){found->clips.items[i].name, found->clips.items[i].seconds};
    return count;
}
