// Nearly all of a grid is far from the surface. So the field is sampled once for each block of 4 by 4 by 4, and fully
// only in the blocks that the surface may touch; after that, the signs are searched 56 cells at a time.
#include "world/blobs/mesher.h"

#include "core/array.h"
#include "world/blobs/cases.h"

#include <math.h>
#include <string.h>

#define WINDOW 56

typedef struct {
    float position[3];
    uint8_t color[4];
    int16_t normal[4];
} Vertex;

typedef struct {
    uint32_t blocks[3], size[3]; // the samples are padded to whole blocks
    uint32_t row_bytes;          // of signs
    float origin[3], cell;
} Grid;

static ARRAY(float) values;  // only those in sampled blocks are good
static ARRAY(uint8_t) signs; // a bit for each sample that is inside
static ARRAY(uint32_t)
    edge_vertices; // for two layers of samples, the vertex on the edge that leaves each along each axis
static ARRAY(uint32_t) indices;
static ARRAY(uint8_t) output;
static uint32_t vertex_count;

static Grid lay_grid(Field *field, uint32_t resolution) {
    Grid grid = {.cell = 2 * fmaxf(fmaxf(field->half[0], field->half[1]), field->half[2]) / (float)(resolution - 1)};
    for (int axis = 0; axis < 3; axis++) {
        uint32_t cells = (uint32_t)fmaxf(ceilf(2 * field->half[axis] / grid.cell - 0.001f), 2);
        grid.origin[axis] = -grid.cell * (float)cells / 2;
        grid.blocks[axis] = cells / 4 + 1;
        grid.size[axis] = grid.blocks[axis] * 4;
        // The outermost samples must be outside, for the surface to close.
        field->half[axis] -= grid.cell * 0.002f;
    }
    grid.row_bytes = (grid.size[0] + 7) / 8 + 8;
    return grid;
}

static float coordinate(const Grid *grid, int axis, uint32_t sample) {
    return grid->origin[axis] + grid->cell * (float)sample;
}

static void sample_block(const Field *field, const Grid *grid, uint32_t x, uint32_t y, uint32_t z, float at_centre) {
    // A sample matters if the surface crosses one of its edges, and none of those reaches 3.3 cells from the centre.
    bool is_near = fabsf(at_centre) < 3.3f * grid->cell;
    if (!is_near && at_centre > 0) return;
    Points points[16];
    f32x4 distances[16];
    for (uint32_t i = 0; is_near && i < 16; i++)
        points[i] = (Points){coordinate(grid, 0, x) + (f32x4){0, 1, 2, 3} * grid->cell,
                             splat(coordinate(grid, 1, y + i % 4)), splat(coordinate(grid, 2, z + i / 4))};
    if (is_near) field_sample(field, points, 16, distances, NULL);
    for (uint32_t i = 0; i < 16; i++) {
        uint32_t row = (z + i / 4) * grid->size[1] + y + i % 4;
        if (is_near) *(f32x4 *)&values.items[row * grid->size[0] + x] = distances[i];
        signs.items[row * grid->row_bytes + x / 8] |= (uint8_t)((is_near ? sign_bits(distances[i] < 0) : 15) << x % 8);
    }
}

static void sample_grid(const Field *field, const Grid *grid) {
    uint32_t rows = grid->size[1] * grid->size[2], groups = (grid->blocks[0] + 3) / 4;
    array_reserve(&values, rows * grid->size[0]);
    // The rows past the last are read as its neighbours.
    signs.count = 0;
    array_extend(&signs, (rows + grid->size[1] + 1) * grid->row_bytes);
    Points centres[MESHER_MAX_RESOLUTION / 16];
    f32x4 distances[COUNT_OF(centres)];
    float middle = 1.5f * grid->cell;
    for (uint32_t z = 0; z < grid->size[2]; z += 4) {
        for (uint32_t y = 0; y < grid->size[1]; y += 4) {
            for (uint32_t i = 0; i < groups; i++)
                centres[i] = (Points){coordinate(grid, 0, i * 16) + middle + (f32x4){0, 4, 8, 12} * grid->cell,
                                      splat(coordinate(grid, 1, y) + middle), splat(coordinate(grid, 2, z) + middle)};
            field_sample(field, centres, groups, distances, NULL);
            for (uint32_t i = 0; i < grid->blocks[0]; i++)
                sample_block(field, grid, i * 4, y, z, distances[i / 4][i % 4]);
        }
    }
}

static uint64_t signs_at(const Grid *grid, uint32_t x, uint32_t y, uint32_t z) {
    uint64_t bits;
    memcpy(&bits, &signs.items[(z * grid->size[1] + y) * grid->row_bytes + x / 8], sizeof bits);
    return bits;
}

static uint32_t *edges_at(const Grid *grid, uint32_t x, uint32_t y, uint32_t z) {
    return &edge_vertices.items[(((z & 1) * grid->size[1] + y) * grid->size[0] + x) * 3];
}

static Vertex *vertices(void) {
    return (Vertex *)(output.items + sizeof(MeshHeader));
}

#define WINDOW_MASK (((uint64_t)1 << WINDOW) - 1)

static void add_vertices(const Grid *grid, uint32_t left, uint32_t y, uint32_t z) {
    uint64_t here = signs_at(grid, left, y, z);
    uint64_t next[3] = {here >> 1, signs_at(grid, left, y + 1, z), signs_at(grid, left, y, z + 1)};
    if (!(here | next[1] | next[2])) return;
    uint32_t strides[3] = {1, grid->size[0], grid->size[0] * grid->size[1]};
    array_reserve(&output, (uint32_t)(sizeof(MeshHeader) + (vertex_count + 3 * WINDOW) * sizeof(Vertex)));
    for (int axis = 0; axis < 3; axis++) {
        for (uint64_t crossed = (here ^ next[axis]) & WINDOW_MASK; crossed; crossed &= crossed - 1) {
            uint32_t x = left + (uint32_t)__builtin_ctzll(crossed);
            const float *value = &values.items[z * strides[2] + y * strides[1] + x];
            float along = value[0] / (value[0] - value[strides[axis]]);
            edges_at(grid, x, y, z)[axis] = vertex_count;
            Vertex *vertex = &vertices()[vertex_count++];
            *vertex = (Vertex){.position = {coordinate(grid, 0, x), coordinate(grid, 1, y), coordinate(grid, 2, z)}};
            // Rounding in a huge shape may break the field's promise, and then a value is stale.
            vertex->position[axis] += grid->cell * (along >= 0 && along <= 1 ? along : 0.5f);
        }
    }
}

// For each of a cube's edges, how far its vertex is from the first of `edges_at` the cube.
static void find_edge_offsets(const Grid *grid, uint32_t z, int32_t offsets[32]) {
    for (uint32_t edge = 0; edge < 32; edge++)
        offsets[edge] = (int32_t)(edges_at(grid, edge >> 2 & 1, edge >> 3 & 1, z + (edge >> 4)) + (edge & 3) -
                                  edges_at(grid, 0, 0, z));
}

static void add_triangles(const Grid *grid, const CubeCase *cases, const int32_t *offsets, uint32_t left, uint32_t y,
                          uint32_t z) {
    uint64_t rows[4], any = 0, all = UINT64_MAX;
    for (uint32_t i = 0; i < 4; i++) {
        rows[i] = signs_at(grid, left, y + i % 2, z + i / 2);
        any |= rows[i];
        all &= rows[i];
    }
    uint64_t crossed = (any | any >> 1) & ~(all & all >> 1) & WINDOW_MASK;
    if (!crossed) return;
    array_reserve(&indices, indices.count + WINDOW * (uint32_t)sizeof cases->edges);
    const uint32_t *row_edges = edges_at(grid, left, y, z);
    uint32_t *next = indices.items + indices.count;
    for (; crossed; crossed &= crossed - 1) {
        uint32_t x = (uint32_t)__builtin_ctzll(crossed);
        const CubeCase *found =
            &cases[(rows[0] >> x & 3) | (rows[1] >> x & 3) << 2 | (rows[2] >> x & 3) << 4 | (rows[3] >> x & 3) << 6];
        const uint32_t *cube_edges = row_edges + (size_t)x * 3;
        // Writing three triangles whatever their number, which is seldom more, saves a branch that is hard to guess.
        for (uint32_t i = 0; i < 9; i++) next[i] = cube_edges[offsets[found->edges[i]]];
        for (uint32_t i = 9; i < found->count; i++) next[i] = cube_edges[offsets[found->edges[i]]];
        next += found->count;
    }
    indices.count = (uint32_t)(next - indices.items);
}

// The four lanes are the corners of a tetrahedron round the vertex, so one sample gives the whole gradient.
static void shade(const Field *field, float cell, Vertex *batch, uint32_t count) {
    const Points taps = {{1, -1, -1, 1}, {-1, -1, 1, 1}, {-1, 1, -1, 1}};
    Points points[FIELD_MAX_BATCH];
    f32x4 distances[FIELD_MAX_BATCH], colors[FIELD_MAX_BATCH];
    float reach = cell * 0.1f;
    for (uint32_t i = 0; i < count; i++) {
        const float *at = batch[i].position;
        points[i] = (Points){at[0] + taps.x * reach, at[1] + taps.y * reach, at[2] + taps.z * reach};
    }
    field_sample(field, points, count, distances, colors);
    for (uint32_t i = 0; i < count; i++) {
        f32x4 d = distances[i];
        f32x4 gradient = (LANE(d, 3) - LANE(d, 0)) * (f32x4){0, 1, 1, 0} +
                         (LANE(d, 0) + LANE(d, 3)) * (f32x4){1, 0, 0, 0} + LANE(d, 1) * (f32x4){-1, -1, 1, 0} +
                         LANE(d, 2) * (f32x4){-1, 1, -1, 0};
        float scale = 32766 / sqrtf(lane_sum(gradient * gradient)[0] + 1e-30f);
        // Adding 1.5 * 2^23 leaves the rounded integer in the low bits.
        i32x4 normal = (i32x4)(gradient * scale + 0x1.8p23f), color = (i32x4)(colors[i] + 0x1.8p23f);
        for (int lane = 0; lane < 4; lane++) {
            batch[i].normal[lane] = (int16_t)normal[lane];
            batch[i].color[lane] = (uint8_t)color[lane];
        }
    }
}

static const MeshHeader *finish(const float half[3]) {
    // The bounds are the box's, so that they never change.
    MeshHeader header = {.vertex_count = vertex_count,
                         .index_count = indices.count,
                         .vertex_bytes = vertex_count * (uint32_t)sizeof(Vertex),
                         .attributes = 1 << VERTEX_POSITION | 1 << VERTEX_COLOR | 1 << VERTEX_NORMAL,
                         .index_size = vertex_count > UINT16_MAX ? 4 : 2,
                         .min = {-half[0], -half[1], -half[2]},
                         .max = {half[0], half[1], half[2]},
                         .radius = sqrtf(half[0] * half[0] + half[1] * half[1] + half[2] * half[2])};
    header.index_bytes = indices.count * header.index_size;
    array_reserve(&output, (uint32_t)sizeof header + header.vertex_bytes + header.index_bytes);
    uint16_t *narrow = (uint16_t *)(vertices() + vertex_count);
    if (header.index_size == 4) memcpy(narrow, indices.items, header.index_bytes);
    for (uint32_t i = 0; header.index_size == 2 && i < header.index_count; i++) narrow[i] = (uint16_t)indices.items[i];
    return memcpy(output.items, &header, sizeof header);
}

const MeshHeader *mesher_run(Field field, uint32_t resolution) {
    const Field given = field;
    const CubeCase *cases = cube_cases();
    Grid grid = lay_grid(&field, resolution);
    sample_grid(&field, &grid);
    array_reserve(&edge_vertices, 2 * 3 * grid.size[0] * (grid.size[1] + 1));
    vertex_count = indices.count = 0;
    for (uint32_t z = 0; z < grid.size[2]; z++) {
        for (uint32_t left = 0; left < grid.size[0]; left += WINDOW)
            for (uint32_t y = 0; y < grid.size[1]; y++) add_vertices(&grid, left, y, z);
        int32_t offsets[32];
        find_edge_offsets(&grid, z - 1, offsets);
        for (uint32_t left = 0; z && left < grid.size[0]; left += WINDOW)
            for (uint32_t y = 0; y + 1 < grid.size[1]; y++) add_triangles(&grid, cases, offsets, left, y, z - 1);
    }
    for (uint32_t first = 0; first < vertex_count; first += FIELD_MAX_BATCH)
        shade(&field, grid.cell, vertices() + first, MIN(vertex_count - first, FIELD_MAX_BATCH));
    return finish(given.half);
}
