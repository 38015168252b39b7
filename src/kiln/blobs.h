/// # Blobs
/// A blob is an object whose mesh is the surface round shapes that melt into each other, made anew for every frame in
/// which they have moved. Needs the feature `blobs`.
/// @feature blobs
#pragma once

#include "types.h"

typedef struct {
    kiln_vec3 position;     ///< Default the origin.
    kiln_object parent;     ///< Default none.
    kiln_material material; ///< Default `effects/lit`.
    kiln_vec3 size;         ///< Of the box, centred on the blob, at which the surface is cut off. Default 2.
    uint32_t resolution;    ///< Samples along the longest side of that box, from 4 to 128. Default 48.
    float smoothness;       ///< Shapes nearer to each other than this many metres start to merge. Default 0.3.
} kiln_blob_desc;

typedef enum { KILN_BLOB_SPHERE, KILN_BLOB_BOX, KILN_BLOB_CAPSULE, KILN_BLOB_TORUS } kiln_blob_shape;

typedef struct {
    kiln_blob_shape shape; ///< Default a sphere. A capsule stands upright and a torus lies flat.
    kiln_vec3 position;    ///< Relative to the blob. Default its centre.
    kiln_quat rotation;    ///< Default unrotated.
    float radius;          ///< Of a sphere, a capsule, or a torus to the middle of its tube. Default 0.25.
    float height;          ///< Of a capsule, from tip to tip. Default 1.
    float tube_radius;     ///< Of a torus. Default 0.1.
    kiln_vec3 size;        ///< Of a box. Default 0.5.
    kiln_color tint;       ///< Colours the surface near the shape. Default white.
    bool subtract;         ///< Carves the shape out of the others.
} kiln_blob_shape_desc;

/// Makes a blob with no shapes yet.
KILN_API kiln_object kiln_blob_create(const kiln_blob_desc *desc);

/// Adds a shape, which is a child object of the blob: move, turn, scale, tint, hide or destroy it.
/// @optional desc
KILN_API kiln_object kiln_blob_add(kiln_object blob, const kiln_blob_shape_desc *desc);

/// Changes how far apart a blob's shapes start to merge. At 0 they meet in sharp creases.
KILN_API void kiln_blob_set_smoothness(kiln_object blob, float smoothness);
