// S3TC blocks to pixels, for the baker and for browsers that lack the extension.
#pragma once

#include "pack/formats.h"

// Writes `width` * `height` RGBA pixels, top row first.
void dxt_decode(TextureFormat format, const uint8_t *blocks, uint32_t width, uint32_t height, uint8_t *rgba);
