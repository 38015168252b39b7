// What must hold whatever a game calls, for the tests that call the API at random from Lua and from C.
#pragma once

#include "script/tables.h"

// Whether a function may let a bad value of this parameter or field pass with no error.
bool api_may_ignore(const ApiEntry *function, const ApiEntry *member);
// Whether it ends the handle that is its first argument.
bool api_destroys(const ApiEntry *function);

// What is wrong with the objects and their hierarchy, or NULL.
const char *world_fault(void);
// Destroys objects at random while there are too many for a quick test, and ends a pause.
void world_thin_out(void);
