#include "render/glyph_atlas.h"
#include "support/font_stage.h"
#include "support/stage.h"
#include "world/system.h"

static AssetId font;
static int atlas_side, glyphs_put;

static int setup(void **state) {
    stage_setup(state);
    stage_add(ASSET_FEATURE, "hud", "", 0);
    stage_add_font();
    uint32_t size;
    uint8_t *pack = stage_pack(&size);
    world_canvas = (Canvas){640, 360, 1, 1};
    return !(pack_mount("font.kiln", pack, size) && (font = asset_find(ASSET_FONT, "fonts/default.ttf")));
}

// In characters and lines.
static void assert_measures(const char *text, float columns_given, float columns, float lines) {
    kiln_vec2 size = kiln_hud_measure(text, &(kiln_hud_desc){.size = 20, .width = columns_given * 10});
    assert_float_equal(size.x, columns * 10, 1e-3);
    assert_float_equal(size.y, lines * 25, 1e-3);
}

static void measures_and_wraps(void **) {
    assert_measures("", 0, 0, 1);
    assert_measures("AV", 0, 1.5f, 1);
    assert_measures("\xEF\xBB\xBFxx\r\nxé\xFF", 0, 3, 2);
    assert_measures("xx xx   xxx", 5, 5, 2);
    assert_measures("xx-xxxx", 5, 4, 2);
    assert_measures("xxxxxxx", 3, 3, 3);
    assert_measures("x 日本語の文", 4, 4, 2);
    assert_measures("xx", 0.5f, 1, 2);
}

static void pixels_hold_the_area_that_is_covered(void **) {
    GlyphImage image = glyph_rasterize((const FontHeader *)asset_get(font)->data, 2, 5, 0.25f, 64);
    // The square runs from 0.25 to 2.75 across, and from 2.5 above the baseline down to it.
    const float across[] = {0, 0.75f, 1, 0.75f, 0}, down[] = {0, 0.5f, 1, 1, 0};
    assert_int_equal(image.left, -1);
    assert_int_equal(image.top, -4);
    for (int y = 0; y < 5; y++)
        for (int x = 0; x < 5; x++)
            assert_float_equal(image.pixels[y * image.width + x], across[x] * down[y] * 255, 0.6);
}

static void clear_atlas(int side) {
    atlas_side = side;
}

static void put_glyph(int x, int y, const GlyphImage *image) {
    assert_true(x + image->width <= atlas_side && y + image->height <= atlas_side);
    glyphs_put++;
}

static void the_atlas_reuses_glyphs_and_grows_only_for_one_frames_need(void **) {
    static FrameQuad quads[100], resolved[100];
    const AtlasTexture texture = {clear_atlas, put_glyph};
    for (int frame = 0; frame < 200; frame++) {
        quads[0] = quads[1] = (FrameQuad){.width = 100 + (float)frame, .kind = QUAD_GLYPH, .font = font};
        glyph_atlas_resolve(quads, resolved, 2, &texture);
    }
    assert_int_equal(glyphs_put, 200);
    assert_int_equal(atlas_side, 512);
    for (int i = 0; i < 100; i++) quads[i] = (FrameQuad){.width = 500 + (float)i, .kind = QUAD_GLYPH, .font = font};
    glyph_atlas_resolve(quads, resolved, 100, &texture);
    assert_int_equal(atlas_side, 2048);
    for (int i = 0; i < 100; i++) assert_float_equal(resolved[i].height, quads[i].width / 2, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(measures_and_wraps),
                                       cmocka_unit_test(pixels_hold_the_area_that_is_covered),
                                       cmocka_unit_test(the_atlas_reuses_glyphs_and_grows_only_for_one_frames_need)};
    return cmocka_run_group_tests(tests, setup, NULL);
}
