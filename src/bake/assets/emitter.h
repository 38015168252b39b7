// Emitters of particles, from Lua files.
#pragma once

#include "bake/builder.h"

extern const Builder emitter_builder;
