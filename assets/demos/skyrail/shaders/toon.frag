#include "kiln/lighting.glsl"

// Only the light falls into bands, so that the paint keeps its own colours.
void main() {
    vec3 paint = kiln_color.rgb * texture(color_map, kiln_uv).rgb;
    vec3 light = min(kiln_blinn_phong(vec3(1.0), vec3(0.0), 1.0), 1.2);
    float edge = step(dot(kiln_normal, kiln_to_camera()), 0.3);
    kiln_output.rgb = mix(paint * (light + edge * rim), vec3(1.0, 0.9, 0.8), flash);
}
