// Sine and cosine without a branch on the quadrant. Games call them with scattered angles for every object, and the
// C library's versions spend most of their time on mispredicted branches. In the browser these take their place.
#pragma once

// The sine of `angle` plus 0 or 1 quarter turns, within 2 units in the last place.
double sine_turned(double angle, int quarters);
float sine_turned_float(float angle, int quarters);
