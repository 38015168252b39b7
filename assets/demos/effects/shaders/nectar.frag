#include "kiln/lighting.glsl"

void main() {
    float facing = clamp(dot(kiln_normal, kiln_to_camera()), 0.0, 1.0);
    // The eye looks deepest into the middle, and grazes a skin of sky at the edge.
    vec3 inner = kiln_color.rgb * (0.1 + 1.1 * facing * facing * facing) * (0.75 - 0.35 * kiln_normal.y);
    vec3 skin = mix(kiln_color.rgb, vec3(1.0), 0.4) * pow(1.0 - facing, 4.0);
    kiln_output.rgb = kiln_metallic_roughness(kiln_color.rgb * 0.35, 0.0, 0.2, 1.0) + kiln_cel(inner + skin);
    kiln_glow = 0.25;
}
