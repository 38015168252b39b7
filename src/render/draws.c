#include "render/draws.h"

#include "core/memory.h"
#include "render/styles.h"

#include <math.h>

#define INDEX_OF(slot) ((slot) & (DRAW_PAGE_SIZE - 1))

DrawPages draw_pages;
void (*draws_send_poses)(const FramePose *poses, uint32_t count, uint32_t place);
uint32_t draws_pose_count;

static DrawPage *find_page(uint32_t slot) {
    return slot >> DRAW_PAGE_BITS < draw_pages.count ? draw_pages.items[slot >> DRAW_PAGE_BITS] : NULL;
}

static DrawPage *add_page(uint32_t slot) {
    DrawPage *page = *array_reach(&draw_pages, slot >> DRAW_PAGE_BITS) = memory_alloc(sizeof(DrawPage));
    for (uint32_t i = 0; i < COUNT_OF(page->spheres); i++) page->spheres[i].radius = splat(-INFINITY);
    page->changed = UINT64_MAX;
    return page;
}

static inline void set_sphere(Spheres *spheres, uint32_t i, float x, float y, float z, float radius) {
    float *lane = (float *)&spheres[i / 4] + i % 4;
    lane[0] = x;
    lane[4] = y;
    lane[8] = z;
    lane[12] = radius;
}

static inline uint64_t block_bit(uint32_t i) {
    return 1ull << (i / DRAW_BLOCK_SIZE);
}

void draws_take(const void *record, uint32_t bytes) {
    const FrameDraw *draw = record;
    for (const FrameDraw *end = draw + bytes / sizeof *draw; draw < end; draw++) {
        DrawPage *page = find_page(draw->slot);
        if (!page && !draw->mesh) continue;
        page = page ? page : add_page(draw->slot);
        uint32_t i = INDEX_OF(draw->slot);
        page->tints[i] = draw->tint;
        page->styles[i] =
            draw->mesh ? style_find((StyleKey){draw->mesh, draw->material, draw->layers, draw->flags}) : 0;
        set_sphere(page->spheres, i, 0, 0, 0, -INFINITY);
        page->changed |= block_bit(i);
    }
}

static __attribute__((noinline)) void bound_transform(DrawPage *page, uint32_t i, f32x4 sphere, float margin) {
    const f32x4 *rows = page->transforms[i].rows;
    f32x4 x = rows[0], y = rows[1], z = rows[2], centre = SHUFFLE(sphere, splat(1), 0, 1, 2, 7);
    // The greatest stretch: the longest axis, plus what shear can add to it (Gershgorin's bound).
    f32x4 shear = lane_abs(x * SWIZZLE(x, 1, 2, 0, 3) + y * SWIZZLE(y, 1, 2, 0, 3) + z * SWIZZLE(z, 1, 2, 0, 3));
    f32x4 squares = x * x + y * y + z * z + shear + SWIZZLE(shear, 2, 0, 1, 3);
    set_sphere(page->spheres, i, lane_sum(x * centre)[0], lane_sum(y * centre)[0], lane_sum(z * centre)[0],
               sphere[3] * sqrtf(max_of_three(squares)) + margin);
    page->changed |= block_bit(i);
}

static __attribute__((noinline)) const Style *change_form(DrawPage *page, uint32_t i, uint32_t form) {
    StyleKey key = styles.items[page->styles[i]].key;
    key.flags = (uint8_t)((key.flags & ~STYLE_FORM) | form);
    page->styles[i] = style_find(key);
    return &styles.items[page->styles[i]];
}

static inline uint32_t form_of(uint32_t slot, uint32_t posed) {
    return posed | (slot & MOVE_MIRRORED ? STYLE_MIRRORED : 0);
}

static inline const Style *style_in_form(DrawPage *page, uint32_t slot, uint32_t posed) {
    const Style *style = &styles.items[page->styles[INDEX_OF(slot)]];
    uint32_t form = form_of(slot, posed);
    return (style->key.flags & STYLE_FORM) == form ? style : change_form(page, INDEX_OF(slot), form);
}

void draws_take_moves(const void *record, uint32_t bytes) {
    const FrameMove *move = record;
    for (const FrameMove *end = move + bytes / sizeof *move; move < end; move++) {
        DrawPage *page = draw_pages.items[(move->slot & ~MOVE_MIRRORED) >> DRAW_PAGE_BITS];
        const Style *style = style_in_form(page, move->slot, 0);
        for (int row = 0; row < 3; row++) page->transforms[INDEX_OF(move->slot)].rows[row] = move->transform.rows[row];
        page->unsent |= block_bit(INDEX_OF(move->slot));
        bound_transform(page, INDEX_OF(move->slot), style->sphere, style->margin);
    }
}

// Takes poses while their draws' styles are opaque and in the right form, and returns the first that is left. It calls
// nothing, so that its values stay in registers.
static __attribute__((noinline)) const FramePose *take_plain_poses(const FramePose *pose, const FramePose *end,
                                                                   uint32_t place) {
    DrawPage *const *pages = draw_pages.items;
    const Style *all = styles.items;
    for (; pose < end; pose++) {
        uint32_t slot = pose->slot, i = INDEX_OF(slot);
        DrawPage *page = pages[(slot & ~MOVE_MIRRORED) >> DRAW_PAGE_BITS];
        const Style *style = &all[page->styles[i]];
        if (style->opaque_form != form_of(slot, STYLE_POSED)) break;
        // A sphere about the origin holds the mesh however it is turned.
        set_sphere(page->spheres, i, pose->position.x, pose->position.y, pose->position.z,
                   style->reach * pose->stretch + style->margin);
        page->changed |= block_bit(i);
        page->places[i] = place++;
    }
    return pose;
}

// The sphere is about the mesh's centre, as when it is still: that is what blended draws are sorted by.
static void take_pose(const FramePose *pose, uint32_t place) {
    DrawPage *page = find_page(pose->slot & ~MOVE_MIRRORED);
    const Style *style = style_in_form(page, pose->slot, STYLE_POSED);
    uint32_t i = INDEX_OF(pose->slot);
    page->transforms[i] =
        affine_compose(*(const f32x4 *)&pose->position, *(const f32x4 *)&pose->rotation, *(const f32x4 *)&pose->scale);
    bound_transform(page, i, style->sphere, style->margin);
    page->places[i] = place;
}

void draws_take_poses(const void *record, uint32_t bytes) {
    const FramePose *first = record, *pose = first, *end = first + bytes / sizeof *first;
    uint32_t count = bytes / sizeof *first, place = draw_pages.count * DRAW_PAGE_SIZE + draws_pose_count;
    if (count) draws_send_poses(first, count, place);
    draws_pose_count += count;
    for (; (pose = take_plain_poses(pose, end, place + (uint32_t)(pose - first))) < end; pose++)
        take_pose(pose, place + (uint32_t)(pose - first));
}

void draws_take_skinned(const void *record, uint32_t bytes) {
    const FrameSkinnedDraw *draw = record;
    for (const FrameSkinnedDraw *end = draw + bytes / sizeof *draw; draw < end; draw++) {
        DrawPage *page = find_page(draw->slot);
        uint32_t i = INDEX_OF(draw->slot);
        if (!page || !page->styles[i]) continue;
        page->places[i] = draw->palette;
        bound_transform(page, i, *(const f32x4 *)draw->sphere, styles.items[page->styles[i]].margin);
    }
}

static void bound_all_again(DrawPage *page) {
    for (uint32_t i = 0; i < DRAW_PAGE_SIZE; i++) {
        const Style *style = page->styles[i] ? &styles.items[page->styles[i]] : NULL;
        if (!style || !style->rebound) continue;
        // A pose is gone by now, so its draw is not culled until the next comes. Its centre still sorts it.
        if (style->key.flags & STYLE_POSED)
            page->spheres[i / 4].radius[i % 4] = INFINITY;
        else if (!(style->key.flags & DRAW_SKINNED))
            bound_transform(page, i, style->sphere, style->margin);
    }
}

static f32x4 sphere_at(const Spheres *spheres, uint32_t i) {
    const float *lane = (const float *)&spheres[i / 4] + i % 4;
    return (f32x4){lane[0], lane[4], lane[8], lane[12]};
}

// The sphere round the box round its spheres.
static void bound_block(DrawPage *page, uint32_t block) {
    f32x4 highest = splat(-INFINITY), lowest_negated = highest;
    for (uint32_t i = block * DRAW_BLOCK_SIZE; i < (block + 1) * DRAW_BLOCK_SIZE; i++) {
        f32x4 sphere = sphere_at(page->spheres, i);
        highest = lane_max(highest, sphere + LANE(sphere, 3));
        lowest_negated = lane_max(lowest_negated, LANE(sphere, 3) - sphere);
    }
    f32x4 centre = (highest - lowest_negated) / 2, half = SHUFFLE((highest + lowest_negated) / 2, splat(0), 0, 1, 2, 7);
    if (half[0] >= 0)
        set_sphere(page->blocks, block, centre[0], centre[1], centre[2], sqrtf(lane_sum(half * half)[0]));
    else
        set_sphere(page->blocks, block, 0, 0, 0, -INFINITY);
}

// Styles and batches outlive their draws, until there are enough of them to pay for finding those in use again.
static void drop_unused_styles(void) {
    static uint32_t kept;
    if (styles.count + batches.count <= 2 * kept + 128 * draw_pages.count) return;
    const Style *old = styles_restart();
    array_each(page, &draw_pages) {
        for (uint32_t i = 0; *page && i < DRAW_PAGE_SIZE; i++)
            if ((*page)->styles[i]) (*page)->styles[i] = style_find(old[(*page)->styles[i]].key);
    }
    kept = styles.count + batches.count;
}

void draws_update_bounds(void) {
    for (uint32_t i = 1; library.bounds_changed && i < styles.count; i++) style_update_bounds(&styles.items[i]);
    array_each(entry, &draw_pages) {
        DrawPage *page = *entry;
        if (!page) continue;
        if (library.bounds_changed) bound_all_again(page);
        for (uint64_t settled = page->unbounded & ~page->changed; settled; settled &= settled - 1)
            bound_block(page, (uint32_t)__builtin_ctzll(settled));
        page->unbounded = page->changed;
        page->changed = 0;
    }
    library.bounds_changed = false;
    drop_unused_styles();
}
