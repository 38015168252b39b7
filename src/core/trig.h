// Sine and cosine without a branch on the quadrant. Games call them with scattered angles for every object, and the
// C library's versions spend most of their time on mispredicted branches. In the browser these take their place.
#pragma once

#include <math.h>
#include <stdint.h>

typedef double f64x2 __attribute__((vector_size(16)));

// The sine of `angle` plus some quarter turns, within 2 units in the last place.
static inline double sine_turned(double angle, int64_t quarters) {
    // Past this the reduction below is not exact. What fmod loses is less than the angle's own rounding.
    if (__builtin_expect(!(fabs(angle) < 1e6), 0)) angle = fmod(angle, 2 * M_PI);
    // Adding 1.5 * 2^52 rounds to a whole number, and leaves it in the low bits.
    union {
        double value;
        int64_t bits;
    } rounded = {angle * M_2_PI + 0x1.8p52};
    double turns = rounded.value - 0x1.8p52;
    // A quarter turn in three parts, the first two short enough to multiply exactly.
    double x = angle - turns * 0x1.921fb544p0 - turns * 0x1.0b4611a6p-34 - turns * 0x1.3198a2e037073p-69;

    // The Taylor series of (sin x - x) / x^3 and (cos x - 1) / x^2, side by side.
    f64x2 square = {x * x, x * x}, fourth = square * square;
    f64x2 low = (f64x2){-1.0 / 6, -1.0 / 2} + square * (f64x2){1.0 / 120, 1.0 / 24};
    f64x2 second = (f64x2){-1.0 / 5040, -1.0 / 720} + square * (f64x2){1.0 / 362880, 1.0 / 40320};
    f64x2 third = (f64x2){-1.0 / 39916800, -1.0 / 3628800} + square * (f64x2){1.0 / 6227020800, 1.0 / 479001600};
    f64x2 high = (f64x2){-1.0 / 1307674368000, -1.0 / 87178291200} +
                 square * (f64x2){1.0 / 355687428096000, 1.0 / 20922789888000};
    f64x2 series = low + fourth * (second + fourth * (third + fourth * high));
    union {
        f64x2 both;
        uint64_t bits[2];
        double value;
    } result = {(f64x2){x, 1} + (f64x2){x, 1} * square * series};

    uint64_t quadrant = (uint64_t)(rounded.bits + quarters), odd = 0 - (quadrant & 1);
    result.bits[0] = ((result.bits[0] & ~odd) | (result.bits[1] & odd)) ^ (quadrant >> 1 << 63);
    return result.value;
}
