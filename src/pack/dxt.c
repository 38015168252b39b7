#include "pack/dxt.h"

#include <string.h>

static void decode_palette(const uint8_t *block, bool may_be_clear, uint8_t palette[4][4]) {
    uint16_t ends[2];
    memcpy(ends, block, sizeof ends);
    memset(palette, 255, 16);
    for (int i = 0; i < 2; i++) {
        palette[i][0] = (uint8_t)(((ends[i] >> 11) * 255 + 15) / 31);
        palette[i][1] = (uint8_t)(((ends[i] >> 5 & 63) * 255 + 31) / 63);
        palette[i][2] = (uint8_t)(((ends[i] & 31) * 255 + 15) / 31);
    }
    bool three_colors = may_be_clear && ends[0] <= ends[1];
    for (int channel = 0; channel < 3; channel++) {
        int a = palette[0][channel], b = palette[1][channel];
        palette[2][channel] = (uint8_t)(three_colors ? (a + b) / 2 : (2 * a + b + 1) / 3);
        palette[3][channel] = (uint8_t)((a + 2 * b + 1) / 3);
    }
    if (three_colors) memset(palette[3], 0, 4);
}

static uint8_t interpolated_alpha(uint64_t block, uint32_t pixel) {
    uint32_t a = block & 255, b = block >> 8 & 255, code = block >> (16 + 3 * pixel) & 7;
    uint32_t steps = a > b ? 7 : 5;
    if (code < 2) return (uint8_t)(code ? b : a);
    if (code > steps) return code == 7 ? 255 : 0;
    return (uint8_t)(((steps + 1 - code) * a + (code - 1) * b + steps / 2) / steps);
}

void dxt_decode(TextureFormat format, const uint8_t *blocks, uint32_t width, uint32_t height, uint8_t *rgba) {
    for (uint32_t top = 0; top < height; top += 4) {
        for (uint32_t left = 0; left < width; left += 4, blocks += 8) {
            uint64_t alphas;
            memcpy(&alphas, blocks, sizeof alphas);
            blocks += format == TEXTURE_DXT1 ? 0 : 8;
            uint8_t palette[4][4];
            decode_palette(blocks, format == TEXTURE_DXT1, palette);
            for (uint32_t pixel = 0; pixel < 16; pixel++) {
                uint32_t x = left + pixel % 4, y = top + pixel / 4;
                if (x >= width || y >= height) continue;
                uint8_t *out = rgba + ((size_t)y * width + x) * 4;
                memcpy(out, palette[blocks[4 + pixel / 4] >> pixel % 4 * 2 & 3], 4);
                if (format == TEXTURE_DXT3)
                    out[3] = (uint8_t)((alphas >> 4 * pixel & 15) * 17);
                else if (format == TEXTURE_DXT5)
                    out[3] = interpolated_alpha(alphas, pixel);
            }
        }
    }
}
