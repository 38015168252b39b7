// A pass is one look at the draws, from a view's camera or from a light. All of a frame's passes are planned first,
// so that their instances and uniforms reach the GPU together.
#pragma once

#include "core/array.h"
#include "frame/scene.h"

#define MAX_VIEW_LIGHTS 64

// The KilnView block of kiln/view.glsl.
typedef struct {
    float view_projection[16];
    kiln_vec3 position;
    float orthographic;
    kiln_vec3 right;
    float near;
    kiln_vec3 up;
    float far;
    kiln_vec3 back;
    float target_scale;
    float size[2], lens[2];
    FrameLighting lighting;
    Affine sun_shadow_transforms[2];
    float sun_shadow_texels[2], sun_shadow_step, light_count;
    float point_shadow_depth[2], point_shadow_step, unused;
    FrameLight lights[MAX_VIEW_LIGHTS]; // only in a game with point lights
} ViewBlock;

// One texel for the vertex shader.
typedef struct {
    uint32_t transform, shading, tint, palette;
} Instance;

// The list has room for whole rows of this many, so that it can be uploaded as it is.
#define INSTANCE_ROW 1024

// Consecutive instances that one call draws.
typedef struct {
    uint32_t batch, first, count;
} Run;

typedef struct {
    uint32_t first_run, first_blended_run, end_run;
    bool depth_only;
} Pass;

typedef struct {
    ARRAY(Pass) passes;
    ARRAY(Run) runs;
    ARRAY(Instance) instances; // in the order of the runs
    ARRAY(uint8_t) blocks;     // a ViewBlock for each pass
    uint32_t block_stride;
} Plan;

extern Plan plan;

void plan_clear(void);

// Culls and sorts: opaque draws by state, then blended ones from back to front. A depth-only pass takes the opaque
// draws that cast shadows. Returns the pass's index.
uint32_t plan_pass(const FrameCamera *camera, uint32_t width, uint32_t height, uint32_t layers, bool depth_only);

// Good until the next pass is planned.
static inline ViewBlock *pass_block(uint32_t pass) {
    return (ViewBlock *)(plan.blocks.items + (size_t)pass * plan.block_stride);
}
