// How a feature takes part in the step and the Frame. It adds itself on first use, or from its `kiln_feature_NAME`
// constructor, so that a C game links only what it calls.
#pragma once

#include <stdint.h>

// Systems run in this order within each phase.
typedef enum {
    SYSTEM_INPUT,
    SYSTEM_MESSAGES,
    SYSTEM_TIMERS,
    SYSTEM_MOTION,
    SYSTEM_ANIMATION,
    SYSTEM_PHYSICS,
    SYSTEM_SOUND,
    SYSTEM_SCENES, // after those that deliver events or count time, so that each step is wholly one scene's
    SYSTEM_CAMERAS,
    SYSTEM_EFFECTS,
    SYSTEM_OUTPUT,
    SYSTEM_REPLAY,
} SystemOrder;

// Every hook is optional.
typedef struct System {
    SystemOrder order;
    void (*started)(void);        // once, after the game's start-up code
    void (*begin_step)(void);     // before the game's update, also while paused
    void (*update)(float dt);     // after the game's update or on_paused, unless that has paused or unpaused it
    void (*step)(float dt);       // after the game's update, unless paused
    void (*end_step)(float dt);   // after every system's step, also while paused: the place to deliver events
    void (*begin_draw)(void);     // may pose objects for this display frame alone...
    void (*end_draw)(void);       // ...and must then put them back exactly
    void (*submit)(void);         // once a display frame, after the objects: adds records to the Frame
    uint64_t (*hash)(uint64_t);   // folds simulation state that objects do not show into the state hash
    void (*assets_changed)(void); // after a mount
    struct System *next;
    bool added;
} System;

// Adding one twice does nothing.
void system_add(System *system);

typedef struct {
    uint32_t steps;
    double time; // of the game, at the end of the current step
    float dt;
    bool paused;
    // The one time base for drawing: 0 is the step before the last, 1 the last, and more than 1 a prediction.
    float blend;
    double draw_time;     // the game time being drawn
    float capped_seconds; // between frames under the frame cap, or 0
} Clock;

extern Clock world_clock;

typedef struct {
    uint32_t width, height; // pixels
    float pixel_ratio;
    float brightness; // the visitor's setting
} Canvas;

extern Canvas world_canvas;

// For the debug overlay: never for the simulation.
typedef struct {
    bool timed;                           // asks for the times
    float milliseconds, cpu_milliseconds; // since the frame before it, and spent in the engine
    uint32_t draw_calls, triangles;
} LastFrame;

extern LastFrame world_last_frame;
