// A camera that flies freely, in play and in a pause.
#include "core/values.h"
#include "input/input.h"
#include "kiln/camera_rigs.h"
#include "kiln/input.h"
#include "kiln/math.h"
#include "rigs/rigs.h"
#include "world/components.h"
#include "world/system.h"

#define RUN_FACTOR 4

typedef struct {
    Object *object;
    float speed;
    uint32_t player;
    bool looking;
} Spectator;

static Components spectators = {COMPONENTS("a spectator camera", Spectator)};

static void fly(float dt) {
    components_each(Spectator, spectator, &spectators) {
        uint32_t player = spectator->player;
        if (!rig_look_while_shown(spectator->object, &spectator->looking, player, true)) continue;
        kiln_vec3 ahead = {input_axis(player, "move_x"), 0, -input_axis(player, "move_y")};
        kiln_vec3 way = kiln_quat_rotate(spectator->object->rotation, ahead);
        way.y += input_axis(player, "rise");
        float length = kiln_vec3_length(way);
        float speed = spectator->speed * (kiln_input_down("run", player) ? RUN_FACTOR : 1);
        if (length > 0)
            kiln_object_move(object_handle(spectator->object), kiln_vec3_scale(way, speed * dt / MAX(length, 1)));
    }
}

kiln_object kiln_camera_spectator(const kiln_camera_desc *desc) {
    static System system = {.order = SYSTEM_CAMERAS, .end_step = fly};
    kiln_camera_desc own = desc ? *desc : (kiln_camera_desc){};
    if (!check_numbers("speed", own.speed) || !check_range("player", (float)own.player, 0, 4)) return (kiln_object){};
    kiln_object current = kiln_camera_current();
    bool takes_over = kiln_object_alive(current) && !own.parent.id && vec3_is_unset(own.position);
    if (takes_over) own.position = kiln_object_world_position(current);
    kiln_object camera = kiln_camera_perspective(&own);
    if (!camera.id) return camera;
    if (takes_over && vec3_is_unset(own.look_at))
        kiln_object_set_rotation(camera, kiln_quat_facing(kiln_object_forward(current)));
    Object *object = object_find(camera);
    object_snap(object);
    Spectator *spectator = components_add(&spectators, object);
    *spectator = (Spectator){.object = object, .speed = or_default(own.speed, 4), .player = own.player};
    rig_look_while_shown(object, &spectator->looking, own.player, true);
    RIG_OFFER_RUN();
    system_add(&system);
    return camera;
}
