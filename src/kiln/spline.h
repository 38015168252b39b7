/// # Splines
/// A smooth track through points, for rails and patrols. Places on it are metres along it from its first point.
#pragma once

#include "types.h"

/// A track. Like an object, it goes with the scene that made it.
typedef struct {
    uint32_t id;
} kiln_spline;

typedef struct {
    const float *points; ///< Three numbers a point, for at least two points.
    uint32_t points_count;
    bool closed;     ///< Runs on from the last point to the first.
    bool straight;   ///< Joins the points with straight lines.
    bool persistent; ///< Belongs to no scene.
} kiln_spline_desc;

typedef struct {
    float speed;    ///< Metres per second; negative is backwards. Default 1.
    float distance; ///< Where it starts. Default the first point.
    bool patrol;    ///< Turns back at the ends of an open track, where it would otherwise stop.
    bool no_turn;   ///< Keeps its rotation, and does not face the way it goes.
} kiln_ride_desc;

/// Makes a track. The points are copied.
KILN_API kiln_spline kiln_spline_create(const kiln_spline_desc *desc);

/// Frees a track. Objects that ride it stop.
KILN_API void kiln_spline_destroy(kiln_spline spline);

/// The track's length in metres.
KILN_API float kiln_spline_length(kiln_spline spline);

/// The point at a distance along it. A closed track wraps round, and an open one stops at its ends.
KILN_API kiln_vec3 kiln_spline_point(kiln_spline spline, float distance);

/// The way that the track runs there, of length 1.
KILN_API kiln_vec3 kiln_spline_direction(kiln_spline spline, float distance);

/// The distance along the track at which it comes nearest to a point.
KILN_API float kiln_spline_nearest(kiln_spline spline, kiln_vec3 point);

/// Moves the object along a track from now on, at an even speed, in its parent's space.
KILN_API void kiln_object_ride(kiln_object object, kiln_spline spline, const kiln_ride_desc *desc);

/// Takes the object off its track, if it rides one.
KILN_API void kiln_object_stop_riding(kiln_object object);

/// How far along its track the object is.
KILN_API float kiln_object_ride_distance(kiln_object object);

/// Changes the speed at which it rides.
KILN_API void kiln_object_set_ride_speed(kiln_object object, float speed);
