#include "render/passes.h"

#include "frame/draws.h"
#include "render/draws.h"
#include "render/frustum.h"
#include "render/intake.h"
#include "render/sort.h"
#include "render/styles.h"

Plan plan = {.block_stride = sizeof(ViewBlock)};

// The keys are a batch, a depth and a batch's order. The values are a slot, a slot and a batch.
static ARRAY(SortItem) opaque, blended, used_batches;

void plan_clear(void) {
    plan.passes.count = plan.runs.count = plan.instances.count = plan.blocks.count = 0;
    draws_update_bounds();
}

static inline uint32_t test_sixteen(const Frustum *frustum, const Spheres *spheres) {
    uint32_t seen = 0;
    for (uint32_t i = 0; i < 4; i++)
        seen |= frustum_test(frustum, spheres[i].x, spheres[i].y, spheres[i].z, spheres[i].radius) << (i * 4);
    return seen;
}

// Writes the indices of the page's draws that may be seen.
static uint32_t cull_page(const DrawPage *page, const Frustum *frustum, uint16_t seen[DRAW_PAGE_SIZE]) {
    uint64_t blocks = page->unbounded;
    for (uint32_t first = 0; first < DRAW_PAGE_BLOCKS; first += 16)
        blocks |= (uint64_t)test_sixteen(frustum, page->blocks + first / 4) << first;
    uint32_t count = 0;
    for (; blocks; blocks &= blocks - 1) {
        uint32_t first = (uint32_t)__builtin_ctzll(blocks) * DRAW_BLOCK_SIZE;
        for (uint32_t bits = test_sixteen(frustum, page->spheres + first / 4); bits; bits &= bits - 1)
            seen[count++] = (uint16_t)(first + (uint32_t)__builtin_ctz(bits));
    }
    return count;
}

static inline Instance instance_of(uint32_t slot, const Style **style) {
    const DrawPage *page = draw_pages.items[slot >> DRAW_PAGE_BITS];
    uint32_t i = slot & (DRAW_PAGE_SIZE - 1);
    *style = &styles.items[page->styles[i]];
    uint32_t flags = (*style)->key.flags, place = flags & (STYLE_POSED | DRAW_SKINNED) ? page->places[i] : 0;
    return (Instance){flags & STYLE_POSED ? place : slot, (*style)->shading, page->tints[i],
                      flags & DRAW_SKINNED ? place : 0};
}

static void collect_page(uint32_t number, const Frustum *frustum, uint32_t layers, bool depth_only) {
    const DrawPage *page = draw_pages.items[number];
    uint16_t seen[DRAW_PAGE_SIZE];
    uint32_t count = cull_page(page, frustum, seen), needed_flags = depth_only ? DRAW_CASTS_SHADOW : 0;
    array_reserve(&opaque, opaque.count + count);
    SortItem *next = opaque.items + opaque.count;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t i = seen[k], slot = number << DRAW_PAGE_BITS | i;
        Style *style = &styles.items[page->styles[i]];
        if (!(style->key.layers & layers) || needed_flags & ~style->key.flags) continue;
        if (style->setup_revision != library.setup_revision) style_update_batch(style);
        if (!style->blended) {
            Batch *batch = &batches.items[style->batch];
            if (!batch->tally++) *array_push(&used_batches) = (SortItem){batch->order[0], style->batch};
            *next++ = (SortItem){style->batch, slot};
        } else if (!depth_only) {
            const Spheres *four = &page->spheres[i / 4];
            f32x4 depths = frustum_axis(frustum->inward, four->x, four->y, four->z);
            *array_push(&blended) = (SortItem){sort_key(-depths[i % 4]), slot};
        }
    }
    opaque.count = (uint32_t)(next - opaque.items);
}

// A counting sort: only the batches are compared, never the draws.
static void order_opaque(void) {
    sort_items(used_batches.items, used_batches.count);
    Batch *all = batches.items;
    array_each(used, &used_batches) used->key = all[used->value].order[1];
    sort_items(used_batches.items, used_batches.count);
    array_each(used, &used_batches) {
        Batch *batch = &all[used->value];
        *array_push(&plan.runs) = (Run){used->value, plan.instances.count, batch->tally};
        uint32_t first = plan.instances.count;
        plan.instances.count += batch->tally;
        batch->tally = first;
    }
    Instance *instances = plan.instances.items;
    const Style *style;
    for (uint32_t i = 0, count = opaque.count; i < count; i++)
        instances[all[opaque.items[i].key].tally++] = instance_of(opaque.items[i].value, &style);
    array_each(used, &used_batches) {
        all[used->value].tally = 0;
    }
}

static void order_blended(void) {
    sort_items(blended.items, blended.count);
    Run *run = NULL;
    array_each(item, &blended) {
        const Style *style;
        plan.instances.items[plan.instances.count] = instance_of(item->value, &style);
        if (!run || run->batch != style->batch)
            *(run = array_push(&plan.runs)) = (Run){style->batch, plan.instances.count, 0};
        run->count++;
        plan.instances.count++;
    }
}

static void describe_camera(ViewBlock *block, const FrameCamera *camera, float width, float height) {
    if (camera->half_height > 0) camera_view_projection(camera, width / height, block->view_projection);
    block->right = affine_column(&camera->pose, 0);
    block->up = affine_column(&camera->pose, 1);
    block->back = affine_column(&camera->pose, 2);
    block->position = affine_column(&camera->pose, 3);
    block->orthographic = camera->orthographic;
    block->near = camera->near;
    block->far = camera->far;
    block->size[0] = width;
    block->size[1] = height;
    block->lens[0] = camera->half_height * width / height;
    block->lens[1] = camera->half_height;
    block->lighting = render_scene.lighting;
}

uint32_t plan_pass(const FrameCamera *camera, uint32_t width, uint32_t height, uint32_t layers, bool depth_only) {
    describe_camera((ViewBlock *)array_extend(&plan.blocks, plan.block_stride), camera, (float)width, (float)height);
    opaque.count = blended.count = used_batches.count = 0;
    Frustum frustum = frustum_make(camera, (float)width / (float)height);
    for (uint32_t number = 0; number < draw_pages.count && camera->half_height > 0; number++)
        if (draw_pages.items[number]) collect_page(number, &frustum, layers, depth_only);

    Pass pass = {.first_run = plan.runs.count, .depth_only = depth_only};
    array_reserve(&plan.instances, plan.instances.count + opaque.count + blended.count + INSTANCE_ROW);
    order_opaque();
    pass.first_blended_run = plan.runs.count;
    order_blended();
    pass.end_run = plan.runs.count;
    *array_push(&plan.passes) = pass;
    return plan.passes.count - 1;
}
