// Keeps the glyphs in use, each drawn at its very size, in one texture.
#pragma once

#include "frame/hud.h"
#include "render/glyph_raster.h"

typedef struct {
    void (*clear)(int side); // makes the texture this size; what it holds no longer matters
    void (*put)(int x, int y, const GlyphImage *image);
} AtlasTexture;

// Copies the quads, giving each glyph its rectangle on screen and in the atlas, in texels.
void glyph_atlas_resolve(const FrameQuad *quads, FrameQuad *resolved, uint32_t count, const AtlasTexture *texture);
// After the texture has been lost.
void glyph_atlas_forget(void);
