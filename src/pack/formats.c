#include "pack/pack.h"

#include <string.h>

uint32_t vertex_size(uint32_t attributes) {
    static const uint8_t sizes[VERTEX_ATTRIBUTE_COUNT] = {12, 4, 8, 4, 8, 8, 4};
    uint32_t size = 0;
    for (int i = 0; i < VERTEX_ATTRIBUTE_COUNT; i++) size += attributes >> i & 1 ? sizes[i] : 0;
    return size;
}

uint32_t texture_level_size(TextureFormat format, uint32_t width, uint32_t height) {
    if (format == TEXTURE_RGBA8) return width * height * 4;
    return (width + 3) / 4 * ((height + 3) / 4) * (format == TEXTURE_DXT1 ? 8 : 16);
}

const EffectUniform *effect_find_uniform(const EffectHeader *effect, const char *name) {
    for (uint32_t i = 0; i < effect->uniform_count; i++)
        if (strcmp(asset_text(effect, effect_uniforms(effect)[i].name), name) == 0) return &effect_uniforms(effect)[i];
    return NULL;
}

const char *asset_kind_name(AssetKind kind) {
    static const char *const names[ASSET_KIND_COUNT] = {"feature", "pack",     "script",  "file",  "mesh",
                                                        "effect",  "material", "texture", "model", "sound",
                                                        "font",    "emitter",  "settings"};
    return kind < ASSET_KIND_COUNT ? names[kind] : "asset";
}
