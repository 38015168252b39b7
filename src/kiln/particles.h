/// # Particles
/// An emitter is an asset, `NAME.emitter.lua`, whose particles live on the GPU. Kiln has `emitters/smoke`,
/// `emitters/trail` and `emitters/debris`. In Lua a name may stand for an emitter.
/// @feature particles
#pragma once

#include "types.h"

/// How a kind of particle is born, moves and looks.
typedef struct {
    uint32_t id;
} kiln_emitter;

typedef struct {
    kiln_vec3 position;  ///< Default the origin.
    kiln_object parent;  ///< An object or a model's node to ride on. Default none.
    kiln_vec3 direction; ///< Where the emitter's own up points. Default up.
    kiln_color tint;     ///< Multiplies the colour of the particles. Default white.
    float scale;         ///< Multiplies their shape, speed and size. A parent's scale does not. Default 1.
    float rate;          ///< Particles a second. Default the emitter's `rate`.
    bool stopped;        ///< Waits for `set_emitting`.
} kiln_source_desc;

typedef struct {
    uint32_t count;      ///< Default the emitter's `burst`, or one second of its `rate` if it has none.
    kiln_vec3 direction; ///< Where the emitter's own up points, such as the normal of a hit. Default up.
    kiln_vec3 velocity;  ///< Added to that of every particle.
    kiln_color tint;     ///< Multiplies the colour of the particles. Default white.
    float scale;         ///< Multiplies their shape, speed and size. Default 1.
} kiln_burst_desc;

typedef enum {
    KILN_OBSTACLE_NONE,
    KILN_OBSTACLE_BOX, ///< The box round the object's mesh, or a unit cube, moved, turned and scaled as the object is.
    KILN_OBSTACLE_PLANE, ///< Everything below the object's own Y = 0, without end.
} kiln_obstacle;

/// The emitter of this name in the pack; every call gives the same one.
KILN_API kiln_emitter kiln_emitter_load(const char *name);

/// Makes a source of particles, which is an object: move, turn, scale or tint it for the particles born from then on.
/// Hiding or destroying it stops the births, and those already born live out their lives.
/// @optional desc
KILN_API kiln_object kiln_particles_source(kiln_emitter emitter, const kiln_source_desc *desc);

/// Throws out particles once, at a point of the world. It makes no object and costs no further draw.
/// @optional desc
KILN_API void kiln_particles_burst(kiln_emitter emitter, kiln_vec3 position, const kiln_burst_desc *desc);

/// How many particles of one emitter, or of all, are alive outside kept scenes. The GPU is not asked.
/// @optional emitter
KILN_API uint32_t kiln_particles_count(kiln_emitter emitter);

/// Removes the particles of one emitter, or of all, outside kept scenes. Sources go on.
/// @optional emitter
KILN_API void kiln_particles_clear(kiln_emitter emitter);

/// Starts or stops a source. Each start throws the emitter's `burst`, and begins its `duration` anew.
KILN_API void kiln_object_set_emitting(kiln_object source, bool emitting);

/// Whether a source has been started, and has neither been stopped nor come to the end of its `duration`.
KILN_API bool kiln_object_emitting(kiln_object source);

/// Changes a source's particles a second.
KILN_API void kiln_object_set_emission_rate(kiln_object source, float rate);

/// Throws out particles from a source, started or not, at the end of this step. The default count is as for `burst`.
/// @optional count
KILN_API void kiln_object_burst(kiln_object source, uint32_t count);

/// Makes an object, seen or not, something that the particles of emitters with `bounce` run into. There may be 64.
KILN_API void kiln_object_set_particle_obstacle(kiln_object object, kiln_obstacle obstacle);
