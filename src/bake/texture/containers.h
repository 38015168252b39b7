// Copies of PNG and JPEG files that hold the pixels and nothing else. With no orientation, gamma or colour profile
// left, every browser decodes the values that are stored; and a photo's place and owner are not published.
#pragma once

#include "bake/blob.h"

bool is_png(const uint8_t *bytes, size_t size);
bool is_jpeg(const uint8_t *bytes, size_t size);

// Both fail on a file that is damaged or cut short.
bool png_strip(const uint8_t *bytes, size_t size, Blob *stripped);
// `orientation` gets the EXIF value: 1 if the picture is stored upright.
bool jpeg_strip(const uint8_t *bytes, size_t size, Blob *stripped, uint32_t *orientation);
