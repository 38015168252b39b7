// A depth texture with a framebuffer for each layer or face.
#pragma once

#include "render/gl/internal.h"

typedef struct {
    GLenum target; // GL_TEXTURE_2D_ARRAY or GL_TEXTURE_CUBE_MAP
    uint32_t unit, layers;
    uint32_t size;
    GLuint texture, framebuffers[6];
} ShadowMap;

// For a new context. Shaders sample the map even while nothing casts, so this makes a tiny one.
void shadow_map_create(ShadowMap *map);

// Draws consecutive depth-only passes into its layers.
void shadow_map_draw(ShadowMap *map, uint32_t size, uint32_t first_pass);
