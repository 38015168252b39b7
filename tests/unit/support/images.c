#include "support/images.h"

#include "core/memory.h"

#include <stb_image_write.h>
#include <string.h>

static void add_bytes(void *file, void *bytes, int size) {
    blob_append(file, bytes, (size_t)size);
}

static uint8_t *make_pixels(int width, int height) {
    uint8_t *rgb = memory_alloc((size_t)width * height * 3);
    for (int i = 0; i < width * height; i++)
        rgb[i * 3 + (i % width < width / 2 && i / width < height / 2 ? 0 : 2)] = 255;
    return rgb;
}

void image_make_png(Blob *file, int width, int height) {
    uint8_t *rgb = make_pixels(width, height);
    stbi_write_png_to_func(add_bytes, file, width, height, 3, rgb, 0);
    memory_free(rgb);
}

void image_make_jpeg(Blob *file, int width, int height) {
    uint8_t *rgb = make_pixels(width, height);
    stbi_write_jpg_to_func(add_bytes, file, width, height, 3, rgb, 95);
    memory_free(rgb);
}

void image_make_tga(Blob *file, int width, int height) {
    uint8_t *rgb = make_pixels(width, height);
    stbi_write_tga_to_func(add_bytes, file, width, height, 3, rgb);
    memory_free(rgb);
}

void image_make_dds_header(Blob *file, const char *four_cc, uint32_t width, uint32_t height, uint32_t levels) {
    uint32_t words[32] = {
        [1] = 124, [3] = height,    [4] = width,   [7] = levels, [19] = 32, [20] = four_cc ? 0x4 : 0x40,
        [22] = 24, [23] = 0xFF0000, [24] = 0xFF00, [25] = 0xFF};
    memcpy(words, "DDS ", 4);
    if (four_cc) memcpy(&words[21], four_cc, 4);
    blob_append(file, words, sizeof words);
}
