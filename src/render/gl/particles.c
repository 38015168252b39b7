// The feature `particles`. Each frame, transform feedback carries a swarm's survivors from one buffer to the start of
// the other and appends the newborn, so the living are always one run of known length. The result is copied to a
// texture, within the GPU, for the drawing shaders to read: WebGL has no other way to give one record to four vertices.
#include "frame/particles.h"

#include "render/gl/internal.h"
#include "render/gl/particle_shapes.h"

#include <string.h>

const char kiln_feature_particles = 1;

// As in kiln/particles.glsl.
#define PARTICLE_TEXELS 3
#define ROW_PARTICLES 1024
#define NEWS_ROW_TEXELS 1024

#define PARTICLE_BYTES (PARTICLE_TEXELS * 16)
#define MAX_ROWS (2 * EMITTER_MAX_PARTICLES / ROW_PARTICLES)

typedef struct {
    GLuint buffers[2], vertex_arrays[2], texture, block;
    uint32_t rows, current; // `current` is the buffer that holds the particles
    uint32_t first, count;
    double time;
    AssetId emitter;
    uint32_t revision; // of all that the block and the shape were made from
    ParticleShape shape;
} GpuSwarm;

typedef struct {
    FrameSwarm wanted;
    ARRAY(FrameBirths) births;
    uint32_t births_texel;
    GpuSwarm gpu;
} Swarm;

static ARRAY(Swarm) swarms;
static uint32_t last_slot;
static ARRAY(i32x4) news; // the obstacles, then every swarm's births
static uint32_t obstacle_texels;
static GLuint news_texture;
static uint32_t news_rows;
static uint8_t view_layers;

static void take_swarm(const void *record, uint32_t) {
    last_slot = ((const FrameSwarm *)record)->slot;
    array_reach(&swarms, last_slot)->wanted = *(const FrameSwarm *)record;
}

static void take_births(const void *record, uint32_t bytes) {
    memcpy(array_extend(&swarms.items[last_slot].births, bytes / (uint32_t)sizeof(FrameBirths)), record, bytes);
}

static void add_news(const void *texels, uint32_t bytes) {
    if (bytes) memcpy(array_extend(&news, bytes / 16), texels, bytes);
}

static void take_obstacles(const void *record, uint32_t bytes) {
    news.count = 0;
    add_news(record, bytes);
    obstacle_texels = news.count;
}

static void create(void) {
    array_each(swarm, &swarms) swarm->gpu = (GpuSwarm){};
    news_texture = news_rows = 0;
}

static const EmitterHeader *emitter_of(const Swarm *swarm) {
    return (const EmitterHeader *)asset_get(swarm->wanted.emitter)->data;
}

static void release(GpuSwarm *gpu) {
    particle_shape_delete(&gpu->shape);
    for (int i = 0; i < 2; i++) gl_delete_vertex_array(gpu->vertex_arrays[i]);
    glDeleteBuffers(3, (GLuint[]){gpu->buffers[0], gpu->buffers[1], gpu->block});
    gl_delete_texture(gpu->texture);
    *gpu = (GpuSwarm){};
}

static void make_buffers(GpuSwarm *gpu) {
    glGenBuffers(1, &gpu->block);
    glGenBuffers(2, gpu->buffers);
    glGenVertexArrays(2, gpu->vertex_arrays);
    for (int side = 0; side < 2; side++) {
        gl_bind_vertex_array(gpu->vertex_arrays[side]);
        glBindBuffer(GL_ARRAY_BUFFER, gpu->buffers[side]);
        for (GLuint i = 0; i < PARTICLE_TEXELS; i++) {
            glEnableVertexAttribArray(i);
            glVertexAttribIPointer(i, 4, GL_UNSIGNED_INT, PARTICLE_BYTES, (const void *)((uintptr_t)i * 16));
        }
    }
    // A buffer that takes feedback must be bound nowhere else.
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

static void refresh_look(Swarm *swarm) {
    GpuSwarm *gpu = &swarm->gpu;
    const EmitterHeader *emitter = emitter_of(swarm);
    uint32_t revision = asset_get(swarm->wanted.emitter)->revision;
    for (int i = 0; i < EMITTER_MAX_MESHES && emitter->meshes[i]; i++) {
        AssetId mesh = asset_find(ASSET_MESH, asset_text(emitter, emitter->meshes[i]));
        revision += mesh ? asset_get(mesh)->revision : 0;
    }
    if (gpu->emitter == swarm->wanted.emitter && gpu->revision == revision) return;
    if (!gpu->emitter) make_buffers(gpu);
    gpu->emitter = swarm->wanted.emitter;
    gpu->revision = revision;
    glBindBuffer(GL_UNIFORM_BUFFER, gpu->block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof emitter->block, &emitter->block, GL_STATIC_DRAW);
    particle_shape_make(&gpu->shape, emitter);
}

static uint32_t rows_for(uint32_t count, uint32_t row) {
    return (count + row - 1) / row;
}

// Both buffers grow, and the particles move across so as not to be lost.
static void make_room(GpuSwarm *gpu, uint32_t particles) {
    uint32_t rows = rows_for(particles, ROW_PARTICLES);
    if (rows <= gpu->rows) return;
    gpu->rows = MIN(rows + rows / 2, MAX_ROWS);
    GLsizeiptr bytes = (GLsizeiptr)gpu->rows * ROW_PARTICLES * PARTICLE_BYTES;
    glBindBuffer(GL_COPY_READ_BUFFER, gpu->buffers[gpu->current]);
    glBindBuffer(GL_COPY_WRITE_BUFFER, gpu->buffers[gpu->current ^= 1]);
    glBufferData(GL_COPY_WRITE_BUFFER, bytes, NULL, GL_DYNAMIC_COPY);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, (GLsizeiptr)gpu->count * PARTICLE_BYTES);
    glBufferData(GL_COPY_READ_BUFFER, bytes, NULL, GL_DYNAMIC_COPY);
    glBindBuffer(GL_COPY_READ_BUFFER, 0);
    glBindBuffer(GL_COPY_WRITE_BUFFER, 0);
    gl_delete_texture(gpu->texture);
    gpu->texture = gl_make_texture(GL_RGBA32UI, 1, ROW_PARTICLES * PARTICLE_TEXELS, gpu->rows, GL_NEAREST);
}

static void upload_texels(uint32_t count, uint32_t row, const void *texels) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, (GLsizei)MIN(count, row), (GLsizei)rows_for(count, row), GL_RGBA_INTEGER,
                    GL_UNSIGNED_INT, texels);
}

static void upload_news(void) {
    uint32_t rows = MAX(rows_for(news.count, NEWS_ROW_TEXELS), 1);
    if (rows > news_rows) {
        gl_delete_texture(news_texture);
        news_texture = gl_make_texture(GL_RGBA32UI, 1, NEWS_ROW_TEXELS, news_rows = rows, GL_NEAREST);
    }
    array_reserve(&news, rows * NEWS_ROW_TEXELS);
    gl_bind_texture(UNIT_EXTRA, GL_TEXTURE_2D, news_texture);
    if (news.count) upload_texels(news.count, NEWS_ROW_TEXELS, news.items);
}

static void run_feedback(GpuSwarm *gpu, uint32_t dropped, uint32_t count) {
    gl_bind_vertex_array(gpu->vertex_arrays[gpu->current]);
    gpu->current ^= 1;
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FEATURE, gpu->block);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, gpu->buffers[gpu->current]);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, (GLint)dropped, (GLsizei)count);
    gl_count_draw(0);
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);

    gl_bind_texture(UNIT_SOURCE, GL_TEXTURE_2D, gpu->texture);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, gpu->buffers[gpu->current]);
    upload_texels(count * PARTICLE_TEXELS, ROW_PARTICLES * PARTICLE_TEXELS, NULL);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

// What the GPU holds that is still wanted. After a lost context that is nothing.
static uint32_t count_survivors(const Swarm *swarm) {
    return swarm->gpu.count -
           MIN((uint32_t)MAX((int32_t)(swarm->wanted.first - swarm->gpu.first), 0), swarm->gpu.count);
}

static uint32_t count_newborn(const Swarm *swarm) {
    const FrameSwarm *wanted = &swarm->wanted;
    return swarm->births.count ? MIN(wanted->end - swarm->births.items[0].first, wanted->end - wanted->first) : 0;
}

static void advance(Swarm *swarm) {
    static ScreenEffect effect = {.name = "effects/kiln/particles_step"};
    GpuSwarm *gpu = &swarm->gpu;
    uint32_t survivors = count_survivors(swarm), newborn = count_newborn(swarm), count = survivors + newborn;
    float seconds = (float)(swarm->wanted.time - gpu->time);
    if (!survivors) gpu->count = 0;
    if (!count || (count == gpu->count && !newborn && seconds <= 0)) return;
    refresh_look(swarm);
    make_room(gpu, gpu->count + newborn);
    uint32_t serial = swarm->wanted.end - newborn;
    float settings[] = {seconds,
                        (float)gpu->count,
                        (float)(serial & 0xFFFF),
                        (float)(serial >> 16),
                        (float)swarm->births_texel,
                        (float)swarm->births.count,
                        (float)(emitter_of(swarm)->block.bounce < 0 ? 0 : obstacle_texels),
                        (float)gpu->emitter};
    if (!screen_use(&effect, settings, 2)) return;
    run_feedback(gpu, gpu->count - survivors, count);
    gpu->first = swarm->wanted.end - count;
    gpu->count = count;
    gpu->time = swarm->wanted.time;
}

static void prepare(void) {
    bool any_alive = false;
    news.count = obstacle_texels;
    array_each(swarm, &swarms) {
        if (!swarm->wanted.emitter && swarm->gpu.emitter) release(&swarm->gpu);
        // The drawn moment steps back a little when play goes on after a single step. Particles wait for it.
        if (count_survivors(swarm)) swarm->wanted.time = MAX(swarm->wanted.time, swarm->gpu.time);
        array_each(births, &swarm->births) births->age = (float)(swarm->wanted.time - births->time);
        swarm->births_texel = news.count;
        add_news(swarm->births.items, swarm->births.count * (uint32_t)sizeof(FrameBirths));
        any_alive |= swarm->wanted.first != swarm->wanted.end;
    }
    if (any_alive) upload_news();
    array_each(swarm, &swarms) {
        advance(swarm);
        swarm->births.count = 0;
    }
}

static void draw_swarm(const Swarm *swarm) {
    static ScreenEffect effects[] = {{.name = "effects/kiln/particles_squares"},
                                     {.name = "effects/kiln/particles_meshes"}};
    const GpuSwarm *gpu = &swarm->gpu;
    const EmitterHeader *emitter = emitter_of(swarm);
    uint32_t instances = rows_for(gpu->count, gpu->shape.copies), each = rows_for(gpu->count, instances);
    float opaque_alpha = states_blend(emitter->states) ? -1 : 1 - emitter->glow / GLOW_LIMIT;
    float settings[] = {(float)each, (float)gpu->count, opaque_alpha, 0};
    if (!screen_use(&effects[emitter->meshes[0] != 0], settings, 1)) return;
    gl_set_states(emitter->states);
    gl_set_mirrored(false);
    gl_set_glow((uint8_t)(emitter->glow / GLOW_LIMIT * 255));
    texture_bind(0, (FrameTextureUse){swarm->wanted.texture, emitter->meshes[0] ? 0 : SAMPLE_CLAMP_U | SAMPLE_CLAMP_V});
    gl_bind_texture(UNIT_SOURCE, GL_TEXTURE_2D, gpu->texture);
    gl_bind_vertex_array(gpu->shape.vertex_array);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FEATURE, gpu->block);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)(each * gpu->shape.indices_each), GL_UNSIGNED_SHORT, NULL,
                            (GLsizei)instances);
    gl_count_draw(gpu->count * gpu->shape.indices_each / 3);
}

static void draw_blending(uint32_t blend) {
    array_each(swarm, &swarms) {
        if (swarm->gpu.count && swarm->gpu.shape.copies && swarm->wanted.layers & view_layers &&
            (emitter_of(swarm)->states & (STATE_ALPHA_TRANSPARENCY | STATE_ADDITIVE)) == blend)
            draw_swarm(swarm);
    }
}

static void before_view(uint32_t view) {
    view_layers = render_views.items[view].layers;
}

static void draw_opaque(void) {
    draw_blending(0);
}

// Light goes over smoke.
static void draw_blended(void) {
    draw_blending(STATE_ALPHA_TRANSPARENCY);
    draw_blending(STATE_ADDITIVE);
}

__attribute__((constructor)) static void add_feature(void) {
    static RenderFeature feature = {.create = create,
                                    .prepare = prepare,
                                    .before_view = before_view,
                                    .draw = {[LAYER_OPAQUE] = draw_opaque, [LAYER_TRANSPARENT] = draw_blended}};
    render_handlers[FRAME_EMITTERS] = take_swarm;
    render_handlers[FRAME_PARTICLE_SPAWNS] = take_births;
    render_handlers[FRAME_PARTICLE_COLLIDERS] = take_obstacles;
    render_add_feature("particles", &feature);
}
