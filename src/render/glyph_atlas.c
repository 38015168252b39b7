#include "render/glyph_atlas.h"

#include "core/array.h"
#include "pack/pack.h"

#include <math.h>
#include <string.h>

#define FIRST_SIDE 512
#define LAST_SIDE 2048
// Larger glyphs are stretched from this size.
#define LARGEST_EM 768.0f
// Up to this size a glyph is kept at four offsets within a pixel, which spaces small text evenly.
#define SHIFTED_EM 40

typedef struct {
    uint32_t font, revision;
    uint16_t glyph, em_and_shift; // in quarters of a pixel
} Key;

typedef struct {
    Key key;
    int16_t x, y, left, top, width, height;
} Entry;

// Open addressing, at most half full.
static ARRAY(Entry) table;
static uint32_t entry_count;
static int side;
static struct {
    int x, y, height;
} shelf;

void glyph_atlas_forget(void) {
    side = 0;
}

static void clear(int new_side, const AtlasTexture *texture) {
    if (side != new_side) texture->clear(new_side);
    side = new_side;
    table.count = entry_count = 0;
    array_extend(&table, (uint32_t)(side * side / 64));
    memset(&shelf, 0, sizeof shelf);
}

// NULL if there is no room for it.
static const Entry *find(Key key, const AtlasTexture *texture) {
    uint32_t index = ((key.font * 0x9E3779B1u ^ key.glyph) * 0x85EBCA6Bu + key.em_and_shift) * 0x9E3779B1u >> 12;
    Entry *entry;
    while ((entry = &table.items[index++ & (table.count - 1)])->key.font)
        if (entry->key.glyph == key.glyph && entry->key.em_and_shift == key.em_and_shift &&
            entry->key.font == key.font && entry->key.revision == key.revision)
            return entry;

    const FontHeader *font = (const FontHeader *)asset_get(key.font)->data;
    GlyphImage image =
        glyph_rasterize(font, key.glyph, (float)(key.em_and_shift >> 2) / 4, (float)(key.em_and_shift & 3) / 4, side);
    if (shelf.x + image.width > side) shelf.y += shelf.height, shelf.x = shelf.height = 0;
    if (!image.pixels || shelf.y + image.height > side || entry_count * 2 >= table.count) return NULL;
    texture->put(shelf.x, shelf.y, &image);
    *entry = (Entry){key,
                     (int16_t)shelf.x,
                     (int16_t)shelf.y,
                     (int16_t)image.left,
                     (int16_t)image.top,
                     (int16_t)image.width,
                     (int16_t)image.height};
    entry_count++;
    shelf.x += image.width;
    shelf.height = MAX(shelf.height, image.height);
    return entry;
}

static bool resolve(FrameQuad *quad, float largest_em, const AtlasTexture *texture) {
    float em = MIN(quad->width, largest_em), stretch = quad->width > em ? quad->width / em : 1;
    float x = em <= SHIFTED_EM && stretch == 1 ? rintf(quad->x * 4) / 4 : rintf(quad->x), pixel = floorf(x);
    Key key = {quad->font, asset_get(quad->font)->revision, quad->item,
               (uint16_t)(rintf(em * 4) * 4 + (x - pixel) * 4)};
    const Entry *entry = find(key, texture);
    if (!entry) {
        quad->width = 0;
        return false;
    }
    // Half of the border is left out, so that filtering never reaches a neighbour.
    float left = (float)entry->x + 0.5f, top = (float)entry->y + 0.5f;
    float width = (float)entry->width - 1, height = (float)entry->height - 1;
    memcpy(quad->uv, (float[]){left, top, left + width, top + height}, sizeof quad->uv);
    quad->x = pixel + ((float)entry->left + 0.5f) * stretch;
    quad->y += ((float)entry->top + 0.5f) * stretch;
    quad->width = width * stretch;
    quad->height = height * stretch;
    return true;
}

void glyph_atlas_resolve(const FrameQuad *quads, FrameQuad *resolved, uint32_t count, const AtlasTexture *texture) {
    if (!side) clear(FIRST_SIDE, texture);
    float largest_em = LARGEST_EM;
    // When the atlas is full: drop the glyphs of earlier frames, then enlarge it, then make do with coarser glyphs.
    for (int attempt = 0;; attempt++) {
        bool last = largest_em < 4, fits = true;
        for (uint32_t i = 0; i < count && (fits || last); i++) {
            resolved[i] = quads[i];
            if (quads[i].kind == QUAD_GLYPH) fits = resolve(&resolved[i], largest_em, texture);
        }
        if (fits || last) return;
        if (attempt && side == LAST_SIDE) largest_em /= 2;
        clear(attempt ? MIN(side * 2, LAST_SIDE) : side, texture);
    }
}
