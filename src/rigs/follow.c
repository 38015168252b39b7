// A third-person camera that eases after a moving goal.
#include "core/error.h"
#include "core/values.h"
#include "kiln/camera_rigs.h"
#include "kiln/math.h"
#include "rigs/rigs.h"
#include "world/components.h"
#include "world/system.h"

// The gaze leads the position, which keeps the target in the picture.
#define GAZE_LAG_SHARE 0.25f

typedef struct {
    Object *object;
    kiln_object target;
    kiln_vec3 offset, aim;
    kiln_vec3 eye, gaze; // eased, in the world
    float lag;
    uint32_t avoid;
    bool fixed;
} Follower;

static Components followers = {COMPONENTS("a follow camera", Follower)};

static kiln_vec3 ease(kiln_vec3 from, kiln_vec3 to, float lag, float dt) {
    return lag > 0 ? kiln_vec3_lerp(to, from, expf(-dt / lag)) : to;
}

static void follow(Follower *follower, float dt) {
    if (!kiln_object_alive(follower->target)) return;
    kiln_vec3 origin = kiln_object_world_position(follower->target);
    kiln_quat turn = follower->fixed ? (kiln_quat){0, 0, 0, 1} : kiln_object_world_rotation(follower->target);
    kiln_vec3 aim = kiln_vec3_add(origin, kiln_quat_rotate(turn, follower->aim));
    follower->eye =
        ease(follower->eye, kiln_vec3_add(origin, kiln_quat_rotate(turn, follower->offset)), follower->lag, dt);
    follower->gaze = ease(follower->gaze, aim, follower->lag * GAZE_LAG_SHARE, dt);
    if (follower->avoid && rig_clear_point)
        follower->eye = rig_clear_point(aim, follower->eye, follower->avoid, follower->target);
    kiln_object camera = object_handle(follower->object);
    kiln_object_set_position(camera, follower->eye);
    kiln_object_set_rotation(camera, kiln_quat_facing(kiln_vec3_sub(follower->gaze, follower->eye)));
}

static void follow_all(float dt) {
    components_each(Follower, follower, &followers) follow(follower, dt);
}

kiln_object kiln_camera_follow(const kiln_follow_desc *desc) {
    static System system = {.order = SYSTEM_CAMERAS, .step = follow_all};
    kiln_follow_desc own = desc ? *desc : (kiln_follow_desc){};
    if (!object_get(own.target) || !check_numbers("offset", own.offset) || !check_numbers("aim", own.aim) ||
        !check_range("lag", own.lag, 0, 1000))
        return (kiln_object){};
    kiln_object camera = kiln_camera_perspective(&(kiln_camera_desc){.fov = own.fov, .near = own.near, .far = own.far});
    if (!camera.id) return camera;
    Follower *follower = components_add(&followers, object_find(camera));
    follower->target = own.target;
    follower->offset = vec3_is_unset(own.offset) ? (kiln_vec3){0, 2, 5} : own.offset;
    follower->aim = own.aim;
    follower->lag = or_default(own.lag, 0.2f);
    follower->avoid = own.avoid;
    follower->fixed = own.fixed;
    bool failed_before = error_pending;
    kiln_camera_cut(camera);
    system_add(&system);
    if (error_pending == failed_before) return camera;
    // Its goal is too far away for a number to hold.
    kiln_object_destroy(camera);
    return (kiln_object){};
}

void kiln_camera_set_target(kiln_object camera, kiln_object target) {
    Follower *follower = components_get(&followers, camera);
    if (follower && (!target.id || object_get(target))) follower->target = target;
}

void kiln_camera_set_offset(kiln_object camera, kiln_vec3 offset) {
    Follower *follower = components_get(&followers, camera);
    if (follower && check_numbers("offset", offset)) follower->offset = offset;
}

void kiln_camera_set_aim(kiln_object camera, kiln_vec3 aim) {
    Follower *follower = components_get(&followers, camera);
    if (follower && check_numbers("aim", aim)) follower->aim = aim;
}

void kiln_camera_cut(kiln_object camera) {
    Follower *follower = components_get(&followers, camera);
    if (!follower) return;
    follow(follower, INFINITY);
    object_snap(follower->object);
}
