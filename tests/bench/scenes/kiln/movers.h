// The circling, tumbling objects of the swarm and shadows scenes.
#pragma once

#include "bench.h"

typedef struct {
    kiln_object object;
    kiln_vec3 base, axis;
    float phase;
} Mover;

static inline Mover spawn_mover(int i, kiln_vec3 base) {
    Mover mover = {.base = base};
    mover.axis = kiln_vec3_normalize(random_point((kiln_vec3){-1, -1, -1}, (kiln_vec3){1, 1, 1}));
    mover.phase = next_random(0, TAU);
    mover.object =
        kiln_spawn(&(kiln_object_desc){.mesh = prism(i % 4), .material = paint(i / 4 % 8), .position = base});
    return mover;
}

static inline void update_movers(const Mover *movers, int count) {
    float t = kiln_time();
    for (const Mover *m = movers; m < movers + count; m++) {
        float s = sinf(t + m->phase), c = cosf(t + m->phase);
        kiln_object_set_position(m->object, (kiln_vec3){m->base.x + 2 * s, m->base.y + 2 * c, m->base.z});
        kiln_object_set_rotation(m->object, (kiln_quat){m->axis.x * s, m->axis.y * s, m->axis.z * s, c});
    }
}
