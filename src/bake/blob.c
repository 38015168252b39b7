#include "bake/blob.h"

#include "core/error.h"
#include "core/memory.h"

#include <stdio.h>
#include <string.h>

uint32_t blob_append(Blob *blob, const void *data, size_t size) {
    uint32_t offset = blob->count;
    if (size >= INT32_MAX - offset) fatal(memory_exhausted);
    uint8_t *added = array_extend(blob, (uint32_t)size + 1);
    blob->count--;
    if (data && size) memcpy(added, data, size);
    return offset;
}

uint32_t blob_vformat(Blob *blob, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    uint32_t offset = blob_append(blob, NULL, length);
    (void)vsnprintf((char *)blob->items + offset, length + 1, format, again);
    va_end(again);
    return offset;
}

uint32_t blob_format(Blob *blob, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    uint32_t offset = blob_vformat(blob, format, arguments);
    va_end(arguments);
    return offset;
}

uint32_t blob_text(Blob *blob, const char *text) {
    return text ? blob_append(blob, text, strlen(text) + 1) : 0;
}

void blob_align(Blob *blob, uint32_t multiple) {
    blob_append(blob, NULL, (multiple - blob->count % multiple) % multiple);
}
