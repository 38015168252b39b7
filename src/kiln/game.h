/// # Game
/// The simulation advances in fixed steps, whatever the display's rate.
#pragma once

#include "types.h"

/// Called once before the first step. In Lua, the body of `main.lua` runs first.
/// @lua kiln.start
KILN_CALLBACK void kiln_start(void);

/// Called once a step, with the step's length in seconds.
KILN_CALLBACK void kiln_update(float dt);

/// Called once a step in place of `update` while the game is paused.
/// @lua kiln.on_paused
KILN_CALLBACK void kiln_on_paused(float dt);

/// How objects are drawn between two steps.
typedef enum {
    KILN_SMOOTHING_INTERPOLATE, ///< Between the last two steps: never wrong, up to one step late.
    KILN_SMOOTHING_PREDICT,     ///< Ahead of the last step at the velocity it had: never late.
} kiln_smoothing;

/// Sets the number of steps per second, from 1 to 1000. It starts at 60.
/// @lua kiln.set_step_rate
KILN_API void kiln_set_step_rate(float hertz);

/// Chooses how objects are drawn between steps.
/// @lua kiln.set_smoothing
KILN_API void kiln_set_smoothing(kiln_smoothing smoothing);

/// Stops or restarts game time. Input, the HUD and the spectator camera keep working.
/// @lua kiln.set_paused
KILN_API void kiln_set_paused(bool paused);

/// Whether game time is stopped.
KILN_API bool kiln_paused(void);

/// Seconds of game time at the end of the current step.
KILN_API double kiln_time(void);

/// The number of steps begun so far, paused ones included.
KILN_API uint32_t kiln_steps(void);

/// The element's `seed`.
KILN_API uint32_t kiln_seed(void);

/// A number from `low` up to but not including `high`, from the generator that the element's `seed` starts.
KILN_API float kiln_random(float low, float high);

/// Writes a line to the browser's console. Lua has `print`.
/// @lua none
KILN_API void kiln_print(const char *format, ...) __attribute__((format(printf, 1, 2)));

/// A call that fails does nothing, returns zero and leaves an error, which stops the game at the end of the step.
/// This takes that error away and returns its text, or NULL if there is none. In Lua errors are raised: use `pcall`.
/// @lua none
KILN_API const char *kiln_take_error(void);
