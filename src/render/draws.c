#include "render/draws.h"

#include "core/memory.h"
#include "frame/draws.h"
#include "render/styles.h"

#include <math.h>

DrawPages draw_pages;

static DrawPage *reach_page(uint32_t slot) {
    DrawPage **page = array_reach(&draw_pages, slot >> DRAW_PAGE_BITS);
    if (!*page) {
        *page = memory_alloc(sizeof(DrawPage));
        for (uint32_t i = 0; i < DRAW_PAGE_SIZE; i++) (*page)->radius[i] = -INFINITY;
    }
    return *page;
}

void draws_take(const void *record, uint32_t bytes) {
    const FrameDraw *incoming = record;
    for (const FrameDraw *end = incoming + bytes / sizeof *incoming; incoming < end; incoming++) {
        uint32_t number = incoming->slot >> DRAW_PAGE_BITS, i = incoming->slot & (DRAW_PAGE_SIZE - 1);
        if (!incoming->mesh && (number >= draw_pages.count || !draw_pages.items[number])) continue;
        DrawPage *page = reach_page(incoming->slot);
        Draw *draw = &page->draws[i];
        page->count += (uint32_t)((incoming->mesh != 0) - (draw->style != 0));
        page->radius[i] = -INFINITY;
        *draw = (Draw){.tint = incoming->tint};
        if (incoming->mesh)
            draw->style = style_find((StyleKey){incoming->mesh, incoming->material, incoming->layers, incoming->flags});
    }
}

static inline void place_sphere(DrawPage *page, uint32_t i, Affine m, f32x4 sphere, float margin) {
    f32x4 x = m.rows[0], y = m.rows[1], z = m.rows[2], centre = SHUFFLE(sphere, splat(1), 0, 1, 2, 7);
    page->x[i] = lane_sum(x * centre)[0];
    page->y[i] = lane_sum(y * centre)[0];
    page->z[i] = lane_sum(z * centre)[0];
    // The greatest stretch: the longest axis, plus what shear can add to it (Gershgorin's bound).
    f32x4 shear = x * SWIZZLE(x, 1, 2, 0, 3) + y * SWIZZLE(y, 1, 2, 0, 3) + z * SWIZZLE(z, 1, 2, 0, 3);
    shear = lane_abs(shear);
    f32x4 squares = x * x + y * y + z * z + shear + SWIZZLE(shear, 2, 0, 1, 3);
    squares = lane_max(lane_max(squares, LANE(squares, 1)), LANE(squares, 2));
    page->radius[i] = sphere[3] * sqrtf(squares[0]) + margin;
}

static void turn_inside_out(Draw *draw) {
    StyleKey key = styles.items[draw->style].key;
    key.flags ^= STYLE_MIRRORED;
    draw->style = style_find(key);
    draw->mirrored ^= MOVE_MIRRORED;
}

void draws_take_moves(const void *record, uint32_t bytes) {
    const FrameMove *move = record;
    DrawPage *const *pages = draw_pages.items;
    for (const FrameMove *end = move + bytes / sizeof *move; move < end; move++) {
        uint32_t slot = move->slot & ~MOVE_MIRRORED, i = slot & (DRAW_PAGE_SIZE - 1);
        DrawPage *page = pages[slot >> DRAW_PAGE_BITS];
        Draw *draw = &page->draws[i];
        if ((move->slot & MOVE_MIRRORED) != draw->mirrored) turn_inside_out(draw);
        Affine transform = {{move->transform.rows[0], move->transform.rows[1], move->transform.rows[2]}};
        const Style *style = &styles.items[draw->style];
        place_sphere(page, i, transform, style->sphere, style->margin);
        for (int row = 0; row < 3; row++) draw->transform.rows[row] = transform.rows[row];
    }
}

void draws_take_skinned(const void *record, uint32_t bytes) {
    const FrameSkinnedDraw *posed = record;
    for (const FrameSkinnedDraw *end = posed + bytes / sizeof *posed; posed < end; posed++) {
        uint32_t number = posed->slot >> DRAW_PAGE_BITS, i = posed->slot & (DRAW_PAGE_SIZE - 1);
        DrawPage *page = number < draw_pages.count ? draw_pages.items[number] : NULL;
        if (!page || !page->draws[i].style) continue;
        Draw *draw = &page->draws[i];
        draw->palette = posed->palette;
        place_sphere(page, i, draw->transform, *(const f32x4 *)posed->sphere, styles.items[draw->style].margin);
    }
}

void draws_update_bounds(void) {
    if (!library.bounds_changed) return;
    library.bounds_changed = false;
    for (uint32_t i = 1; i < styles.count; i++) style_update_bounds(&styles.items[i]);
    array_each(entry, &draw_pages) {
        DrawPage *page = *entry;
        for (uint32_t i = 0; page && i < DRAW_PAGE_SIZE; i++) {
            const Draw *draw = &page->draws[i];
            const Style *style = draw->style ? &styles.items[draw->style] : NULL;
            if (style && !(style->key.flags & DRAW_SKINNED))
                place_sphere(page, i, draw->transform, style->sphere, style->margin);
        }
    }
}
