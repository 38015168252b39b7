// Shares the built entries out among game.kiln and the deferred packs.
#pragma once

#include "bake/graph/graph.h"

// Gives each pack, unzipped, to ROOT_OUTPUT, and lists them with their entries in `report`.
bool packs_write(const Graph *graph, const char *runtime, Json *report);
