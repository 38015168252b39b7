// The save: bytes under keys. A value's first byte says how the rest is read, and is stored in visitors' browsers.
#pragma once

#include <stdint.h>

enum { SAVE_TEXT = 't', SAVE_NUMBER = 'n', SAVE_LUA = 'l' };

#define SAVE_KEY_BYTES 128
#define SAVE_KEYS 1024
#define SAVE_BYTES (256u << 10)

// The text after the type, or NULL if the key has nothing of that type.
const char *save_get(const char *key, char type);
// NULL removes the key. Past the limits it fails and changes nothing.
bool save_set(const char *key, char type, const char *text);

// For the page, before the game starts: a stored key, a zero and its value.
uint32_t save_restore(const void *bytes, uint32_t size);
