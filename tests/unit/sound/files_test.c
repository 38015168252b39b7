#include "bake/sound/sound.h"
#include "support/sounds.h"
#include "support/stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool probe(const char *path, uint32_t bytes_cut, SoundHeader *header) {
    Blob file = {};
    sound_make_file(&file, path);
    bool read = sound_probe(file.items, file.count - bytes_cut, header);
    array_free(&file);
    return read;
}

static void lengths_are_read(void **) {
    SoundHeader header;
    assert_true(probe(".wav", 0, &header));
    assert_memory_equal(&header, &((SoundHeader){SOUND_FILE, 2, 8000, 2}), sizeof header);
    assert_true(probe(".ogg", 0, &header));
    assert_memory_equal(&header, &((SoundHeader){SOUND_FILE, 1, 8000, 4000}), sizeof header);
    assert_true(probe(".mp3", 0, &header));
    assert_memory_equal(&header, &((SoundHeader){SOUND_FILE, 1, 32000, 3 * 1152}), sizeof header);
    assert_false(probe(".wav", 2, &header));
    assert_error_has("cut short");
    assert_false(sound_probe((const uint8_t *)"<html>", 6, &header));
    assert_error_has("not a WAV, OGG or MP3");
}

static void a_chord_survives_adpcm(void **) {
    enum { COUNT = 6400 };
    static int16_t samples[COUNT];
    for (int i = 0; i < COUNT; i++) samples[i] = (int16_t)(16000 * sin(i * 0.125) + 12000 * sin(i * 0.188));
    Blob blocks = {};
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
        cmocka_unit_test(a_chord_survives_adpcm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
