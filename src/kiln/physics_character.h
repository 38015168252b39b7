/// # Characters
/// A character is an upright capsule that walks: an object whose position is at its feet. Give it a model as a child.
/// It is a body too, with layers and events, and needs the feature `physics`.
#pragma once

#include "camera.h"

typedef struct {
    kiln_vec3 position;  ///< Of its feet. Default the origin.
    float yaw;           ///< A turn to the left from facing -Z.
    float height;        ///< Default 1.8.
    float crouch_height; ///< Default half the height.
    float radius;        ///< Default a sixth of the height.
    float step_height;   ///< The highest ledge that it walks up. Default a fifth of the height.
    float slope_limit;   ///< The steepest ground that it stands on. Default 46 degrees, in radians.
    float speed;         ///< Walking, in metres per second. Default 4.
    float run_speed;     ///< Default 1.75 times the speed.
    float crouch_speed;  ///< Default half the speed.
    float acceleration;  ///< On the ground, and a third of it in the air. Default 50.
    float jump_height;   ///< Default 1.1.
    float gravity_scale; ///< Default 1.
    float strength;      ///< The newtons with which it pushes, and the weight that it can lift. Default 500.
    float reach;         ///< How far from its eyes it can pick things up. Default 3.
    uint32_t layers;     ///< As for a body. Default 1.
    uint32_t mask;       ///< As for a body. Default all.
    bool persistent;     ///< Belongs to no scene.
} kiln_character_desc;

/// Makes a character.
KILN_API kiln_object kiln_character_spawn(const kiln_character_desc *desc);

/// Walks or runs in this step along a level direction in the world. One shorter than 1 is slower.
/// @optional run
KILN_API void kiln_object_walk(kiln_object character, kiln_vec3 direction, bool run);

/// Jumps, if the character is on the ground or has only just left it, and says whether it did.
KILN_API bool kiln_object_jump(kiln_object character);

/// Crouches, or stands up as soon as there is room.
KILN_API void kiln_object_set_crouching(kiln_object character, bool crouching);

/// Whether the character is crouching, by choice or for want of room.
KILN_API bool kiln_object_crouching(kiln_object character);

/// What the character stands on, or none while it is in the air.
KILN_API kiln_object kiln_object_ground(kiln_object character);

/// The body that the character looks at within its reach, other than what it carries, or none.
KILN_API kiln_object kiln_object_aimed_at(kiln_object character);

/// Picks up a dynamic body that is in reach, in sight and light enough, and says whether it did. The default is the
/// one that it looks at.
/// @optional load
KILN_API bool kiln_object_pick_up(kiln_object character, kiln_object load);

/// What the character carries, or none. A load that is caught behind something is dropped.
KILN_API kiln_object kiln_object_carried(kiln_object character);

/// Lets go of the load, if there is one.
KILN_API void kiln_object_drop(kiln_object character);

/// Throws the load, if there is one, the way the character looks, at this many metres per second. Default 10.
/// @optional speed
KILN_API void kiln_object_throw(kiln_object character, float speed);

/// Makes a camera at a character's eyes. While a view shows it, the player looks around with it, walks with `move_x`
/// and `move_y`, and has the actions `jump`, `run` and `crouch`. It uses `fov`, `near`, `far`, `look_at` and `player`.
KILN_API kiln_object kiln_camera_first_person(kiln_object character, const kiln_camera_desc *desc);
