#include "bake/texture/texture.h"

#include "bake/check.h"
#include "core/memory.h"
#include "pack/dxt.h"
#include "support/images.h"

#include <stdio.h>

static Blob file;
static const TextureHeader *header;
static uint32_t stored_size;

// Bakes `file` and empties it. Whatever the name says, the bytes decide.
static const char *build(uint32_t cap) {
    char manifest[96];
    (void)snprintf(manifest, sizeof manifest, "return { assets = { 'a.png' }, max_texture_size = %u }", cap);
    bakery_put("AssetsToBuild.lua", manifest);
    bakery_put_bytes("a.png", file.items, file.count);
    file.count = 0;
    const char *error = bakery_build();
    header = error ? NULL : bakery_entry("game", ASSET_TEXTURE, "a.png", &stored_size);
    stored_size -= sizeof *header;
    return error;
}

static void assert_picture(TextureFormat format, uint32_t width, uint32_t height) {
    uint32_t x, y;
    uint8_t *rgba = image_decode((const uint8_t *)(header + 1), stored_size, &x, &y);
    assert_true(header->format == format && header->width == width && header->height == height && x == width &&
                y == height);
    const uint8_t *last = rgba + (width * height - 1) * 4;
    assert_true(rgba[0] > 240 && rgba[2] < 15 && last[0] < 15 && last[2] > 240 && last[3] == 255);
    memory_free(rgba);
}

static void assert_stripped(uint32_t at, const char *extra, size_t size) {
    Blob plain = file;
    file = (Blob){};
    blob_append(&file, plain.items, at);
    blob_append(&file, extra, size);
    blob_append(&file, plain.items + at, plain.count - at);
    assert_builds(build(2048));
    assert_int_equal(stored_size, plain.count);
    assert_memory_equal(header + 1, plain.items, plain.count);
    array_free(&plain);
}

BAKE_TEST(png_and_jpeg_are_packed_as_they_are_less_their_metadata) {
    static const char gamma[] = "\0\0\0\4gAMA\0\0\xB1\x8F\x0B\xFC\x61\x05";
    static const char exif[] = "\xFF\xE1\0\036Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0";
    image_make_png(&file, 16, 8);
    assert_stripped(33, gamma, sizeof gamma - 1);
    image_make_jpeg(&file, 16, 8);
    assert_stripped(2, exif, sizeof exif - 1);
    assert_has(bakery_report(), "a.png: its EXIF orientation is ignored");
}

BAKE_TEST(a_large_image_is_scaled_down_and_the_build_says_so) {
    image_make_png(&file, 100, 50);
    assert_builds(build(32));
    assert_picture(TEXTURE_PNG, 32, 16);
    assert_has(bakery_report(), "a.png: scaled down from 100 x 50 to 32 x 16");
    image_make_jpeg(&file, 64, 128);
    uint32_t original = file.count;
    assert_builds(build(64));
    assert_picture(TEXTURE_JPEG, 32, 64);
    assert_true(stored_size <= original);
}

BAKE_TEST(tga_and_plain_dds_become_png) {
    image_make_tga(&file, 8, 6);
    assert_builds(build(2048));
    assert_picture(TEXTURE_PNG, 8, 6);
    image_make_dds_header(&file, NULL, 3, 1, 0);
    blob_append(&file, "\0\0\xFF\0\xFF\0\xFF\0\0", 9);
    assert_builds(build(2048));
    assert_picture(TEXTURE_PNG, 3, 1);
}

BAKE_TEST(dds_keeps_its_mips_and_drops_those_above_the_cap) {
    image_make_dds_header(&file, "DXT1", 8, 8, 4);
    blob_append(&file, NULL, 32);
    blob_append(&file, "level 1.level 2.level 3.", 24);
    assert_builds(build(4));
    assert_true(header->format == TEXTURE_DXT1 && header->width == 4 && header->levels == 3 && stored_size == 24);
    assert_memory_equal(header + 1, "level 1.", 8);

    image_make_dds_header(&file, NULL, 2, 1, 2);
    blob_append(&file, "abcdefghi", 9);
    assert_builds(build(4));
    assert_true(header->format == TEXTURE_RGBA8 && header->levels == 2);
    assert_memory_equal(header + 1, "cba\377fed\377ihg\377", 12);

    image_make_dds_header(&file, "DXT1", 2, 1, 1);
    blob_append(&file, "\0\xF8\x1F\0\x04\0\0\0", 8);
    assert_builds(build(4));
    assert_picture(TEXTURE_PNG, 2, 1);
}

BAKE_TEST(dxt_blocks_decode_as_the_format_says) {
    uint8_t rgba[16];
    dxt_decode(TEXTURE_DXT1, (const uint8_t *)"\0\xF8\x1F\0\xE4\0\0\0", 4, 1, rgba);
    assert_memory_equal(rgba, ((uint8_t[]){255, 0, 0, 255, 0, 0, 255, 255, 170, 0, 85, 255, 85, 0, 170, 255}), 16);
    dxt_decode(TEXTURE_DXT1, (const uint8_t *)"\x1F\0\0\xF8\xE4\0\0\0", 4, 1, rgba);
    assert_memory_equal(rgba + 8, ((uint8_t[]){127, 0, 127, 255, 0, 0, 0, 0}), 8);
    dxt_decode(TEXTURE_DXT3, (const uint8_t *)"\x50\xFA\0\0\0\0\0\0\0\0\0\0\0\0\0\0", 4, 1, rgba);
    assert_true(rgba[3] == 0 && rgba[7] == 85 && rgba[11] == 170 && rgba[15] == 255);
    dxt_decode(TEXTURE_DXT5, (const uint8_t *)"\x46\0\x88\x0E\0\0\0\0\0\0\0\0\0\0\0\0", 4, 1, rgba);
    assert_true(rgba[3] == 70 && rgba[7] == 0 && rgba[11] == 60 && rgba[15] == 10);
    dxt_decode(TEXTURE_DXT5, (const uint8_t *)"\0\x32\xAA\x0F\0\0\0\0\0\0\0\0\0\0\0\0", 4, 1, rgba);
    assert_true(rgba[3] == 10 && rgba[7] == 40 && rgba[11] == 0 && rgba[15] == 255);
}

BAKE_TEST(a_damaged_image_gets_one_clear_line) {
    void (*makers[])(Blob *, int, int) = {image_make_png, image_make_jpeg, image_make_tga};
    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        makers[i](&file, 16, 16);
        file.count -= 8;
        assert_has(build(2048), "is cut short");
    }
    image_make_png(&file, 16, 16);
    file.items[45] ^= 1;
    assert_has(build(2048), "a.png: this PNG is damaged");
    image_make_dds_header(&file, "DXT5", 16384, 16384, 1);
    assert_has(build(2048), "this DDS is cut short");
    image_make_dds_header(&file, "DXT1", 20000, 4, 1);
    assert_has(build(2048), "it is 20000 x 4 pixels");
    image_make_dds_header(&file, "ATI2", 4, 4, 1);
    assert_has(build(2048), "has the format ATI2");
    blob_format(&file, "GIF89a, which Kiln does not read");
    assert_has(build(2048), "this is not a PNG, JPEG, TGA or DDS image");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        bake_test(png_and_jpeg_are_packed_as_they_are_less_their_metadata),
        bake_test(a_large_image_is_scaled_down_and_the_build_says_so),
        bake_test(tga_and_plain_dds_become_png),
        bake_test(dds_keeps_its_mips_and_drops_those_above_the_cap),
        bake_test(dxt_blocks_decode_as_the_format_says),
        bake_test(a_damaged_image_gets_one_clear_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
