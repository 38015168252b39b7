#include "bake/sound/sound.h"
#include "support/stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Two stereo frames at 8000 Hz, after a chunk of odd length.
static const char wav[] = "RIFF\0\0\0\0WAVEJUNK\1\0\0\0x\0fmt \20\0\0\0\1\0\2\0\x40\x1f\0\0\0\x7d\0\0\4\0\20\0"
                          "data\10\0\0\0abcdefgh";
// One page of mono Vorbis at 8000 Hz that ends at sample 4000.
static const char ogg[] = "OggS\0\6\xa0\x0f\0\0\0\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\1\20\1vorbis\0\0\0\0\1\x40\x1f\0\0";
// An empty tag, then three frames of 32 kbit/s at 32000 Hz.
static uint8_t mp3[10 + 3 * 144] = "ID3\4";

static void lengths_are_read(void **state) {
    (void)state;
    SoundHeader header;
    for (int frame = 0; frame < 3; frame++) memcpy(mp3 + 10 + frame * 144, (uint8_t[]){0xff, 0xfb, 0x18, 0xc0}, 4);
    assert_true(sound_probe((const uint8_t *)wav, sizeof wav - 1, &header));
    assert_memory_equal(&header, &((SoundHeader){SOUND_FILE, 2, 8000, 2}), sizeof header);
    assert_true(sound_probe((const uint8_t *)ogg, sizeof ogg - 1, &header));
    assert_memory_equal(&header, &((SoundHeader){SOUND_FILE, 1, 8000, 4000}), sizeof header);
    assert_true(sound_probe(mp3, sizeof mp3, &header));
    assert_memory_equal(&header, &((SoundHeader){SOUND_FILE, 1, 32000, 3 * 1152}), sizeof header);
    assert_false(sound_probe((const uint8_t *)wav, sizeof wav - 3, &header));
    assert_error_has("cut short");
    assert_false(sound_probe((const uint8_t *)"<html>", 6, &header));
    assert_error_has("not a WAV, OGG or MP3");
}

static void damage_is_refused_or_harmless(void **state) {
    (void)state;
    const void *files[] = {wav, ogg, mp3};
    const size_t sizes[] = {sizeof wav, sizeof ogg, sizeof mp3};
    for (uint32_t round = 0; round < 30000; round++) {
        size_t size = round % 2 ? sizes[round % 3] : (size_t)kiln_random(1, (float)sizes[round % 3]);
        uint8_t *bytes = memcpy(malloc(size), files[round % 3], size);
        bytes[(size_t)kiln_random(0, (float)size)] = (uint8_t)kiln_random(0, 256);
        SoundHeader header;
        bool read = sound_probe(bytes, size, &header);
        assert_true(read == !error_take() && (!read || (header.frames && header.rate)));
        free(bytes);
    }
}

static void a_chord_survives_adpcm(void **state) {
    (void)state;
    enum { COUNT = 6400 };
    static int16_t samples[COUNT];
    for (int i = 0; i < COUNT; i++) samples[i] = (int16_t)(16000 * sin(i * 0.125) + 12000 * sin(i * 0.188));
    Blob blocks = {0};
    adpcm_encode(samples, COUNT, &blocks);
    assert_int_equal(blocks.count, COUNT / ADPCM_BLOCK_SAMPLES * ADPCM_BLOCK_BYTES);
    double signal = 0, noise = 0;
    for (int i = 0, last = 0, before = 0; i < COUNT; i++) {
        const uint8_t *block = blocks.items + i / 64 * ADPCM_BLOCK_BYTES;
        int nibble = ((block[3 + i % 64 / 2] >> i % 2 * 4 & 15) ^ 8) - 8;
        int sample = (((int8_t)block[0] * last + (int8_t)block[1] * before) >> 6) + nibble * adpcm_step(block[2]);
        before = last;
        last = sample;
        signal += pow(samples[i], 2);
        noise += pow(samples[i] - sample, 2);
    }
    assert_true(10 * log10(signal / noise) > 45);
    array_free(&blocks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_are_read),
        cmocka_unit_test(damage_is_refused_or_harmless),
        cmocka_unit_test(a_chord_survives_adpcm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
