// The renderer's list of draws: 77 bytes each, in pages indexed by the Frame's slots. Each field has an array of its
// own, so that a pass over the list reads only what it needs.
#pragma once

#include "core/affine.h"
#include "core/array.h"
#include "frame/draws.h"

#define DRAW_PAGE_BITS 10
#define DRAW_PAGE_SIZE (1u << DRAW_PAGE_BITS)
// Things made together tend to lie together, so runs of still draws are culled as one. A page has a bit for each.
#define DRAW_BLOCK_SIZE 16
#define DRAW_PAGE_BLOCKS 64

// Four bounding spheres in the world. An empty one's radius is -infinity.
typedef struct {
    f32x4 x, y, z, radius;
} Spheres;

typedef struct {
    uint64_t changed;   // since the last plan
    uint64_t unbounded; // changed too lately to be worth a sphere
    uint64_t unsent;    // transforms that the GPU has not seen
    Spheres blocks[DRAW_PAGE_BLOCKS / 4];
    Spheres spheres[DRAW_PAGE_SIZE / 4];
    Affine transforms[DRAW_PAGE_SIZE]; // out of date under STYLE_POSED
    uint32_t styles[DRAW_PAGE_SIZE];   // 0 in an empty slot
    uint32_t tints[DRAW_PAGE_SIZE];
    uint32_t places[DRAW_PAGE_SIZE]; // on the GPU, of a skinned draw's palette or a posed draw's pose
} DrawPage;

// A page in which nothing was ever drawn is NULL.
typedef ARRAY(DrawPage *) DrawPages;
extern DrawPages draw_pages;

// Poses are not kept, but go straight on to the GPU. There they lie after the transforms of all pages, from `place` on.
extern void (*draws_send_poses)(const FramePose *poses, uint32_t count, uint32_t place);
// How many this frame has brought.
extern uint32_t draws_pose_count;

void draws_take(const void *record, uint32_t bytes);
void draws_take_moves(const void *record, uint32_t bytes);
void draws_take_poses(const void *record, uint32_t bytes);
void draws_take_skinned(const void *record, uint32_t bytes);

// Once a frame, before culling.
void draws_update_bounds(void);
