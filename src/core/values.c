#include "core/values.h"

#include "core/array.h"
#include "core/error.h"

kiln_color color_or_default(kiln_color color, kiln_color fallback) {
    if (color_is_unset(color)) return fallback;
    color.a = or_default(color.a, 1);
    return color;
}

bool check_finite(const char *what, const float *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!isfinite(numbers[i]))
            return fail("%s must be finite, not %s", what, isnan(numbers[i]) ? "NaN" : "infinite");
    return true;
}

bool check_channels(const char *what, const float *channels, size_t count) {
    if (!check_finite(what, channels, count)) return false;
    for (size_t i = 0; i < count; i++)
        if (i % 4 < 3 && channels[i] > BRIGHTEST_CHANNEL) return fail("%s " TOO_BRIGHT, what, channels[i]);
    return true;
}

bool check_range(const char *what, float value, float low, float high) {
    return (value >= low && value <= high) || fail("%s must be from %g to %g, not %g", what, low, high, value);
}

// The power 2.4 is a square times its fifth root. powf and its tables would be 1 kB of a download.
float srgb_to_linear(float channel) {
    if (channel <= 0.04045f) return channel / 12.92f;
    double base = (MIN(channel, 1e9f) + 0.055) / 1.055, square = base * base, root = sqrt(base);
    // These bring the guess near enough for Newton's method.
    for (int i = 0; i < 2; i++) root = sqrt(sqrt(square / root));
    for (int i = 0; i < 3; i++) root = 0.8 * root + 0.2 * square / (root * root * (root * root));
    return (float)(square * root);
}

static uint32_t to_byte(float channel) {
    return channel >= 1 ? 255 : channel > 0 ? (uint32_t)__builtin_rintf(channel * 255) : 0;
}

uint32_t color_pack(kiln_color color) {
    return to_byte(color.r) | to_byte(color.g) << 8 | to_byte(color.b) << 16 | to_byte(color.a) << 24;
}

void color_to_linear(kiln_color color, float scale, float *rgb) {
    rgb[0] = srgb_to_linear(color.r) * scale;
    rgb[1] = srgb_to_linear(color.g) * scale;
    rgb[2] = srgb_to_linear(color.b) * scale;
}

bool color_parse(const char *text, float *rgba) {
    if (text[0] != '#') return false;
    size_t digits = strlen(++text), width = digits > 4 ? 2 : 1;
    if ((digits != 3 * width && digits != 4 * width) || strspn(text, "0123456789abcdefABCDEF") != digits) return false;
    rgba[3] = 1;
    for (size_t i = 0; i < digits / width; i++) {
        int high = (uint8_t)text[i * width], low = (uint8_t)text[i * width + width - 1];
        rgba[i] = (float)(((high & 15) + (high >> 6) * 9) * 16 + (low & 15) + (low >> 6) * 9) / 255;
    }
    return true;
}
