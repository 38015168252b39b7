// The renderer's list of draws: 80 bytes each, in pages indexed by the Frame's slots.
#pragma once

#include "core/affine.h"
#include "core/array.h"

#define DRAW_PAGE_BITS 8
#define DRAW_PAGE_SIZE (1u << DRAW_PAGE_BITS)

typedef struct {
    Affine transform;
    uint32_t tint, palette;
    uint32_t style;    // 0 in an empty slot
    uint32_t mirrored; // MOVE_MIRRORED or 0
} Draw;

typedef struct {
    // Bounding spheres in the world, apart, so that culling reads four at a time. An empty slot's radius is -infinity.
    float x[DRAW_PAGE_SIZE], y[DRAW_PAGE_SIZE], z[DRAW_PAGE_SIZE], radius[DRAW_PAGE_SIZE];
    Draw draws[DRAW_PAGE_SIZE];
    uint32_t count; // of slots that are not empty
} DrawPage;

// A page in which nothing was ever drawn is NULL.
typedef ARRAY(DrawPage *) DrawPages;
extern DrawPages draw_pages;

static inline Draw *draw_at(uint32_t slot) {
    return &draw_pages.items[slot >> DRAW_PAGE_BITS]->draws[slot & (DRAW_PAGE_SIZE - 1)];
}

void draws_take(const void *record, uint32_t bytes);
void draws_take_moves(const void *record, uint32_t bytes);
void draws_take_skinned(const void *record, uint32_t bytes);

// Before culling: catches up with meshes and materials whose bounds changed.
void draws_update_bounds(void);
