// What the parts of the game share.
//
// The fight stays at the origin, facing -Z, and the valley is moved past it (see rail.c). So a shot flies straight
// however the track bends, and no other file needs to know where on the track it is.
#pragma once

#include <kiln.h>
#include <math.h>

#define TAU 6.2831853f

typedef enum { PHASE_TITLE, PHASE_FIGHT, PHASE_FALL, PHASE_WON, PHASE_LOST } Phase;

enum { LAYER_PLAYER = 1, LAYER_BOSS = 2, LAYER_SHOT = 4, LAYER_WRECK = 8 };

typedef struct {
    Phase phase;
    float phase_time;
    float fight_time;
} Game;

extern Game game;

/// Ends the fight: the loser tumbles, as a box of this size.
void game_defeat(kiln_object loser, kiln_vec3 size);

static inline kiln_vec3 vec3(float x, float y, float z) {
    return (kiln_vec3){x, y, z};
}

static inline kiln_color rgba(uint32_t rgb, float alpha) {
    return (kiln_color){(rgb >> 16) / 255.0f, (rgb >> 8 & 255) / 255.0f, (rgb & 255) / 255.0f, alpha};
}

static inline kiln_color rgb(uint32_t value) {
    return rgba(value, 1);
}

static inline float clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

static inline float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

/// The share of the way to a goal that something covers in `dt`, if it covers 63% in `lag`.
static inline float easing(float lag, float dt) {
    return 1 - expf(-dt / lag);
}

/// A velocity of this speed from one point towards another.
static inline kiln_vec3 towards(kiln_vec3 from, kiln_vec3 to, float speed) {
    return kiln_vec3_scale(kiln_vec3_normalize(kiln_vec3_sub(to, from)), speed);
}

/// Where something at this velocity will be.
static inline kiln_vec3 ahead(kiln_vec3 position, kiln_vec3 velocity, float seconds) {
    return kiln_vec3_add(position, kiln_vec3_scale(velocity, seconds));
}
