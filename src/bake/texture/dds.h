// Reads DDS files: DXT1, DXT3, DXT5 and uncompressed, with their mips.
#pragma once

#include "bake/blob.h"
#include "pack/formats.h"

#define IMAGE_MAX_SIDE 16384

typedef struct {
    TextureFormat format; // RGBA8 or a DXT
    uint32_t width, height, levels;
    Blob data; // the levels, as a texture entry holds them
} Dds;

bool is_dds(const uint8_t *bytes, size_t size);
// Free `dds->data` whether or not it fails.
bool dds_read(const uint8_t *bytes, size_t size, Dds *dds);
// Fails unless both sides are from 1 to IMAGE_MAX_SIDE.
bool image_check_size(uint32_t width, uint32_t height);
