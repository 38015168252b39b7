// One point light's shadows: a cube map, each face culled by itself, drawn once for all views.
#include "kiln/math.h"
#include "render/gl/shadow_map.h"

const char kiln_feature_point_shadows = 1;

#define NEAR_SHARE 0.002f

static ShadowMap map = {.target = GL_TEXTURE_CUBE_MAP, .unit = UNIT_POINT_SHADOW, .layers = 6};
static uint32_t first_pass, size; // the size is 0 unless passes are waiting to be drawn

static FrameCamera face_camera(const FrameLight *light, int face) {
    // In GL's order and orientation.
    static const kiln_vec3 backs[] = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}};
    static const kiln_vec3 ups[] = {{0, -1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {0, -1, 0}, {0, -1, 0}};
    kiln_vec3 back = backs[face], up = ups[face];
    return (FrameCamera){affine_from_columns(kiln_vec3_cross(up, back), up, back, light->position), 1,
                         light->range * NEAR_SHARE, light->range, false};
}

static void plan_view(uint32_t, uint32_t pass) {
    array_each(light, &render_lights) {
        if (light->shadow_size <= 0) continue;
        if (!size) {
            size = (uint32_t)light->shadow_size;
            first_pass = plan.passes.count;
            for (int face = 0; face < 6; face++) {
                FrameCamera camera = face_camera(light, face);
                plan_pass(&camera, size, size, 255, true);
            }
        }
        // What a face stores for a point this far along its axis is [0] + [1] / distance.
        ViewBlock *block = pass_block(pass);
        block->point_shadow_depth[0] = 1 / (1 - NEAR_SHARE);
        block->point_shadow_depth[1] = -light->range * NEAR_SHARE / (1 - NEAR_SHARE);
        block->point_shadow_step = 2 / light->shadow_size;
    }
}

static void before_view(uint32_t) {
    if (size) shadow_map_draw(&map, size, first_pass);
    size = 0;
}

static void create(void) {
    shadow_map_create(&map);
}

__attribute__((constructor)) static void add(void) {
    static RenderFeature feature = {.create = create, .plan_view = plan_view, .before_view = before_view};
    render_add_feature("point_shadows", &feature);
}
