// A style is what draws with the same mesh, material and flags have in common. A batch is what one instanced draw
// call can hold: the styles of one mesh whose materials differ in values alone.
#pragma once

#include "render/library.h"

// Beside the Frame's DRAW_ flags: how the draw's last move came.
enum { STYLE_POSED = 0x40, STYLE_MIRRORED = 0x80, STYLE_FORM = STYLE_POSED | STYLE_MIRRORED };

typedef struct {
    uint16_t mesh, material;
    uint8_t layers, flags;
} StyleKey;

typedef struct {
    f32x4 sphere; // of the mesh
    float reach;  // from its origin
    float margin;
    StyleKey key;
    bool rebound; // the last update changed its bounds
    // The rest is good while `setup_revision` is the library's.
    bool blended;
    uint8_t opaque_form; // its STYLE_FORM flags, or if it is blended a value that is no form
    uint32_t setup_revision;
    uint32_t batch;
    uint32_t shading; // for the shader: 10 bits of the material's place in its page, its render states, then the flags
} Style;

typedef struct {
    MaterialSetup setup;
    uint16_t mesh;
    bool skinned, mirrored;
} BatchKey;

typedef struct {
    uint32_t tally;    // scratch for whoever is sorting draws; left at 0
    uint32_t order[2]; // sorted by each in turn, batches change the least state
    BatchKey key;
} Batch;

// Index 0 of each is unused.
typedef ARRAY(Style) Styles;
extern Styles styles;
typedef ARRAY(Batch) Batches;
extern Batches batches;

uint32_t style_find(StyleKey key);
// Forgets every style and batch. Returns the old styles, which last until the next time.
const Style *styles_restart(void);
void style_update_bounds(Style *style);
void style_update_batch(Style *style);
