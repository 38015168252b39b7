#include "bake/texture/texture.h"

#include "bake/texture/containers.h"
#include "bake/texture/dds.h"
#include "core/memory.h"
#include "pack/dxt.h"

#include <stb_image.h>
#include <stb_image_resize2.h>
#include <stb_image_write.h>
#include <string.h>

enum { BEST_JPEG_QUALITY = 90, WORST_JPEG_QUALITY = 30, TGA_HEADER_SIZE = 18 };
#define MAX_SIDE_FOR_THE_BROWSER_TO_SCALE 8192

static uint8_t *decode_level(TextureFormat format, const uint8_t *level, uint32_t width, uint32_t height) {
    uint8_t *rgba = memory_alloc((size_t)width * height * 4);
    if (format == TEXTURE_RGBA8)
        memcpy(rgba, level, (size_t)width * height * 4);
    else
        dxt_decode(format, level, width, height, rgba);
    return rgba;
}

// stb_image would make up the pixels that a TGA lacks.
static bool tga_is_whole(const uint8_t *bytes, size_t size, size_t pixels) {
    size_t pixel_size = (bytes[16] + 7u) / 8, colors = bytes[1] ? bytes[5] | bytes[6] << 8 : 0;
    size_t at = TGA_HEADER_SIZE + bytes[0] + colors * ((bytes[7] + 7u) / 8);
    bool has_runs = bytes[2] & 8;
    while (has_runs && pixels && at < size) {
        size_t count = MIN(pixels, (bytes[at] & 127u) + 1);
        at += 1 + (bytes[at] & 128 ? 1 : count) * pixel_size;
        pixels -= count;
    }
    return at + pixels * pixel_size <= size;
}

static uint8_t *decode_with_stb(const uint8_t *bytes, size_t size, uint32_t *width, uint32_t *height) {
    enum { PNG_SIZE_AT = 16 };
    int x, y, channels;
    const char *format = is_png(bytes, size) ? "PNG" : is_jpeg(bytes, size) ? "JPEG" : NULL;
    bool has_header = size >= TGA_HEADER_SIZE && stbi_info_from_memory(bytes, (int)size, &x, &y, &channels);
    // stb_image will not even give the size of a vast PNG.
    if (!has_header && is_png(bytes, size) && size >= PNG_SIZE_AT + 8) {
        uint32_t sides[2];
        memcpy(sides, bytes + PNG_SIZE_AT, sizeof sides);
        image_check_size(__builtin_bswap32(sides[0]), __builtin_bswap32(sides[1]));
    }
    if (!has_header && !format)
        fail("this is not a PNG, JPEG, TGA or DDS image");
    else if (!has_header)
        fail("this %s is damaged, too large, or of a rare kind that Kiln cannot read", format);
    else if (image_check_size((uint32_t)x, (uint32_t)y) && !format && !tga_is_whole(bytes, size, (size_t)x * y))
        fail("this TGA is cut short");
    if (error_pending) return NULL;
    uint8_t *pixels = stbi_load_from_memory(bytes, (int)size, &x, &y, &channels, 4);
    if (!pixels) {
        fail("this %s cannot be read: %s", format ? format : "TGA", stbi_failure_reason());
        return NULL;
    }
    uint8_t *rgba = decode_level(TEXTURE_RGBA8, pixels, *width = (uint32_t)x, *height = (uint32_t)y);
    stbi_image_free(pixels);
    return rgba;
}

uint8_t *image_decode(const uint8_t *bytes, size_t size, uint32_t *width, uint32_t *height) {
    if (!is_dds(bytes, size)) return decode_with_stb(bytes, size, width, height);
    Dds dds;
    uint8_t *rgba = NULL;
    if (dds_read(bytes, size, &dds))
        rgba = decode_level(dds.format, dds.data.items, *width = dds.width, *height = dds.height);
    array_free(&dds.data);
    return rgba;
}

static void emit(Job *job, const char *name, TextureHeader header, const uint8_t *data, size_t size) {
    Blob entry = {};
    blob_append(&entry, &header, sizeof header);
    blob_append(&entry, data, size);
    job_emit(job, ASSET_TEXTURE, name, entry.items, entry.count);
    array_free(&entry);
}

static void say_scaled(Job *job, const char *name, uint32_t width, uint32_t height, TextureHeader result) {
    const char *part = strcmp(name, job->name) == 0 ? "" : job_format(job, "%s: ", name);
    job_warn(job, "%sscaled down from %u x %u to %u x %u to fit max_texture_size", part, width, height, result.width,
             result.height);
}

// Drops alpha that is all opaque and colour that is all grey. Returns how many channels are left.
static int drop_channels(uint8_t *pixels, size_t count) {
    bool has_alpha = false, has_color = false;
    for (const uint8_t *pixel = pixels; pixel < pixels + count * 4; pixel += 4) {
        has_alpha |= pixel[3] != 255;
        has_color |= pixel[0] != pixel[1] || pixel[0] != pixel[2];
    }
    uint8_t *out = pixels;
    for (size_t i = 0; i < count * 4; i++)
        if (i % 4 == 0 || (i % 4 == 3 ? has_alpha : has_color)) *out++ = pixels[i];
    return 1 + 2 * has_color + has_alpha;
}

static void append_bytes(void *blob, void *data, int size) {
    blob_append(blob, data, (size_t)size);
}

// Emits a PNG, or a JPEG if `source`, the PNG or JPEG that the pixels came from, is one. Spoils the pixels.
static void encode(Job *job, const char *name, uint8_t *pixels, uint32_t width, uint32_t height, Blob source) {
    size_t jpeg_size = is_jpeg(source.items, source.count) ? source.count : 0;
    uint32_t longest = MAX(width, height), cap = MIN(longest, job->max_texture_size);
    TextureHeader header = {.width = (uint16_t)MAX(1, (width * cap + longest / 2) / longest),
                            .height = (uint16_t)MAX(1, (height * cap + longest / 2) / longest),
                            .format = jpeg_size ? TEXTURE_JPEG : TEXTURE_PNG,
                            .levels = 1};
    uint8_t *scaled = NULL;
    if (cap < longest) {
        job_progress(job, "scaling", 0);
        scaled = memory_alloc((size_t)header.width * header.height * 4);
        // Stored values are averaged as they are, since only a material knows whether they are colours.
        if (!stbir_resize_uint8_linear(pixels, (int)width, (int)height, 0, scaled, header.width, header.height, 0,
                                       STBIR_RGBA))
            fatal(memory_exhausted);
        say_scaled(job, name, width, height, header);
        pixels = scaled;
    }
    int channels = drop_channels(pixels, (size_t)header.width * header.height);
    Blob file = {};
    if (!jpeg_size && !stbi_write_png_to_func(append_bytes, &file, header.width, header.height, channels, pixels, 0))
        fatal(memory_exhausted);
    for (int quality = BEST_JPEG_QUALITY; jpeg_size && quality >= WORST_JPEG_QUALITY; quality -= 15) {
        file.count = 0;
        stbi_write_jpg_to_func(append_bytes, &file, header.width, header.height, channels, pixels, quality);
        if (file.count <= jpeg_size) break;
    }
    // Scaling adds colours to flat art. Where that costs more than it saves, the browser scales the source.
    bool has_grown = source.count && file.count > source.count && longest <= MAX_SIDE_FOR_THE_BROWSER_TO_SCALE;
    const Blob *smaller = has_grown ? &source : &file;
    emit(job, name, header, smaller->items, smaller->count);
    array_free(&file);
    memory_free(scaled);
}

bool texture_write_pixels(Job *job, const char *name, const uint8_t *rgba, uint32_t width, uint32_t height) {
    if (!image_check_size(width, height)) return false;
    uint8_t *copy = decode_level(TEXTURE_RGBA8, rgba, width, height);
    encode(job, name, copy, width, height, (Blob){});
    memory_free(copy);
    return !error_pending;
}

static void write_dds(Job *job, const char *name, const Dds *dds) {
    TextureHeader header = {(uint16_t)dds->width, (uint16_t)dds->height, dds->format, (uint8_t)dds->levels, 0};
    uint32_t skipped = 0;
    for (; MAX(header.width, header.height) > job->max_texture_size && header.levels > 1; header.levels--) {
        skipped += texture_level_size(dds->format, header.width, header.height);
        header.width = MAX(header.width / 2, 1);
        header.height = MAX(header.height / 2, 1);
    }
    // WebGL takes DXT only in whole blocks. Plain pixels are worth keeping only for the sake of the author's mips.
    bool is_usable = dds->format == TEXTURE_RGBA8 ? header.levels > 1 : (header.width | header.height) % 4 == 0;
    if (is_usable && MAX(header.width, header.height) <= job->max_texture_size) {
        if (skipped) say_scaled(job, name, dds->width, dds->height, header);
        job_need_feature(job, "dds");
        emit(job, name, header, dds->data.items + skipped, dds->data.count - skipped);
        return;
    }
    uint8_t *pixels = decode_level(dds->format, dds->data.items, dds->width, dds->height);
    encode(job, name, pixels, dds->width, dds->height, (Blob){});
    memory_free(pixels);
}

bool texture_write(Job *job, const char *name, const uint8_t *bytes, size_t size) {
    if (is_dds(bytes, size)) {
        Dds dds;
        if (dds_read(bytes, size, &dds)) write_dds(job, name, &dds);
        array_free(&dds.data);
        return !error_pending;
    }
    Blob stripped = {};
    uint32_t width, height, orientation = 1;
    bool jpeg = is_jpeg(bytes, size);
    if (jpeg)
        jpeg_strip(bytes, size, &stripped, &orientation);
    else if (is_png(bytes, size))
        png_strip(bytes, size, &stripped);
    if (orientation > 1)
        job_warn(job, "its EXIF orientation is ignored, so it may appear turned; save it upright if it does");
    uint8_t *pixels = error_pending ? NULL : decode_with_stb(bytes, size, &width, &height);
    if (pixels && stripped.count && MAX(width, height) <= job->max_texture_size)
        emit(job, name, (TextureHeader){(uint16_t)width, (uint16_t)height, jpeg ? TEXTURE_JPEG : TEXTURE_PNG, 1, 0},
             stripped.items, stripped.count);
    else if (pixels)
        encode(job, name, pixels, width, height, stripped);
    memory_free(pixels);
    array_free(&stripped);
    return !error_pending;
}

static bool build_texture(Job *job) {
    File file;
    return job_read(job, job->path, &file) && texture_write(job, job->name, file.data, file.size);
}

static void write_mean(Json *json, const char *key, const uint8_t *rgba, uint32_t stride, uint32_t width,
                       uint32_t height) {
    float mean[4];
    for (int channel = 0; channel < 4; channel++) {
        uint64_t sum = 0;
        for (size_t y = 0; y < height; y++)
            for (size_t x = 0; x < width; x++) sum += rgba[(y * stride + x) * 4 + channel];
        mean[channel] = (float)((double)sum / width / height);
    }
    json_floats(json, key, mean, 4);
}

static bool describe_texture(Json *json, const Asset *asset, const InspectOptions *options) {
    static const char *const format_names[] = {"png", "jpeg", "rgba8", "dxt1", "dxt3", "dxt5"};
    (void)options;
    const TextureHeader *header = (const TextureHeader *)asset->data;
    const uint8_t *data = (const uint8_t *)(header + 1);
    uint32_t width = header->width, height = header->height;
    uint8_t *rgba = header->format <= TEXTURE_JPEG
                        ? decode_with_stb(data, asset->size - sizeof *header, &width, &height)
                        : decode_level(header->format, data, width, height);
    if (!rgba) return false;
    json_number(json, "width", header->width);
    json_number(json, "height", header->height);
    json_string(json, "format", format_names[header->format]);
    json_number(json, "levels", header->levels);
    write_mean(json, "mean", rgba, width, width, height);
    write_mean(json, "topLeftMean", rgba, width, MAX(width / 2, 1), MAX(height / 2, 1));
    memory_free(rgba);
    return true;
}

const Builder texture_builder = {.kind = ASSET_TEXTURE,
                                 .endings = ".png .jpg .jpeg .tga .dds",
                                 .build = build_texture,
                                 .describe = describe_texture};
