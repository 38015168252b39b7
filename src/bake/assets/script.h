// The game's code, and files that are packed as they are. A string in the code that names an asset has it packed.
#pragma once

#include "bake/builder.h"

extern const Builder script_builder;
extern const Builder c_source_builder; // only looks for names: the command line compiles C
extern const Builder data_builder;
