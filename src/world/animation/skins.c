// Poses every visible skinned model once a display frame.
#include "core/error.h"
#include "frame/draws.h"
#include "frame/frame.h"
#include "world/animation/animator.h"
#include "world/system.h"

#include <string.h>

static ARRAY(FrameSkinnedDraw) draws;
static uint32_t entry_count;

static SkinEntry *add_entries(uint32_t count) {
    FrameJoints *record = frame_add(FRAME_JOINTS, sizeof *record + count * sizeof(SkinEntry));
    *record = (FrameJoints){.first = entry_count, .count = count};
    entry_count += count;
    return (SkinEntry *)(record + 1);
}

// Lists the part's targets that have any weight, and returns its palette.
static uint32_t add_morphs(const Model *model, const ModelPart *part, const Track *pose, uint32_t first_joint) {
    uint32_t head = entry_count;
    SkinEntry *entries = add_entries(1 + part->morph_count);
    uint32_t active = 0;
    for (uint32_t i = 0; i < part->morph_count; i++) {
        const ModelMorph *morph = &model->data.morphs[part->first_morph + i];
        float weight = pose_weight(model->data.header, pose, morph->weight), first = (float)morph->first_vertex;
        if (weight != 0)
            entries[++active] = (SkinEntry){
                {{(float)(model->first_delta + morph->first_delta) - first, first, first + (float)morph->vertex_count},
                 {weight * morph->position_step, weight * MORPH_NORMAL_STEP}}};
    }
    entries[0] = (SkinEntry){{{(float)first_joint, (float)active}}};
    return skin_palette(head, 1);
}

static bool add_model(const Animator *animator) {
    const Instance *instance = instance_get(object_handle(animator->object));
    Model *model = instance->model;
    const ModelHeader *header = model->data.header;
    if (!header->joint_count) return true;
    if (entry_count + header->joint_count + header->morph_count + header->part_count > SKIN_MAX_ENTRIES)
        return fail("at most %u joints can be drawn at once", SKIN_MAX_ENTRIES);
    const Track *pose = animator_pose(animator, model, 1 - world_clock.blend);
    uint32_t first_joint = entry_count;
    FrameSkinnedDraw draw;
    f32x4 half = pose_skin(&model->data, pose, add_entries(header->joint_count), draw.sphere);
    for (uint32_t i = 0; i < instance->part_count; i++) {
        const ModelPart *part = &model->data.parts[i];
        const Object *object = part->skinned ? object_find(instance->objects[instance->node_count + i]) : NULL;
        if (!object || !object->mesh || object->flags & OBJECT_UNSEEN) continue;
        if (object_skin_hook) object_skin_hook(object, *(const f32x4 *)draw.sphere, half);
        draw.slot = object_slot(object);
        draw.palette = part->morph_count ? add_morphs(model, part, pose, first_joint) : skin_palette(first_joint, 0);
        *array_push(&draws) = draw;
    }
    return true;
}

void skins_submit(void) {
    models_submit();
    draws.count = entry_count = 0;
    components_each(Animator, animator, &animators) {
        if (!(animator->object->flags & OBJECT_UNSEEN) && !add_model(animator)) break;
    }
    const uint32_t most = FRAME_CHUNK_BYTES / sizeof(FrameSkinnedDraw);
    for (uint32_t sent = 0; sent < draws.count; sent += most) {
        uint32_t bytes = MIN(most, draws.count - sent) * (uint32_t)sizeof(FrameSkinnedDraw);
        memcpy(frame_add(FRAME_SKINNED_DRAWS, bytes), draws.items + sent, bytes);
    }
}
