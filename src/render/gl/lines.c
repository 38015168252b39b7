// Draws debug lines in every view.
#include "core/array.h"
#include "frame/hud.h"
#include "render/gl/renderer.h"
#include "render/intake.h"

#include <string.h>

static ARRAY(FrameLine) lines;
static bool xray;
static GLuint buffer, vertex_array;

static void receive(const void *record, uint32_t bytes) {
    if (bytes == sizeof(FrameLinesStart)) {
        xray = ((const FrameLinesStart *)record)->xray;
        lines.count = 0;
    } else {
        memcpy(array_extend(&lines, bytes / sizeof(FrameLine)), record, bytes);
    }
}

static void create(void) {
    glGenBuffers(1, &buffer);
    glGenVertexArrays(1, &vertex_array);
    gl_bind_vertex_array(vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glVertexAttribPointer(0, 3, GL_FLOAT, false, sizeof(FrameLine), NULL);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, true, sizeof(FrameLine), (void *)sizeof(kiln_vec3));
    glVertexAttribPointer(2, 3, GL_FLOAT, false, sizeof(FrameLine), (void *)(sizeof(FrameLine) / 2));
    for (GLuint i = 0; i < 3; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, 1);
    }
}

static void prepare(void) {
    if (!lines.count) return;
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(lines.count * sizeof(FrameLine)), lines.items, GL_STREAM_DRAW);
}

static void draw(void) {
    AssetId effect = lines.count ? asset_find(ASSET_EFFECT, "effects/kiln/lines") : 0;
    if (!effect || !effect_program(effect)) return;
    gl_use_program(effect_program(effect));
    gl_set_states(STATE_ALPHA_TRANSPARENCY | (xray ? 0 : STATE_DEPTH_TESTING));
    gl_bind_vertex_array(vertex_array);
    glDrawArraysInstanced(GL_LINES, 0, 2, (GLsizei)lines.count);
    gl_count_draw(0);
}

const char kiln_feature_debug = 1;

__attribute__((constructor)) static void add_feature(void) {
    static RenderFeature feature = {.create = create, .prepare = prepare, .draw[LAYER_TRANSPARENT] = draw};
    render_add_feature("debug", &feature);
    render_handlers[FRAME_LINES] = receive;
}
