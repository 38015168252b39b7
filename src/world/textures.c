#include "core/error.h"
#include "core/pool.h"
#include "core/values.h"
#include "frame/frame.h"
#include "frame/resources.h"
#include "kiln/material.h"
#include "world/resources.h"
#include "world/scene.h"

static Pool textures = POOL("texture", FrameTexture);
static ARRAY(kiln_texture) by_asset;

static void send(const FrameTexture *texture) {
    *(FrameTexture *)frame_add(FRAME_TEXTURE, sizeof *texture) = *texture;
}

static kiln_texture add(FrameTexture description) {
    kiln_texture handle;
    FrameTexture *texture = pool_add(&textures, &handle.id);
    if (texture) {
        *texture = description;
        texture->slot = pool_slot(handle.id);
        send(texture);
    }
    return handle;
}

uint16_t texture_slot(kiln_texture texture_ref) {
    return pool_get(&textures, texture_ref.id) ? pool_slot(texture_ref.id) : 0;
}

bool texture_is_target(kiln_texture texture_ref) {
    const FrameTexture *texture = pool_find(&textures, texture_ref.id);
    return texture && !texture->asset;
}

kiln_texture kiln_texture_load(const char *name) {
    AssetId asset = asset_require(ASSET_TEXTURE, name);
    kiln_texture *handle = array_reach(&by_asset, asset);
    if (asset && !handle->id) *handle = add((FrameTexture){.asset = asset});
    return *handle;
}

static void release_with_scene(uint32_t id) {
    kiln_texture_destroy((kiln_texture){id});
}

kiln_texture kiln_texture_create(uint32_t width, uint32_t height) {
    if (!check_range("width", (float)width, 1, TEXTURE_MAX_SIDE) ||
        !check_range("height", (float)height, 1, TEXTURE_MAX_SIDE))
        return (kiln_texture){};
    kiln_texture handle = add((FrameTexture){.width = width, .height = height});
    scene_own(&textures, handle.id, release_with_scene);
    return handle;
}

void kiln_texture_destroy(kiln_texture texture_ref) {
    const FrameTexture *texture = pool_get(&textures, texture_ref.id);
    if (!texture || (texture->asset && !fail("a texture from the pack cannot be destroyed"))) return;
    materials_forget_texture(pool_slot(texture_ref.id));
    send(&(FrameTexture){.slot = texture->slot});
    pool_remove(&textures, texture_ref.id);
}

kiln_vec2 kiln_texture_size(kiln_texture texture_ref) {
    const FrameTexture *texture = pool_get(&textures, texture_ref.id);
    if (!texture) return (kiln_vec2){};
    if (!texture->asset) return (kiln_vec2){(float)texture->width, (float)texture->height};
    const TextureHeader *header = (const TextureHeader *)asset_get(texture->asset)->data;
    return (kiln_vec2){header->width, header->height};
}
