// The baker's entry points. Each fails, or writes its answer as the fields of an open JSON object.
#pragma once

#include "bake/graph/graph.h"

// Builds the project's assets. The graph needs only `debug` and `baker` set.
bool bake_project(Graph *graph, Json *report);
// Builds one file, such as a model or an image, with nothing that a game would add.
bool bake_file(Graph *graph, const char *path, Json *report);

// Lists the entries of every mounted pack, with their decoded fields.
bool inspect_all(Json *report);
// Writes the decoded fields of the mounted asset that was built from `path`.
bool inspect_source(const char *path, const InspectOptions *options, Json *report);
