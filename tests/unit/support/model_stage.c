#include "support/model_stage.h"

#include "bake/graph/job.h"
#include "support/stage.h"
#include "world/world.h"

void stage_mount_model(const char *name, Scene *scene, Blob *baked) {
    JobState state = {};
    Job job = {.name = name, .path = name, .variant = "", .state = &state};
    model_write(&job, scene);
    if (!job_end(&job)) fail_msg("%s", error_take());
    const Asset *lit = asset_get(asset_find(ASSET_MATERIAL, "effects/lit"));
    Note note;
    for (uint32_t cursor = 0; record_next(&state.record, &cursor, &note);) {
        if (note.type != NOTE_ENTRY) continue;
        bool is_material = note.number == ASSET_MATERIAL;
        stage_add(note.number, note.name, is_material ? lit->data : note.data, is_material ? lit->size : note.size);
        if (note.number != ASSET_MODEL || !baked) continue;
        baked->count = 0;
        blob_append(baked, note.data, note.size);
    }
    array_free(&state.record);
    uint32_t size;
    uint8_t *pack = stage_pack(&size);
    assert_true(pack_mount(name, pack, size));
    world_assets_changed();
}
