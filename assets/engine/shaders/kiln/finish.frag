// From a view's light to its picture.
#include "color.glsl"

uniform sampler2D kiln_source, kiln_extra;
uniform vec4 kiln_settings; // exposure, bloom strength, whether to tone map, whether the target is a texture
in vec2 uv;
out vec4 pixel;

// Colours up to the shoulder stay as their author chose them. Brighter ones pale towards white.
vec3 tone_map(vec3 light) {
    const float shoulder = 0.7;
    float peak = kiln_brightest(light), room = 1.0 - shoulder;
    if (peak <= shoulder)
        return light;
    float fitted = 1.0 - room * room / (peak - shoulder + room);
    // Far above white each channel rolls off by itself, as on film: fire turns yellow, where it would turn pink.
    vec3 apart = min(light, 1.0 - room * room / (max(light, shoulder) - shoulder + room));
    vec3 hue = mix(light * fitted / peak, apart, 0.7 * smoothstep(1.0, 2.5, peak));
    return mix(vec3(fitted), hue, 1.0 / (1.0 + 0.15 * (peak - fitted)));
}

void main() {
    // A texture's first row is its top, and it encodes sRGB itself.
    bool is_texture = kiln_settings.w > 0.0;
    vec2 at = is_texture ? vec2(uv.x, 1.0 - uv.y) : uv;
    vec3 light = texture(kiln_source, at).rgb;
#ifdef KILN_FEATURE_BLOOM
    light += texture(kiln_extra, at).rgb * kiln_settings.y;
#endif
    light *= kiln_settings.x;
#ifdef KILN_FEATURE_HDR
    light = kiln_settings.z > 0.0 ? tone_map(light) : light;
#endif
    pixel = vec4(is_texture ? light : kiln_to_srgb(light), 1.0);
}
