#include "camera.h"

#include "boss.h"
#include "player.h"

kiln_object camera;

static kiln_vec3 aim;

typedef struct {
    kiln_object target;
    kiln_vec3 offset, aim;
} Framing;

static Framing framing(void) {
    kiln_vec3 at = player.position;
    if (game.phase == PHASE_TITLE) return (Framing){player.object, {-2.2f, 3.2f, 9.4f}, {-10, 0.2f, -20}};
    if (game.phase == PHASE_FIGHT) {
        // It draws back as the player goes forwards or to a side, which keeps both fighters in the picture.
        float distance = 10.5f - 0.2f * at.z + 0.18f * fabsf(at.x);
        kiln_vec3 offset = {-0.12f * at.x, 4.8f - 0.1f * at.y, distance};
        return (Framing){player.object, offset, {-0.4f * at.x, 0.2f - 0.4f * at.y, -20}};
    }
    bool lost = player.health <= 0;
    float distance = lost ? 10 : 30, angle = 0.5f * sinf((float)kiln_time() * 0.2f);
    kiln_vec3 offset = {sinf(angle) * distance, 0.25f * distance, cosf(angle) * distance};
    return (Framing){lost ? player.object : boss.object, offset, {0, -0.1f * distance, 0}};
}

void camera_start(void) {
    Framing first = framing();
    aim = first.aim;
    camera = kiln_camera_follow(&(kiln_follow_desc){.target = first.target,
                                                    .offset = first.offset,
                                                    .aim = aim,
                                                    .lag = 0.22f,
                                                    .fixed = true,
                                                    .near = 0.5f,
                                                    .far = 800});
}

void camera_update(float dt) {
    Framing wanted = framing();
    float time = (float)kiln_time(), shake = player.hurt * player.hurt * 1.5f;
    aim = kiln_vec3_lerp(aim, wanted.aim, easing(0.15f, dt));
    kiln_camera_set_target(camera, wanted.target);
    kiln_camera_set_offset(camera, wanted.offset);
    kiln_camera_set_aim(camera, ahead(aim, vec3(sinf(time * 61), sinf(time * 47), 0), shake));
}
