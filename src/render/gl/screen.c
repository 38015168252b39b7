#include "render/gl/internal.h"

Surface (*screen_run_passes)(Surface picture);
GLuint (*screen_make_bloom)(Surface picture);

static GLuint triangle;

void screen_forget(void) {
    static const float corners[] = {-1, -1, 3, -1, -1, 3};
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glGenVertexArrays(1, &triangle);
    gl_bind_vertex_array(triangle);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 2, GL_FLOAT, false, 0, NULL);
}

void screen_draw_triangle(void) {
    gl_bind_vertex_array(triangle);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    gl_count_draw(1);
}

bool screen_use(ScreenEffect *effect, const void *settings, uint32_t vectors) {
    effect->asset = effect->asset ? effect->asset : asset_require(ASSET_EFFECT, effect->name);
    const Program *program = effect_variant(effect->asset, 0);
    if (!program->name) return false;
    gl_use_program(program->name);
    glUniform4fv(program->settings, (GLsizei)vectors, settings);
    return true;
}

void screen_draw(ScreenEffect *effect, const void *settings, uint32_t vectors) {
    if (screen_use(effect, settings, vectors)) screen_draw_triangle();
}

void screen_finish(Surface picture, const FrameView *view) {
    static ScreenEffect finish = {.name = "effects/kiln/finish"};
    if (render_scene.pass_count && screen_run_passes) picture = screen_run_passes(picture);
    GLuint bloom = render_scene.bloom_strength > 0 && screen_make_bloom ? screen_make_bloom(picture) : 0;

    if (view->target)
        texture_bind_target(view->target);
    else
        gl_bind_area(0,
                     (i32x4){view->x, (GLint)render_scene.height - view->y - view->height, view->width, view->height});
    gl_bind_texture(UNIT_SOURCE, GL_TEXTURE_2D, picture.texture);
    if (screen_make_bloom) gl_bind_texture(UNIT_EXTRA, GL_TEXTURE_2D, bloom ? bloom : picture.texture);
    // A texture is lit again where it is shown, so it must not be exposed twice.
    float settings[] = {(view->target ? 1 : render_scene.exposure) / surface_scale,
                        bloom ? render_scene.bloom_strength : 0, render_scene.tone_mapping, view->target != 0};
    gl_set_blending(0);
    screen_draw(&finish, settings, 1);
    if (view->target) texture_finish_target(view->target);
}
