#include "shaders/marble/noise.glsl"

// Over the engine's sky: the afterglow along the horizon, and a flat deck of cloud that it lights from below.
void main() {
    vec3 ray = normalize(kiln_position - kiln_camera_position);
    float height = max(ray.y, 0.0), aside = distance(ray, kiln_to_sun);
    vec3 warmth = mix(near_sun, far_from_sun, smoothstep(0.0, 0.8, aside + height * 2.0));
    float glow = exp(-height * (9.0 + aside * 16.0)) * (0.25 + 0.75 * exp(-aside * aside * 1.6));

    vec2 deck = ray.xz / (height + 0.09);
    float cover = layered_noise(vec3(deck * 0.3 + kiln_time * 0.004, 2.3), 5);
    float cloud = smoothstep(0.0, 0.4, cover) * smoothstep(0.01, 0.09, height) * 0.8;
    // Thin edges catch the light, and thick middles stay dark.
    vec3 underside = mix(shade, warmth, exp(-aside * 1.3) * (1.0 - smoothstep(0.1, 0.6, cover)));

    float alpha = cloud + glow * (1.0 - cloud);
    vec3 light = (underside * cloud + warmth * glow * (1.0 - cloud)) / max(alpha, 1e-4);
    kiln_output = vec4(light, alpha * smoothstep(-0.12, -0.04, ray.y));
    kiln_fog_share = 0.0;
}
