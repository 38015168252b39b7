// Fonts are stored as outlines, which are small and give sharp glyphs at any size. Y is up.
#pragma once

#include <stdint.h>

#define FONT_EM 1024
#define FONT_MAX_GLYPHS 65535

// Followed by the glyphs, the points and the kerning pairs.
typedef struct {
    uint32_t glyph_count, point_count, pair_count;
    int32_t cap_height;
} FontHeader;

// Sorted by character. The first, for character 0, stands in for any that is missing.
typedef struct {
    uint32_t character;
    uint32_t first_point;
    uint16_t point_count;
    int16_t advance;
} FontGlyph;

// One or two controls before a point make a quadratic or a cubic curve of the line to it.
typedef enum { POINT_MOVE, POINT_LINE, POINT_CONTROL } PointKind;

// Relative to the glyph's previous point, so that shapes which recur compress.
typedef struct {
    int16_t x_and_kind; // 4 * x + PointKind
    int16_t y;
} FontPoint;

// Sorted by left glyph, then right.
typedef struct {
    uint16_t left, right;
    int16_t advance;
} FontPair;

static inline const FontGlyph *font_glyphs(const FontHeader *font) {
    return (const FontGlyph *)(font + 1);
}

static inline const FontPoint *font_points(const FontHeader *font) {
    return (const FontPoint *)(font_glyphs(font) + font->glyph_count);
}

bool font_is_valid(const uint8_t *blob, uint32_t size);
// 0 if the font lacks it.
uint16_t font_find(const FontHeader *font, uint32_t character);
int font_kerning(const FontHeader *font, uint16_t left, uint16_t right);
