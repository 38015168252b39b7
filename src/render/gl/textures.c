#include "core/error.h"
#include "platform/platform.h"
#include "render/gl/internal.h"

#include <string.h>

#pragma weak texture_upload_dds

#define TEXTURE_MAX_ANISOTROPY_EXT 0x84FE
#define ANISOTROPY 8

typedef struct {
    GLuint texture, framebuffer;
    uint32_t revision;
} GpuTexture;

static ARRAY(GpuTexture) images;  // two for each asset: as colour, and as data
static ARRAY(GpuTexture) targets; // by slot
static GLuint white, samplers[SAMPLE_LINEAR_DATA];
static bool has_anisotropy;

void textures_forget(void) {
    images.count = targets.count = 0;
    memset(samplers, 0, sizeof samplers);
    has_anisotropy = platform_gl_extension("EXT_texture_filter_anisotropic");
    white = gl_make_texture(GL_RGBA8, 1, 1, 1, GL_NEAREST);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){UINT32_MAX});
}

uint32_t texture_full_levels(uint32_t width, uint32_t height) {
    return 32 - (uint32_t)__builtin_clz(width | height);
}

static GLuint upload_image(AssetId asset, bool is_data) {
    const TextureHeader *header = (const TextureHeader *)asset_get(asset)->data;
    if (header->format >= TEXTURE_RGBA8)
        return texture_upload_dds ? texture_upload_dds(header, is_data) : feature_fail_missing("dds");
    GLuint texture =
        gl_make_texture(is_data ? GL_RGBA8 : GL_SRGB8_ALPHA8, texture_full_levels(header->width, header->height),
                        header->width, header->height, GL_LINEAR);
    platform_upload_image(asset);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

static GLuint image_on_gpu(AssetId asset, uint32_t sampling) {
    bool is_data = sampling & SAMPLE_LINEAR_DATA;
    GpuTexture *image = array_reach(&images, asset * 2 + is_data);
    if (image->revision != asset_get(asset)->revision) {
        gl_delete_texture(image->texture);
        *image = (GpuTexture){.texture = upload_image(asset, is_data), .revision = asset_get(asset)->revision};
    }
    return image->texture;
}

// Ahead of need, so that a material's first appearance does not stall a frame.
void textures_upload_for_materials(void) {
    for (AssetId id = 1; id <= asset_count(); id++) {
        const MaterialHeader *material = (const MaterialHeader *)asset_get(id)->data;
        for (uint32_t i = 0; asset_get(id)->kind == ASSET_MATERIAL && i < material->texture_count; i++) {
            MaterialTexture use = material_textures(material)[i];
            AssetId image = asset_find(ASSET_TEXTURE, asset_text(material, use.name));
            if (image) image_on_gpu(image, use.sampling);
        }
    }
}

void textures_release_freed(void) {
    for (uint32_t slot = 1; slot < targets.count; slot++) {
        GpuTexture *target = &targets.items[slot];
        if (!target->texture || target->revision == library.textures.items[slot].revision) continue;
        gl_delete_texture(target->texture);
        glDeleteFramebuffers(1, &target->framebuffer);
        *target = (GpuTexture){};
    }
}

static GpuTexture *target_on_gpu(uint16_t slot) {
    const RenderTexture *wanted = &library.textures.items[slot];
    GpuTexture *target = array_reach(&targets, slot);
    uint32_t width = wanted->record.width, height = wanted->record.height;
    if (!target->texture && width)
        *target = (GpuTexture){
            .texture = gl_make_texture(GL_SRGB8_ALPHA8, texture_full_levels(width, height), width, height, GL_LINEAR),
            .revision = wanted->revision};
    return target;
}

void texture_bind_target(uint16_t slot) {
    GpuTexture *target = target_on_gpu(slot);
    bool is_new = !target->framebuffer;
    if (is_new) glGenFramebuffers(1, &target->framebuffer);
    gl_bind_target(target->framebuffer, library.textures.items[slot].record.width,
                   library.textures.items[slot].record.height);
    if (is_new) glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
}

void texture_finish_target(uint16_t slot) {
    gl_bind_texture(UNIT_UPLOAD, GL_TEXTURE_2D, targets.items[slot].texture);
    glGenerateMipmap(GL_TEXTURE_2D);
}

static GLint wrap_mode(uint32_t bits) {
    return bits & SAMPLE_CLAMP_U ? GL_CLAMP_TO_EDGE : bits & SAMPLE_MIRROR_U ? GL_MIRRORED_REPEAT : GL_REPEAT;
}

static GLuint sampler_for(uint32_t sampling) {
    GLuint *sampler = &samplers[sampling % SAMPLE_LINEAR_DATA];
    if (*sampler) return *sampler;
    glGenSamplers(1, sampler);
    glSamplerParameteri(*sampler, GL_TEXTURE_WRAP_S, wrap_mode(sampling));
    glSamplerParameteri(*sampler, GL_TEXTURE_WRAP_T, wrap_mode(sampling / SAMPLE_CLAMP_V));
    bool nearest = sampling & SAMPLE_NEAREST;
    glSamplerParameteri(*sampler, GL_TEXTURE_MIN_FILTER, nearest ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
    glSamplerParameteri(*sampler, GL_TEXTURE_MAG_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
    if (has_anisotropy && !nearest) glSamplerParameteri(*sampler, TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
    return *sampler;
}

void texture_bind(uint32_t unit, FrameTextureUse use) {
    GLuint texture = 0;
    if (use.slot) {
        AssetId asset = library.textures.items[use.slot].record.asset;
        texture = asset ? image_on_gpu(asset, use.sampling) : target_on_gpu(use.slot)->texture;
    }
    gl_bind_texture(unit, GL_TEXTURE_2D, texture ? texture : white);
    // White is the same under any sampler, and cheapest under its own.
    gl_bind_sampler(unit, texture ? sampler_for(use.sampling) : 0);
}
