// AssetsToBuild.lua and the engine's feature files: where the graph starts.
#pragma once

#include "bake/graph/graph.h"

// Adds the graph's first tasks, and writes what the page and the compiler need to know into an open object.
bool manifest_read(Graph *graph, Json *report);
// Also switches on the features that it requires, and adds its assets.
bool feature_switch_on(Graph *graph, const char *name);
