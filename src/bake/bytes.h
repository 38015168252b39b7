// Numbers as files store them.
#pragma once

#include <stdint.h>

static inline uint32_t read_number(const uint8_t *bytes, uint32_t size, bool is_big_endian) {
    uint32_t value = 0;
    for (uint32_t i = 0; i < size; i++) value = value << 8 | bytes[is_big_endian ? i : size - 1 - i];
    return value;
}
