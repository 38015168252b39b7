// Checks and defaults for the numbers that games pass in.
#pragma once

#include "kiln/types.h"

#include <math.h>
#include <string.h>

static inline uint32_t float_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

// A descriptor's field, or its default if it was left at 0. KILN_ZERO gives a real zero.
static inline float or_default(float value, float fallback) {
    return float_bits(value) ? value + 0.0f : fallback;
}

static inline bool vec3_is_unset(kiln_vec3 v) {
    return !(float_bits(v.x) | float_bits(v.y) | float_bits(v.z));
}

static inline bool color_is_unset(kiln_color color) {
    return !float_bits(color.a) && vec3_is_unset((kiln_vec3){color.r, color.g, color.b});
}

// A descriptor's colour: the fallback if it was left out, and opaque if only its alpha was.
kiln_color color_or_default(kiln_color color, kiln_color fallback);

// Each fails, naming `what`, unless the numbers are finite or within the bounds.
bool check_finite(const char *what, const float *numbers, size_t count);
bool check_range(const char *what, float value, float low, float high);
#define check_numbers(what, value) check_finite(what, (const float *)&(value), sizeof(value) / sizeof(float))

// A little over 1 may be meant, for a glow. More is surely a colour of 0 to 255.
#define BRIGHTEST_CHANNEL 16
#define TOO_BRIGHT "has %g, but a colour's numbers go from 0 to 1, not to 255"
// Takes red, green, blue and any alpha.
bool check_channels(const char *what, const float *channels, size_t count);
#define check_color(what, color) check_channels(what, &(color).r, 4)

// Reads "#rgb" or "#rrggbb", either with an alpha or not, into four numbers.
bool color_parse(const char *text, float *rgba);
float srgb_to_linear(float channel);
// Red in the lowest byte, clamped, still sRGB.
uint32_t color_pack(kiln_color color);
// Linear red, green and blue times `scale`.
void color_to_linear(kiln_color color, float scale, float *rgb);
