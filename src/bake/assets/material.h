// Materials, from Lua files or from another builder's values.
#pragma once

#include "bake/builder.h"

typedef struct {
    const char *name;
    float numbers[4]; // as an author would type them: a colour is sRGB
    uint32_t count;
    const char *texture; // an image's path, or a texture that this job has emitted
    uint32_t sampling;   // SAMPLE_ bits; the effect decides SAMPLE_LINEAR_DATA
} UniformValue;

typedef struct {
    const char *effect;
    const UniformValue *uniforms; // the rest keep the effect's defaults
    uint32_t uniform_count;
    uint8_t states_on, states_off; // STATE_ bits that differ from the effect's
} MaterialSource;

// Checks the material against its effect, emits it, and refers to the effect and the textures.
bool material_write(Job *job, const char *name, const MaterialSource *source);

extern const Builder material_builder;
