// Meshes, materials and textures as the rest of the world sees them. Each is told to the renderer as it changes.
#pragma once

#include "kiln/types.h"
#include "pack/pack.h"

// Each fails, and returns NULL or 0, on a stale handle. A slot is what Frame records carry.
const MeshHeader *mesh_header(kiln_mesh mesh);
uint16_t mesh_slot(kiln_mesh mesh);
uint16_t material_slot(kiln_material material);
uint16_t texture_slot(kiln_texture texture);
const EffectHeader *material_effect(kiln_material material);
bool texture_is_target(kiln_texture texture);
// `effects/lit`.
kiln_material material_default(void);
// Makes materials that use the texture show white.
void materials_forget_texture(uint16_t slot);

kiln_mesh mesh_in_slot(uint16_t slot);
kiln_material material_in_slot(uint16_t slot);

// Counts users, so that a resource in use is not destroyed. Slot 0 is ignored.
void mesh_retain(uint16_t slot, int change);
uint32_t mesh_users(uint16_t slot);
void material_retain(uint16_t slot, int change);

// A run-time mesh with no triangles yet.
kiln_mesh mesh_create_empty(void);
// Gives a run-time mesh new geometry with no checks: a raw mesh whose vertices and indices follow the header.
void mesh_replace(kiln_mesh mesh, const MeshHeader *header);

// After a mount: rereads those whose entries changed.
void meshes_refresh(void);
void materials_refresh(void);
// Sends the materials that changed since the last frame.
void materials_submit(void);
