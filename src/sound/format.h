// An ASSET_SOUND entry, and what the engine tells web/element/sound to do with it.
#pragma once

#include <stdint.h>

// Stored in packs: add at the end only.
typedef enum {
    SOUND_FILE,  // a WAV, OGG or MP3 file, which the browser decodes
    SOUND_ADPCM, // one channel after the other, each in blocks
} SoundFormat;

// A block is two signed weights, in 64ths, that predict a sample from the last two; a byte for `adpcm_step`; and 64
// signed nibbles, low one first, each the steps to add to the prediction. The sum is clamped to 16 bits.
#define ADPCM_BLOCK_SAMPLES 64
#define ADPCM_BLOCK_BYTES 35

static inline int32_t adpcm_step(uint8_t code) {
    return (16 + (code & 15)) << (code >> 4) >> 4;
}

// Followed by the data.
typedef struct {
    uint32_t format; // SoundFormat
    uint32_t channels;
    uint32_t rate;   // frames per second
    uint32_t frames; // a frame is a sample of each channel
} SoundHeader;

typedef enum { SOUND_LOAD, SOUND_PLAY, SOUND_CHANGE, SOUND_STOP } SoundVerb;

// What may change while a sound plays.
typedef struct {
    float gain, pitch;
    float x, y, z; // in the listener's space
} SoundMix;

// After SOUND_LOAD the next post on "sound.data" is the entry.
typedef struct {
    uint32_t verb, voice, asset, loop;
    float offset, fade;
    float distance; // 0 if it comes from nowhere in particular
    SoundMix mix;
} SoundCommand;
