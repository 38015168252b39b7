// A memory of GL's state, as each call that crosses into WebGL costs far more than a comparison.
#include "render/gl/internal.h"
#include "render/render.h"

static struct {
    GLuint program, vertex_array;
    GLuint textures[UNIT_UPLOAD + 1], samplers[EFFECT_MAX_TEXTURES];
    uint32_t unit, states;
    i32x4 viewport;
    f32x4 clear_color;
    uint8_t glow;
    bool mirrored;
} current;

static void set_blend_function(bool additive) {
    // The target's alpha holds 1 less the glow, which a blended draw takes from the blend colour.
    glBlendFuncSeparate(GL_SRC_ALPHA, additive ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA, GL_CONSTANT_ALPHA,
                        GL_ONE_MINUS_SRC_ALPHA);
}

// For a new context.
void gl_reset_state(void) {
    current = (typeof(current)){.states = STATE_DEPTH_TESTING | STATE_DEPTH_WRITING, .viewport = {-1, -1, -1, -1}};
    // Switching the test off would also stop depth writes, so it stays on and its function changes.
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    set_blend_function(false);
    glBlendColor(0, 0, 0, 1);
    glVertexAttrib4f(VERTEX_COLOR, 1, 1, 1, 1);
    glVertexAttribI4ui(VERTEX_JOINTS, 0, 0, 0, 0);
}

static void set_enabled(GLenum capability, bool on) {
    if (on)
        glEnable(capability);
    else
        glDisable(capability);
}

void gl_set_states(uint32_t states) {
    uint32_t changed = states ^ current.states;
    if (states_blend(states) != states_blend(current.states)) set_enabled(GL_BLEND, states_blend(states));
    if (changed & STATE_ADDITIVE) set_blend_function(states & STATE_ADDITIVE);
    if (changed & STATE_DEPTH_TESTING) glDepthFunc(states & STATE_DEPTH_TESTING ? GL_LEQUAL : GL_ALWAYS);
    if (changed & STATE_DEPTH_WRITING) glDepthMask(!!(states & STATE_DEPTH_WRITING));
    if (changed & STATE_FACE_CULLING) set_enabled(GL_CULL_FACE, states & STATE_FACE_CULLING);
    current.states = states;
}

void gl_set_blending(uint32_t states) {
    gl_set_states(states | (current.states & (STATE_DEPTH_TESTING | STATE_DEPTH_WRITING | STATE_FACE_CULLING)));
}

void gl_set_mirrored(bool mirrored) {
    if (mirrored != current.mirrored) glFrontFace(mirrored ? GL_CW : GL_CCW);
    current.mirrored = mirrored;
}

void gl_set_glow(uint8_t glow) {
    if (glow != current.glow) glBlendColor(0, 0, 0, 1 - (float)glow / 255);
    current.glow = glow;
}

void gl_use_program(GLuint program) {
    if (program != current.program) glUseProgram(current.program = program);
}

void gl_bind_vertex_array(GLuint vertex_array) {
    if (vertex_array != current.vertex_array) glBindVertexArray(current.vertex_array = vertex_array);
}

void gl_bind_texture(uint32_t unit, GLenum target, GLuint texture) {
    // A material's units are never uploaded to, so they need not become active.
    if (unit < EFFECT_MAX_TEXTURES && texture == current.textures[unit]) return;
    if (unit != current.unit) glActiveTexture(GL_TEXTURE0 + (current.unit = unit));
    if (texture != current.textures[unit]) glBindTexture(target, current.textures[unit] = texture);
}

void gl_bind_sampler(uint32_t unit, GLuint sampler) {
    if (sampler != current.samplers[unit]) glBindSampler(unit, current.samplers[unit] = sampler);
}

void gl_bind_area(GLuint framebuffer, i32x4 area) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (sign_bits(area != current.viewport)) glViewport(area[0], area[1], area[2], area[3]);
    current.viewport = area;
}

void gl_bind_target(GLuint framebuffer, uint32_t width, uint32_t height) {
    gl_bind_area(framebuffer, (i32x4){0, 0, (int32_t)width, (int32_t)height});
}

void gl_clear(f32x4 color) {
    gl_set_states(STATES_OPAQUE);
    if (sign_bits(color != current.clear_color)) glClearColor(color[0], color[1], color[2], color[3]);
    current.clear_color = color;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

GLuint gl_make_texture(GLenum format, uint32_t levels, uint32_t width, uint32_t height, GLint filter) {
    GLuint texture;
    glGenTextures(1, &texture);
    gl_bind_texture(UNIT_UPLOAD, GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, (GLsizei)levels, format, (GLsizei)width, (GLsizei)height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void gl_delete_texture(GLuint texture) {
    for (uint32_t unit = 0; unit <= UNIT_UPLOAD; unit++)
        if (current.textures[unit] == texture) current.textures[unit] = 0;
    glDeleteTextures(1, &texture);
}

void gl_delete_vertex_array(GLuint vertex_array) {
    if (current.vertex_array == vertex_array) current.vertex_array = 0;
    glDeleteVertexArrays(1, &vertex_array);
}

void gl_count_draw(uint32_t triangles) {
    render_counts.draw_calls++;
    render_counts.triangles += triangles;
}
