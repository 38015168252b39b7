// One step down or up the bloom chain.
#include "color.glsl"

uniform sampler2D kiln_source;
uniform vec4 kiln_settings; // the stage (select, shrink, grow), the threshold, the share of a growing level
in vec2 uv;
out vec4 pixel;

vec3 tap(vec2 offset) {
    vec4 texel = texture(kiln_source, uv + offset / vec2(textureSize(kiln_source, 0)));
    if (kiln_settings.x > 0.0)
        return texel.rgb;
    // Only what is above the threshold bleeds, up to a limit that keeps a lone highlight from flashing.
    float peak = max(kiln_brightest(texel.rgb), 1e-5);
    return texel.rgb * (clamp(peak - kiln_settings.y, 0.0, 16.0) / peak + (1.0 - texel.a) * 4.0);
}

void main() {
    vec3 corners = tap(vec2(-1.0, -1.0)) + tap(vec2(1.0, -1.0)) + tap(vec2(-1.0, 1.0)) + tap(vec2(1.0, 1.0));
    vec3 sum = corners + tap(vec2(0.0)) * 4.0;
    if (kiln_settings.x > 1.0)
        sum = sum / 2.0 + tap(vec2(-1.0, 0.0)) + tap(vec2(1.0, 0.0)) + tap(vec2(0.0, -1.0)) + tap(vec2(0.0, 1.0));
    pixel = vec4(sum / 8.0, kiln_settings.z);
}
