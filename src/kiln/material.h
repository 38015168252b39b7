/// # Materials and textures
/// In Lua, a name may stand wherever a mesh, material or texture is taken.
#pragma once

#include "types.h"

/// The material of this name in the pack; every call gives the same one. An effect's name gives its defaults.
KILN_API kiln_material kiln_material_load(const char *name);

/// A new material with the same effect and values.
KILN_API kiln_material kiln_material_clone(kiln_material material);

/// Frees a clone that no object uses any more.
KILN_API void kiln_material_destroy(kiln_material material);

/// Changes a uniform for every object that uses the material. Give as many numbers as its type has.
KILN_API void kiln_material_set(kiln_material material, const char *uniform, const float *values,
                                uint32_t values_count);

/// Changes a `float` uniform.
/// @lua none
KILN_API void kiln_material_set_float(kiln_material material, const char *uniform, float value);

/// Changes a `color` uniform.
/// @lua none
KILN_API void kiln_material_set_color(kiln_material material, const char *uniform, kiln_color color);

/// Changes a `texture` uniform.
KILN_API void kiln_material_set_texture(kiln_material material, const char *uniform, kiln_texture texture);

/// The image of this name in the pack; every call gives the same one.
KILN_API kiln_texture kiln_texture_load(const char *name);

/// A texture for a view to draw into, at most 4096 pixels a side.
KILN_API kiln_texture kiln_texture_create(uint32_t width, uint32_t height);

/// Frees a texture made by `create`. Materials that still use it show white.
KILN_API void kiln_texture_destroy(kiln_texture texture);

/// Width and height in pixels.
KILN_API kiln_vec2 kiln_texture_size(kiln_texture texture);
