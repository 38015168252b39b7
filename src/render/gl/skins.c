// The feature `skinning`: keeps the joint and morph textures that kiln/skin.glsl reads.
#include "frame/skins.h"

#include "core/array.h"
#include "core/memory.h"
#include "pack/model_format.h"
#include "render/gl/renderer.h"

#include <string.h>

const char kiln_feature_skinning = 1;

static ARRAY(SkinEntry) entries;
static ARRAY(FrameMorphs) morphs;
static GLuint joint_texture, morph_texture;
static uint32_t joint_rows;
static bool joints_changed, morphs_changed;

static uint32_t rows_for(uint32_t count, uint32_t row) {
    return (count + row - 1) / row;
}

static void take_joints(const void *record, uint32_t bytes) {
    const FrameJoints *joints = record;
    entries.count = joints->first + joints->count;
    array_reserve(&entries, rows_for(entries.count, SKIN_ROW_ENTRIES) * SKIN_ROW_ENTRIES);
    memcpy(entries.items + joints->first, joints + 1, bytes - sizeof *joints);
    joints_changed = true;
}

static void take_morphs(const void *record, uint32_t bytes) {
    if (!((const FrameMorphs *)record)->first_delta) morphs.count = 0;
    memcpy(array_push(&morphs), record, bytes);
    morphs_changed = true;
}

static void replace_texture(GLuint *texture, uint32_t unit, GLenum format, uint32_t width, uint32_t height) {
    if (*texture) gl_delete_texture(*texture);
    glGenTextures(1, texture);
    gl_bind_texture(unit, GL_TEXTURE_2D, *texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, (GLsizei)width, (GLsizei)height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

static void upload_morphs(void) {
    ARRAY(MorphDelta) deltas = {};
    array_each(model, &morphs) {
        ModelData data = model_data(asset_get(model->asset)->data);
        deltas.count = model->first_delta;
        memcpy(array_extend(&deltas, data.header->delta_count), data.deltas,
               data.header->delta_count * sizeof(MorphDelta));
    }
    // The shader needs an integer texture here even in a game with no morphs.
    uint32_t rows = MAX(1, rows_for(deltas.count, MORPH_ROW_DELTAS));
    array_reserve(&deltas, rows * MORPH_ROW_DELTAS);
    replace_texture(&morph_texture, UNIT_MORPHS, GL_RGB32I, MORPH_ROW_DELTAS, rows);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, MORPH_ROW_DELTAS, (GLsizei)rows, GL_RGB_INTEGER, GL_INT, deltas.items);
    array_free(&deltas);
}

static void create(void) {
    joint_texture = morph_texture = joint_rows = 0;
    joints_changed = morphs_changed = true;
}

static void prepare(void) {
    if (morphs_changed) upload_morphs();
    uint32_t rows = rows_for(entries.count, SKIN_ROW_ENTRIES);
    if (rows > joint_rows) {
        joint_rows = MIN(rows + rows / 2, SKIN_MAX_ENTRIES / SKIN_ROW_ENTRIES);
        replace_texture(&joint_texture, UNIT_JOINTS, GL_RGBA32F, SKIN_ROW_ENTRIES * 3, joint_rows);
    }
    if (joints_changed && rows) {
        gl_bind_texture(UNIT_JOINTS, GL_TEXTURE_2D, joint_texture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, (GLsizei)MIN(entries.count, SKIN_ROW_ENTRIES) * 3, (GLsizei)rows,
                        GL_RGBA, GL_FLOAT, entries.items);
    }
    joints_changed = morphs_changed = false;
}

__attribute__((constructor)) static void add_feature(void) {
    static RenderFeature feature = {.create = create, .prepare = prepare};
    render_handlers[FRAME_JOINTS] = take_joints;
    render_handlers[FRAME_MORPHS] = take_morphs;
    render_add_feature("skinning", &feature);
}
