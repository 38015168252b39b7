#include "render/gl/internal.h"

const char kiln_feature_sky = 1;

static void draw(void) {
    static ScreenEffect sky = {.name = "effects/kiln/sky"};
    if (!render_scene.sky_shown) return;
    gl_set_states(STATE_DEPTH_TESTING);
    screen_draw(&sky, &render_scene.sky, 3);
}

__attribute__((constructor)) static void add(void) {
    static RenderFeature feature = {.draw[LAYER_SKY] = draw};
    render_add_feature("sky", &feature);
}
