const vec3 MOON = vec3(0.372, 0.28, -0.885);

// The sky's own colour along a ray, which is also the colour of haze.
vec3 air(vec3 ray) {
    float low = pow(1.0 - clamp(ray.y, 0.0, 1.0), 4.5), sunward = max(dot(ray, sun), 0.0);
    return mix(zenith, horizon, low) + blush * (pow(sunward, 4.0) * low * 0.8 + pow(sunward, 60.0) * 0.4);
}

vec3 scatter(vec2 cell) {
    uvec2 whole = uvec2(ivec2(cell) + 4096);
    uint bits = whole.x * 0x9e3779b1u ^ whole.y * 0x7f4a7c15u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return vec3(uvec3(bits >> 22, bits >> 12, bits >> 2) & 1023u) / 1023.0;
}

float billow(vec2 at) {
    vec2 cell = floor(at), t = smoothstep(0.0, 1.0, at - cell), one = vec2(1.0, 0.0);
    return mix(mix(scatter(cell).x, scatter(cell + one).x, t.x), mix(scatter(cell + one.yx).x, scatter(cell + 1.0).x, t.x), t.y);
}
