#include "air.glsl"

// A thin sheet over the mirrored world: the water's tint, and glints under the moon or the sun.
void main() {
    vec3 ray = normalize(kiln_position - kiln_camera_position);
    vec2 at = kiln_position.xz * vec2(0.7, 2.2) + kiln_time * vec2(0.1, 0.5);
    float wave = billow(at) * billow(at * 1.7 - kiln_time * 0.7);
    float lane = pow(max(dot(normalize(ray.xz), normalize(kiln_to_sun.xz)), 0.0), 260.0);
    float glint = smoothstep(0.62 - lane * 0.3, 0.8 - lane * 0.3, wave);
    vec3 water = zenith * vec3(0.35, 0.75, 0.65) + glint * (horizon * 1.5 + kiln_sun_color * lane * (3.0 + night * 6.0));
    kiln_output = vec4(water, 0.2 - ray.y * 0.9 + glint * 0.15);
}
