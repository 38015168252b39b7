#include "hud/text.h"

#include "core/array.h"
#include "core/utf8.h"
#include "pack/pack.h"

#define TAB_SPACES 4
#define NO_BREAK_SPACE 0xA0

TextCursor text_cursor(const kiln_hud_desc *style, const char *text) {
    return (TextCursor){(const FontHeader *)asset_get(style->font.id)->data, style->size / FONT_EM, .next = text};
}

// Controls, soft hyphens, joiners, marks of direction, variation selectors and byte order marks.
static bool is_invisible(uint32_t c) {
    return c < ' ' || c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF;
}

// Text repeats few pairs, and a search of the font for each would take a third of the HUD's time.
static int kerning(const FontHeader *font, uint16_t left, uint16_t right) {
    static struct Known {
        const FontHeader *font;
        uint32_t pair;
        int advance;
    } known[1024];
    uint32_t pair = (uint32_t)left << 16 | right;
    struct Known *entry = &known[pair * 0x9E3779B1u >> 22];
    if (entry->font != font || entry->pair != pair)
        *entry = (struct Known){font, pair, font_kerning(font, left, right)};
    return entry->advance;
}

bool text_advance(TextCursor *cursor) {
    uint32_t character = utf8_next(&cursor->next);
    int repeats = character == '\t' ? TAB_SPACES : 1;
    if (character == '\t' || character == NO_BREAK_SPACE) character = ' ';
    if (is_invisible(character)) return false;
    uint16_t number = font_find(cursor->font, character);
    const FontGlyph *glyph = &font_glyphs(cursor->font)[number];
    cursor->x = cursor->pen + (float)kerning(cursor->font, cursor->glyph, number) * cursor->scale;
    cursor->pen = cursor->x + (float)(glyph->advance * repeats) * cursor->scale;
    cursor->glyph = number;
    return glyph->point_count;
}

// Chinese and Japanese break between any two characters but their punctuation.
static bool breaks_before(const char *text) {
    uint32_t character = utf8_next(&text);
    return character >= 0x3040 && character <= 0x9FFF;
}

TextLine text_line(const kiln_hud_desc *style, const char *text, float limit) {
    TextCursor cursor = text_cursor(style, text);
    TextLine broken = {};
    // Text that is given the width it was measured at must fit, whatever the rounding.
    limit += 0.01f;
    for (;;) {
        const char *at = cursor.next;
        TextLine so_far = {at, at, cursor.pen};
        if (!*at || *at == '\n') return (TextLine){at, *at ? at + 1 : NULL, cursor.pen};
        if (at > text && at[-1] != ' ' && (*at == ' ' || at[-1] == '-' || breaks_before(at))) broken = so_far;
        text_advance(&cursor);
        if (cursor.pen <= limit || *at == ' ' || at == text) continue;
        if (!broken.end) return so_far;
        while (*broken.next == ' ') broken.next++;
        return broken;
    }
}

kiln_vec2 text_measure(const kiln_hud_desc *style, const char *text, float limit) {
    kiln_vec2 size = {};
    for (TextLine line = {.next = text}; line.next; size.y += style->size * style->line_height) {
        line = text_line(style, line.next, limit);
        size.x = MAX(size.x, line.width);
    }
    return size;
}
