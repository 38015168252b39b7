// The renderer's own copy of the meshes, textures and materials that the Frame has defined, from which every GL
// object can be rebuilt. All are indexed by slot.
#pragma once

#include "core/array.h"
#include "core/simd.h"
#include "frame/resources.h"

// Small meshes of the pack lie side by side on shelves, each for one layout of vertex.
#define SHELF_VERTICES 16384
#define SHELF_INDICES 65536

typedef struct {
    uint32_t asset;
    ARRAY(uint8_t) made;
    f32x4 sphere; // centre and radius
    uint32_t revision;
    uint16_t shelf; // from 1; 0 if it needs buffers of its own
    uint16_t first_vertex, first_index, index_count;
    bool in_styles;
} RenderMesh;

typedef struct {
    FrameTexture record;
    uint32_t revision;
} RenderTexture;

// The vectors of all materials lie in one array, of which a uniform block shows a page at a time.
#define MATERIAL_PAGE_VECTORS 1024

// What materials must have in common to share a draw. Their values may differ.
typedef struct {
    uint32_t effect;
    uint16_t page;
    uint8_t states;
    uint8_t glow; // in 255ths of GLOW_LIMIT, for a blended material, whose shader has no channel left to carry it
    FrameTextureUse textures[EFFECT_MAX_TEXTURES];
} MaterialSetup;

#define GLOW_LIMIT 4

typedef struct {
    MaterialSetup setup;
    uint32_t first_vector, room;
    float margin;
} RenderMaterial;

typedef struct {
    ARRAY(RenderMesh) meshes;
    ARRAY(RenderTexture) textures;
    ARRAY(RenderMaterial) materials;
    ARRAY(f32x4) vectors;
    uint32_t changed_first, changed_end; // the vectors that the GPU has not seen
    uint32_t setup_revision;             // grows when a material's setup or place changes
    bool bounds_changed;                 // for a mesh or material that draws may be using
    bool any_freed;
} Library;

extern Library library;

void library_take_mesh(const void *record, uint32_t bytes);
void library_take_texture(const void *record, uint32_t bytes);
void library_take_material(const void *record, uint32_t bytes);

// NULL if the mesh was freed.
const MeshHeader *library_mesh_header(uint32_t slot);
