// Four bits a sample. Each block gets the predictor and step that come closest, which suits synthesised tones.
#include "bake/sound/sound.h"

#include <math.h>
#include <string.h>

#define LARGEST_STEP_CODE 223

typedef struct {
    int8_t first, second; // of the last sample and of the one before it, in 64ths
} Weights;

typedef struct {
    uint8_t bytes[ADPCM_BLOCK_BYTES];
    int32_t last, before; // as the decoder will have them after the block
    uint64_t error;
} Attempt;

static int32_t clamp(int32_t value, int32_t low, int32_t high) {
    return MIN(MAX(value, low), high);
}

static int32_t predict(Weights weights, int32_t last, int32_t before) {
    return (weights.first * last + weights.second * before) >> 6;
}

// `samples` has the two before the block at -1 and -2.
static Weights least_squares(const int32_t *samples) {
    double xx = 1, xy = 0, yy = 1, xs = 0, ys = 0;
    for (int i = 0; i < ADPCM_BLOCK_SAMPLES; i++) {
        double x = samples[i - 1], y = samples[i - 2];
        xx += x * x, xy += x * y, yy += y * y, xs += x * samples[i], ys += y * samples[i];
    }
    double scale = 64 / MAX(xx * yy - xy * xy, 1);
    return (Weights){(int8_t)fmin(fmax(round((xs * yy - ys * xy) * scale), -128), 127),
                     (int8_t)fmin(fmax(round((ys * xx - xs * xy) * scale), -64), 64)};
}

// The smallest that reaches every sample from its prediction.
static int step_code_for(const int32_t *samples, Weights weights) {
    int32_t widest = 0, code = 0;
    for (int i = 0; i < ADPCM_BLOCK_SAMPLES; i++) {
        int32_t miss = samples[i] - predict(weights, samples[i - 1], samples[i - 2]);
        widest = MAX(widest, MAX(miss, -miss));
    }
    while (code < LARGEST_STEP_CODE && adpcm_step((uint8_t)code) * 7 < widest) code++;
    return code;
}

static Attempt attempt(const int32_t *samples, Weights weights, uint8_t code) {
    Attempt made = {{(uint8_t)weights.first, (uint8_t)weights.second, code}, samples[-1], samples[-2], 0};
    int32_t step = adpcm_step(code);
    for (int i = 0; i < ADPCM_BLOCK_SAMPLES; i++) {
        int32_t guess = predict(weights, made.last, made.before), miss = samples[i] - guess;
        int32_t nibble = clamp((miss + (miss < 0 ? -step : step) / 2) / step, -8, 7);
        made.bytes[3 + i / 2] |= (uint8_t)((nibble & 15) << i % 2 * 4);
        made.before = made.last;
        made.last = clamp(guess + nibble * step, INT16_MIN, INT16_MAX);
        made.error += (uint64_t)((int64_t)(samples[i] - made.last) * (samples[i] - made.last));
    }
    return made;
}

void adpcm_encode(const int16_t *samples, uint32_t count, Blob *blocks) {
    int32_t window[2 + ADPCM_BLOCK_SAMPLES] = {}, *block = window + 2;
    for (uint32_t at = 0; at < count; at += ADPCM_BLOCK_SAMPLES) {
        for (uint32_t i = 0; i < ADPCM_BLOCK_SAMPLES; i++) block[i] = samples[MIN(at + i, count - 1)];
        const Weights choices[] = {{0, 0}, {62, 0}, least_squares(block)};
        Attempt best = {.error = UINT64_MAX};
        for (size_t choice = 0; choice < COUNT_OF(choices); choice++) {
            int code = step_code_for(block, choices[choice]);
            for (int nudge = -6; nudge <= 3; nudge += 3) {
                Attempt made = attempt(block, choices[choice], (uint8_t)clamp(code + nudge, 0, LARGEST_STEP_CODE));
                if (made.error < best.error) best = made;
            }
        }
        blob_append(blocks, best.bytes, sizeof best.bytes);
        block[-1] = best.last;
        block[-2] = best.before;
    }
}
