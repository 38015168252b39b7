// Clear in the middle and denser at the rim, as a glass ball is, with the sun's glint.
#include "kiln/lighting.glsl"

void main() {
    float rim = pow(max(1.0 - abs(dot(kiln_normal, kiln_to_camera())), 0.0), 2.5);
    vec3 glint = kiln_blinn_phong(vec3(0.0), vec3(3.0), 220.0);
    vec3 body = kiln_blinn_phong(mix(color, vec3(1.0), rim * 0.6), vec3(0.0), 1.0) + color * 0.2;
    kiln_output = vec4(body + glint, mix(alpha, 0.9, rim) + glint.g);
}
