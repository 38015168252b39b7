// In wasm a struct argument is copied through memory, which costs more than these two calls' own work. So, as the C
// library does for `getc`, a macro of the same name takes a shorter way. Nothing here is for a game to name.
#pragma once

#include "object.h"

KILN_API void kiln_object_set_position_xyz(kiln_object object, float x, float y, float z);
KILN_API void kiln_object_set_rotation_xyzw(kiln_object object, float x, float y, float z, float w);

// Without lines of its own, it leaves a call stack pointing at the game's.
#if __has_attribute(nodebug)
#define KILN_INLINE static inline __attribute__((always_inline, nodebug))
#else
#define KILN_INLINE static inline
#endif

KILN_INLINE void kiln_inline_set_position(kiln_object object, kiln_vec3 v) {
    kiln_object_set_position_xyz(object, v.x, v.y, v.z);
}

KILN_INLINE void kiln_inline_set_rotation(kiln_object object, kiln_quat q) {
    kiln_object_set_rotation_xyzw(object, q.x, q.y, q.z, q.w);
}

#define kiln_object_set_position(...) kiln_inline_set_position(__VA_ARGS__)
#define kiln_object_set_rotation(...) kiln_inline_set_rotation(__VA_ARGS__)
