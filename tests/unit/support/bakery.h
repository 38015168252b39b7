// The baker's host for unit tests: a project and a cache in memory, beside the real assets/engine.
#pragma once

#include "bake/blob.h"
#include "pack/pack.h"

// Empties the project and the cache, then adds an empty main.lua. It serves as a cmocka set-up.
int bakery_reset(void **state);
void bakery_put(const char *path, const char *text);
void bakery_put_bytes(const char *path, const void *bytes, size_t size);
// Damages every file in the cache.
void bakery_spoil_cache(void);

extern bool bakery_debug;
extern const char *bakery_baker_id;

// Builds the project and mounts its packs. Returns the error, or NULL.
const char *bakery_build(void);
// The same with a manifest that lists only this asset, and that asset's file.
const char *bakery_build_file(const char *path, const char *text);

// The last build's report, as JSON.
const char *bakery_report(void);
// The names, as a JSON list, of what the last build did not take from the cache.
const char *bakery_rebuilt(void);
// An unzipped pack of the last build, by the start of its file's name.
const Blob *bakery_pack(const char *name);
// An entry of that pack, or NULL.
const void *bakery_entry(const char *pack, AssetKind kind, const char *name, uint32_t *size);
