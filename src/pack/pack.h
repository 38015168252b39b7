// The read-only virtual filesystem: every entry of every mounted pack, checked once as it is mounted.
#pragma once

#include "pack/formats.h"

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
// An entry that is already there is replaced; pointers to its old bytes stay good.
bool pack_mount(const char *file, uint8_t *bytes, size_t size);
// The checks that mounting makes.
bool pack_check(const char *file, const uint8_t *bytes, size_t size);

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
bool feature_fail_missing(const char *name);

// Bytes of one vertex, or, given only the bits below an attribute, that attribute's offset.
uint32_t vertex_size(uint32_t attributes);
// Bytes of one level of an RGBA8 or DXT texture.
uint32_t texture_level_size(TextureFormat format, uint32_t width, uint32_t height);

// How many floats a uniform of this type has.
static inline uint32_t uniform_width(UniformType type) {
    return type == UNIFORM_COLOR ? 3 : type == UNIFORM_TEXTURE ? 0 : (uint32_t)type + 1;
}

static inline const EffectUniform *effect_uniforms(const EffectHeader *effect) {
    return (const EffectUniform *)(effect + 1);
}

// NULL if the effect has none of this name.
const EffectUniform *effect_find_uniform(const EffectHeader *effect, const char *name);

static inline const MaterialTexture *material_textures(const MaterialHeader *material) {
    return (const MaterialTexture *)((const uint8_t *)(material + 1) + (size_t)material->vector_count * 16);
}

static inline bool states_blend(uint32_t states) {
    return states & (STATE_ALPHA_TRANSPARENCY | STATE_ADDITIVE);
}
