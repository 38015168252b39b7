// Small image files, made to order. Each is added to an empty blob.
#pragma once

#include "bake/blob.h"

// The top left quarter is red and the rest is blue.
void image_make_png(Blob *file, int width, int height);
void image_make_jpeg(Blob *file, int width, int height);
void image_make_tga(Blob *file, int width, int height);
// A header, to which the caller adds the levels. With no `four_cc` the pixels are 24-bit BGR.
void image_make_dds_header(Blob *file, const char *four_cc, uint32_t width, uint32_t height, uint32_t levels);
