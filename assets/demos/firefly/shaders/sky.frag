#include "air.glsl"

// One star in some cells of a grid, never much smaller than a pixel.
vec3 stars(vec3 ray, float cells, float share) {
    vec2 at = ray.xz / (1.0 + ray.y) * cells;
    vec3 chance = scatter(floor(at));
    float radius = clamp(cells * 0.75 / kiln_view_size.y, 0.045, 0.25);
    float spot = 1.0 - smoothstep(0.0, radius, distance(fract(at), 0.25 + chance.xy * 0.5));
    float twinkle = 0.75 + 0.25 * sin(kiln_time * (1.0 + chance.x * 3.0) + chance.y * 40.0);
    return mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.85, 0.7), chance.y) * spot * twinkle * max(1.0 - chance.z / share, 0.0);
}

// A ribbon with a sharp hem, from which rays fade upwards.
vec3 curtain(vec3 ray, float hem, float phase) {
    vec2 way = normalize(ray.xz + 1e-5);
    float drift = kiln_time * 0.06 + phase;
    float above = ray.y - hem - 0.07 * sin(way.x * 4.5 + way.y * 2.0 + drift) - 0.025 * sin(way.x * 12.0 - drift * 2.3);
    float rays = 0.45 + 0.55 * billow(way * 26.0 + drift * 3.0), patches = smoothstep(0.2, 0.8, billow(way * 2.0 + drift));
    float light = smoothstep(-0.02, 0.025, above) * exp(-max(above, 0.0) * 10.0 / rays) * (0.25 + patches) * rays;
    return mix(vec3(0.04, 0.6, 0.3), vec3(0.45, 0.12, 0.9), smoothstep(0.0, 0.2, above)) * light;
}

vec3 night_sky(vec3 ray) {
    float across = dot(ray, vec3(0.8, 0.5, 0.33)), galaxy = exp(-across * across * 22.0);
    vec3 light = vec3(0.02, 0.018, 0.045) * galaxy * (billow(ray.xz * 9.0) + 0.5 * billow(ray.xz * 27.0));
    light += (stars(ray, 22.0, 0.4) * 2.2 + stars(ray, 70.0, 0.16 + galaxy * 0.6) * 0.6) * smoothstep(0.03, 0.3, ray.y);
    light += (curtain(ray, 0.24, 0.6) + curtain(ray, 0.38, 3.4) * 0.5) * aurora;
    float radii = distance(ray, MOON) / 0.042, disc = 1.0 - smoothstep(0.94, 1.0, radii);
    float lit = smoothstep(0.85, 1.05, distance(ray, MOON + vec3(-0.018, 0.011, -0.004)) / 0.042);
    return light * (1.0 - disc) + vec3(0.85, 0.92, 1.0) * (disc * (lit * 3.5) + 0.07 / (1.0 + radii * radii * 0.35));
}

vec3 add_day(vec3 light, vec3 ray) {
    vec2 at = ray.xz / (ray.y + 0.16) * vec2(0.9, 2.0) + kiln_time * 0.012;
    float cloud = smoothstep(0.52, 0.8, billow(at) * 0.65 + billow(at * 2.7) * 0.25 + billow(at * 7.0) * 0.1);
    light = mix(light, horizon * 0.75 + blush * 0.55, cloud * smoothstep(0.03, 0.2, ray.y) * (1.0 - night) * 0.8);
    return light + vec3(7.0, 4.6, 2.0) * (1.0 - smoothstep(0.033, 0.038, distance(ray, sun)));
}

void main() {
    vec3 ray = normalize(kiln_position - kiln_camera_position);
    // What lies below the horizon is seen through the lake: the same sky, upside down and rippled.
    if (ray.y < 0.0) {
        float ripple = sin(2.2 / (0.02 - ray.y) + kiln_time * 1.3 + sin(ray.x * 23.0));
        ray = normalize(vec3(ray.x + ripple * ray.y * 0.04, -ray.y, ray.z));
    }
    vec3 light = air(ray);
    if (night > 0.0) light += night_sky(ray) * night;
    kiln_output.rgb = night < 1.0 ? add_day(light, ray) : light;
}
