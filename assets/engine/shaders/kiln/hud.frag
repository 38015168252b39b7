#include "color.glsl"

in vec4 v_position;
in vec2 v_uv;
flat in vec4 v_shape, v_color, v_outline_color, v_clip;
flat in ivec2 v_source;

uniform highp sampler2D atlas, images[4];

out vec4 result;

vec4 image(vec2 dx, vec2 dy) {
    vec4 texel;
    if (v_source.y == 0) texel = textureGrad(images[0], v_uv, dx, dy);
    else if (v_source.y == 1) texel = textureGrad(images[1], v_uv, dx, dy);
    else if (v_source.y == 2) texel = textureGrad(images[2], v_uv, dx, dy);
    else texel = textureGrad(images[3], v_uv, dx, dy);
    // Textures give linear light, and the canvas holds sRGB.
    return vec4(kiln_to_srgb(texel.rgb), texel.a);
}

void main() {
    vec2 dx = dFdx(v_uv), dy = dFdy(v_uv);
    result = v_color;
    if (v_source.x == 1) {
        result.a *= textureLod(atlas, v_uv / vec2(textureSize(atlas, 0)), 0.0).r;
    } else {
        if (v_source.x > 1) result *= image(dx, dy);
        vec2 beyond = abs(v_position.xy) - v_shape.xy + v_shape.z;
        float inside = v_shape.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
        // The outline lies over the fill.
        float line = v_shape.w > 0.0 ? v_outline_color.a * clamp(v_shape.w + 0.5 - inside, 0.0, 1.0) : 0.0;
        float alpha = mix(result.a, 1.0, line);
        result.rgb = mix(result.rgb * result.a, v_outline_color.rgb, line) / max(alpha, 0.001);
        result.a = alpha * clamp(inside + 0.5, 0.0, 1.0);
    }
    if (any(lessThan(v_position.zw, v_clip.xy)) || any(greaterThan(v_position.zw, v_clip.zw))) result.a = 0.0;
}
