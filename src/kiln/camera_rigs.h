/// # Follow and spectator cameras
#pragma once

#include "camera.h"

typedef struct {
    kiln_object target; ///< What it follows.
    kiln_vec3 offset;   ///< Its goal, from the target. Default (0, 2, 5): above and behind.
    kiln_vec3 aim;      ///< The point that it faces, from the target. Default the target's origin.
    float lag;          ///< The seconds in which it closes 63% of the way to its goal. Default 0.2.
    bool fixed;         ///< The offsets are in the world's axes, and do not turn with the target.
    uint32_t avoid;     ///< With physics, it comes in front of static and kinematic bodies on these layers.
    float fov;          ///< Default 60 degrees, in radians.
    float near;         ///< Default 0.1.
    float far;          ///< Default 1000.
} kiln_follow_desc;

/// Makes a third-person camera that eases after a moving goal. If the target is destroyed, it stays where it is.
KILN_API kiln_object kiln_camera_follow(const kiln_follow_desc *desc);

/// Gives a follow camera another target, or none.
/// @optional target
KILN_API void kiln_camera_set_target(kiln_object camera, kiln_object target);

/// Moves a follow camera's goal.
KILN_API void kiln_camera_set_offset(kiln_object camera, kiln_vec3 offset);

/// Moves the point that a follow camera faces.
KILN_API void kiln_camera_set_aim(kiln_object camera, kiln_vec3 aim);

/// Puts a follow camera at its goal at once, as after a teleport.
KILN_API void kiln_camera_cut(kiln_object camera);

/// Makes a camera that flies freely while a view shows it, also while the game is paused. It moves with `move_x`,
/// `move_y` and `rise`, and faster with `run`. Without a position it starts where the current camera is.
KILN_API kiln_object kiln_camera_spectator(const kiln_camera_desc *desc);
