// Assimp names no line of an OBJ or MTL, and silently skips a vertex that it cannot read, which shifts every later one.
// So their numbers are checked here, and written again in the one form that it reads rightly.
#pragma once

#include "bake/builder.h"

// Each gives text that lasts as long as the job, and fails on a bad line.
char *prepare_obj(Job *job, const char *text);
char *prepare_mtl(Job *job, const char *path, const char *text);
