#include "attacks.h"

#include "boss.h"
#include "player.h"
#include "shots.h"

#define WIND_UP 0.45f

// A count that grows as the boss's health falls.
static int scaled(int calm, int furious) {
    return (int)roundf(mix(calm, furious, boss_fury()));
}

// True once every `interval` seconds after the wind-up, and more often in a fury.
static bool beat(float interval) {
    if (boss.move_time < WIND_UP + boss.beats * interval * mix(1, 0.7f, boss_fury())) return false;
    boss.beats++;
    return true;
}

// Fireballs that leave together start a little apart, or they would bounce off each other at once.
static void spit(kiln_vec3 target, kiln_vec3 spread, float start_share) {
    shots_fire(SHOT_FIREBALL, ahead(boss_mouth(), spread, start_share), kiln_vec3_add(target, spread),
               mix(1, 1.45f, boss_fury()));
}

static kiln_vec3 circle(float turns, float radius) {
    return vec3(cosf(turns * TAU) * radius, sinf(turns * TAU) * radius, 0);
}

bool attack_volley(void) {
    if (beat(0.32f))
        spit(player_confine(ahead(player.position, player.velocity, boss.beats % 2 * 0.6f)), vec3(0, 0, 0), 0);
    return boss.beats < scaled(7, 13);
}

bool attack_fan(void) {
    if (beat(1)) {
        int reach = boss.beats % 2 ? 4 : 2;
        for (int i = -reach; i <= reach; i++) spit(player.position, circle(boss.beats % 2 ? 0 : 0.25f, i * 3.2f), 0.5f);
    }
    return boss.beats < scaled(3, 6);
}

bool attack_rings(void) {
    if (beat(1.2f)) {
        int count = scaled(8, 11);
        for (int i = 0; i < count; i++) spit(player.position, circle((i + boss.beats * 0.5f) / count, 5), 0.6f);
        spit(player.position, vec3(0, 0, 0), 0);
    }
    return boss.beats < scaled(3, 5);
}

bool attack_spiral(void) {
    if (beat(0.12f))
        spit(kiln_vec3_scale(player.position, 0.8f), circle(boss.beats * 0.11f, 1 + boss.beats % 18 * 0.4f), 0.4f);
    return boss.beats < scaled(26, 48);
}

bool attack_missiles(void) {
    if (beat(0.55f)) {
        float side = boss.beats % 2 ? 1 : -1;
        kiln_vec3 wing = kiln_vec3_add(boss.position, vec3(side * 7, 5, 1));
        shots_fire(SHOT_MISSILE, wing, kiln_vec3_add(wing, vec3(side, 0.6f, 0.4f)), 1);
    }
    return boss.beats < scaled(2, 6);
}

bool attack_from_shield(void) {
    if (beat(0.9f)) spit(player.position, vec3(0, 0, 0), 0);
    return boss.move_time < mix(3, 4.5f, boss_fury());
}
