// Growable bytes, for entries and for text. All zeroes is an empty one; give it to array_free when done.
#pragma once

#include "core/array.h"

#include <stdarg.h>

typedef ARRAY(uint8_t) Blob;

// Each returns the offset of what it added, and keeps a zero after the last byte. NULL data adds zeroes.
uint32_t blob_append(Blob *blob, const void *data, size_t size);
uint32_t blob_format(Blob *blob, const char *format, ...) __attribute__((format(printf, 2, 3)));
uint32_t blob_vformat(Blob *blob, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
// Adds a string with its terminator, and gives the Text for it. NULL adds nothing and gives 0.
uint32_t blob_text(Blob *blob, const char *text);
void blob_align(Blob *blob, uint32_t multiple);

static inline const char *blob_string(const Blob *blob) {
    return blob->count ? (const char *)blob->items : "";
}
