#include "world/cameras.h"

#include "core/error.h"
#include "core/values.h"
#include "kiln/math.h"
#include "world/components.h"

typedef struct {
    Object *object;
    float half_height, near, far;
    bool orthographic;
    uint32_t serial;
} Camera;

static Components cameras = {COMPONENTS("a camera", Camera)};

static bool set_lens(Camera *camera, bool orthographic, float size) {
    if (!camera || !(orthographic ? check_range("height", size, 1e-6f, 1e9f)
                                  : check_range("fov, in radians,", size, 0.001f, 3.1f)))
        return false;
    camera->orthographic = orthographic;
    camera->half_height = orthographic ? size / 2 : sinf(size / 2) / cosf(size / 2);
    return true;
}

static kiln_object create(const kiln_camera_desc *desc, bool orthographic) {
    static const kiln_camera_desc defaults;
    static uint32_t serial;
    desc = desc ? desc : &defaults;
    Camera camera = {.near = or_default(desc->near, 0.1f), .far = or_default(desc->far, 1000), .serial = serial++};
    float size = orthographic ? or_default(desc->height, 10) : or_default(desc->fov, (float)M_PI / 3);
    if (!set_lens(&camera, orthographic, size) ||
        !check_range("near", camera.near, orthographic ? -1e9f : 1e-6f, 1e9f) ||
        !check_range("far", camera.far, camera.near + fabsf(camera.near) / 1024 + 1e-6f, 1e9f) ||
        !check_numbers("look_at", desc->look_at))
        return (kiln_object){};
    kiln_object handle = kiln_spawn(&(kiln_object_desc){.position = desc->position, .parent = desc->parent});
    camera.object = object_find(handle);
    if (!camera.object) return handle;
    *(Camera *)components_add(&cameras, camera.object) = camera;
    if (!vec3_is_unset(desc->look_at)) kiln_object_look_at(handle, desc->look_at);
    return handle;
}

kiln_object kiln_camera_perspective(const kiln_camera_desc *desc) {
    return create(desc, false);
}

kiln_object kiln_camera_orthographic(const kiln_camera_desc *desc) {
    return create(desc, true);
}

void kiln_camera_set_fov(kiln_object camera_ref, float fov) {
    Camera *camera = components_get(&cameras, camera_ref);
    if (camera && check_range("a perspective camera's near", camera->near, 1e-6f, 1e9f)) set_lens(camera, false, fov);
}

void kiln_camera_set_height(kiln_object camera_ref, float height) {
    set_lens(components_get(&cameras, camera_ref), true, height);
}

bool camera_check(kiln_object camera_ref) {
    return components_get(&cameras, camera_ref);
}

kiln_object camera_oldest(void) {
    const Camera *oldest = NULL;
    components_each(Camera, camera, &cameras) {
        if (!oldest || camera->serial < oldest->serial) oldest = camera;
    }
    return object_handle(oldest ? oldest->object : NULL);
}

FrameCamera camera_describe(kiln_object camera_ref, bool as_drawn) {
    const Object *object = object_find(camera_ref);
    const Camera *camera = object ? components_find(&cameras, object) : NULL;
    if (!camera) return (FrameCamera){};
    Affine pose = as_drawn ? object_drawn_transform(object) : object_world_transform(object);
    // A scaled parent must not stretch the picture.
    kiln_vec3 back = kiln_vec3_normalize(affine_column(&pose, 2)), at = affine_column(&pose, 3);
    kiln_vec3 right = kiln_vec3_normalize(kiln_vec3_cross(affine_column(&pose, 1), back));
    pose = affine_from_columns(right, kiln_vec3_cross(back, right), back, at);
    return (FrameCamera){pose, camera->half_height, camera->near, camera->far, camera->orthographic};
}
