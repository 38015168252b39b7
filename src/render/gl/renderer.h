// How an optional feature takes part in drawing. It adds itself from its `kiln_feature_NAME` constructor.
#pragma once

#include "frame/resources.h"
#include "pack/pack.h"
#include "render/intake.h"

#include <GLES3/gl3.h>

typedef enum {
    LAYER_OPAQUE,      // after a view's opaque draws
    LAYER_SKY,         // where nothing opaque was drawn
    LAYER_OUTLINES,    // over all that
    LAYER_TRANSPARENT, // after its transparent ones
    LAYER_COUNT,
} RenderLayer;

// Every hook is optional.
typedef struct RenderFeature {
    // Before the first frame and after a lost context, when every GL name it holds is void: makes its GL objects.
    void (*create)(void);
    // Once a view, before anything is drawn: may add passes (render/passes.h), and fill in the view's block.
    void (*plan_view)(uint32_t view, uint32_t pass);
    // Just before that view: draws those passes.
    void (*before_view)(uint32_t view);
    // Once a frame, before any view: uploads, or advances particles.
    void (*prepare)(void);
    // Once a view, into linear light with depth, with the `KilnView` block of kiln/view.glsl bound.
    void (*draw[LAYER_COUNT])(void);
    // Last, onto the whole canvas, which holds sRGB and has no depth.
    void (*overlay)(uint32_t width, uint32_t height);
    struct RenderFeature *next;
} RenderFeature;

// Its hooks run only in a game that has the feature `name`.
void render_add_feature(const char *name, RenderFeature *feature);

// Texture units. Those below the first are a material's. Samplers with these names are bound to them.
enum {
    UNIT_INSTANCES = EFFECT_MAX_TEXTURES, // kiln_instances
    UNIT_TRANSFORMS,                      // kiln_transforms
    UNIT_JOINTS,                          // kiln_joints
    UNIT_MORPHS,                          // kiln_morphs
    UNIT_SUN_SHADOW,                      // kiln_sun_shadow
    UNIT_POINT_SHADOW,                    // kiln_point_shadow
    UNIT_SOURCE,                          // kiln_source
    UNIT_EXTRA,                           // kiln_extra
    UNIT_UPLOAD,                          // for making textures without disturbing the others
};

// Uniform block bindings, likewise by name.
enum {
    BLOCK_VIEW,      // KilnView
    BLOCK_MATERIALS, // KilnMaterials
    BLOCK_FEATURE,   // KilnFeature: free for a feature's own draws
};

// Go through these, which skip repeated calls, and not straight to GL.
void gl_use_program(GLuint program);
void gl_set_states(uint32_t states); // STATE_ bits
void gl_bind_vertex_array(GLuint vertex_array);
// Unless it is a material's, `unit` is left active, ready for uploads.
void gl_bind_texture(uint32_t unit, GLenum target, GLuint texture);
void gl_delete_texture(GLuint texture);
void gl_delete_vertex_array(GLuint vertex_array);
// Call beside each draw, for the statistics.
void gl_count_draw(uint32_t triangles);

// The linked first program of an effect in the pack. It changes when the effect is reloaded or the context is lost.
GLuint effect_program(AssetId effect);
// Binds a texture of the Frame, with its sampler, to one of a material's units.
void texture_bind(uint32_t unit, FrameTextureUse use);

typedef struct {
    GLuint vertices, indices, vertex_array;
    uint32_t index_count, attributes;
    GLenum index_type;
} GpuMesh;

// A mesh of the Frame, uploaded on first use.
const GpuMesh *mesh_on_gpu(uint16_t slot);
// Attaches the mesh's buffers and attributes to the bound vertex array.
void mesh_attach(const GpuMesh *mesh);
