#include "pack/validate.h"

#include "core/array.h"
#include "pack/font.h"
#include "pack/pack.h"

static bool ends_within(const uint8_t *blob, uint32_t size, uint32_t at) {
    while (at < size && blob[at]) at++;
    return at < size;
}

bool text_is_valid(const uint8_t *blob, uint32_t size, Text text) {
    return !text || ends_within(blob, size, text);
}

static bool mesh_is_valid(const uint8_t *blob, uint32_t size) {
    const MeshHeader *mesh = (const MeshHeader *)blob;
    if (size < sizeof *mesh || mesh->vertex_count > MESH_MAX_VERTICES || mesh->index_count > MESH_MAX_INDICES ||
        mesh->index_count % 3 || !(mesh->attributes & 1) || mesh->attributes >> VERTEX_ATTRIBUTE_COUNT ||
        (mesh->index_size != 2 && mesh->index_size != 4) || mesh->vertex_bytes % 4 ||
        (uint64_t)mesh->vertex_bytes + mesh->index_bytes > size - sizeof *mesh)
        return false;
    return mesh->encoding == MESH_MESHOPT ||
           (mesh->encoding == MESH_RAW && mesh->vertex_bytes == mesh->vertex_count * vertex_size(mesh->attributes) &&
            mesh->index_bytes >= mesh->index_count * mesh->index_size);
}

static bool effect_is_valid(const uint8_t *blob, uint32_t size) {
    const EffectHeader *effect = (const EffectHeader *)blob;
    if (size < sizeof *effect || effect->kind > EFFECT_RAW || effect->vector_count > EFFECT_MAX_VECTORS ||
        effect->texture_count > EFFECT_MAX_TEXTURES ||
        effect->uniform_count > (size - sizeof *effect) / sizeof(EffectUniform) || !effect->programs[0].vertex)
        return false;
    bool valid = text_is_valid(blob, size, effect->files) && text_is_valid(blob, size, effect->feedback);
    for (int i = 0; i < PROGRAM_VARIANTS; i++)
        valid &= text_is_valid(blob, size, effect->programs[i].vertex) &&
                 text_is_valid(blob, size, effect->programs[i].fragment) &&
                 !effect->programs[i].vertex == !effect->programs[i].fragment;
    for (uint32_t i = 0; i < effect->uniform_count; i++) {
        const EffectUniform *uniform = &effect_uniforms(effect)[i];
        valid &= uniform->name && text_is_valid(blob, size, uniform->name) && uniform->type <= UNIFORM_TEXTURE &&
                 (uniform->type == UNIFORM_TEXTURE
                      ? uniform->at < effect->texture_count
                      : uniform->at + uniform_width(uniform->type) <= effect->vector_count * 4u);
    }
    return valid;
}

static bool material_is_valid(const uint8_t *blob, uint32_t size) {
    const MaterialHeader *material = (const MaterialHeader *)blob;
    if (size < sizeof *material || material->texture_count > EFFECT_MAX_TEXTURES ||
        size < sizeof *material + material->vector_count * 16u + material->texture_count * sizeof(MaterialTexture))
        return false;
    bool valid = material->effect && text_is_valid(blob, size, material->effect);
    for (uint32_t i = 0; i < material->texture_count; i++)
        valid &= text_is_valid(blob, size, material_textures(material)[i].name);
    return valid;
}

static bool texture_is_valid(const uint8_t *blob, uint32_t size) {
    const TextureHeader *texture = (const TextureHeader *)blob;
    if (size < sizeof *texture || texture->format > TEXTURE_DXT5 || !texture->width || !texture->height ||
        !texture->levels || texture->levels > 13)
        return false;
    uint32_t side = MAX(texture->width, texture->height), bytes = 0;
    if (side > TEXTURE_MAX_SIDE || !(side >> (texture->levels - 1))) return false;
    for (uint32_t level = 0; texture->format >= TEXTURE_RGBA8 && level < texture->levels; level++)
        bytes += texture_level_size(texture->format, MAX(texture->width >> level, 1), MAX(texture->height >> level, 1));
    return bytes <= size - sizeof *texture;
}

bool asset_is_valid(AssetKind kind, const uint8_t *blob, uint32_t size) {
    switch (kind) {
    case ASSET_PACK: return ends_within(blob, size, 0);
    case ASSET_MESH: return mesh_is_valid(blob, size);
    case ASSET_EFFECT: return effect_is_valid(blob, size);
    case ASSET_MATERIAL: return material_is_valid(blob, size);
    case ASSET_TEXTURE: return texture_is_valid(blob, size);
    case ASSET_FONT: return font_is_valid(blob, size);
    default: return kind < ASSET_KIND_COUNT;
    }
}
