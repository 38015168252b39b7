// Runs Lua against the stage's pack.
#pragma once

#include "support/stage.h"

// Runs the source as the file "test.lua" in the open state. Returns its error, or NULL.
const char *stage_lua(const char *source);
// Fails the test on an error.
void assert_lua(const char *source);
// The same for a file of the repository.
void assert_lua_file(const char *path);
