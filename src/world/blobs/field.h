// A signed distance field: negative inside. It never changes faster than distance, so a far value vouches for its
// neighbourhood.
#pragma once

#include "core/affine.h"

// A ball, the commonest, is only moved: it takes no more of its transform. A stretched one is a rounded box of no size.
typedef enum { FIELD_BALL, FIELD_ROUNDED_BOX, FIELD_TORUS } FieldForm;

typedef struct {
    Affine from_field; // to the shape's own space
    float metres;      // turns its distances into the field's
    FieldForm form;
    float half[3], radius; // a torus has its ring's radius in half[0]
    f32x4 color;           // sRGB, from 0 to 255
    bool subtracts;
} FieldShape;

typedef struct {
    const FieldShape *shapes; // applied in order
    uint32_t shape_count;
    float smoothness;
    float half[3]; // of the box round the origin that cuts it off
} Field;

// Four points.
typedef struct {
    f32x4 x, y, z;
} Points;

#define FIELD_MAX_BATCH 64

// `count` is at most FIELD_MAX_BATCH. With `colors`, also blends the shapes' colours at the first point of each four.
void field_sample(const Field *field, const Points *points, uint32_t count, f32x4 *distances, f32x4 *colors);
