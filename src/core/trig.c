#include "core/trig.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

// Past this the reductions below are not exact. What fmod then loses is less than the angle's own rounding.
#define LARGE_ANGLE 1e6f
// Adding this rounds to a whole number, and leaves it in the low bits.
#define ROUNDER 0x1.8p52

typedef double f64x2 __attribute__((vector_size(16)));

typedef union {
    double value;
    uint64_t bits;
} Double;

// The Taylor series of (sin x - x) / x^3 and (cos x - 1) / x^2, side by side. It is not const, because engines load a
// vector faster than they build a constant one.
f64x2 trig_series[8] = {
    {-1.0 / 6, -1.0 / 2},
    {1.0 / 120, 1.0 / 24},
    {-1.0 / 5040, -1.0 / 720},
    {1.0 / 362880, 1.0 / 40320},
    {-1.0 / 39916800, -1.0 / 3628800},
    {1.0 / 6227020800, 1.0 / 479001600},
    {-1.0 / 1307674368000, -1.0 / 87178291200},
    {1.0 / 355687428096000, 1.0 / 20922789888000},
};

static struct {
    double angle, sines[4]; // at each quarter turn from what is left of the angle
    uint32_t turns;
} last = {.sines = {0, 1, 0, -1}};

// Sine and cosine are worked out together and kept, as a call for one is usually followed by a call for the other.
static void work_out(double angle) {
    last.angle = angle;
    if (__builtin_expect(!(fabs(angle) < LARGE_ANGLE), 0)) angle = fmod(angle, 2 * M_PI);
    Double rounded = {angle * M_2_PI + ROUNDER};
    double turns = rounded.value - ROUNDER;
    // A quarter turn in three parts, the first two short enough to multiply exactly.
    double x = angle - turns * 0x1.921fb544p0 - turns * 0x1.0b4611a6p-34 - turns * 0x1.3198a2e037073p-69;
    const f64x2 *c = trig_series;
    f64x2 square = {x * x, x * x}, fourth = square * square, lead = {x, 1};
    f64x2 tail = (c[4] + square * c[5]) + fourth * (c[6] + square * c[7]);
    f64x2 series = square * ((c[0] + square * c[1]) + fourth * ((c[2] + square * c[3]) + fourth * tail));
    f64x2 pair = x == 0 ? lead : lead + lead * series; // the sum would lose the sign of -0
    memcpy(last.sines, (f64x2[]){pair, -pair}, sizeof last.sines);
    last.turns = (uint32_t)rounded.bits;
}

double sine_turned(double angle, int quarters) {
    if ((Double){angle}.bits != (Double){last.angle}.bits) work_out(angle);
    return last.sines[(last.turns + (uint32_t)quarters) & 3];
}

// A float needs so few terms that the sine's series alone can span half a turn.
__attribute__((always_inline)) inline float sine_turned_float(float angle, int quarters) {
    double wide = angle;
    if (__builtin_expect(!(fabsf(angle) < LARGE_ANGLE), 0)) {
        double turns = wide * (M_1_PI / 2);
        wide = (turns - rint(turns)) * (2 * M_PI);
    }
    double lead = quarters ? 0.5 : -0.0, half_turns = rint(wide * M_1_PI + lead);
    double x = wide - (half_turns - lead) * M_PI, square = x * x, fourth = square * square;
    // A loop over objects waits on the longest chain of operations here, so the terms and the sign go side by side.
    x = (Double){.bits = (Double){x}.bits ^ (Double){half_turns + ROUNDER}.bits << 63}.value;
    const f64x2 *c = trig_series;
    double cube = x * square, seventh = cube * fourth;
    return (float)((x + cube * (c[0][0] + square * c[1][0])) +
                   (seventh * (c[2][0] + square * c[3][0]) + seventh * fourth * (c[4][0] + square * c[5][0])));
}

#ifdef __wasm__
double sin(double angle) {
    return sine_turned(angle, 0);
}

double cos(double angle) {
    return sine_turned(angle, 1);
}

float sinf(float angle) {
    return sine_turned_float(angle, 0);
}

float cosf(float angle) {
    return sine_turned_float(angle, 1);
}
#endif
