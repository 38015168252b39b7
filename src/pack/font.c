#include "pack/font.h"

bool font_is_valid(const uint8_t *blob, uint32_t size) {
    const FontHeader *font = (const FontHeader *)blob;
    if (size < sizeof *font || !font->glyph_count || font->glyph_count > FONT_MAX_GLYPHS ||
        sizeof *font + font->glyph_count * sizeof(FontGlyph) + (uint64_t)font->point_count * sizeof(FontPoint) +
                (uint64_t)font->pair_count * sizeof(FontPair) >
            size)
        return false;
    for (const FontGlyph *glyph = font_glyphs(font); glyph < font_glyphs(font) + font->glyph_count; glyph++)
        if ((uint64_t)glyph->first_point + glyph->point_count > font->point_count) return false;
    return true;
}

uint16_t font_find(const FontHeader *font, uint32_t character) {
    const FontGlyph *glyphs = font_glyphs(font);
    // A font that has all of ASCII has it right after the stand-in.
    uint32_t low = character - (' ' - 1), high = font->glyph_count;
    if (low < high && glyphs[low].character == character) return (uint16_t)low;
    for (low = 0; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(glyphs[middle].character <= character ? &low : &high) = middle;
    }
    return glyphs[low].character == character ? (uint16_t)low : 0;
}

int font_kerning(const FontHeader *font, uint16_t left, uint16_t right) {
    const FontPair *pairs = (const FontPair *)(font_points(font) + font->point_count);
    uint32_t wanted = (uint32_t)left << 16 | right;
    for (uint32_t low = 0, high = font->pair_count; low < high;) {
        uint32_t middle = (low + high) / 2, found = (uint32_t)pairs[middle].left << 16 | pairs[middle].right;
        if (found == wanted) return pairs[middle].advance;
        if (found < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return 0;
}
