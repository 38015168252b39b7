/// # Debug views
/// Lines are in the world and stay until the next step. All of these need the feature `debug`.
/// @feature debug
#pragma once

#include "types.h"

/// Draws a line.
KILN_API void kiln_debug_line(kiln_vec3 from, kiln_vec3 to, kiln_color color);

/// Draws the edges of an upright box.
KILN_API void kiln_debug_box(kiln_vec3 center, kiln_vec3 size, kiln_color color);

/// Draws a sphere as three circles.
KILN_API void kiln_debug_sphere(kiln_vec3 center, float radius, kiln_color color);

/// Draws the bounding box of the object's mesh and of each descendant's, turned as they are.
/// That of a skinned mesh follows its pose.
KILN_API void kiln_debug_bounds(kiln_object object, kiln_color color);

/// Shows or hides the bounding boxes of all visible objects.
KILN_API void kiln_debug_show_bounds(bool show);

/// Chooses whether lines show through what is in front of them. At first they do not.
KILN_API void kiln_debug_set_xray(bool on);

/// Shows or hides an overlay with frame time, draws and memory.
KILN_API void kiln_debug_show_stats(bool show);
