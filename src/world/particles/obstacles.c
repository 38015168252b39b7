// Objects that particles bounce off.
#include "core/error.h"
#include "core/values.h"
#include "frame/frame.h"
#include "world/components.h"
#include "world/particles/swarms.h"
#include "world/resources.h"
#include "world/system.h"

// So that a flat mesh still makes a box.
#define THINNEST 0.001f

typedef struct {
    Object *object;
    bool is_box;
} Obstacle;

static Components obstacles = {COMPONENTS("an obstacle", Obstacle)};

static Affine box_round(const MeshHeader *mesh) {
    Affine box = {};
    for (int axis = 0; axis < 3; axis++) {
        box.rows[axis][axis] = mesh ? MAX((mesh->max[axis] - mesh->min[axis]) / 2, THINNEST) : 0.5f;
        box.rows[axis][3] = mesh ? (mesh->max[axis] + mesh->min[axis]) / 2 : 0;
    }
    return box;
}

static void submit(void) {
    FrameObstacle *list = frame_add(FRAME_PARTICLE_COLLIDERS, MAX_PARTICLE_OBSTACLES * sizeof *list);
    uint32_t count = 0;
    components_each(Obstacle, obstacle, &obstacles) {
        const Object *object = obstacle->object;
        Affine transform = object_drawn_transform(object);
        if (obstacle->is_box) {
            Affine box = box_round(object->mesh ? mesh_header(mesh_in_slot(object->mesh)) : NULL);
            transform = affine_mul(&transform, &box);
        }
        if (count < MAX_PARTICLE_OBSTACLES && affine_determinant(&transform) != 0)
            list[count++] = (FrameObstacle){.from_world = affine_inverse(&transform), .is_box = obstacle->is_box};
    }
    frame_trim(count * (uint32_t)sizeof *list);
}

void kiln_object_set_particle_obstacle(kiln_object object, kiln_obstacle obstacle) {
    static System system = {.order = SYSTEM_EFFECTS, .submit = submit};
    Object *found = object_get(object);
    if (!found || !check_range("the obstacle", (float)obstacle, 0, KILN_OBSTACLE_PLANE)) return;
    components_remove(&obstacles, found);
    if (obstacle == KILN_OBSTACLE_NONE) return;
    if (obstacles.active >= MAX_PARTICLE_OBSTACLES) {
        fail("too many obstacles for particles: the limit is %d", MAX_PARTICLE_OBSTACLES);
        return;
    }
    ((Obstacle *)components_add(&obstacles, found))->is_box = obstacle == KILN_OBSTACLE_BOX;
    system_add(&system);
}
