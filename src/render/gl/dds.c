// Textures that are stored as levels of pixels or S3TC blocks. The browser decodes the others.
#include "core/memory.h"
#include "pack/dxt.h"
#include "platform/platform.h"
#include "render/gl/internal.h"

// DXT3 and DXT5 follow each of these.
#define COMPRESSED_RGBA_S3TC_DXT1_EXT 0x83F1
#define COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT 0x8C4D

const char kiln_feature_dds = 1;

static bool is_power_of_two(uint32_t side) {
    return !(side & (side - 1));
}

static void upload_levels(const TextureHeader *header, GLenum compressed_format) {
    const uint8_t *data = (const uint8_t *)(header + 1);
    bool decodes = header->format != TEXTURE_RGBA8 && !compressed_format;
    uint8_t *pixels = decodes ? memory_alloc((size_t)header->width * header->height * 4) : NULL;
    for (GLint level = 0; level < header->levels; level++) {
        GLsizei width = MAX(header->width >> level, 1), height = MAX(header->height >> level, 1);
        uint32_t size = texture_level_size(header->format, (uint32_t)width, (uint32_t)height);
        if (decodes) dxt_decode(header->format, data, (uint32_t)width, (uint32_t)height, pixels);
        if (compressed_format)
            glCompressedTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, width, height, compressed_format, (GLsizei)size,
                                      data);
        else
            glTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                            decodes ? pixels : data);
        data += size;
    }
    memory_free(pixels);
}

GLuint texture_upload_dds(const TextureHeader *header, bool is_data) {
    // WebGL takes S3TC only if every level's sides are multiples of 4 or below it, and cannot make its mipmaps.
    bool compressed =
        header->format >= TEXTURE_DXT1 && header->levels > 1 && is_power_of_two(header->width) &&
        is_power_of_two(header->height) && MIN(header->width, header->height) >= 4 &&
        platform_gl_extension(is_data ? "WEBGL_compressed_texture_s3tc" : "WEBGL_compressed_texture_s3tc_srgb");
    GLenum format = is_data ? GL_RGBA8 : GL_SRGB8_ALPHA8;
    if (compressed)
        format = (GLenum)((is_data ? COMPRESSED_RGBA_S3TC_DXT1_EXT : COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT) +
                          header->format - TEXTURE_DXT1);
    uint32_t levels = header->levels > 1 ? header->levels : texture_full_levels(header->width, header->height);
    GLuint texture = gl_make_texture(format, levels, header->width, header->height, GL_LINEAR);
    upload_levels(header, compressed ? format : 0);
    if (levels > header->levels) glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}
