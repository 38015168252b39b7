// Bright light is shrunk through a chain of half-size pictures, then added back up it, which blurs it widely and
// cheaply.
#include "render/gl/internal.h"

const char kiln_feature_bloom = 1;

#define MAX_LEVELS 9
// The chain ends at about this many pixels, so the glow covers the same part of a view at any resolution.
#define SMALLEST_SIDE 8

typedef enum { STAGE_SELECT, STAGE_SHRINK, STAGE_GROW } Stage;

static void filter(Surface from, Surface to, Stage stage, float share) {
    static ScreenEffect bloom = {.name = "effects/kiln/bloom"};
    gl_bind_target(to.framebuffer, to.width, to.height);
    gl_bind_texture(UNIT_SOURCE, GL_TEXTURE_2D, from.texture);
    float settings[] = {(float)stage, render_scene.bloom_threshold * surface_scale, share, 0};
    gl_set_blending(stage == STAGE_GROW ? STATE_ALPHA_TRANSPARENCY : 0);
    screen_draw(&bloom, settings, 1);
}

static GLuint make_bloom(Surface picture) {
    Surface levels[MAX_LEVELS];
    uint32_t count = 0;
    for (Surface from = picture; count < MAX_LEVELS && (!count || MIN(from.width, from.height) >= SMALLEST_SIDE * 2);
         from = levels[count++]) {
        levels[count] = surface_texture(SURFACE_BLOOM + count, 0, (from.width + 1) / 2, (from.height + 1) / 2);
        filter(from, levels[count], count ? STAGE_SHRINK : STAGE_SELECT, 1);
    }
    // Each level ends with an equal share.
    for (uint32_t i = count - 1; i; i--)
        filter(levels[i], levels[i - 1], STAGE_GROW, (float)(count - i) / (float)(count - i + 1));
    return levels[0].texture;
}

__attribute__((constructor)) static void add(void) {
    screen_make_bloom = make_bloom;
}
