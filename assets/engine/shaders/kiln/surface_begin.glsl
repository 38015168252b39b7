// What the shaders of a surface effect start with. docs/shaders.md describes it.
#include "view.glsl"
#include "materials.glsl"

#ifdef KILN_VERTEX
#define KILN_VARYING out
#else
#define KILN_VARYING in
#endif

// Unlike a position in the world, this has digits enough for its differences from pixel to pixel.
KILN_VARYING vec3 kiln_from_camera;
KILN_VARYING vec3 kiln_local_position;
KILN_VARYING vec2 kiln_uv;
KILN_VARYING vec4 kiln_color;
KILN_VARYING vec3 kiln_smooth_normal;
KILN_VARYING vec4 kiln_tangent;
flat KILN_VARYING int kiln_material; // where its values are, and above that its render states

vec3 kiln_position, kiln_normal;

#ifdef KILN_VERTEX
layout(location = 0) in vec3 kiln_in_position;
layout(location = 1) in vec4 kiln_in_color;
layout(location = 2) in vec3 kiln_in_normal;
layout(location = 3) in vec4 kiln_in_tangent;
layout(location = 4) in vec2 kiln_in_uv;

uniform highp usampler2D kiln_instances;
uniform sampler2D kiln_transforms;
uniform int kiln_base[64]; // for each mesh of the call; the renderer defines `kiln_draw`

mat4x3 kiln_model;
uint kiln_palette;

#ifdef KILN_SKINNED
#include "skin.glsl"
#endif

#else
layout(location = 0) out vec4 kiln_output;
#if defined(KILN_FEATURE_CONTOURS) && !defined(KILN_DEPTH_PASS)
layout(location = 1) out vec4 kiln_normal_output;
#endif

float kiln_glow = 0.0;
float kiln_fog_share = 1.0;
#endif
