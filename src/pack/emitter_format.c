#include "pack/emitter_format.h"

#include "core/error.h"
#include "pack/pack.h"
#include "pack/validate.h"

static bool is_within(float value, float low, float high) {
    return value >= low && value <= high;
}

bool emitter_is_valid(const uint8_t *blob, uint32_t size) {
    const EmitterHeader *emitter = (const EmitterHeader *)blob;
    if (size < sizeof *emitter) return false;
    for (int i = 0; i < EMITTER_MAX_MESHES; i++)
        if (!text_is_valid(blob, size, emitter->meshes[i])) return false;
    const EmitterBlock *block = &emitter->block;
    return text_is_valid(blob, size, emitter->texture) && is_within(emitter->rate, 0, EMITTER_MAX_RATE) &&
           emitter->burst <= EMITTER_MAX_PARTICLES && emitter->capacity <= EMITTER_MAX_PARTICLES &&
           is_within(block->life[0], 0, block->life[1]) && block->life[1] <= EMITTER_MAX_LIFE &&
           is_within(block->color_count, 1, EMITTER_MAX_KEYS) && is_within(block->size_count, 1, EMITTER_MAX_KEYS);
}

bool emitter_check_meshes(const EmitterHeader *emitter) {
    uint32_t vertices = 0;
    for (int i = 0; i < EMITTER_MAX_MESHES && emitter->meshes[i]; i++) {
        const char *name = asset_text(emitter, emitter->meshes[i]);
        AssetId mesh = asset_require(ASSET_MESH, name);
        if (!mesh) return false;
        vertices += ((const MeshHeader *)asset_get(mesh)->data)->vertex_count;
        if (vertices > EMITTER_MAX_MESH_VERTICES)
            return fail("an emitter's meshes may have %d vertices, and \"%s\" brings them to %u",
                        EMITTER_MAX_MESH_VERTICES, name, vertices);
    }
    return true;
}
