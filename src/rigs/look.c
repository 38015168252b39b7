#include "rigs/look.h"

#include "input/input.h"
#include "kiln/math.h"
#include "world/components.h"
#include "world/movers.h"

#include <math.h>

#define STEEPEST_PITCH 1.55f

typedef struct {
    Object *object;
    uint32_t player;
    bool while_paused;
    float yaw, pitch;
    kiln_quat rotation; // as last written, to tell when the game has turned the object itself
    kiln_vec2 glide;    // the part of the last step's turn that was not the mouse's, and so is interpolated
    bool posed;
} Look;

static void removed(void *item);
static void suspended(void *item, bool is_suspended);
static Components looks = {COMPONENTS("turned by the mouse", Look), .removed = removed, .suspended = suspended};

static void removed(void *item) {
    input_want_pointer_lock(looks.active > !(((Look *)item)->object->flags & OBJECT_SUSPENDED));
}

static void suspended(void *, bool) {
    input_want_pointer_lock(looks.active > 0);
}

static bool is_live(const Look *look) {
    return look->while_paused || !world_clock.paused;
}

static float clamp_pitch(float pitch) {
    return MAX(MIN(pitch, STEEPEST_PITCH), -STEEPEST_PITCH);
}

static bool game_turned_it(const Look *look) {
    kiln_quat a = look->rotation, b = look->object->rotation;
    return a.x != b.x || a.y != b.y || a.z != b.z || a.w != b.w;
}

static void turn(Look *look, float left, float up) {
    if (game_turned_it(look)) {
        kiln_vec3 ahead = kiln_quat_rotate(look->object->rotation, (kiln_vec3){0, 0, -1});
        kiln_vec3 right = kiln_quat_rotate(look->object->rotation, (kiln_vec3){1, 0, 0});
        look->yaw = atan2f(-right.z, right.x);
        look->pitch = atan2f(ahead.y, sqrtf(ahead.x * ahead.x + ahead.z * ahead.z));
    }
    look->yaw += left;
    look->yaw -= 2 * (float)M_PI * rintf(look->yaw / (2 * (float)M_PI));
    look->pitch = clamp_pitch(look->pitch + up);
    object_will_move(look->object);
    look->object->rotation = look->rotation = kiln_quat_angles(look->yaw, look->pitch, 0);
}

static void begin_step(void) {
    components_each(Look, look, &looks) {
        look->glide = (kiln_vec2){};
        if (!is_live(look)) continue;
        kiln_vec2 all = input_look(look->player), mouse = input_mouse_look(look->player);
        turn(look, -mouse.x, -mouse.y);
        float pitch = look->pitch;
        turn(look, mouse.x - all.x, mouse.y - all.y);
        look->glide = (kiln_vec2){mouse.x - all.x, look->pitch - pitch};
    }
}

// Both ends of the step get the rotation to be shown, so that children and listeners follow it too.
static void begin_draw(void) {
    components_each(Look, look, &looks) {
        look->posed = is_live(look) && !game_turned_it(look);
        if (!look->posed) continue;
        kiln_vec2 pending = input_pending_look(look->player);
        float ahead = world_clock.blend - 1;
        Mover *mover = movers_keep_pose(look->object);
        mover->rotation = look->object->rotation =
            kiln_quat_angles(look->yaw + look->glide.x * ahead - pending.x,
                             clamp_pitch(look->pitch + look->glide.y * ahead - pending.y), 0);
    }
}

static void end_draw(void) {
    components_each(Look, look, &looks) {
        if (look->posed) look->object->rotation = look->rotation;
    }
}

void look_attach(Object *object, uint32_t player, bool while_paused) {
    static System system = {
        .order = SYSTEM_CAMERAS, .begin_step = begin_step, .begin_draw = begin_draw, .end_draw = end_draw};
    system_add(&system);
    Look *look = components_add(&looks, object);
    *look = (Look){.object = object, .player = player, .while_paused = while_paused};
    turn(look, 0, 0);
    input_want_pointer_lock(true);
}

void look_detach(Object *object) {
    components_remove(&looks, object);
}

void look_turn(Object *object, float angle) {
    Look *look = components_find(&looks, object);
    turn(look, angle, 0);
    look->glide.x += angle;
}

kiln_vec3 look_walk_direction(const Object *object) {
    const Look *look = components_find(&looks, object);
    if (!look) return (kiln_vec3){};
    kiln_vec3 asked = {input_axis(look->player, "move_x"), 0, -input_axis(look->player, "move_y")};
    asked = kiln_vec3_scale(asked, 1 / MAX(kiln_vec3_length(asked), 1));
    return kiln_quat_rotate(kiln_quat_angles(look->yaw, 0, 0), asked);
}
