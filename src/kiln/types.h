/// # Types
/// Space is right-handed with Y up, in metres, seconds and radians. An unrotated object faces -Z.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define KILN_API extern "C"
#else
#define KILN_API
#endif

// Marks a function that the game may define and the engine calls.
#define KILN_CALLBACK KILN_API

// In a descriptor a field left at 0 takes its default. Write KILN_ZERO to ask for a real zero.
#define KILN_ZERO (-0.0f)

typedef struct {
    float x, y;
} kiln_vec2;

typedef struct {
    float x, y, z;
} kiln_vec3;

typedef struct {
    float x, y, z, w;
} kiln_quat;

/// sRGB from 0 to 1, as a colour picker shows it. A red, green or blue over 16 is refused: 255 is a mistake.
typedef struct {
    float r, g, b, a;
} kiln_color;

/// A thing in the world. Cameras and lights are objects too. An id of 0 is "none", as for every handle.
typedef struct {
    uint32_t id;
} kiln_object;

/// Triangles that any number of objects can share.
typedef struct {
    uint32_t id;
} kiln_mesh;

/// An effect with values for its uniforms.
typedef struct {
    uint32_t id;
} kiln_material;

/// An image from the pack, or a picture that a camera draws.
typedef struct {
    uint32_t id;
} kiln_texture;

/// Nodes, meshes, materials and clips from a 3D file.
typedef struct {
    uint32_t id;
} kiln_model;

/// A camera's picture in a part of the canvas or in a texture.
typedef struct {
    uint32_t id;
} kiln_view;
