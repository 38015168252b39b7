#include "bake/assets/font.h"

#include "bake/bytes.h"
#include "bake/graph/job.h"
#include "bake/words.h"
#include "core/utf8.h"
#include "pack/font.h"

#include <math.h>
#include <stb_truetype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#define CHARACTER_END 0x110000
#define DEFAULT_FONT "fonts/default.ttf"
// Lends arrows, hearts and the like to a font that lacks them.
#define SYMBOL_FONT "fonts/symbols.ttf"
#define TEXT_ENDINGS "lua c h cpp hpp json txt csv tsv xml ini"
#define FARTHEST 4000
#define KERNED_GLYPHS 400
#define LEAST_KERNING 12
#define CHECKED_TABLES 64
// stb_truetype checks no offsets, so a damaged file gets room to stray into.
#define STRAY_BYTES (1u << 20)

enum { WANTED = 1, QUOTED = 2 };

typedef struct {
    stbtt_fontinfo info;
    float scale;
} Face;

typedef struct {
    Blob glyphs, points, pairs;
    int kerned[KERNED_GLYPHS]; // each glyph's number in the font's own file, or 0
    uint32_t count;
} Output;

static void note_characters(const char *text, uint8_t *wanted) {
    for (bool quoted = false; *text;) {
        uint32_t character = utf8_next(&text);
        if (character == '\\' && (*text == 'u' || *text == 'U')) {
            char digits[9] = {}, *end;
            strncpy(digits, text + 1 + (text[1] == '{'), *text == 'u' && text[1] != '{' ? 4 : 8);
            uint32_t escaped = (uint32_t)strtoul(digits, &end, 16);
            if (end > digits) character = escaped;
        }
        quoted = character != '\n' && quoted != (character == '"');
        if (character > 0xA0 && character < CHARACTER_END && character != UTF8_REPLACEMENT)
            wanted[character] |= WANTED | (quoted ? QUOTED : 0);
    }
}

// Also says whether the project has a font of its own.
static uint8_t *find_characters(Job *job, bool *has_font) {
    static const uint16_t always[][2] = {{' ', '~'},       {0xA1, 0x17E},    {0x2013, 0x2014},
                                         {0x2018, 0x201E}, {0x2026, 0x2026}, {0x20AC, 0x20AC}};
    uint8_t *wanted = job_alloc(job, CHARACTER_END);
    for (size_t i = 0; i < COUNT_OF(always); i++)
        memset(wanted + always[i][0], WANTED, always[i][1] - always[i][0] + 1);
    for (const char **path = job_list(job, ROOT_PROJECT, ""); *path; path++) {
        const char *dot = strrchr(*path, '.');
        File file;
        for (Word ending = word_first(TEXT_ENDINGS); dot && ending.length; ending = word_next(ending))
            if (strlen(dot + 1) == ending.length && !strncasecmp(dot + 1, ending.text, ending.length) &&
                job_read(job, *path, &file))
                note_characters((const char *)file.data, wanted);
        *has_font |= dot && (!strcasecmp(dot, ".ttf") || !strcasecmp(dot, ".otf"));
    }
    return wanted;
}

// The table "head" holds the sum of the whole file, so its own is not checked.
static bool table_sums_up(uint8_t *data, uint8_t *entry) {
    uint32_t sum = 0;
    const uint8_t *table = data + read_number(entry + 8, 4, true);
    for (uint32_t i = 0, size = read_number(entry + 12, 4, true); i < size; i++)
        sum += (uint32_t)table[i] << (24 - i % 4 * 8);
    return sum == read_number(entry + 4, 4, true) || !memcmp(entry, "head", 4);
}

static bool open_face(Job *job, const char *path, Face *face) {
    File file;
    if (!job_read(job, path, &file)) return false;
    uint8_t *data = memcpy(job_alloc(job, file.size + STRAY_BYTES), file.data, file.size);
    if (!memcmp(data, "wOF", 3)) return fail("this is a WOFF file; use the font's TrueType or OpenType file");
    int start = stbtt_GetFontOffsetForIndex(data, 0);
    if (start < 0 || (size_t)start + 12 > file.size) return fail("this is not a TrueType or OpenType font");
    bool sound = true;
    for (size_t i = 0; i < read_number(data + start + 4, 2, true); i++) {
        size_t entry = (size_t)start + 12 + i * 16;
        if (entry + 16 > file.size ||
            (uint64_t)read_number(data + entry + 8, 4, true) + read_number(data + entry + 12, 4, true) > file.size)
            return fail("this font is damaged or cut short");
        sound = sound && (i >= CHECKED_TABLES || table_sums_up(data, data + entry));
    }
    // Some fonts in use have wrong sums and right outlines, so this is no error.
    if (!sound && path == job->path)
        job_warn(job, "its checksums are wrong: if its text looks wrong too, the file is damaged");
    if (!stbtt_InitFont(&face->info, data, start) || !read_number(data + face->info.head + 18, 2, true))
        return fail("this font has no outlines or no Unicode character map");
    face->scale = stbtt_ScaleForMappingEmToPixels(&face->info, FONT_EM);
    return true;
}

static int scaled(const Face *face, int length) {
    return (int)MIN(MAX(lroundf((float)length * face->scale), -FARTHEST), FARTHEST);
}

static void add_point(Output *out, int *pen, int x, int y, PointKind kind) {
    blob_append(&out->points, &(FontPoint){(int16_t)((x - pen[0]) * 4 + (int)kind), (int16_t)(y - pen[1])},
                sizeof(FontPoint));
    pen[0] = x;
    pen[1] = y;
}

static void add_glyph(Output *out, const Face *face, int number, uint32_t character) {
    stbtt_vertex *shape = NULL;
    int count = stbtt_GetGlyphShape(&face->info, number, &shape), advance, pen[2] = {};
    uint32_t first = out->points.count / sizeof(FontPoint);
    for (int i = 0; i < MIN(count, UINT16_MAX / 3); i++) {
        const stbtt_vertex *v = &shape[i];
        if (v->type >= STBTT_vcurve) add_point(out, pen, scaled(face, v->cx), scaled(face, v->cy), POINT_CONTROL);
        if (v->type == STBTT_vcubic) add_point(out, pen, scaled(face, v->cx1), scaled(face, v->cy1), POINT_CONTROL);
        add_point(out, pen, scaled(face, v->x), scaled(face, v->y), v->type == STBTT_vmove ? POINT_MOVE : POINT_LINE);
    }
    stbtt_FreeShape(&face->info, shape);
    stbtt_GetGlyphHMetrics(&face->info, number, &advance, NULL);
    FontGlyph glyph = {character, first, (uint16_t)(out->points.count / sizeof(FontPoint) - first),
                       (int16_t)scaled(face, advance)};
    blob_append(&out->glyphs, &glyph, sizeof glyph);
    out->count++;
}

static void add_pairs(Output *out, const Face *face) {
    for (uint16_t left = 0; left < KERNED_GLYPHS; left++)
        for (uint16_t right = 0; out->kerned[left] && right < KERNED_GLYPHS; right++) {
            if (!out->kerned[right]) continue;
            int advance = scaled(face, stbtt_GetGlyphKernAdvance(&face->info, out->kerned[left], out->kerned[right]));
            if (abs(advance) >= LEAST_KERNING)
                blob_append(&out->pairs, &(FontPair){left, right, (int16_t)advance}, sizeof(FontPair));
        }
}

static bool build_font(Job *job) {
    Face face = {}, symbols = {};
    bool has_font = false;
    if (!open_face(job, job->path, &face) || !open_face(job, SYMBOL_FONT, &symbols)) return false;
    const uint8_t *wanted = find_characters(job, &has_font);
    Output out = {};
    uint32_t missing = 0, first_missing = 0;
    add_glyph(&out, &face, 0, 0);
    for (uint32_t character = ' '; character < CHARACTER_END && out.count < FONT_MAX_GLYPHS; character++) {
        if (!wanted[character]) continue;
        int own = stbtt_FindGlyphIndex(&face.info, (int)character);
        int lent = own || character <= 0x17E ? 0 : stbtt_FindGlyphIndex(&symbols.info, (int)character);
        // Pairs of all accented letters would outweigh the outlines, so only those in use are kerned.
        if (out.count < KERNED_GLYPHS && (character < 0x80 || wanted[character] & QUOTED)) out.kerned[out.count] = own;
        if (own || lent)
            add_glyph(&out, own ? &face : &symbols, own ? own : lent, character);
        else if (wanted[character] & QUOTED && !missing++)
            first_missing = character;
    }
    if (missing && !has_font)
        job_warn(job,
                 "it lacks %u of the characters in the game's text, such as U+%04X; put a font that has them at %s",
                 missing, first_missing, DEFAULT_FONT);
    add_pairs(&out, &face);

    int top = 0;
    stbtt_GetCodepointBox(&face.info, 'H', NULL, NULL, NULL, &top);
    FontHeader header = {out.count, out.points.count / sizeof(FontPoint), out.pairs.count / sizeof(FontPair),
                         top > 0 ? scaled(&face, top) : FONT_EM * 7 / 10};
    Blob blob = {};
    blob_append(&blob, &header, sizeof header);
    Blob *parts[] = {&out.glyphs, &out.points, &out.pairs};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        blob_append(&blob, parts[i]->items, parts[i]->count);
        array_free(parts[i]);
    }
    job_emit(job, ASSET_FONT, job->name, blob.items, blob.count);
    array_free(&blob);
    return !error_pending;
}

const Builder font_builder = {.kind = ASSET_FONT, .endings = ".ttf .otf", .build = build_font};
