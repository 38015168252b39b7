#include "kiln/lighting.glsl"

void main() {
    float rim = pow(1.0 - clamp(dot(kiln_normal, kiln_to_camera()), 0.0, 1.0), 2.5);
    float thought = smoothstep(0.9, 1.0, sin(kiln_position.y * 9.0 + kiln_normal.x * 2.0 - kiln_time * 2.5));
    vec3 skin = kiln_blinn_phong(mix(vec3(0.1), kiln_color.rgb * 0.5, life), vec3(0.8), 50.0);
    vec3 light = kiln_color.rgb * (0.25 + 0.2 * kiln_normal.y + 0.9 * thought) + vec3(1.8, 0.7, 1.9) * rim;
    kiln_output.rgb = skin + light * life;
}
