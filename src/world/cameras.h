// Cameras as views see them.
#pragma once

#include "frame/scene.h"
#include "kiln/camera.h"
#include "world/object.h"

// Fails unless the handle names a camera.
bool camera_check(kiln_object camera);

// The oldest camera that is not suspended, or none.
kiln_object camera_oldest(void);

// Its lens, and its pose in the simulation or in this display frame. All zeroes for what is not a camera.
FrameCamera camera_describe(kiln_object camera, bool as_drawn);
