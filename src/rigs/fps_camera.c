// The simplest camera that a player moves: level walking, with no collisions.
#include "core/values.h"
#include "input/input.h"
#include "kiln/camera.h"
#include "kiln/math.h"
#include "rigs/look.h"
#include "world/components.h"
#include "world/system.h"

#define TURN_RADIANS_PER_SECOND 2.0f

typedef struct {
    Object *object;
    float speed;
    uint32_t player;
} Walker;

static Components walkers = {COMPONENTS("a walking camera", Walker)};

static void step(float dt) {
    components_each(Walker, walker, &walkers) {
        look_turn(walker->object, -input_axis(walker->player, "turn") * TURN_RADIANS_PER_SECOND * dt);
        kiln_vec3 way = look_walk_direction(walker->object);
        way.y = input_axis(walker->player, "rise");
        kiln_object_move(object_handle(walker->object), kiln_vec3_scale(way, walker->speed * dt));
    }
}

kiln_object kiln_camera_fps(const kiln_camera_desc *desc) {
    static System system = {.order = SYSTEM_CAMERAS, .step = step};
    Walker walker = {.speed = or_default(desc ? desc->speed : 0, 4), .player = desc ? desc->player : 0};
    if (!check_range("speed", walker.speed, 0, 1e6f) || !check_range("player", (float)walker.player, 0, 4))
        return (kiln_object){};
    kiln_object handle = kiln_camera_perspective(desc);
    walker.object = object_find(handle);
    if (!walker.object) return handle;
    *(Walker *)components_add(&walkers, walker.object) = walker;
    look_attach(walker.object, walker.player, false);
    system_add(&system);
    return handle;
}
