// Blobs and their shapes, as objects.
#include "kiln/blobs.h"

#include "core/hash.h"
#include "core/values.h"
#include "kiln/mesh.h"
#include "world/blobs/mesher.h"
#include "world/components.h"
#include "world/resources.h"
#include "world/system.h"

#define LONGEST 1e4f

typedef struct {
    Object *object;
    kiln_mesh mesh;
    Field field;
    uint32_t resolution;
    uint64_t meshed; // a hash of what the mesh was made from
} Blob;

typedef struct {
    Object *object;
    FieldShape shape;
} Shape;

static ARRAY(kiln_mesh) orphans; // meshes of blobs that are gone, which other objects may still show
static ARRAY(FieldShape) placed;

static void let_mesh_go(void *blob) {
    *array_push(&orphans) = ((Blob *)blob)->mesh;
}

static Components blobs = {COMPONENTS("a blob", Blob), .removed = let_mesh_go};
static Components shapes = {COMPONENTS("a blob's shape", Shape)};

static void free_orphans(float) {
    for (uint32_t i = orphans.count; i--;) {
        kiln_mesh mesh = orphans.items[i];
        if (mesh_users(mesh_slot(mesh)) > 1) continue;
        mesh_retain(mesh_slot(mesh), -1);
        kiln_mesh_destroy(mesh);
        orphans.items[i] = orphans.items[--orphans.count];
    }
}

// No less than the most that the transform stretches any length, and exactly that unless it shears.
static float greatest_stretch(const Affine *transform) {
    float most = 0;
    for (int i = 0; i < 3; i++) {
        float sum = 0;
        for (int j = 0; j < 3; j++)
            sum += fabsf(lane_sum(transform->rows[i] * transform->rows[j] * (f32x4){1, 1, 1, 0})[0]);
        most = MAX(most, sum);
    }
    return sqrtf(most);
}

// Goes up only as far as the blob, so that moving the blob itself changes nothing, not even by rounding.
static Affine drawn_within(const Object *object, const Object *blob) {
    Affine transform = AFFINE_IDENTITY;
    for (; object != blob; object = object_parent(object)) {
        Affine local = object_drawn_local_transform(object);
        transform = affine_mul(&local, &transform);
    }
    return transform;
}

static void place_ball(FieldShape *ball, const Affine *to_field) {
    float metres = ball->metres;
    if (fabsf(affine_determinant(to_field)) > metres * metres * metres * 1.0001f) {
        ball->form = FIELD_ROUNDED_BOX;
        return;
    }
    ball->radius *= metres;
    for (int axis = 0; axis < 3; axis++) ball->from_field.rows[axis][3] = -to_field->rows[axis][3];
}

static void place_shapes(const Object *blob, bool subtracting) {
    for (const Object *object = blob; object; object = object_next_in_tree(object, blob)) {
        const Shape *shape = components_find(&shapes, object);
        if (!shape || shape->shape.subtracts != subtracting || object->flags & OBJECT_UNSEEN) continue;
        Affine to_field = drawn_within(object, blob), from_field = affine_inverse(&to_field);
        float stretch = greatest_stretch(&from_field);
        if (!(stretch > 1e-6f && stretch < 1e6f)) continue;
        FieldShape *entry = memcpy(array_push(&placed), &shape->shape, sizeof *entry);
        entry->from_field = from_field;
        entry->metres = 1 / stretch;
        if (entry->form == FIELD_BALL) place_ball(entry, &to_field);
        for (int channel = 0; channel < 4; channel++)
            entry->color[channel] = (float)(object->tint >> channel * 8 & 255);
    }
}

static void submit(void) {
    components_each(Blob, blob, &blobs) {
        if (blob->object->flags & OBJECT_UNSEEN) continue;
        placed.count = 0;
        place_shapes(blob->object, false);
        place_shapes(blob->object, true);
        Field field = blob->field;
        field.shapes = placed.items;
        field.shape_count = placed.count;
        uint64_t hash = hash_bytes(HASH_START, &field.smoothness, sizeof field.smoothness);
        hash = hash_bytes(hash, placed.items, placed.count * sizeof(FieldShape));
        if (hash != blob->meshed) mesh_replace(blob->mesh, mesher_run(field, blob->resolution));
        blob->meshed = hash;
    }
}

static bool check_length(const char *what, float length) {
    return check_range(what, length, 0.001f, LONGEST);
}

static bool read_half_size(kiln_vec3 size, float fallback, float half[3]) {
    float sides[3] = {size.x, size.y, size.z};
    for (int axis = 0; axis < 3; axis++) {
        half[axis] = (vec3_is_unset(size) ? fallback : sides[axis]) / 2;
        if (!check_length("size", half[axis] * 2)) return false;
    }
    return true;
}

static bool check_smoothness(float smoothness) {
    return check_range("smoothness", smoothness, 0, LONGEST);
}

kiln_object kiln_blob_create(const kiln_blob_desc *desc) {
    static System system = {.order = SYSTEM_EFFECTS, .end_step = free_orphans, .submit = submit};
    kiln_blob_desc wanted = desc ? *desc : (kiln_blob_desc){};
    Blob blob = {.field.smoothness = or_default(wanted.smoothness, 0.3f),
                 .resolution = wanted.resolution ? wanted.resolution : 48};
    if (!feature_require("blobs") || !read_half_size(wanted.size, 2, blob.field.half) ||
        !check_smoothness(blob.field.smoothness) ||
        !check_range("resolution", (float)blob.resolution, 4, MESHER_MAX_RESOLUTION))
        return (kiln_object){};
    blob.mesh = mesh_create_empty();
    if (!blob.mesh.id) return (kiln_object){};
    // The bounds are there from the start, so that what a step sees does not depend on when frames are drawn.
    mesh_replace(blob.mesh, mesher_run(blob.field, 4));
    mesh_retain(mesh_slot(blob.mesh), 1);
    kiln_object handle = kiln_spawn(&(kiln_object_desc){
        .mesh = blob.mesh, .material = wanted.material, .position = wanted.position, .parent = wanted.parent});
    blob.object = object_find(handle);
    if (blob.object)
        *(Blob *)components_add(&blobs, blob.object) = blob;
    else
        let_mesh_go(&blob);
    system_add(&system);
    return handle;
}

static bool read_shape(const kiln_blob_shape_desc *desc, FieldShape *shape) {
    float radius = or_default(desc->radius, 0.25f), height = or_default(desc->height, 1);
    float tube_radius = or_default(desc->tube_radius, 0.1f);
    shape->subtracts = desc->subtract;
    shape->radius = desc->shape == KILN_BLOB_TORUS ? tube_radius : desc->shape == KILN_BLOB_BOX ? 0 : radius;
    shape->form = desc->shape == KILN_BLOB_SPHERE  ? FIELD_BALL
                  : desc->shape == KILN_BLOB_TORUS ? FIELD_TORUS
                                                   : FIELD_ROUNDED_BOX;
    if (desc->shape == KILN_BLOB_TORUS) shape->half[0] = radius;
    if (desc->shape == KILN_BLOB_CAPSULE) shape->half[1] = MAX(height / 2 - radius, 0);
    return check_range("shape", (float)desc->shape, 0, KILN_BLOB_TORUS) && check_length("radius", radius) &&
           check_length("height", height) && check_length("tube_radius", tube_radius) &&
           check_numbers("size", desc->size) &&
           (desc->shape != KILN_BLOB_BOX || read_half_size(desc->size, 0.5f, shape->half));
}

kiln_object kiln_blob_add(kiln_object blob, const kiln_blob_shape_desc *desc) {
    kiln_blob_shape_desc wanted = desc ? *desc : (kiln_blob_shape_desc){};
    Shape shape = {};
    if (!components_get(&blobs, blob) || !read_shape(&wanted, &shape.shape)) return (kiln_object){};
    kiln_object handle = kiln_spawn(&(kiln_object_desc){
        .position = wanted.position, .rotation = wanted.rotation, .tint = wanted.tint, .parent = blob});
    shape.object = object_find(handle);
    if (shape.object) *(Shape *)components_add(&shapes, shape.object) = shape;
    return handle;
}

void kiln_blob_set_smoothness(kiln_object blob, float smoothness) {
    Blob *state = components_get(&blobs, blob);
    if (state && check_smoothness(smoothness)) state->field.smoothness = smoothness;
}
