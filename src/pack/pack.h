// The read-only virtual filesystem: every entry of every mounted pack, checked once as it is mounted.
#pragma once

#include "pack/formats.h"

#include <stdbool.h>
#include <stddef.h>

// From 1 up to `asset_count()`; 0 is none. An id keeps its meaning when a later pack replaces the entry.
typedef uint32_t AssetId;

typedef struct {
    const char *name;
    AssetKind kind;
    const uint8_t *data;
    uint32_t size;
    uint32_t revision; // from 1; grows when a mount changes the bytes
} Asset;

// Takes over `bytes`, an unzipped pack from memory_alloc. Fails, naming `file`, and mounts nothing if it is damaged.
// A pack mounted under the same `file` again replaces its entries.
bool pack_mount(const char *file, uint8_t *bytes, size_t size);

uint32_t asset_count(void);
// Valid until the next mount.
const Asset *asset_get(AssetId id);

// Letter case, backslashes, a leading "./" and an ending such as ".mesh.lua" make no difference. 0 if it is not there.
AssetId asset_find(AssetKind kind, const char *name);
// The same, but fails with advice.
AssetId asset_require(AssetKind kind, const char *name);
const char *asset_kind_name(AssetKind kind);

static inline const char *asset_text(const void *blob, Text text) {
    return text ? (const char *)blob + text : NULL;
}

bool feature_enabled(const char *name);
// The same, but fails with advice.
bool feature_require(const char *name);

// Bytes of one vertex, or, given only the bits below an attribute, that attribute's offset.
uint32_t vertex_size(uint32_t attributes);
// Bytes of one level of an RGBA8 or DXT texture.
uint32_t texture_level_size(TextureFormat format, uint32_t width, uint32_t height);
