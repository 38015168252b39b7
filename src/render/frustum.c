#include "render/frustum.h"

#include "kiln/math.h"

#include <math.h>

// One row of the transform from the world to the camera's space.
static f32x4 view_row(const FrameCamera *camera, int row) {
    kiln_vec3 axis = affine_column(&camera->pose, row);
    return (f32x4){axis.x, axis.y, axis.z, -kiln_vec3_dot(axis, affine_column(&camera->pose, 3))};
}

static void set_side(f32x4 side[3], float half_size, bool orthographic) {
    float cosine = orthographic ? 1 : 1 / sqrtf(1 + half_size * half_size);
    side[0] = splat(cosine);
    side[1] = splat(orthographic ? 0 : half_size * cosine);
    side[2] = splat(orthographic ? half_size : 0);
}

Frustum frustum_make(const FrameCamera *camera, float aspect) {
    Frustum frustum;
    f32x4 across = view_row(camera, 0), upward = view_row(camera, 1), inward = -view_row(camera, 2);
    for (int i = 0; i < 4; i++) {
        frustum.across[i] = splat(across[i]);
        frustum.upward[i] = splat(upward[i]);
        frustum.inward[i] = splat(inward[i]);
    }
    set_side(frustum.side, camera->half_height * aspect, camera->orthographic);
    set_side(frustum.top, camera->half_height, camera->orthographic);
    frustum.middle_depth = splat((camera->far + camera->near) / 2);
    // A little more, as rounding at the far end's scale must not cut into the near end.
    frustum.half_depth = splat((camera->far - camera->near) * 0.500001f);
    return frustum;
}

void camera_view_projection(const FrameCamera *camera, float aspect, float matrix[16]) {
    float near = camera->near, far = camera->far;
    f32x4 depth = -view_row(camera, 2), one = {0, 0, 0, 1};
    f32x4 rows[4] = {
        view_row(camera, 0) / (camera->half_height * aspect),
        view_row(camera, 1) / camera->half_height,
        (camera->orthographic ? depth * 2 - one * (far + near) : depth * (far + near) - one * (2 * far * near)) /
            (far - near),
        camera->orthographic ? one : depth,
    };
    for (int i = 0; i < 16; i++) matrix[i] = rows[i % 4][i / 4];
}
