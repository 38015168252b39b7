// The Frame: the only seam between simulation and drawing. It is a stream of flat records, with no pointers, that is
// handed over a page at a time, so it stays in cache and does not grow with the world.
#pragma once

#include <stdint.h>

// Each kind's record is defined in a header of this folder.
typedef enum {
    // resources.h
    FRAME_MESH,
    FRAME_TEXTURE,
    FRAME_MATERIAL,
    // draws.h
    FRAME_DRAWS,
    FRAME_MOVES,
    FRAME_POSES,
    FRAME_SKINNED_DRAWS,
    // scene.h
    FRAME_SCENE,
    FRAME_LIGHTS,
    FRAME_VIEWS,
    // Optional features, which each name a handler for theirs.
    FRAME_JOINTS,
    FRAME_MORPHS,
    FRAME_EMITTERS,
    FRAME_PARTICLE_SPAWNS,
    FRAME_PARTICLE_COLLIDERS,
    FRAME_HUD,
    FRAME_LINES,
    FRAME_KIND_COUNT,
} FrameKind;

// A page is a run of these, each followed by `bytes` bytes and padding to a multiple of 16.
typedef struct {
    uint32_t kind, bytes;
    uint32_t unused[2];
} FrameRecord;

static inline uint32_t frame_record_size(uint32_t bytes) {
    return (uint32_t)sizeof(FrameRecord) + ((bytes + 15) & ~15u);
}

// Records up to this size never make the page grow. Send a long list as several.
#define FRAME_CHUNK_BYTES 16384

// Appends a record and returns its bytes, not zeroed, to be filled in before the next call.
void *frame_add(FrameKind kind, uint32_t bytes);
// Shortens the last record, for a writer that did not know its length.
void frame_trim(uint32_t bytes);
// Hands over what has been added.
void frame_flush(void);

// Takes each page. With none, pages are dropped.
extern void (*frame_reader)(const uint8_t *page, uint32_t bytes);
