// Draws the HUD as instanced quads: one draw, and one more for each further four images.
#include "frame/hud.h"

#include "core/array.h"
#include "render/gl/renderer.h"
#include "render/glyph_atlas.h"
#include "render/intake.h"

#include <string.h>

#define BATCH_IMAGES 4

typedef struct {
    uint32_t first, count;
    FrameTextureUse images[BATCH_IMAGES];
    uint32_t image_count;
} Batch;

static ARRAY(FrameQuad) quads, instances;
static ARRAY(Batch) batches;
static bool changed;
static GLuint buffer, vertex_array, atlas, program;
static GLint canvas_location;
static uint32_t effect_revision;

static void receive(const void *record, uint32_t bytes) {
    if (bytes)
        memcpy(array_extend(&quads, bytes / sizeof(FrameQuad)), record, bytes);
    else
        quads.count = 0;
    changed = true;
}

static void point_attributes(uint32_t first) {
    static const struct {
        uint8_t size, offset;
        uint16_t type;
    } attributes[] = {
        {4, offsetof(FrameQuad, x), GL_FLOAT},
        {4, offsetof(FrameQuad, uv), GL_FLOAT},
        {3, offsetof(FrameQuad, radius), GL_FLOAT},
        {4, offsetof(FrameQuad, color), GL_UNSIGNED_BYTE},
        {4, offsetof(FrameQuad, outline_color), GL_UNSIGNED_BYTE},
        {4, offsetof(FrameQuad, clip), GL_UNSIGNED_SHORT},
        {2, offsetof(FrameQuad, kind), GL_UNSIGNED_SHORT},
    };
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (GLuint i = 0; i < COUNT_OF(attributes); i++)
        glVertexAttribPointer(i, attributes[i].size, attributes[i].type, attributes[i].type == GL_UNSIGNED_BYTE,
                              sizeof(FrameQuad), (void *)(first * sizeof(FrameQuad) + attributes[i].offset));
}

static void create(void) {
    glGenBuffers(1, &buffer);
    glGenTextures(1, &atlas);
    glGenVertexArrays(1, &vertex_array);
    gl_bind_vertex_array(vertex_array);
    point_attributes(0);
    for (GLuint i = 0; i < 7; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, 1);
    }
    glyph_atlas_forget();
    program = 0;
    changed = true;
}

static void clear_atlas(int side) {
    gl_bind_texture(UNIT_UPLOAD, GL_TEXTURE_2D, atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

static void put_glyph(int x, int y, const GlyphImage *image) {
    gl_bind_texture(UNIT_UPLOAD, GL_TEXTURE_2D, atlas);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, image->width, image->height, GL_RED, GL_UNSIGNED_BYTE, image->pixels);
}

// Gives the image a unit in the last batch, starting another if need be.
static uint16_t place_image(const FrameQuad *quad, uint32_t index) {
    FrameTextureUse use = {quad->item,
                           SAMPLE_CLAMP_U | SAMPLE_CLAMP_V | (quad->kind == QUAD_IMAGE ? 0 : SAMPLE_NEAREST)};
    Batch *batch = &batches.items[batches.count - 1];
    for (uint32_t unit = 0; unit < batch->image_count; unit++)
        if (!memcmp(&batch->images[unit], &use, sizeof use)) return (uint16_t)unit;
    if (batch->image_count == BATCH_IMAGES) *(batch = array_push(&batches)) = (Batch){.first = index};
    batch->images[batch->image_count] = use;
    return (uint16_t)batch->image_count++;
}

static void prepare(void) {
    if (!changed || !quads.count) return;
    changed = false;
    array_reserve(&instances, quads.count);
    glyph_atlas_resolve(quads.items, instances.items, quads.count, &(AtlasTexture){clear_atlas, put_glyph});
    batches.count = 0;
    array_push(&batches);
    for (uint32_t i = 0; i < quads.count; i++) {
        if (instances.items[i].kind >= QUAD_IMAGE) instances.items[i].item = place_image(&instances.items[i], i);
        batches.items[batches.count - 1].count++;
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(quads.count * sizeof(FrameQuad)), instances.items, GL_DYNAMIC_DRAW);
}

static bool use_program(void) {
    static AssetId effect;
    if (!effect) effect = asset_find(ASSET_EFFECT, "effects/kiln/hud");
    GLuint current = effect ? effect_program(effect) : 0;
    if (!current) return false;
    gl_use_program(current);
    if (program != current || effect_revision != asset_get(effect)->revision) {
        glUniform1iv(glGetUniformLocation(current, "images"), BATCH_IMAGES, (GLint[]){0, 1, 2, 3});
        glUniform1i(glGetUniformLocation(current, "atlas"), UNIT_EXTRA);
        canvas_location = glGetUniformLocation(current, "canvas");
    }
    program = current;
    effect_revision = asset_get(effect)->revision;
    return true;
}

static void draw(uint32_t width, uint32_t height) {
    if (!quads.count || !use_program()) return;
    glUniform2f(canvas_location, (float)width, (float)height);
    gl_set_states(STATE_ALPHA_TRANSPARENCY);
    gl_bind_vertex_array(vertex_array);
    gl_bind_texture(UNIT_EXTRA, GL_TEXTURE_2D, atlas);
    array_each(batch, &batches) {
        for (uint32_t unit = 0; unit < BATCH_IMAGES; unit++) texture_bind(unit, batch->images[unit]);
        if (batch->first) point_attributes(batch->first);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)batch->count);
        gl_count_draw(batch->count * 2);
    }
    if (batches.count > 1) point_attributes(0);
}

const char kiln_feature_hud = 1;

__attribute__((constructor)) static void add_feature(void) {
    static RenderFeature feature = {.create = create, .prepare = prepare, .overlay = draw};
    render_add_feature("hud", &feature);
    render_handlers[FRAME_HUD] = receive;
}
