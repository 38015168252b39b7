// Timers as the script layer sees them: it builds closures and coroutines on these.
#pragma once

#include "kiln/timer.h"

// Has `dropped` called with the timer's data once it has ended, however that comes about.
void timer_on_drop(kiln_timer timer, void (*dropped)(void *data));
// From inside its own call: has the timer called again this long after it was due.
void timer_again(kiln_timer timer, float seconds);
