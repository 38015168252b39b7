// The 256 cases of marching cubes. Corner C of a cell is at (C & 1, C >> 1 & 1, C >> 2), and a case has a bit for each
// corner that is inside. An edge is its lower corner times 4, and its axis.
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t count;
    uint8_t edges[15]; // three to a triangle, anticlockwise from outside
} CubeCase;

// Worked out on the first call.
const CubeCase *cube_cases(void);
