#include "support/font_stage.h"

#include "pack/font.h"
#include "support/stage.h"

#define HALF (FONT_EM / 2)

void stage_add_font(void) {
    static const struct {
        FontHeader header;
        FontGlyph glyphs[4];
        FontPoint points[5];
        FontPair pair;
    } font = {
        {4, 5, 1, HALF},
        {{0, 0, 5, HALF}, {' ', 0, 0, HALF}, {'A', 0, 5, HALF}, {'V', 0, 5, HALF}},
        {{POINT_MOVE, 0},
         {POINT_LINE, HALF},
         {4 * HALF + POINT_LINE, 0},
         {POINT_LINE, -HALF},
         {-4 * HALF + POINT_LINE, 0}},
        {2, 3, -FONT_EM / 4},
    };
    stage_add(ASSET_FONT, "fonts/default.ttf", &font, sizeof font);
}
