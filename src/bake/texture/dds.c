#include "bake/texture/dds.h"

#include "bake/words.h"
#include "core/error.h"
#include "pack/pack.h"

#include <ctype.h>

typedef struct {
    char magic[4];
    uint32_t size, flags, height, width, pitch, depth, levels, reserved[11];
    uint32_t format_size, format_flags;
    char four_cc[4];
    uint32_t bits, masks[4];
    uint32_t caps[4], unused;
} DdsHeader;

typedef struct {
    uint32_t format, dimension, flags, array_size, alpha_mode;
} Dx10Header;

enum {
    FORMAT_HAS_ALPHA = 0x1,
    FORMAT_ALPHA_ONLY = 0x2,
    FORMAT_FOUR_CC = 0x4,
    FORMAT_RGB = 0x40,
    FORMAT_LUMINANCE = 0x20000,
    CAPS_CUBE_OR_VOLUME = 0x200200,
    DX10_TEXTURE_2D = 3,
    DX10_CUBE = 0x4,
};

#define SUPPORTED "save it as DXT1, DXT3, DXT5 or uncompressed"

bool is_dds(const uint8_t *bytes, size_t size) {
    return size >= 4 && memcmp(bytes, "DDS ", 4) == 0;
}

bool image_check_size(uint32_t width, uint32_t height) {
    return (width && height && width <= IMAGE_MAX_SIDE && height <= IMAGE_MAX_SIDE) ||
           fail("it is %u x %u pixels, and an image may have 1 to %d a side", width, height, IMAGE_MAX_SIDE);
}

static bool choose_dx10_format(const Dx10Header *extra, DdsHeader *header, TextureFormat *format) {
    static const struct {
        uint32_t plain, srgb; // DXGI_FORMAT numbers
        TextureFormat format;
        uint32_t masks[4];
    } known[] = {
        {71, 72, TEXTURE_DXT1, {}},
        {74, 75, TEXTURE_DXT3, {}},
        {77, 78, TEXTURE_DXT5, {}},
        {28, 29, TEXTURE_RGBA8, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}},
        {87, 91, TEXTURE_RGBA8, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}},
        {88, 93, TEXTURE_RGBA8, {0xFF0000, 0xFF00, 0xFF, 0}},
    };
    if (extra->dimension != DX10_TEXTURE_2D || extra->flags & DX10_CUBE || extra->array_size > 1)
        return fail("this DDS is a cube map, a volume or an array; Kiln reads flat textures");
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (extra->format == known[i].plain || extra->format == known[i].srgb) {
            *format = known[i].format;
            header->bits = 32;
            memcpy(header->masks, known[i].masks, sizeof header->masks);
            return true;
        }
    }
    return fail("this DDS has DXGI format %u; " SUPPORTED, extra->format);
}

static bool choose_format(DdsHeader *header, TextureFormat *format) {
    if (header->format_flags & FORMAT_FOUR_CC) {
        int index = words_index("DXT1 DXT3 DXT5", (Word){header->four_cc, 4});
        *format = TEXTURE_DXT1 + MAX(index, 0);
        for (int i = 0; i < 4; i++)
            header->four_cc[i] = isalnum((uint8_t)header->four_cc[i]) ? header->four_cc[i] : '?';
        return index >= 0 || fail("this DDS has the format %.4s; " SUPPORTED, header->four_cc);
    }
    *format = TEXTURE_RGBA8;
    if (header->format_flags & FORMAT_LUMINANCE) header->masks[1] = header->masks[2] = header->masks[0];
    if (!(header->format_flags & (FORMAT_HAS_ALPHA | FORMAT_ALPHA_ONLY))) header->masks[3] = 0;
    bool is_known = header->format_flags & (FORMAT_RGB | FORMAT_LUMINANCE | FORMAT_ALPHA_ONLY);
    return (is_known && header->bits && header->bits <= 32 && header->bits % 8 == 0) ||
           fail("this DDS has an unusual pixel format; " SUPPORTED);
}

static void unpack_pixels(const DdsHeader *header, const uint8_t *in, size_t count, uint8_t *out) {
    for (size_t i = 0; i < count; i++, in += header->bits / 8) {
        uint32_t pixel = 0;
        memcpy(&pixel, in, header->bits / 8);
        for (int channel = 0; channel < 4; channel++) {
            uint64_t mask = header->masks[channel];
            *out++ = mask ? (uint8_t)(((pixel & mask) * 255 + mask / 2) / mask) : channel == 3 ? 255 : 0;
        }
    }
}

bool dds_read(const uint8_t *bytes, size_t size, Dds *dds) {
    DdsHeader header;
    Dx10Header extra;
    *dds = (Dds){};
    if (size < sizeof header) return fail("this DDS is cut short");
    memcpy(&header, bytes, sizeof header);
    bool is_dx10 = header.format_flags & FORMAT_FOUR_CC && memcmp(header.four_cc, "DX10", 4) == 0;
    size_t start = sizeof header + (is_dx10 ? sizeof extra : 0);
    if (size < start) return fail("this DDS is cut short");
    memcpy(&extra, bytes + sizeof header, start - sizeof header);
    if (header.caps[1] & CAPS_CUBE_OR_VOLUME)
        return fail("this DDS is a cube map or a volume; Kiln reads flat textures");
    if (!(is_dx10 ? choose_dx10_format(&extra, &header, &dds->format) : choose_format(&header, &dds->format)) ||
        !image_check_size(header.width, header.height))
        return false;
    dds->width = header.width;
    dds->height = header.height;
    size_t unpacked = 0;
    for (; dds->levels < MAX(header.levels, 1) && (dds->width | dds->height) >> dds->levels; dds->levels++)
        unpacked +=
            texture_level_size(dds->format, MAX(dds->width >> dds->levels, 1), MAX(dds->height >> dds->levels, 1));
    bool is_plain = dds->format == TEXTURE_RGBA8;
    if (size - start < (is_plain ? unpacked / 4 * (header.bits / 8) : unpacked)) return fail("this DDS is cut short");
    blob_append(&dds->data, is_plain ? NULL : bytes + start, unpacked);
    if (is_plain) unpack_pixels(&header, bytes + start, unpacked / 4, dds->data.items);
    return true;
}
