// Textures, from image files or from another builder's bytes. Both ways apply the project's size cap.
#pragma once

#include "bake/builder.h"

// Emits a PNG, JPEG, TGA or DDS file, whichever the bytes are.
bool texture_write(Job *job, const char *name, const uint8_t *bytes, size_t size);
// Emits RGBA pixels, top row first.
bool texture_write_pixels(Job *job, const char *name, const uint8_t *rgba, uint32_t width, uint32_t height);
// The RGBA pixels of such a file, for memory_free; fails and returns NULL if it is damaged.
uint8_t *image_decode(const uint8_t *bytes, size_t size, uint32_t *width, uint32_t *height);

extern const Builder texture_builder;
