// What the shaders of a post effect start with. docs/shaders.md describes it.
#include "view.glsl"
#include "materials.glsl"

uniform int kiln_base;

#ifdef KILN_VERTEX
layout(location = 0) in vec2 kiln_corner;
out vec2 kiln_uv;
#else
uniform sampler2D kiln_source;
in vec2 kiln_uv;
out vec4 kiln_output;
vec4 kiln_color;

// The picture so far, in linear light, from (0, 0) at the view's top left to (1, 1).
vec3 kiln_sample(vec2 uv) {
    return texture(kiln_source, vec2(uv.x, 1.0 - uv.y)).rgb / kiln_target_scale;
}
#endif
