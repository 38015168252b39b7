// Gives each view the point lights that reach it.
#include "kiln/math.h"
#include "render/frustum.h"
#include "render/gl/internal.h"
#include "render/sort.h"

#include <math.h>

const char kiln_feature_point_lights = 1;

static ARRAY(SortItem) seen;

static void plan_view(uint32_t index, uint32_t pass) {
    const FrameView *view = &render_views.items[index];
    Frustum frustum = frustum_make(&view->camera, (float)view->width / (float)view->height);
    ViewBlock *block = pass_block(pass);
    seen.count = 0;
    for (uint32_t i = 0; i < render_lights.count; i++) {
        const FrameLight *light = &render_lights.items[i];
        kiln_vec3 at = light->position;
        if (!frustum_test(&frustum, splat(at.x), splat(at.y), splat(at.z), splat(light->range))) continue;
        // With too many, the nearest win. The shader expects the one that casts shadows first.
        float gap = light->shadow_size > 0 ? -INFINITY : kiln_vec3_distance(at, block->position) - light->range;
        *array_push(&seen) = (SortItem){sort_key(gap), i};
    }
    sort_items(seen.items, seen.count);
    seen.count = MIN(seen.count, MAX_VIEW_LIGHTS);
    for (uint32_t i = 0; i < seen.count; i++) block->lights[i] = render_lights.items[seen.items[i].value];
    block->light_count = (float)seen.count;
}

__attribute__((constructor)) static void add(void) {
    static RenderFeature feature = {.plan_view = plan_view};
    render_add_feature("point_lights", &feature);
}
