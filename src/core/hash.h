// FNV-1a, for look-up tables and the state hash.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START 0xcbf29ce484222325u

static inline uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    for (size_t i = 0; i < size; i++) hash = (hash ^ ((const uint8_t *)data)[i]) * 0x100000001b3u;
    return hash;
}

// For a Table.
static inline uint32_t hash_fold(uint64_t hash) {
    return (uint32_t)(hash ^ hash >> 32);
}
