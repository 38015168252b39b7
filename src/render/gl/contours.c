// Outlines are drawn between the opaque and the blended draws, so that smoke and glass cover them as they should.
#include "render/gl/internal.h"

const char kiln_feature_contours = 1;

static GLuint copy_of_scene(SurfaceUse use, GLenum format) {
    Surface copy = surface_texture(use, format, render_surface.width, render_surface.height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, render_surface.framebuffer);
    if (use == SURFACE_NORMALS) glReadBuffer(GL_COLOR_ATTACHMENT1);
    surface_copy(render_surface, copy, use == SURFACE_DEPTH ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT);
    if (use == SURFACE_NORMALS) glReadBuffer(GL_COLOR_ATTACHMENT0);
    return copy.texture;
}

static void draw(void) {
    static ScreenEffect contours = {.name = "effects/kiln/contours"};
    typeof(render_scene.contours) settings = render_scene.contours;
    if (settings.color <= 0 && settings.depth <= 0 && settings.normal <= 0) return;
    GLuint depth = copy_of_scene(SURFACE_DEPTH, GL_DEPTH_COMPONENT24);
    GLuint color = settings.color > 0 ? copy_of_scene(SURFACE_RESOLVED, 0) : depth;
    GLuint normals = settings.normal > 0 ? copy_of_scene(SURFACE_NORMALS, GL_RGBA8) : depth;
    glBindFramebuffer(GL_FRAMEBUFFER, render_surface.framebuffer);
    gl_bind_texture(UNIT_SOURCE, GL_TEXTURE_2D, color);
    gl_bind_texture(UNIT_EXTRA, GL_TEXTURE_2D, normals);
    gl_bind_texture(0, GL_TEXTURE_2D, depth);
    gl_bind_sampler(0, 0);
    settings.width *= render_scene.pixel_ratio;
    gl_set_states(STATE_ALPHA_TRANSPARENCY);
    screen_draw(&contours, &settings, 1);
}

__attribute__((constructor)) static void add(void) {
    static RenderFeature feature = {.draw[LAYER_OUTLINES] = draw};
    render_add_feature("contours", &feature);
}
