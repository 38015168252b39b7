// Four lanes at a time. The compiler's vector types become wasm SIMD in the browser and SSE or NEON in unit tests.
#pragma once

#include <math.h>
#include <stdint.h>
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// GCC refuses `?:` between a may_alias vector and the result of arithmetic, so it gets -fno-strict-aliasing instead.
#ifdef __clang__
#define FOUR_LANES __attribute__((vector_size(16), aligned(4), may_alias))
#else
#define FOUR_LANES __attribute__((vector_size(16), aligned(4)))
#endif
typedef float f32x4 FOUR_LANES;
typedef int32_t i32x4 FOUR_LANES;

#define SHUFFLE(a, b, x, y, z, w) __builtin_shufflevector(a, b, x, y, z, w)
#define SWIZZLE(v, x, y, z, w) __builtin_shufflevector(v, v, x, y, z, w)
#define LANE(v, i) __builtin_shufflevector(v, v, i, i, i, i)

static inline f32x4 splat(float value) {
    return (f32x4){value, value, value, value};
}

// The sum of the lanes, in every lane.
static inline f32x4 lane_sum(f32x4 v) {
    v += SWIZZLE(v, 1, 0, 3, 2);
    return v + SWIZZLE(v, 2, 3, 0, 1);
}

// A bit for each lane whose sign is set.
static inline uint32_t sign_bits(i32x4 v) {
#ifdef __wasm_simd128__
    return wasm_i32x4_bitmask(v);
#else
    return (uint32_t)((v[0] < 0) | (v[1] < 0) << 1 | (v[2] < 0) << 2 | (v[3] < 0) << 3);
#endif
}

static inline f32x4 lane_max(f32x4 a, f32x4 b) {
#ifdef __wasm_simd128__
    return (f32x4)wasm_f32x4_pmax((v128_t)a, (v128_t)b);
#else
    i32x4 less = a < b;
    return (f32x4)(((i32x4)b & less) | ((i32x4)a & ~less));
#endif
}

// The bits of `flip`'s signs applied to `v`.
static inline f32x4 flip_signs(f32x4 v, f32x4 flip) {
    return (f32x4)((i32x4)v ^ ((i32x4)flip & INT32_MIN));
}

static inline f32x4 lane_abs(f32x4 v) {
    return (f32x4)((i32x4)v & INT32_MAX);
}

static inline float max_of_three(f32x4 v) {
    return lane_max(lane_max(v, LANE(v, 1)), LANE(v, 2))[0];
}

static inline f32x4 lane_sqrt(f32x4 v) {
#ifdef __wasm_simd128__
    return (f32x4)wasm_f32x4_sqrt((v128_t)v);
#else
    return (f32x4){sqrtf(v[0]), sqrtf(v[1]), sqrtf(v[2]), sqrtf(v[3])};
#endif
}

static inline f32x4 lane_min(f32x4 a, f32x4 b) {
#ifdef __wasm_simd128__
    return (f32x4)wasm_f32x4_pmin((v128_t)a, (v128_t)b);
#else
    return -lane_max(-a, -b);
#endif
}
