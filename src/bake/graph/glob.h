// The manifest's patterns: `*` and `?` within a name, `**` across folders, and `{a,b}`. Letter case is ignored.
#pragma once

#include "bake/graph/job.h"

#define GLOB_MAX_LENGTH 255

// `pattern` has no braces.
bool glob_matches(const char *pattern, const char *path);

// Mentions each asset that a pattern, a folder or an asset's name stands for, and returns how many.
uint32_t glob_mention(Job *job, const char *pattern, const char *what);
