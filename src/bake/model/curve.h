// A channel's value at any time.
#pragma once

#include "bake/model/scene.h"

// Times closer than this are one.
#define SAME_TIME 2e-5

// At the time of a step key, `before` asks for the value that it replaces.
f32x4 curve_value(const SceneChannel *channel, double time, bool before);

f32x4 unit_quaternion(f32x4 q);
