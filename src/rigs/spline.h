// Tracks as their riders see them. A track is a component of an unseen object, whose id its handle shares.
#pragma once

#include "core/array.h"
#include "kiln/spline.h"
#include "world/object.h"

typedef struct {
    Object *object;
    ARRAY(struct SplineSpan) spans;
    ARRAY(float) distances; // at even steps of each span's parameter
    float length;
    bool closed;
} Spline;

// NULL for a stale handle.
const Spline *spline_find(kiln_spline handle);
// The same, but fails.
const Spline *spline_get(kiln_spline handle);
// Brings a distance on to the track.
float spline_confine(const Spline *spline, double distance);
