// Effects: what their files declare, which materials need too, and the builder that adds the shaders.
#pragma once

#include "bake/assets/material.h"
#include "bake/lua/value.h"

typedef struct {
    const char *name;
    const char *define; // switched on by a material that sets the uniform; may be NULL
    UniformType type;
    uint8_t stages;
    uint8_t at; // as in EffectUniform
    bool is_srgb;
    UniformValue fallback;
} DeclaredUniform;

typedef struct {
    const char *name, *path;
    EffectKind kind;
    const char *vertex, *fragment;
    const char *defines;  // as #define lines
    const char *feedback; // one name a line; may be NULL
    uint8_t states;
    float bounds_margin;
    DeclaredUniform *uniforms;
    uint32_t uniform_count;
    const char *uniform_names; // with spaces between
    uint8_t vector_count, texture_count;
} DeclaredEffect;

#define EFFECT_KINDS "surface post raw"
#define UNIFORM_TYPES "float vec2 vec3 vec4 color texture"

// Reads the effect of that name. All of the result lasts until the job ends.
bool effect_read(Job *job, const char *name, DeclaredEffect *effect);
// Reads what a file gives for a uniform.
UniformValue uniform_value_read(Value value, const DeclaredUniform *uniform);
// `states`, changed as a file's `render_states` says.
uint8_t render_states_read(Value value, uint8_t states);

extern const Builder effect_builder;
