// What the files of the GL back end share.
#pragma once

#include "render/gl/renderer.h"
#include "render/library.h"
#include "render/passes.h"

// state.c
void gl_reset_state(void);
// For a target without depth: changes no other state.
void gl_set_blending(uint32_t states);
void gl_set_mirrored(bool mirrored);
void gl_set_glow(uint8_t glow);
void gl_bind_sampler(uint32_t unit, GLuint sampler);
// These bind it for drawing, with a viewport: x, y, width and height.
void gl_bind_area(GLuint framebuffer, i32x4 area);
void gl_bind_target(GLuint framebuffer, uint32_t width, uint32_t height);
// Clears colour and depth.
void gl_clear(f32x4 color);
// A new 2D texture with storage, left bound to UNIT_UPLOAD, that clamps and has this filter.
GLuint gl_make_texture(GLenum format, uint32_t levels, uint32_t width, uint32_t height, GLint filter);

// effects.c
typedef struct {
    GLuint name;
    GLint base;     // `kiln_base`: each mesh's first instance, or a post effect's material
    GLint settings; // `kiln_settings`: the vectors of one of the engine's full-screen passes
    GLuint shaders[2];
} Program;

// Whether one call can draw several meshes, with `gl_DrawID` to tell them apart.
extern bool has_multi_draw;

void effects_compile(void);
void effects_forget(void);
// Its name is 0 if the effect has no such variant, or it failed to compile.
const Program *effect_variant(AssetId effect, uint32_t variant);

// meshes.c
void meshes_forget(void);
void meshes_release_freed(void);
void mesh_make_buffers(GpuMesh *mesh);
// Set by the feature `wireframe`: draws the mesh's edges in place of its faces.
extern void (*mesh_draw_edges)(uint16_t slot, uint32_t instances);

// shelves.c
void shelves_forget(void);
// The vertex array of the mesh's shelf, with the mesh on it.
GLuint shelf_with(uint16_t slot);

// textures.c
void textures_forget(void);
void textures_release_freed(void);
void textures_upload_for_materials(void);
uint32_t texture_full_levels(uint32_t width, uint32_t height);
// Binds a view's target for drawing; `texture_finish_target` follows once it is drawn.
void texture_bind_target(uint16_t slot);
void texture_finish_target(uint16_t slot);

// dds.c, which only the feature `dds` links.
GLuint texture_upload_dds(const TextureHeader *header, bool is_data);

// runs.c
void runs_forget(void);
// Sends the plan's blocks and instances, and the materials that changed.
void runs_upload(void);
void runs_bind_block(uint32_t pass);
void runs_draw(uint32_t first, uint32_t end, bool depth_only);
// Everything about a material but its program and states.
void runs_bind_material(const MaterialSetup *setup);
// Clears the bound target's depth and draws a depth-only pass into it.
void runs_draw_shadow(uint32_t pass);

// surfaces.c: offscreen targets, kept for as long as each frame asks for them.
typedef struct {
    GLuint framebuffer;
    GLuint texture; // none if it is multisampled
    uint32_t width, height;
} Surface;

typedef enum {
    SURFACE_SCENE,
    SURFACE_RESOLVED,
    SURFACE_SPARE,
    SURFACE_NORMALS,
    SURFACE_DEPTH,
    SURFACE_BLOOM, // and one more for each level
} SurfaceUse;

// What is stored in a surface of light is linear light times this, which leaves room above white in 8 bits.
extern float surface_scale;

void surfaces_forget(void);
void surfaces_release_unused(void);
// With depth, and perhaps a second attachment for normals.
Surface surface_for_scene(uint32_t width, uint32_t height, bool multisampled, bool with_normals);
// A `format` of 0 is the scene's own.
Surface surface_texture(SurfaceUse use, GLenum format, uint32_t width, uint32_t height);
// Leaves `to` bound for drawing.
void surface_copy(Surface from, Surface to, GLbitfield buffers);

// screen.c: passes that cover their target.
void screen_forget(void);
void screen_draw_triangle(void);
// One of the engine's raw effects, found by name on first use.
typedef struct {
    const char *name;
    AssetId asset;
} ScreenEffect;
// Makes its program current, with `kiln_settings` filled from `settings`. Fails if it did not compile.
bool screen_use(ScreenEffect *effect, const void *settings, uint32_t vectors);
void screen_draw(ScreenEffect *effect, const void *settings, uint32_t vectors);

// Set by their features. One runs the game's own passes; the other returns the light that bleeds.
extern Surface (*screen_run_passes)(Surface picture);
extern GLuint (*screen_make_bloom)(Surface picture);
// Turns the view's light into its finished picture.
void screen_finish(Surface picture, const FrameView *view);

// renderer.c: the surface of the view being drawn.
extern Surface render_surface;
