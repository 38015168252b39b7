// Turns a glyph's outline into pixels that each hold the exact share of their area that it covers.
#pragma once

#include "pack/font.h"

typedef struct {
    int left, top;         // from the glyph's origin, rightwards and downwards
    int width, height;     // with an empty border; the width is a multiple of 4
    const uint8_t *pixels; // good until the next call
} GlyphImage;

// `em` is the font's size in pixels, and `shift` moves the glyph right by a fraction of one. A glyph that would be
// more than `max_side` pixels across has its size but no pixels.
GlyphImage glyph_rasterize(const FontHeader *font, uint16_t number, float em, float shift, int max_side);
