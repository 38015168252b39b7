#include "events.h"

#include "boss.h"
#include "player.h"

#define PASSES 3
#define INTRODUCTION 1.2f
#define WARNING 1.4f
#define LANE_WIDTH 11
#define CHARGE_FROM (-75)
#define CHARGE_SPEED 95
#define CHARGE_SECONDS 3.6f
#define BREATH_HEIGHT 5.5f
#define SWEEP_REACH (BOX_X + 6)
#define SWEEP_SECONDS 1.1f
#define EVENT_DAMAGE 25

Danger danger;

static kiln_object mark, beam, flames;

void events_start(void) {
    mark = kiln_spawn(
        &(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"), .material = kiln_material_load("materials/warning")});
    beam = kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/beam"),
                                          .material = kiln_material_load("effects/energy"),
                                          .tint = rgb(0xff7a20)});
    flames = kiln_particles_source(kiln_emitter_load("emitters/flame"),
                                   &(kiln_source_desc){.rate = 150, .stopped = true, .scale = 1.7f});
    events_end();
}

void events_end(void) {
    danger = (Danger){};
    kiln_object_set_visible(mark, false);
    kiln_object_set_visible(beam, false);
    kiln_object_set_emitting(flames, false);
}

float danger_depth(kiln_vec3 point) {
    if (!danger.marked) return -INFINITY;
    return fminf(danger.size.x / 2 - fabsf(point.x - danger.center.x),
                 danger.size.y / 2 - fabsf(point.y - danger.center.y));
}

// Seconds into the present pass, each of which begins by marking `next`. Negative before the first and after the last.
static float pass_time(float length, Danger next) {
    if (boss.move_time >= INTRODUCTION + boss.beats * length) {
        events_end();
        if (++boss.beats <= PASSES) {
            danger = next;
            kiln_sound_play("sounds/alarm", NULL);
        }
    }
    if (boss.beats == 0 || boss.beats > PASSES) return -1;
    float time = boss.move_time - INTRODUCTION - (boss.beats - 1) * length;
    // The mark keeps just ahead of the player, where the camera shows truly whether they are clear of it.
    kiln_object_set_visible(mark, danger.marked);
    if (!danger.marked) return time;
    kiln_object_teleport(mark, vec3(danger.center.x, danger.center.y, player.position.z - 2.5f));
    kiln_object_set_scale(mark, danger.size);
    kiln_object_set_tint(mark, rgba(0xe0102c, time < WARNING ? 0.55f + 0.1f * sinf(time * 14) : 0.3f));
    return time;
}

bool event_charge(void) {
    Danger lane = {true, {player.position.x, 0, 0}, {LANE_WIDTH, 40, 0.1f}, "It charges! Fly aside"};
    float time = pass_time(CHARGE_SECONDS, lane);
    float z = CHARGE_FROM + fmaxf(time - WARNING, 0) * CHARGE_SPEED;
    if (z < 45) {
        boss.goal = vec3(time < 0 ? 0 : danger.center.x, time < 0 ? 8 : player.position.y - 1, z);
    } else {
        // It climbs away behind the camera, and comes back overhead.
        boss.goal = vec3(boss.position.x, 32, fmaxf(90 - z, CHARGE_FROM));
        danger.marked = false;
    }
    if (fabsf(boss.position.z - player.position.z) < 4 && danger_depth(player.position) > 0)
        player_damage(EVENT_DAMAGE);
    return boss.beats <= PASSES;
}

bool event_breath(void) {
    Danger level = {true, {0, player.position.y, 0}, {90, BREATH_HEIGHT, 0.1f}, "Fire breath! Climb or dive"};
    float sweep = (pass_time(WARNING + SWEEP_SECONDS, level) - WARNING) / SWEEP_SECONDS;
    boss.goal = vec3(0, danger.center.y - 3, BOSS_Z - 3);
    if (sweep < 0) return boss.beats <= PASSES;

    float x = mix(-SWEEP_REACH, SWEEP_REACH, boss.beats % 2 ? sweep : 1 - sweep);
    kiln_vec3 mouth = boss_mouth(), target = {x, danger.center.y, player.position.z};
    kiln_object_set_position(beam, mouth);
    kiln_object_look_at(beam, target);
    float radius = 1.7f + 0.2f * sinf(sweep * 60);
    kiln_object_set_scale(beam, vec3(radius, radius, kiln_vec3_distance(mouth, target)));
    kiln_object_set_position(flames, target);
    if (!kiln_object_visible(beam)) {
        kiln_object_teleport(beam, mouth);
        kiln_object_teleport(flames, target);
        kiln_object_set_visible(beam, true);
        kiln_object_set_emitting(flames, true);
        kiln_sound_play("sounds/roar", &(kiln_sound_desc){.pitch = 1.3f});
    }
    if (fabsf(x - player.position.x) < 2 && danger_depth(player.position) > 0) player_damage(EVENT_DAMAGE);
    return true;
}
