#include "shaders/marble/noise.glsl"

// A flat deck of cloud, painted on a dome.
void main() {
    vec3 ray = normalize(kiln_local_position);
    vec2 deck = ray.xz / (max(ray.y, 0.0) + 0.1);
    float cover = layered_noise(vec3(deck * vec2(0.22, 0.5) + kiln_time * 0.004, 2.3), 5);
    kiln_output = vec4(color, smoothstep(0.0, 0.55, cover) * smoothstep(0.0, 0.08, ray.y) * (1.0 - ray.y) * 0.6);
}
