#include "bake/texture/containers.h"

#include "bake/bytes.h"
#include "bake/words.h"
#include "core/error.h"

#include <zlib.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"

enum {
    JPEG_FIRST_RESTART = 0xD0,
    JPEG_LAST_RESTART = 0xD7,
    JPEG_END = 0xD9,
    JPEG_SCAN = 0xDA,
    JPEG_JFIF = 0xE0,
    JPEG_EXIF = 0xE1,
    JPEG_ADOBE = 0xEE, // says which colour space the samples are in
    EXIF_ORIENTATION = 0x112,
};

bool is_png(const uint8_t *bytes, size_t size) {
    return size >= 8 && memcmp(bytes, PNG_SIGNATURE, 8) == 0;
}

bool is_jpeg(const uint8_t *bytes, size_t size) {
    return size >= 2 && bytes[0] == 0xFF && bytes[1] == 0xD8;
}

bool png_strip(const uint8_t *bytes, size_t size, Blob *stripped) {
    blob_append(stripped, bytes, 8);
    for (size_t at = 8; size - at >= 12;) {
        size_t length = read_number(bytes + at, 4, true);
        Word type = {(const char *)bytes + at + 4, 4};
        if (length > size - at - 12) break;
        if (word_is(type, "CgBI")) return fail("this PNG was rewritten for iOS, and browsers cannot read it");
        if (words_index("IHDR PLTE tRNS IDAT IEND", type) >= 0) {
            if (crc32(0, bytes + at + 4, (uInt)length + 4) != read_number(bytes + at + 8 + length, 4, true))
                return fail("this PNG is damaged: its %.4s chunk fails its checksum", type.text);
            blob_append(stripped, bytes + at, length + 12);
        }
        if (word_is(type, "IEND")) return true;
        at += length + 12;
    }
    return fail("this PNG is cut short");
}

static uint32_t exif_orientation(const uint8_t *segment, size_t size, uint32_t fallback) {
    if (size < 16 || memcmp(segment, "Exif\0", 6) != 0) return fallback;
    const uint8_t *tiff = segment + 6;
    size -= 6;
    bool is_big_endian = tiff[0] == 'M';
    size_t at = read_number(tiff + 4, 4, is_big_endian);
    uint32_t count = at <= size - 2 ? read_number(tiff + at, 2, is_big_endian) : 0;
    for (at += 2; count-- && size - at >= 12; at += 12)
        if (read_number(tiff + at, 2, is_big_endian) == EXIF_ORIENTATION)
            return read_number(tiff + at + 8, 2, is_big_endian);
    return fallback;
}

// The next marker that starts a segment or ends the picture, or `size`.
static size_t next_marker(const uint8_t *bytes, size_t size, size_t at) {
    for (; at + 1 < size; at++) {
        uint8_t code = bytes[at + 1];
        if (bytes[at] == 0xFF && code && code != 0xFF && (code < JPEG_FIRST_RESTART || code > JPEG_LAST_RESTART))
            return at;
    }
    return size;
}

bool jpeg_strip(const uint8_t *bytes, size_t size, Blob *stripped, uint32_t *orientation) {
    *orientation = 1;
    blob_append(stripped, bytes, 2);
    for (size_t at = next_marker(bytes, size, 2); at < size;) {
        uint8_t code = bytes[at + 1];
        if (code == JPEG_END) {
            blob_append(stripped, bytes + at, 2);
            return true;
        }
        size_t length = size - at >= 4 ? read_number(bytes + at + 2, 2, true) : 0;
        if (length < 2 || length > size - at - 2) break;
        size_t next = next_marker(bytes, size, at + 2 + length);
        if (code == JPEG_EXIF) *orientation = exif_orientation(bytes + at + 4, length - 2, *orientation);
        if (code <= JPEG_JFIF || code == JPEG_ADOBE)
            blob_append(stripped, bytes + at, code == JPEG_SCAN ? next - at : length + 2);
        at = next;
    }
    return fail("this JPEG is cut short");
}
