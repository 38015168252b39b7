// On each face of a cell, a line cuts off each run of inside corners. That depends on the face alone, so neighbours
// agree and the surface has no cracks. The lines join into loops, and each loop is filled with a fan.
#include "world/blobs/cases.h"

#include <string.h>

#define NO_EDGE 0xFF

static uint8_t edge_between(int a, int b) {
    return (uint8_t)((a & b) * 4 + ((a ^ b) >> 1));
}

static void cut_face(int inside, int axis, int side, uint8_t next[32]) {
    int u = 1 << (axis + 2 - side) % 3, v = 1 << (axis + 1 + side) % 3, base = side << axis;
    int corners[4] = {base, base + u, base + u + v, base + v}; // anticlockwise from outside the cell
    for (int i = 0; i < 4; i++) {
        int before = corners[(i + 3) % 4], last = i;
        if (!(inside >> corners[i] & 1) || inside >> before & 1) continue;
        while (inside >> corners[(last + 1) % 4] & 1) last++;
        next[edge_between(before, corners[i])] = edge_between(corners[last % 4], corners[(last + 1) % 4]);
    }
}

static bool share_face(int a, int b) {
    return ~((a ^ b) >> 2) & ~(1 << (a & 3)) & ~(1 << (b & 3)) & 7;
}

// A diagonal that lay in a face could be the neighbour's too, and four triangles would meet there.
static int choose_hub(const uint8_t *loop, int length) {
    for (int hub = 0; hub < length; hub++) {
        int spoke = 2;
        while (spoke < length - 1 && !share_face(loop[hub], loop[(hub + spoke) % length])) spoke++;
        if (spoke >= length - 1) return hub;
    }
    return 0;
}

static CubeCase derive(int inside) {
    CubeCase result = {};
    uint8_t next[32], loop[12];
    memset(next, NO_EDGE, sizeof next);
    for (int face = 0; face < 6; face++) cut_face(inside, face / 2, face % 2, next);
    for (uint8_t start = 0; start < 32; start++) {
        int length = 0;
        for (uint8_t edge = start; next[edge] != NO_EDGE; length++) {
            loop[length] = edge;
            edge = next[edge];
            next[loop[length]] = NO_EDGE;
        }
        int hub = choose_hub(loop, length);
        for (int spoke = 1; spoke < length - 1; spoke++) {
            result.edges[result.count++] = loop[hub];
            result.edges[result.count++] = loop[(hub + spoke) % length];
            result.edges[result.count++] = loop[(hub + spoke + 1) % length];
        }
    }
    return result;
}

const CubeCase *cube_cases(void) {
    static CubeCase cases[256];
    if (cases[1].count) return cases;
    for (int inside = 0; inside < 256; inside++) cases[inside] = derive(inside);
    return cases;
}
