// The one copy of the stb libraries' code.
#include <stdlib.h>
#include <zlib.h>

// zlib packs tighter than stb's own deflate.
static unsigned char *deflate_bytes(unsigned char *data, int size, int *packed_size, int) {
    uLongf capacity = compressBound((uLong)size);
    unsigned char *packed = malloc(capacity);
    if (!packed || compress2(packed, &capacity, data, (uLong)size, Z_DEFAULT_COMPRESSION) != Z_OK) {
        free(packed);
        return NULL;
    }
    *packed_size = (int)capacity;
    return packed;
}

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_FAILURE_USERMSG
#include <stb_image.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS deflate_bytes
#include <stb_image_write.h>

#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STBIR_NO_SIMD
#include <stb_image_resize2.h>

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_assert(condition) ((void)0)
#include <stb_truetype.h>
