// A small pack and a renderer without GL, for tests of the world and of what it sends.
#pragma once

#include "core/affine.h"
#include "core/error.h" // before cmocka, whose `fail` is a macro
#include "kiln.h"
#include "pack/pack.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

// Collects entries; `stage_pack` lays them out as a pack from memory_alloc, and starts afresh.
void stage_add(AssetKind kind, const char *name, const void *bytes, uint32_t size);
uint8_t *stage_pack(uint32_t *size);

// Mounts the unit cubes "meshes/box" and "meshes/other", and "effects/lit" and "effects/transparent", each with the
// uniform `color`. Frames go to the renderer's lists.
int stage_setup(void **state);
// Destroys every object, and puts the clock's settings back.
int stage_clear(void **state);

kiln_object stage_box(kiln_vec3 position);
// Where the renderer has the draw in an object's slot, and its style's flags.
Affine stage_drawn_transform(uint32_t slot);
uint32_t stage_drawn_flags(uint32_t slot);
kiln_vec3 stage_drawn_position(kiln_object object);

#define assert_vec3_near(actual, x_, y_, z_, tolerance)                                                                \
    do {                                                                                                               \
        kiln_vec3 value_ = (actual);                                                                                   \
        assert_float_equal(value_.x, (x_), (tolerance));                                                               \
        assert_float_equal(value_.y, (y_), (tolerance));                                                               \
        assert_float_equal(value_.z, (z_), (tolerance));                                                               \
    } while (0)

// Takes the pending error, which must hold this text.
void assert_error_has(const char *text);
