// The game's own full-screen passes.
#include "render/gl/internal.h"

const char kiln_feature_post = 1;

static Surface run_passes(Surface picture) {
    Surface spare = surface_texture(SURFACE_SPARE, 0, picture.width, picture.height);
    for (uint32_t i = 0; i < render_scene.pass_count; i++) {
        const RenderMaterial *material = &library.materials.items[render_scene.passes[i]];
        const Program *program = effect_variant(material->setup.effect, 0);
        if (!program->name) continue;
        gl_bind_target(spare.framebuffer, spare.width, spare.height);
        gl_bind_texture(UNIT_SOURCE, GL_TEXTURE_2D, picture.texture);
        gl_use_program(program->name);
        gl_set_states(0);
        runs_bind_material(&material->setup);
        glUniform1i(program->base, (GLint)(material->first_vector % MATERIAL_PAGE_VECTORS));
        screen_draw_triangle();
        Surface drawn = spare;
        spare = picture;
        picture = drawn;
    }
    return picture;
}

__attribute__((constructor)) static void add(void) {
    screen_run_passes = run_passes;
}
