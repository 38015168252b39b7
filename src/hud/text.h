// Breaks text into lines and glyphs. Lengths are in HUD units, and do not depend on the canvas.
#pragma once

#include "kiln/hud.h"
#include "pack/font.h"

typedef struct {
    const FontHeader *font;
    float scale; // of the font's units
    const char *next;
    uint16_t glyph; // the last one taken
    float x;        // where that starts
    float pen;      // and ends
} TextCursor;

// At the start of a line, in a style whose defaults are filled in.
TextCursor text_cursor(const kiln_hud_desc *style, const char *text);
// Moves over one character, and returns whether it has anything to draw.
bool text_advance(TextCursor *cursor);

typedef struct {
    const char *end;
    const char *next; // the start of the line after it, or NULL
    float width;
} TextLine;

// The first line of the text, at most `limit` wide unless one character is wider.
TextLine text_line(const kiln_hud_desc *style, const char *text, float limit);
kiln_vec2 text_measure(const kiln_hud_desc *style, const char *text, float limit);
