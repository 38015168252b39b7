// Reading UTF-8.
#pragma once

#include <stdint.h>

#define UTF8_REPLACEMENT 0xFFFDu

static inline bool utf8_continues(char byte) {
    return (byte & 0xC0) == 0x80;
}

// The character at `*text`, which moves past it. Bytes that make none give UTF8_REPLACEMENT.
static inline uint32_t utf8_next(const char **text) {
    uint32_t character = (uint8_t)*(*text)++;
    if (character < 0x80) return character;
    if (character < 0xC2 || character > 0xF4) return UTF8_REPLACEMENT;
    int more = 1 + (character >= 0xE0) + (character >= 0xF0);
    for (character &= 0x3Fu >> more; more && utf8_continues(**text); more--)
        character = character << 6 | (*(*text)++ & 0x3F);
    return more ? UTF8_REPLACEMENT : character;
}
