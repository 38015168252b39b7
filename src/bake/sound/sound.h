// Sounds: files that the browser decodes, and samples that a Lua asset computes.
#pragma once

#include "bake/builder.h"
#include "sound/format.h"

extern const Builder sound_builder;

#define SOUND_MAX_SECONDS 1200

// Reads the channels, rate and length of a WAV, OGG or MP3 file, whatever its name. Fails if it is none, or is damaged.
bool sound_probe(const uint8_t *bytes, size_t size, SoundHeader *header);

// Appends one channel's blocks.
void adpcm_encode(const int16_t *samples, uint32_t count, Blob *blocks);
