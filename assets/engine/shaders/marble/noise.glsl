vec4 noise_hash(uvec4 bits) {
    bits = (bits ^ bits >> 15) * 0x85ebca6bu;
    return vec4((bits ^ bits >> 13) * 0xc2b2ae35u >> 8) / 8388608.0 - 1.0;
}

// Smooth, from -1 to 1, with about one bump to a unit.
float noise_at(vec3 point) {
    const uvec3 STEPS = uvec3(0x27d4eb2du, 0x165667b1u, 0x9e3779b9u);
    uvec3 cell = uvec3(ivec3(floor(point))) * STEPS;
    uvec4 corners = cell.x + cell.y + cell.z + uvec4(0u, STEPS.x, STEPS.y, STEPS.x + STEPS.y);
    vec3 blend = smoothstep(0.0, 1.0, fract(point));
    vec4 square = mix(noise_hash(corners), noise_hash(corners + STEPS.z), blend.z);
    vec2 line = mix(square.xy, square.zw, blend.y);
    return mix(line.x, line.y, blend.x);
}

// Layers of it, each twice as fine, half as strong, and turned to hide the grid.
float layered_noise(vec3 point, int layers) {
    const mat3 NEXT = mat3(2.0, 1.0, -2.0, -2.0, 2.0, -1.0, 1.0, 2.0, 2.0) * 0.69;
    float sum = 0.0, strength = 0.5;
    for (int i = 0; i < layers; i++) {
        point = NEXT * point + 3.7;
        sum += noise_at(point) * strength;
        strength *= 0.52;
    }
    return sum;
}
