// A capsule that walks. It is a kinematic body that moves itself by casts.
#pragma once

#include "kiln/physics_character.h"
#include "physics/body.h"

// The gap that it keeps from everything.
#define CHARACTER_SKIN 0.01f

typedef struct Character {
    kiln_character_desc desc; // with its defaults filled in
    Recipe *recipes[2];       // standing, crouching
    float least_ground_up;    // the cosine of the slope limit
    Vec wish;                 // the velocity asked for in this step
    Vec velocity;             // relative to the ground
    Vec drift;                // of the ground, which it keeps in the air
    Vec reported;             // the body's velocity as last written, to tell when the game has set it
    Vec written;              // the same for its position
    kiln_object ground;
    Vec ground_normal;
    float ground_height; // of the point that it stands on
    float air_seconds;   // infinite after a jump
    bool crouching, wants_crouch;

    Body *load; // held if its `carrier` is set; else let go of, and passing through until it is clear
    f32x4 grip; // the load's rotation relative to the way it faces
    float caught_seconds;

    kiln_object camera;
    uint32_t player;
    bool looking, crouch_held;
    float eye_height; // eased
} Character;

// Fails unless the object is a character.
Body *character_get(kiln_object handle);
void character_move(Body *body, float dt);
Vec character_eye(const Body *body);
// Of its camera, if it has one.
f32x4 character_facing(const Body *body);

void carry_step(Body *body, float dt);
void carry_forget(Body *body);

// Set when the first such camera is made: before and after the character moves.
extern void (*first_person_steer)(Body *body);
extern void (*first_person_follow)(Body *body, float dt);
