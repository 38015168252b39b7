// Frame records for the draws that appeared, changed, moved or went. Each record is a list. A draw's slot is its
// object's, and the renderer remembers it, so a still object is sent once.
#pragma once

#include "core/affine.h"

enum { DRAW_CASTS_SHADOW = 1 << 0, DRAW_SKINNED = 1 << 1 };

// A move or a pose for the same slot always follows.
typedef struct {
    uint32_t slot;
    uint16_t mesh; // 0: the draw goes
    uint16_t material;
    uint32_t tint;
    uint8_t layers, flags;
} FrameDraw;

// Set in a move's slot when the transform turns triangles inside out.
#define MOVE_MIRRORED 0x80000000u

typedef struct {
    Affine transform;
    uint32_t slot;
} FrameMove;

// A move in a form that is cheaper to make, for what is moving in every frame: the vertex shader builds the matrix.
// It lasts one frame, and the next brings a pose or a move. Not for skinned draws.
typedef struct {
    kiln_vec3 position;
    uint32_t slot;
    kiln_quat rotation; // of any length
    kiln_vec3 scale;
    float stretch; // the greatest size of the three
} FramePose;

// In every record of a frame but the last.
#define POSES_PER_RECORD 1024

// Sent after the moves, in every frame, for each draw with DRAW_SKINNED.
typedef struct {
    uint32_t slot;
    uint32_t palette; // reaches the vertex shader as `kiln_palette`
    float sphere[4];  // centre and radius of the posed mesh, in the object's space
} FrameSkinnedDraw;
