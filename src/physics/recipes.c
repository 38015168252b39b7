// Reads a body's descriptor and its object's geometry into a recipe.
#include "core/error.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/values.h"
#include "kiln/mesh.h"
#include "kiln/model.h"
#include "pack/mesh_codec.h"
#include "physics/blocks.h"
#include "physics/shapes.h"
#include "world/model_geometry.h"
#include "world/resources.h"

#define MAX_PIECES 256
#define MAX_TRIANGLES 1000000
#define KEPT_SCRATCH_POINTS 8192

// The recipe being read.
static ARRAY(Piece) pieces;
static ARRAY(Vec) points;
static ARRAY(uint32_t) indices;

static bool add_mesh(kiln_mesh mesh, const Affine *transform) {
    const MeshHeader *header = mesh_header(mesh);
    MeshData data;
    if (!header || !mesh_open(header, &data)) return false;
    uint32_t first = points.count, stride = vertex_size(header->attributes);
    for (uint32_t i = 0; i < header->vertex_count; i++) {
        kiln_vec3 position;
        memcpy(&position, data.vertices + i * stride, sizeof position);
        *array_push(&points) = vec_from(transform ? affine_point(transform, position) : position);
    }
    for (uint32_t i = 0; i < header->index_count; i++)
        *array_push(&indices) = first + (header->index_size == 2 ? ((const uint16_t *)data.indices)[i]
                                                                 : ((const uint32_t *)data.indices)[i]);
    memory_free(data.decoded);
    return true;
}

static bool add_model(kiln_model model) {
    ModelGeometry geometry = {};
    bool read = model_geometry(model, NULL, &geometry);
    array_each(index, &geometry.indices) * array_push(&indices) = points.count + *index;
    array_each(position, &geometry.positions) * array_push(&points) = vec_from(*position);
    model_geometry_free(&geometry);
    return read;
}

static bool is_built_in(kiln_mesh mesh, const char *name) {
    return mesh.id && asset_find(ASSET_MESH, name) && kiln_mesh_load(name).id == mesh.id;
}

// Whether the triangles from `first_index` on enclose all of their bounds.
static bool fills_box(uint32_t first_index, Vec centre, Vec half) {
    double volume = 0;
    for (const uint32_t *at = indices.items + first_index; at + 2 < indices.items + indices.count; at += 3)
        volume += vec_dot(points.items[at[0]] - centre,
                          vec_cross(points.items[at[1]] - centre, points.items[at[2]] - centre));
    if (vec_least(half) <= 0 || fabs(volume / (48.0 * half[0] * half[1] * half[2]) - 1) > 1e-4) return false;
    for (uint32_t i = first_index; i < indices.count; i++)
        if (vec_least(half - vec_abs(points.items[indices.items[i]] - centre)) > 1e-4f * vec_least(half)) return false;
    return true;
}

static bool check_part(const kiln_part_desc *part) {
    if ((uint32_t)part->shape > KILN_SHAPE_COMPOUND) return fail("there is no shape number %d", part->shape);
    if (part->mesh.id && !mesh_slot(part->mesh)) return false;
    const float *size = &part->size.x, *offset = &part->offset.x;
    for (int i = 0; i < 3; i++)
        if (!check_range("size", size[i], 0, SHAPE_MAX_SIZE) ||
            !check_range("offset", offset[i], -SHAPE_MAX_SIZE, SHAPE_MAX_SIZE))
            return false;
    return check_range("radius", part->radius, 0, SHAPE_MAX_SIZE) &&
           check_range("height", part->height, 0, SHAPE_MAX_SIZE) && check_numbers("rotation", part->rotation);
}

// Fits the piece to the geometry that was added last, and keeps that only if the piece is made of it.
static bool fit_piece(Piece *piece, kiln_mesh mesh, uint32_t first_index) {
    if (indices.count == first_index) return fail("a body's mesh or model has no triangles");
    Box bounds = {vec_all(INFINITY), vec_all(-INFINITY)};
    for (const Vec *point = points.items + piece->first_point; point < points.items + points.count; point++) {
        if (!(vec_length(*point) <= SHAPE_MAX_SIZE))
            return fail("a body's geometry must lie within %g of its origin", SHAPE_MAX_SIZE);
        bounds = (Box){vec_min(bounds.min, *point), lane_max(bounds.max, *point)};
    }
    Vec centre = (bounds.min + bounds.max) / 2;
    piece->half = bounds.max - centre;
    if (piece->shape == KILN_SHAPE_AUTO && fills_box(first_index, centre, piece->half)) piece->shape = KILN_SHAPE_BOX;
    if (piece->shape == KILN_SHAPE_AUTO && is_built_in(mesh, "meshes/sphere")) piece->shape = KILN_SHAPE_SPHERE;
    if (piece->shape == KILN_SHAPE_AUTO && is_built_in(mesh, "meshes/capsule")) piece->shape = KILN_SHAPE_CAPSULE;
    if (piece->shape >= KILN_SHAPE_BOX && piece->shape <= KILN_SHAPE_CAPSULE) {
        piece->pose.position = pose_point(&piece->pose, centre);
        points.count = piece->first_point;
        indices.count = first_index;
    }
    piece->point_count = points.count - piece->first_point;
    return true;
}

// Geometry comes from the part's mesh, or else from the model.
static bool add_piece(const kiln_part_desc *part, kiln_model model, const Affine *transform) {
    if (!check_part(part)) return false;
    if (pieces.count == MAX_PIECES) return fail("a compound shape has at most %d parts", MAX_PIECES);
    bool sized = !vec3_is_unset(part->size), has_geometry = part->mesh.id || model.id;
    kiln_shape shape = part->shape;
    if (!shape)
        shape = sized              ? KILN_SHAPE_BOX
                : part->height > 0 ? KILN_SHAPE_CAPSULE
                : part->radius > 0 ? KILN_SHAPE_SPHERE
                                   : 0;
    if (!shape && !has_geometry) shape = KILN_SHAPE_BOX;
    if (shape >= KILN_SHAPE_HULL && !has_geometry)
        return fail("a hull, mesh or compound shape needs a mesh or a model");
    Piece *piece = array_push(&pieces);
    piece->shape = shape;
    piece->pose = (Pose){vec_from(part->offset), quat_or_identity(part->rotation)};
    piece->half = shape == KILN_SHAPE_CAPSULE ? (Vec){0.25f, 0.5f, 0.25f, 0} : vec_all(0.5f);
    piece->first_point = points.count;
    bool described = shape == KILN_SHAPE_BOX       ? sized
                     : shape == KILN_SHAPE_SPHERE  ? part->radius > 0
                     : shape == KILN_SHAPE_CAPSULE ? part->radius > 0 && part->height > 0
                                                   : false;
    uint32_t first_index = indices.count;
    if (has_geometry && !described &&
        !((part->mesh.id ? add_mesh(part->mesh, transform) : add_model(model)) &&
          fit_piece(piece, part->mesh, first_index)))
        return false;
    if (shape == KILN_SHAPE_BOX && sized) piece->half = vec_from(part->size) / 2;
    if (shape == KILN_SHAPE_SPHERE && part->radius > 0) piece->half = vec_all(part->radius);
    if (shape == KILN_SHAPE_CAPSULE && part->radius > 0)
        piece->half = (Vec){part->radius, piece->half[1], part->radius, 0};
    if (shape == KILN_SHAPE_CAPSULE && part->height > 0) piece->half[1] = part->height / 2;
    return true;
}

static bool add_parts(const kiln_body_desc *desc) {
    if (!desc->parts) return fail("a body has a count of parts but no list of them");
    if (desc->parts_count > MAX_PIECES) return fail("a compound shape has at most %d parts", MAX_PIECES);
    for (uint32_t i = 0; i < desc->parts_count; i++) {
        if (desc->parts[i].shape == KILN_SHAPE_MESH || desc->parts[i].shape == KILN_SHAPE_COMPOUND)
            return fail("part %u of a body must be a box, sphere, capsule or hull", i + 1);
        if (!add_piece(&desc->parts[i], (kiln_model){}, NULL)) return false;
        pieces.items[i].pose.position += vec_from(desc->offset);
    }
    return true;
}

// A hull for each mesh of the model that the object shows.
static bool add_model_pieces(const Object *root, kiln_vec3 offset) {
    for (const Object *object = root; object; object = object_next_in_tree(object, root)) {
        Affine transform = AFFINE_IDENTITY;
        const Object *link = object;
        for (; link != root && link->flags & OBJECT_PART; link = object_parent(link)) {
            Affine local = affine_compose(vec_from(link->position), quat_from(link->rotation), vec_from(link->scale));
            transform = affine_mul(&local, &transform);
        }
        kiln_part_desc part = {.shape = KILN_SHAPE_HULL, .offset = offset};
        if (link != root || !object->mesh || object->flags & OBJECT_SKINNED) continue;
        part.mesh = mesh_in_slot(object->mesh);
        if (!add_piece(&part, (kiln_model){}, &transform)) return false;
    }
    return true;
}

static bool read_desc(const Object *object, const kiln_body_desc *desc) {
    kiln_part_desc whole = {desc->shape, desc->size, desc->radius, desc->height, desc->mesh, desc->offset, {}};
    if (!check_part(&whole)) return false;
    if (desc->parts_count && desc->shape && desc->shape != KILN_SHAPE_COMPOUND)
        return fail("only a compound shape has parts");
    if (desc->parts_count) return add_parts(desc);
    if (desc->shape == KILN_SHAPE_COMPOUND) {
        if (!desc->mesh.id && !add_model_pieces(object, desc->offset)) return false;
        if (pieces.count) return true;
        whole.shape = KILN_SHAPE_HULL;
    }
    kiln_model model = kiln_object_model(object_handle(object));
    if (!whole.mesh.id && !model.id && object->mesh) whole.mesh = mesh_in_slot(object->mesh);
    return add_piece(&whole, model, NULL) &&
           (indices.count <= 3 * MAX_TRIANGLES || fail("a body's geometry has at most %d triangles", MAX_TRIANGLES));
}

static Recipe *keep_recipe(void) {
    size_t piece_bytes = pieces.count * sizeof(Piece), point_bytes = points.count * sizeof(Vec);
    size_t index_bytes = indices.count * sizeof(uint32_t);
    uint64_t key = hash_bytes(hash_bytes(HASH_START, pieces.items, piece_bytes), points.items, point_bytes);
    key = hash_bytes(key, indices.items, index_bytes);
    Recipe *recipe = shared_find(key);
    if (recipe) return recipe;
    recipe = block_alloc(sizeof *recipe + piece_bytes + point_bytes + index_bytes);
    char *lists = (char *)(recipe + 1);
    *recipe = (Recipe){.piece_count = pieces.count, .index_count = indices.count};
    recipe->pieces = memcpy(lists, pieces.items, piece_bytes);
    if (points.count) {
        recipe->points = memcpy(lists + piece_bytes, points.items, point_bytes);
        recipe->indices = memcpy(lists + piece_bytes + point_bytes, indices.items, index_bytes);
    }
    shared_add(&recipe->shared, key);
    return recipe;
}

Recipe *recipe_acquire(const Object *object, const kiln_body_desc *desc) {
    pieces.count = points.count = indices.count = 0;
    Recipe *recipe = read_desc(object, desc) ? keep_recipe() : NULL;
    if (points.capacity > KEPT_SCRATCH_POINTS) {
        array_free(&points);
        array_free(&indices);
    }
    return recipe;
}

void recipe_release(Recipe *recipe) {
    if (!shared_release(&recipe->shared)) return;
    block_free(recipe->corners);
    block_free(recipe);
}
