#include "kiln/lighting.glsl"

void main() {
    vec3 blur = fwidth(kiln_position) + 1e-5, apart = abs(fract(kiln_position) - 0.5);
    vec3 lines = (1.0 - smoothstep(vec3(0.008), 0.008 + blur, apart)) / (1.0 + blur * 22.0);
    lines *= step(abs(kiln_normal), vec3(0.9));
    float line = max(lines.x, max(lines.y, lines.z));
    float pulse = pow(max(0.5 + 0.5 * sin(length(kiln_position) * 0.7 - kiln_time * 2.0), 0.0), 8.0);
    vec3 hue = mix(vec3(0.02, 0.6, 1.0), vec3(0.7, 0.08, 1.0), smoothstep(0.3, 4.0, abs(kiln_position.y)));
    vec3 face = kiln_blinn_phong(vec3(0.05, 0.06, 0.13), vec3(0.0), 1.0);
    kiln_output.rgb = face + hue * (line * (0.45 + 2.0 * pulse) + 0.02 * pulse);
}
