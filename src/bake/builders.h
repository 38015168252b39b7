// Every builder, and which of them takes a file.
#pragma once

#include "bake/builder.h"

// Ends with NULL.
extern const Builder *const builders[];

// NULL if none takes the file. `name_length`, if given, gets how much of `path` is the asset's name.
const Builder *builder_for_path(const char *path, size_t *name_length);
const Builder *builder_for_kind(AssetKind kind);
