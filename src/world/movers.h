// The objects that the renderer must hear of: those that changed in the last step, each with the pose it had before.
// A still object is in no list, and costs the world nothing per frame.
#pragma once

#include "world/object.h"
#include "world/system.h"

#define MOVER_SNAPPED 0x80000000u

// The first three rows match Object's, so that both load as vectors.
typedef struct {
    kiln_vec3 position;
    uint32_t slot;
    kiln_quat rotation;
    kiln_vec3 scale;
    uint32_t step; // in which the pose was kept, perhaps with MOVER_SNAPPED
} Mover;

typedef ARRAY(Mover) Movers;
extern Movers movers;

void movers_add(Object *object);

// `object_will_move`, for the few callers that are hot enough to want it inline.
static inline Mover *movers_keep_pose(Object *object) {
    if (!object->mover) movers_add(object);
    Mover *mover = &movers.items[object->mover - 1];
    if ((mover->step ^ world_clock.steps) & ~MOVER_SNAPPED) {
        f32x4 *to = (f32x4 *)mover;
        const f32x4 *from = (const f32x4 *)object;
        to[0] = SHUFFLE(from[0], to[0], 0, 1, 2, 7);
        to[1] = from[1];
        to[2] = from[2];
        mover->step = world_clock.steps & ~MOVER_SNAPPED;
    }
    return mover;
}

// Sends the draws that appeared, changed, moved or went.
void movers_submit(void);
