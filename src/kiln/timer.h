/// # Timers
/// Timers run on game time, after `update`, and wait while the game is paused or their scene is kept. Lua has
/// `kiln.after`, `kiln.every` and coroutines in their place.
#pragma once

#include "types.h"

/// A call that is yet to be made.
/// @lua none
typedef struct {
    uint32_t id;
} kiln_timer;

/// Calls a function once, in the first later step by which this much game time has passed.
/// @lua none
KILN_API kiln_timer kiln_timer_after(float seconds, void (*call)(void *data), void *data);

/// Calls a function at this interval without drifting, but at most once a step.
/// @lua none
KILN_API kiln_timer kiln_timer_every(float seconds, void (*call)(void *data), void *data);

/// Stops a timer. One that has ended is ignored.
/// @lua none
KILN_API void kiln_timer_cancel(kiln_timer timer);

/// Whether it will still make a call.
/// @lua none
KILN_API bool kiln_timer_active(kiln_timer timer);

/// Seconds until its next call, or 0 if there is none.
/// @lua none
KILN_API float kiln_timer_remaining(kiln_timer timer);
