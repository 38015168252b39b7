// Frame records for the HUD and for debug lines. Each is a list that adds to what the renderer already holds and goes
// on drawing; an empty record clears that.
#pragma once

#include "kiln/types.h"

typedef enum { QUAD_PLAIN, QUAD_GLYPH, QUAD_IMAGE, QUAD_PIXELATED_IMAGE } QuadKind;

// In pixels from the canvas's top left. Colours are sRGB, red in the lowest byte.
typedef struct {
    float x, y, width, height; // for a glyph: its origin on the baseline, and the size of the em
    float uv[4];               // left, top, right, bottom
    float radius, outline, angle;
    uint32_t color, outline_color;
    uint16_t clip[4]; // left, top, right, bottom
    uint16_t kind;    // QuadKind
    uint16_t item;    // a glyph's number, or a texture's slot
    uint32_t font;
} FrameQuad;

typedef struct {
    struct {
        kiln_vec3 position;
        uint32_t color; // sRGB
    } ends[2];
} FrameLine;

// The record of lines that clears them is this, in place of nothing.
typedef struct {
    uint32_t xray;
} FrameLinesStart;
