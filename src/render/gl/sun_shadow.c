// The sun's shadows: a fine map for what is near the camera, and a coarse one out to the shadow distance.
#include "kiln/math.h"
#include "render/gl/shadow_map.h"

#include <math.h>

const char kiln_feature_shadows = 1;

#define CASCADES 2
#define NEAR_SHARE 0.25f
// How far towards the sun casters are looked for, in shadow distances.
#define CASTER_REACH 8

static ShadowMap map = {.target = GL_TEXTURE_2D_ARRAY, .unit = UNIT_SUN_SHADOW, .layers = CASCADES};
static ARRAY(uint32_t) first_passes; // by view

// The map holds a sphere round the view's first `distance` metres, and moves by whole texels. So neither turning nor
// moving the camera changes how a shadow's edge falls on texels, and it does not shimmer.
static FrameCamera fit_cascade(const FrameView *view, float distance) {
    const FrameCamera *eye = &view->camera;
    float aspect = (float)view->width / (float)view->height;
    float spread = eye->half_height * eye->half_height * (1 + aspect * aspect);
    float depth = eye->orthographic ? distance / 2 : MIN(distance, distance * (1 + spread) / 2);
    float radius =
        sqrtf((distance - depth) * (distance - depth) + spread * (eye->orthographic ? 1 : distance * distance));
    kiln_vec3 centre = affine_point(&eye->pose, (kiln_vec3){0, 0, -depth});

    const float *sun = render_scene.lighting.to_sun;
    kiln_vec3 back = {sun[0], sun[1], sun[2]};
    kiln_vec3 right = kiln_vec3_normalize(
        kiln_vec3_cross(fabsf(back.y) > 0.999f ? (kiln_vec3){0, 0, -1} : (kiln_vec3){0, 1, 0}, back));
    kiln_vec3 up = kiln_vec3_cross(back, right);
    Affine pose = affine_from_columns(right, up, back, (kiln_vec3){});
    float texel = 2 * radius / (float)render_scene.shadow_size;
    kiln_vec3 at = affine_point(&pose, (kiln_vec3){rintf(kiln_vec3_dot(centre, right) / texel) * texel,
                                                   rintf(kiln_vec3_dot(centre, up) / texel) * texel,
                                                   rintf(kiln_vec3_dot(centre, back) / texel) * texel});
    pose = affine_from_columns(right, up, back, at);
    return (FrameCamera){pose, radius, -radius - render_scene.shadow_distance * CASTER_REACH, radius, true};
}

static void plan_view(uint32_t index, uint32_t pass) {
    const FrameView *view = &render_views.items[index];
    uint32_t size = render_scene.shadow_size;
    *array_reach(&first_passes, index) = plan.passes.count;
    for (int cascade = 0; cascade < CASCADES && size; cascade++) {
        FrameCamera sun = fit_cascade(view, render_scene.shadow_distance * (cascade ? 1 : NEAR_SHARE));
        const float *matrix = pass_block(plan_pass(&sun, size, size, view->layers, true))->view_projection;
        ViewBlock *block = pass_block(pass);
        for (int row = 0; row < 3; row++)
            block->sun_shadow_transforms[cascade].rows[row] =
                (f32x4){matrix[row], matrix[4 + row], matrix[8 + row], matrix[12 + row] + 1} / 2;
        block->sun_shadow_texels[cascade] = 2 * sun.half_height / (float)size;
        block->sun_shadow_step = 1 / (float)size;
    }
}

static void before_view(uint32_t index) {
    if (render_scene.shadow_size) shadow_map_draw(&map, render_scene.shadow_size, first_passes.items[index]);
}

static void create(void) {
    shadow_map_create(&map);
}

__attribute__((constructor)) static void add(void) {
    static RenderFeature feature = {.create = create, .plan_view = plan_view, .before_view = before_view};
    render_add_feature("shadows", &feature);
}
