/// # Cameras
/// A camera is an object: move it, turn it or give it a parent. The canvas shows the oldest camera there is, until
/// the game chooses another.
#pragma once

#include "types.h"

typedef struct {
    kiln_vec3 position; ///< Default the origin.
    kiln_vec3 look_at;  ///< A point to face; in C the origin is `{KILN_ZERO}`. Default straight along -Z.
    kiln_object parent; ///< Default none.
    float fov;          ///< A perspective camera's vertical field of view. Default 60 degrees, in radians.
    float height;       ///< The metres that an orthographic camera shows from top to bottom. Default 10.
    float near;         ///< Default 0.1.
    float far;          ///< Default 1000.
    float speed;        ///< Metres per second, for a camera that the player moves. Default 4.
    uint32_t player;    ///< Whose input moves it. Default 1.
} kiln_camera_desc;

/// Makes a perspective camera.
KILN_API kiln_object kiln_camera_perspective(const kiln_camera_desc *desc);

/// Makes an orthographic camera.
KILN_API kiln_object kiln_camera_orthographic(const kiln_camera_desc *desc);

/// Makes a perspective camera that walks on the level through walls: the mouse looks, and the axes `move_x`, `move_y`,
/// `rise` and `turn` move it. It asks for the pointer to be locked.
KILN_API kiln_object kiln_camera_fps(const kiln_camera_desc *desc);

/// Shows this camera in the first view.
KILN_API void kiln_camera_use(kiln_object camera);

/// The camera of the first view, or none.
KILN_API kiln_object kiln_camera_current(void);

/// Makes a camera a perspective one with this vertical field of view.
KILN_API void kiln_camera_set_fov(kiln_object camera, float fov);

/// Makes a camera an orthographic one that shows this many metres from top to bottom.
KILN_API void kiln_camera_set_height(kiln_object camera, float height);
