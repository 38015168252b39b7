// A camera at a character's eyes, through which the player moves it.
#include "core/values.h"
#include "kiln/input.h"
#include "kiln/math.h"
#include "physics/character.h"
#include "rigs/look.h"
#include "rigs/rigs.h"
#include "world/components.h"

// The eyes ease over crouches and stairs.
#define EYE_LAG_SECONDS 0.06f

// Each scene may give a persistent character a camera, and a kept one gets it back.
typedef struct {
    Object *object;
    kiln_object character;
    uint32_t player;
} Eyes;

static void suspended(void *item, bool is_suspended);
static Components all_eyes = {COMPONENTS("a first-person camera", Eyes), .suspended = suspended};

static void look_through(Eyes eyes) {
    const Body *body = body_find(object_find(eyes.character));
    Character *self = body ? body->character : NULL;
    Object *old = self ? object_find(self->camera) : NULL;
    if (!self || old == eyes.object) return;
    if (old) look_detach(old);
    if (old && !(old->flags & OBJECT_SUSPENDED)) components_remove(&all_eyes, old);
    self->camera = object_handle(eyes.object);
    self->player = eyes.player;
    self->eye_height = character_eye(body)[1];
    self->looking = false;
}

static void suspended(void *item, bool is_suspended) {
    if (!is_suspended) look_through(*(Eyes *)item);
}

static void steer(Body *body) {
    Character *self = body->character;
    Object *camera = object_find(self->camera);
    if (!camera || !rig_look_while_shown(camera, &self->looking, self->player, false)) return;
    kiln_object object = object_handle(body->object);
    kiln_vec3 way = look_walk_direction(camera), right = kiln_quat_rotate(camera->rotation, (kiln_vec3){1, 0, 0});
    bool run = kiln_input_down("run", self->player), crouch = kiln_input_down("crouch", self->player);
    if (kiln_vec3_length(way) > 0) kiln_object_walk(object, way, run);
    if (kiln_input_pressed("jump", self->player)) kiln_object_jump(object);
    if (crouch != self->crouch_held) self->wants_crouch = self->crouch_held = crouch;
    f32x4 facing = quat_from(kiln_quat_angles(atan2f(-right.z, right.x), 0, 0));
    if (vec_equal(facing, body->pose.rotation)) return;
    body->pose.rotation = facing;
    body_write_object(body);
}

static void follow(Body *body, float dt) {
    Character *self = body->character;
    Object *camera = object_find(self->camera);
    if (!camera) return;
    Vec eye = character_eye(body);
    float lag = 0;
    if (object_is_snapped(body->object))
        object_snap(camera);
    else if (self->ground.id)
        lag = (self->eye_height + self->drift[1] * dt - eye[1]) * expf(-dt / EYE_LAG_SECONDS);
    eye[1] = self->eye_height = eye[1] + lag;
    kiln_object_set_position(self->camera, vec_to(eye));
}

kiln_object kiln_camera_first_person(kiln_object character, const kiln_camera_desc *desc) {
    Body *body = character_get(character);
    kiln_camera_desc own = desc ? *desc : (kiln_camera_desc){};
    if (!body || !check_range("player", (float)own.player, 0, 4)) return (kiln_object){};
    own.position = vec_to(character_eye(body));
    own.parent = (kiln_object){};
    kiln_object camera = kiln_camera_perspective(&own);
    if (!camera.id) return camera;
    if (vec3_is_unset(own.look_at)) kiln_object_set_rotation(camera, kiln_object_world_rotation(character));
    Eyes eyes = {object_find(camera), character, own.player};
    *(Eyes *)components_add(&all_eyes, eyes.object) = eyes;
    look_through(eyes);
    rig_look_while_shown(eyes.object, &body->character->looking, own.player, false);
    RIG_OFFER_RUN();
    rig_offer_action("jump", "Space PadA", "PadA");
    rig_offer_action("crouch", "KeyC PadB", "PadB");
    first_person_steer = steer;
    first_person_follow = follow;
    return camera;
}
