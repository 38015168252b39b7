// Builds a recipe's shape at one scale.
#include "physics/shapes.h"

#include "core/hash.h"
#include "physics/blocks.h"

#include <math.h>
#include <string.h>

static Shared *buckets[1024];

static Shared **find_link(uint64_t key) {
    Shared **link = &buckets[(key >> 32) % COUNT_OF(buckets)];
    while (*link && (*link)->key != key) link = &(*link)->next;
    return link;
}

void *shared_find(uint64_t key) {
    Shared *item = *find_link(key);
    if (item) item->users++;
    return item;
}

void shared_add(Shared *item, uint64_t key) {
    *item = (Shared){.key = key, .users = 1};
    *find_link(key) = item;
}

bool shared_release(Shared *item) {
    if (--item->users) return false;
    *find_link(item->key) = item->next;
    return true;
}

// The farthest points in directions spread over a sphere, starting with the six that keep the bounds.
static uint32_t thin_out(const Vec *points, uint32_t count, Vec half, Vec *kept) {
    uint32_t kept_count = 0;
    for (uint32_t i = 0; i < HULL_MAX_CORNERS; i++) {
        float y = 1 - 2 * ((float)i - 5.5f) / (HULL_MAX_CORNERS - 6), angle = 2.399963f * (float)i;
        Vec direction = VEC_ZERO;
        if (i < 6)
            direction[i / 2] = i % 2 ? -1 : 1;
        else
            direction = (Vec){cosf(angle) * sqrtf(1 - y * y), y, sinf(angle) * sqrtf(1 - y * y), 0};
        direction /= lane_max(half, splat(SHAPE_MIN_SIZE));
        Vec best = points[0];
        for (uint32_t j = 1; j < count; j++)
            if (vec_dot(points[j] - best, direction) > 0) best = points[j];
        uint32_t known = 0;
        while (known < kept_count && !vec_equal(kept[known], best)) known++;
        kept[known] = best;
        kept_count = MAX(kept_count, known + 1);
    }
    return kept_count;
}

static const Vec *hull_corners(Recipe *recipe, Piece *piece) {
    if (!recipe->corners) recipe->corners = block_alloc(recipe->piece_count * HULL_MAX_CORNERS * sizeof(Vec));
    Vec *corners = recipe->corners + (piece - recipe->pieces) * HULL_MAX_CORNERS;
    if (piece->corner_count) return corners;
    size_t bytes = piece->point_count * sizeof(Vec);
    Vec *points = memcpy(block_alloc(bytes), recipe->points + piece->first_point, bytes);
    uint32_t count = bullet_hull_corners(points, piece->point_count);
    if (count <= HULL_MAX_CORNERS) memcpy(corners, points, count * sizeof(Vec));
    piece->corner_count = count <= HULL_MAX_CORNERS ? count : thin_out(points, count, piece->half, corners);
    block_free(points);
    return corners;
}

static Vec scaled_point(const Piece *piece, Vec point, Vec scale) {
    return vec_clamp(pose_point(&piece->pose, point) * scale, -SHAPE_MAX_SIZE, SHAPE_MAX_SIZE);
}

typedef struct {
    BulletShape *shape;
    Pose pose;
    float volume, inner_radius;
} BuiltPiece;

static BuiltPiece build_hull(Recipe *recipe, Piece *piece, Vec scale) {
    const Vec *corners = hull_corners(recipe, piece);
    Vec points[HULL_MAX_CORNERS], centre = VEC_ZERO;
    Box bounds = {vec_all(INFINITY), vec_all(-INFINITY)};
    for (uint32_t i = 0; i < piece->corner_count; i++) {
        points[i] = scaled_point(piece, corners[i], scale);
        bounds = (Box){vec_min(bounds.min, points[i]), lane_max(bounds.max, points[i])};
        centre += points[i] / (float)piece->corner_count;
    }
    // Corners crowd at a cone's base and bounds ignore it: the true centre of mass lies between the two guesses.
    centre = (centre + (bounds.min + bounds.max) / 2) / 2;
    for (uint32_t i = 0; i < piece->corner_count; i++) points[i] -= centre;
    Vec half = lane_max((bounds.max - bounds.min) / 2, vec_all(SHAPE_MIN_SIZE));
    return (BuiltPiece){bullet_hull(points, piece->corner_count, half),
                        {centre, QUAT_IDENTITY},
                        4 * half[0] * half[1] * half[2],
                        vec_least(half) / 2};
}

static BuiltPiece build_piece(Recipe *recipe, Piece *piece, Vec scale) {
    if (piece->point_count) return build_hull(recipe, piece, scale);
    Vec half = VEC_ZERO;
    for (int i = 0; i < 3; i++) {
        Vec axis = VEC_ZERO;
        axis[i] = piece->half[i];
        half[i] = vec_length(quat_rotate(piece->pose.rotation, axis) * scale);
    }
    half = vec_clamp(half, SHAPE_MIN_SIZE, SHAPE_MAX_SIZE);
    // Seen in a mirror, a turn goes the other way about the axes that lie in the mirror.
    f32x4 signs = flip_signs(splat(1), scale);
    signs = SHUFFLE(signs * (signs[0] * signs[1] * signs[2]), splat(1), 0, 1, 2, 4);
    BuiltPiece built = {.pose = {scaled_point(piece, VEC_ZERO, scale), piece->pose.rotation * signs}};
    if (piece->shape == KILN_SHAPE_BOX) {
        built.shape = bullet_box(half);
        built.volume = 8 * half[0] * half[1] * half[2];
        built.inner_radius = vec_least(half);
        return built;
    }
    bool sphere = piece->shape == KILN_SHAPE_SPHERE;
    float radius = sphere ? -vec_least(-half) : MIN(MAX(half[0], half[2]), half[1]);
    float half_length = sphere ? 0 : half[1] - radius;
    built.shape = bullet_capsule(radius, half_length);
    built.volume = (float)M_PI * radius * radius * (2 * half_length + radius * 4 / 3);
    built.inner_radius = radius;
    return built;
}

static void build_solid(Shape *shape, Recipe *recipe, Vec scale) {
    BuiltPiece *built = block_alloc(recipe->piece_count * sizeof *built);
    float volume = 0;
    shape->inner_radius = INFINITY;
    for (uint32_t i = 0; i < recipe->piece_count; i++) {
        built[i] = build_piece(recipe, &recipe->pieces[i], scale);
        volume += built[i].volume;
        shape->centre += (built[i].pose.position - shape->centre) * (built[i].volume / volume);
        shape->inner_radius = MIN(shape->inner_radius, built[i].inner_radius);
    }
    bool single = recipe->piece_count == 1 && vec_equal(built->pose.rotation, QUAT_IDENTITY);
    shape->bullet = single ? built->shape : bullet_compound();
    for (uint32_t i = 0; i < recipe->piece_count && !single; i++) {
        built[i].pose.position -= shape->centre;
        bullet_compound_add(shape->bullet, built[i].shape, &built[i].pose);
    }
    shape->inertia = bullet_shape_inertia(shape->bullet);
    block_free(built);
}

static void build_mesh(Shape *shape, const Recipe *recipe, Vec scale) {
    const Piece *piece = recipe->pieces;
    Vec *points = block_alloc(piece->point_count * sizeof *points);
    uint32_t *indices = block_alloc(recipe->index_count * sizeof *indices), count = 0;
    for (uint32_t i = 0; i < piece->point_count; i++) points[i] = scaled_point(piece, recipe->points[i], scale);
    bool mirrored = scale[0] * scale[1] * scale[2] < 0;
    for (const uint32_t *at = recipe->indices; at + 2 < recipe->indices + recipe->index_count; at += 3) {
        // A triangle with no area has no normal.
        if (vec_length(vec_cross(points[at[1]] - points[at[0]], points[at[2]] - points[at[0]])) < 1e-6f) continue;
        indices[count++] = at[0];
        indices[count++] = at[mirrored ? 2 : 1];
        indices[count++] = at[mirrored ? 1 : 2];
    }
    if (count) shape->bullet = bullet_mesh(points, piece->point_count, indices, count);
    shape->is_mesh = count;
    block_free(points);
    block_free(indices);
}

Shape *shape_acquire(Recipe *recipe, Vec scale, TriangleUse triangles) {
    kiln_shape asked = recipe->piece_count == 1 ? recipe->pieces->shape : KILN_SHAPE_COMPOUND;
    bool as_mesh =
        asked == KILN_SHAPE_MESH ? triangles != TRIANGLES_NEVER : !asked && triangles == TRIANGLES_BY_DEFAULT;
    uint64_t key = hash_bytes(hash_bytes(recipe->shared.key, &as_mesh, sizeof as_mesh), &scale, sizeof scale);
    Shape *shape = shared_find(key);
    if (shape) return shape;
    shape = memset(block_alloc(sizeof *shape), 0, sizeof *shape);
    shared_add(&shape->shared, key);
    if (as_mesh) build_mesh(shape, recipe, scale);
    if (!shape->is_mesh) build_solid(shape, recipe, scale);
    shape->bounds = bullet_shape_bounds(shape->bullet);
    shape->outer_radius = vec_length(lane_max(-shape->bounds.min, shape->bounds.max));
    return shape;
}

void shape_release(Shape *shape) {
    if (!shared_release(&shape->shared)) return;
    bullet_shape_free(shape->bullet);
    array_free(&shape->outline);
    block_free(shape);
}
